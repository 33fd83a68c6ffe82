// One go at a challenge. The phone has the clock; the host says when the presses make an answer, and judges it.

import { beat } from "./beat.js";
import { h } from "./dom.js";
import { draw, tap } from "./parts.js";

/**
 * @typedef {import("./parts.js").Part} Part
 * @typedef {[digit: number, value: number, label: string, picture: Part | null]} Key
 * @typedef {{zone: [number, number], at: number | null}} Gauge
 * @typedef {object} Go Times are in milliseconds from its start.
 * @property {string} challenge
 * @property {string} name Tells this go from any other.
 * @property {string} tap
 * @property {Key[]} keys
 * @property {number} length The presses in a whole answer.
 * @property {boolean} holds Whether a key stays down until it is pressed again.
 * @property {number} opens
 * @property {number | null} limit
 * @property {number[]} beats
 * @property {number[]} entered
 * @property {string} help
 * @property {string} spoken
 * @property {Gauge} [gauge]
 * @property {number} [sweep] The needle's time from one end to the other.
 * @property {string} [stop]
 * @property {number[]} [sequence] Shown one to a beat, until the pad opens.
 * @property {string} [open]
 * @property {string} [sum]
 * @property {string} [erase]
 */

const STORED = "rulz-go";
/** The second half of a double tap on Ready is not an answer. */
const DEAF_MS = 350;
const HURRY_MS = 2000;
const AGAIN_MS = 1500;

/** @param {Gauge} part */
export function gauge({ zone, at }) {
  return h(
    "div",
    { class: "gauge", vars: { "--from": zone[0], "--width": zone[1], "--at": at ?? 0 } },
    h("div", { class: "zone" }),
    at === null ? null : h("div", { class: "needle" }),
  );
}

/**
 * When this browser first showed the go, by the wall clock, which runs on through a reload or a sleep.
 * @param {string} name
 */
function startOf(name) {
  const now = Date.now();
  try {
    const [known, start] = (localStorage.getItem(STORED) ?? "").split(" ");
    if (known === name) return Number(start);
    localStorage.setItem(STORED, `${name} ${now}`);
  } catch {
    // With no storage a reload loses the seat too, and the host ends the go.
  }
  return now;
}

class Player {
  /** @param {Go} go */
  constructor(go) {
    this.go = go;
    this.entered = [...go.entered];
    this.start = 0;
    this.beats = 0;
    this.isOpen = false;
    this.isOver = false;
    this.stop = go.stop ? h("button", { class: "gold stop", type: "button" }, go.stop) : null;
    this.slots = h("div", { class: "boxes", "aria-hidden": "true" });
    this.voice = h("p", { class: "unseen", "aria-live": "assertive" });
    this.lamps = go.gauge ? go.beats.map((_, at) => h("span", { class: "lamp" }, String(at + 1))) : [];
    this.keys = go.keys.map((key) => this.key(key));
    this.root = h(
      "div",
      { class: `go go-${go.challenge}`, "data-keep": `${go.name} ${go.help}`, tabindex: "-1" },
      go.limit ? h("div", { class: "time-left" }) : null,
      this.voice,
      ...(go.gauge && this.stop ? this.needle(go.gauge, this.stop) : this.pad()),
    );
  }

  /**
   * @param {Gauge} part
   * @param {HTMLElement} stop
   */
  needle(part, stop) {
    // A click comes on release, which would stop the needle late. A screen reader sends nothing else.
    stop.addEventListener("click", (event) => event.detail === 0 && this.press(0, event));
    const stage = h(
      "div",
      { class: "stage", "aria-hidden": "true" },
      gauge({ ...part, at: 0 }),
      h("div", { class: "lamps" }, ...this.lamps),
    );
    for (const each of [stage, stop]) each.addEventListener("pointerdown", (event) => this.press(0, event));
    return [stage, stop];
  }

  pad() {
    const { sum, erase, help } = this.go;
    const eraser = erase ? h("button", { class: "key erase", type: "button" }, erase) : null;
    eraser?.addEventListener("click", (event) => this.enter(this.entered.slice(0, -1), event));
    return [
      h("div", { class: "stage" }, h("p", { class: sum ? "digits" : "briefing" }, sum ?? help), this.slots),
      h("div", { class: "pad" }, ...this.keys, eraser),
    ];
  }

  /** @param {Key} key */
  key([, value, label, picture]) {
    const words = h("span", {}, label);
    const key = h("button", { class: "key", type: "button" }, picture && draw(picture), words);
    key.addEventListener("click", (event) => this.press(value, event));
    return key;
  }

