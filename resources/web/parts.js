// Drawing the parts that `net/web/page/parts.py` describes.

import { amend, h } from "./dom.js";

/** @typedef {Record<string, any>} Part */

// In milliseconds: less than it takes to see that a button has changed, and to press it.
const GLANCE = 350;

/** For `main.js` to set. */
export const page = {
  /** Whether sounds are wanted. */
  aloud: false,
  /** @type {(name: string, value?: unknown) => Promise<void>} */
  tap: async () => {},
  /** @type {Record<string, (part: Part) => Element>} */
  renderers: {},
};

/**
 * @param {string} name
 * @param {unknown} [value]
 */
export function tap(name, value) {
  return page.tap(name, value);
}

/**
 * @param {Part} part
 * @returns {Element}
 */
export function draw(part) {
  const render = renderers[part.kind] ?? page.renderers[part.kind];
  if (!render) throw new Error(`no such kind of part: ${part.kind}`);
  const element = render(part);
  if (part.key) amend(element, { "data-key": part.key });
  return element;
}

/** @param {Part} part */
const inside = (part) => (part.children ?? []).map(draw);

/** @param {Part} part */
const art = (part) => `art/${part.name}.svg`;

/** The tap that each button had when a finger came down on it. @type {WeakMap<EventTarget, string>} */
const pressedAs = new WeakMap();

/** @param {Part} part */
function button(part) {
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function onclick({ currentTarget, detail }) {
    const meant = detail ? (pressedAs.get(currentTarget) ?? part.tap) : part.tap;
    pressedAs.delete(currentTarget);
    if (meant && !currentTarget.hasAttribute("aria-disabled")) void tap(meant, part.value);
  }
  return h(
    "button",
    {
      type: "button",
      class: part.look,
      "aria-label": part.name,
      "aria-pressed": part.pressed?.toString(),
      // Not `disabled`, which would lose the keyboard's place.
      "aria-disabled": part.tap ? null : "true",
      "data-off": !part.tap,
      "data-final": part.final && part.tap,
      onpointerdown: (/** @type {PointerEvent & {currentTarget: Element}} */ { currentTarget }) =>
        pressedAs.set(currentTarget, currentTarget.hasAttribute("aria-disabled") ? "" : part.tap),
      onpointercancel: (/** @type {{currentTarget: Element}} */ { currentTarget }) =>
        pressedAs.delete(currentTarget),
      onclick,
    },
    ...inside(part),
    (part.label || part.note) &&
      h("span", { class: "label" }, part.label, part.note && " ", part.note && h("small", {}, part.note)),
  );
}

/** From when each tap that cannot be taken back is obeyed. @type {Map<string, number>} */
let obeyedFrom = new Map();
let glancing = 0;

/** After each redraw: a double tap, or a finger already on its way, must not play the button that came next. */
export function guardNewButtons() {
  const now = performance.now();
  const before = obeyedFrom;
  obeyedFrom = new Map();
  const waits = [];
  for (const element of document.querySelectorAll("[data-final]")) {
    const name = element.getAttribute("data-final") ?? "";
    const from = before.get(name) ?? now + GLANCE;
    obeyedFrom.set(name, from);
    amend(element, { "aria-disabled": now < from && "true" });
    if (now < from) waits.push(from - now);
  }
  clearTimeout(glancing);
  if (waits.length) glancing = setTimeout(guardNewButtons, Math.min(...waits));
}

/** @param {Part} part */
function field(part) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.currentTarget.querySelector("input"));
    if (!part.send) {
      input.blur();
      if (part.enter) void tap(part.enter);
    } else if (input.value.trim()) {
      void tap(part.tap, input.value);
      input.value = "";
    }
  }
  // As an attribute, the value no longer counts once anything is typed.
  const input = h("input", {
    value: part.value,
    placeholder: part.hint ?? part.label,
    "aria-label": part.label,
    maxlength: part.limit,
    autocomplete: "off",
    enterkeyhint: part.send ? "send" : "done",
    inputmode: part.keys,
    oninput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      part.send || tap(part.tap, currentTarget.value),
  });
  const send = part.send && h("button", { class: "gold" }, part.send);
  return h("form", { class: `field ${part.look ?? ""}`, "data-key": part.tap, onsubmit }, input, send);
}

/** When each countdown reaches nought: a part says only how long that was when it came. @type {WeakMap<Part, number>} */
const ends = new WeakMap();

/** @param {Part} part */
function countdown(part) {
  if (!ends.has(part)) ends.set(part, Date.now() + part.seconds * 1000);
  const attributes = { "data-ends": ends.get(part), "data-whole": part.whole };
  return h(
    "div",
    { class: "countdown", role: "timer", "aria-label": part.label, ...attributes },
    h("i"),
    h("b"),
  );
}

export function runCountdowns() {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".countdown"))) {
    const left = Math.max(0, (Number(element.dataset.ends) - Date.now()) / 1000);
    element.style.setProperty("--left", String(left / Number(element.dataset.whole)));
    element.lastElementChild?.replaceChildren(String(Math.ceil(left)));
  }
}

/** When each of the latest late parts is due, by its key. @type {Map<string, number>} */
const due = new Map();
const LATE_PARTS_KEPT = 8;

/**
 * A late part waits once, and not again each time that its tab is opened.
 * @param {Part} part
 */
function delayOf(part) {
  const time = due.get(part.key) ?? performance.now() + part.after;
  due.set(part.key, time);
  for (const key of [...due.keys()].slice(0, -LATE_PARTS_KEPT)) due.delete(key);
  return Math.max(0, Math.round(time - performance.now()));
}

/** @type {Record<string, (part: Part) => Element>} */
const renderers = {
  text: (part) => h("p", { class: part.look }, part.words),
  heading: (part) => h(part.look?.includes("title") ? "h1" : "h2", { class: part.look }, part.words),
  group: (part) =>
    h(
      "div",
      {
        class: part.look,
        role: part.label && "group",
        "aria-label": part.label,
        vars: part.after ? { "--after": `${delayOf(part)}ms` } : null,
      },
      ...inside(part),
    ),
  image: (part) => h("img", { class: part.look, src: art(part), alt: part.label ?? "", draggable: "false" }),
  glyph: (part) => h("i", { class: `glyph ${part.look ?? ""}`, vars: { "--shape": `url(${art(part)})` } }),
  sentence: (part) =>
    h(
      "p",
      { class: `sentence ${part.look ?? ""}` },
      ...(part.children ?? []).map((/** @type {Part} */ each) => h("span", { class: each.look }, each.words)),
    ),
  button,
  field,
  countdown,
};
