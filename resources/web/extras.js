// The kinds of part that only the other tabs, the menu, the forms and the challenges have.

import { board } from "./board.js";
import { h } from "./dom.js";
import { gauge, go } from "./go.js";
import { draw, page } from "./parts.js";

/** @type {Record<string, (part: any) => Element>} */
export const renderers = {
  board,
  // The browser keeps this switch, so that it outlasts the host.
  chime: (part) => draw({ ...part, kind: "button", pressed: page.aloud }),
  gauge,
  go,
  // Its one child is laid out from the bottom, which is where a browser then keeps it scrolled.
  scroll: (part) =>
    h(
      "div",
      { class: "scroll", role: "log", "aria-label": part.label, "data-key": part.label, tabindex: "0" },
      h("div", {}, ...part.children.map(draw)),
    ),
  spoken: (part) => h("div", { "aria-live": "polite", "aria-atomic": "true" }, draw(part.part)),
};