  begin() {
    this.start = startOf(this.go.name);
    const keys = new AbortController();
    document.addEventListener("keydown", (event) => this.type(event), { signal: keys.signal });
    (this.stop ?? this.root).focus({ preventScroll: true });
    this.say(this.now() < this.go.opens || !this.go.sequence ? this.go.spoken : "");
    this.show();
    const frame = () => {
      if (!this.root.isConnected || this.isOver) return keys.abort();
      this.tick(this.now());
      requestAnimationFrame(frame);
    };
    frame();
  }

  /** @param {Event} [event] Its own moment, however late it is handled. */
  now(event) {
    const late = event ? performance.now() - event.timeStamp : 0;
    return Math.max(0, Math.round(Date.now() - this.start - late));
  }

  /** @param {number} ms */
  tick(ms) {
    const { go } = this;
    const beats = go.beats.filter((at) => at <= ms).length;
    const isOpen = ms >= go.opens;
    if (beats > this.beats) beat();
    if (isOpen && !this.isOpen && go.open) this.say(go.open);
    if (beats !== this.beats || isOpen !== this.isOpen) {
      this.beats = beats;
      this.isOpen = isOpen;
      this.show();
    }
    this.moveNeedle(ms);
    if (go.limit === null) return;
    this.root.style.setProperty("--left", String(Math.max(0, 1 - ms / go.limit)));
    this.root.classList.toggle("hurry", go.limit - ms <= HURRY_MS);
    if (ms > go.limit) {
      this.isOver = true;
      void this.send([], ms);
    }
  }

  /** @param {number} ms */
  moveNeedle(ms) {
    if (!this.go.sweep) return;
    const lap = (ms / this.go.sweep) % 2;
    this.root.style.setProperty("--now", String(Math.min(lap, 2 - lap)));
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    if (event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
    // By place as well as by sign: an AZERTY keyboard's top row needs no Shift.
    const key = this.go.keys.find(([digit]) => event.key === String(digit) || event.code === `Digit${digit}`);
    const isOnStop = event.target instanceof Element && event.target.matches("body, .go, .stop");
    if (key) this.press(key[1], event);
    else if (event.key === "Backspace") this.enter(this.entered.slice(0, -1), event);
    else if (this.go.gauge && isOnStop && [" ", "Enter"].includes(event.key)) this.press(0, event);
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} value
   * @param {Event} event
   */
  press(value, event) {
    const isHeld = this.go.holds && this.entered.includes(value);
    this.enter(isHeld ? this.entered.filter((each) => each !== value) : [...this.entered, value], event);
  }

  /**
   * @param {number[]} entered
   * @param {Event} event
   */
  enter(entered, event) {
    const ms = this.now(event);
    if (this.isOver || !this.start || ms < Math.max(this.go.opens, DEAF_MS)) return;
    this.entered = entered;
    this.isOver = entered.length === this.go.length;
    this.moveNeedle(ms);
    this.show();
    void this.send(entered, ms);
  }

  /**
   * The last is sent until the go leaves the page, since the link gives up on a tap after a while.
   * @param {number[]} entered
   * @param {number} ms
   */
  async send(entered, ms) {
    const isLast = this.isOver;
    await tap(this.go.tap, { entered, ms });
    if (isLast) setTimeout(() => this.root.isConnected && this.send(entered, ms), AGAIN_MS);
  }

  show() {
    const { go } = this;
    const shown = go.sequence && !this.isOpen ? go.sequence.slice(0, this.beats) : this.entered;
    const slots = Array.from({ length: go.length }, (_, at) => {
      const key = go.keys.find(([, value]) => value === shown[at]);
      if (!key) return h("div", { class: at === shown.length ? "box next" : "box" });
      return h("div", { class: "box full" }, key[3] ? draw(key[3]) : h("span", { class: "digits" }, key[2]));
    });
    this.slots.replaceChildren(...slots);
    for (const [at, lamp] of this.lamps.entries()) lamp.classList.toggle("lit", at < this.beats);
    go.keys.forEach(([, value], at) => {
      // Not `disabled`, which would take a screen reader's place on the pad away.
      this.keys[at].setAttribute("aria-disabled", String(!this.isOpen));
      if (go.holds) this.keys[at].setAttribute("aria-pressed", String(this.entered.includes(value)));
    });
  }

  /** @param {string} words */
  say(words) {
    // A live region speaks only of what changes once it is in the page.
    setTimeout(() => (this.voice.textContent = words), 50);
  }
}

/** @param {Go} part */
export function go(part) {
  const player = new Player(part);
  // A redraw keeps the go that is on the page, and drops this one.
  requestAnimationFrame(() => player.root.isConnected && player.begin());
  return player.root;
}
