// The phone's page. It draws the screens that the host sends, and sends back the taps.

import { alertIn, cancelAlert } from "./alert.js";
import { h, patch } from "./dom.js";
import { renderers } from "./extras.js";
import { connect } from "./link.js";
import { draw, guardNewButtons, page, runCountdowns, tap } from "./parts.js";

/**
 * As `net/web/page/frame.py` describes it.
 * @typedef {import("./parts.js").Part} Part
 * @typedef {object} Screen
 * @property {string} name
 * @property {Part | null} top
 * @property {Part} body
 * @property {Part} foot
 * @property {string | null} back
 * @property {string} say
 * @property {string} call
 * @property {number} call_after
 * @property {string} language
 * @property {string} offline
 * @property {string} [advice] Follows `offline`, once the link has been down for `advice_after`.
 * @property {number} [advice_after]
 */

const LANGUAGE = "rulz-language";
const CHIME = "rulz-chime";
const OPEN_PLACE = ".open > .place, .tile.open:not([data-off])";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Screen | undefined} */
let shown;
// Whether the history has an entry that the Back button can take off without leaving.
let hasSpareEntry = history.state?.spare === true;

let isDroppingEntry = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let adviceTimer;

/**
 * A setting of this browser, where storage is allowed.
 * @param {string} name
 * @param {string} [chosen] To remember for the next visit.
 */
function setting(name, chosen) {
  try {
    if (chosen) localStorage.setItem(name, chosen);
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** The spare entry is there for just as long as Back has something to close. */
function matchHistory() {
  if (!shown || isDroppingEntry || Boolean(shown.back) === hasSpareEntry) return;
  if (shown.back) {
    history.pushState({ ...history.state, spare: true }, "");
    hasSpareEntry = true;
  } else {
    isDroppingEntry = true;
    history.back();
  }
}

function switchChime() {
  page.aloud = !page.aloud;
  setting(CHIME, page.aloud ? "on" : "off");
  if (shown) show(shown);
}

/** @param {Screen} screen */
function show(screen) {
  const hadFocus = element("page").contains(document.activeElement);
  const wasOpen = document.querySelector(OPEN_PLACE);
  patch(element("page"), [
    h("header", {}, screen.top && draw(screen.top)),
    h("main", { "data-key": screen.name, tabindex: "-1" }, draw(screen.body)),
    h("footer", {}, draw(screen.foot)),
  ]);
  guardNewButtons();
  runCountdowns();
  if (hadFocus && document.activeElement === document.body) {
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  // By keyboard, the focus goes with a card to the first place that would take it.
  if (!wasOpen && document.querySelector("button:focus-visible")) {
    /** @type {HTMLElement | null} */ (document.querySelector(OPEN_PLACE))?.focus();
  }
  document.documentElement.lang = screen.language;
  if (shown && screen.language !== shown.language) setting(LANGUAGE, screen.language);
  if (screen.say !== shown?.say) element("said").textContent = screen.say;
  if (!screen.call) cancelAlert();
  else if (screen.call !== shown?.call) alertIn(screen.call_after, page.aloud);
  shown = screen;
  matchHistory();
}

/** @param {boolean} up */
function showLink(up) {
  const banner = element("offline");
  const advice = shown?.advice;
  banner.textContent = up ? "" : (shown?.offline ?? "");
  clearTimeout(adviceTimer);
  if (!up && advice) adviceTimer = setTimeout(() => banner.append(` ${advice}`), shown?.advice_after);
}

addEventListener("popstate", () => {
  const wasSpare = hasSpareEntry;
  hasSpareEntry = history.state?.spare === true;
  if (isDroppingEntry) {
    isDroppingEntry = false;
    matchHistory();
  } else if (wasSpare && !hasSpareEntry && shown?.back) void tap(shown.back);
});
addEventListener("keydown", (event) => {
  // A key that is held down must not play one move after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  else if (event.key === "Escape" && shown?.back) void tap(shown.back);
});
setInterval(runCountdowns, 250);

const link = connect({
  language: setting(LANGUAGE) ?? navigator.languages.join(),
  onScreen: show,
  onLink: showLink,
});
page.aloud = setting(CHIME) !== "off";
page.renderers = renderers;
page.tap = async (name, value) => (name === "chime" ? switchChime() : link.tap(name, value));
