// The board: its floors seen from above, and the pieces that the host places on it.

import { h, svg } from "./dom.js";
import { draw, tap } from "./parts.js";

/**
 * @typedef {import("./parts.js").Part} Part
 * @typedef {object} Ground Lengths are in the scene's units.
 * @property {string} name Changes only with the drawing.
 * @property {[land: string | null, scenery: string | null, emblem: string]} art
 * @property {string} tiers The floors and the summit, as SVG.
 * @property {string} tile The squares' outline.
 * @property {number[][]} sizes The width and height of each floor's squares.
 * @property {number[][][]} floors The x and y of each square's centre, then its index in `colours` or -1.
 * @property {Part[]} colours
 * @property {string} arrows Their colour.
 * @property {[width: number, line: number[][]][]} ladders
 * @property {number[]} emblem The box of the summit's drawing and name.
 * @property {[square: number, word: string]} start
 * @property {string} finish
 * @typedef {object} Board
 * @property {string} label
 * @property {number} scene Its side.
 * @property {Ground} ground
 * @property {number[][][]} links The dotted lines of a move that is foreseen.
 * @property {Record<string, number[][]>} detours By a piece's key: the points that it came by.
 * @property {[look: string, box: number[], content: Part | null, key: string][]} pieces
 * @property {string} tap
 */

const DETOUR_MS = 1100;
const BARE = { kind: "group", look: "square" };

/** @type {(lines: number[][][]) => string} */
const path = (lines) => lines.map((line) => `M${line.join("L")}`).join("");

/**
 * One in every gap, for the direction of play.
 * @param {number[][]} squares
 * @param {number} size
 * @param {string} stroke
 */
function arrows(squares, size, stroke) {
  return squares.map(([x, y], at) => {
    const [toX, toY] = squares[(at + 1) % squares.length];
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) scale(${size / 100})`;
    return svg("path", { d: "M-4-9 4 0-4 9", transform, stroke, "stroke-width": 7 });
  });
}

/** @type {(words: string, x: number, y: number, size: number, room: number, look: string) => Element} */
function lettering(words, x, y, size, room, look) {
  const fitted = Math.min(size, room / (words.length * 0.58));
  return svg("text", { x, y: y + fitted * 0.35, "font-size": fitted, class: look }, words);
}

/**
 * @param {number[]} emblem
 * @param {string} word
 */
function ribbon([left, top, unit], word) {
  const box = { x: left + unit * 0.11, y: top + unit * 0.685, width: unit * 0.78, height: unit * 0.23 };
  return [
    svg("rect", { ...box, rx: unit * 0.115, class: "ribbon" }),
    lettering(word, left + unit / 2, top + unit * 0.8, unit * 0.17, unit * 0.68, "finish"),
  ];
}

/** @param {[width: number, line: number[][]]} shape */
function ladder([width, line]) {
  const spine = /** @type {SVGPathElement} */ (svg("path", { d: path([line]) }));
  const length = spine.getTotalLength();
  const steps = 2 * Math.max(3, Math.round(length / (width * 0.56)));
  const crossings = Array.from({ length: steps + 1 }, (_, step) => {
    const [behind, { x, y }, ahead] = [-1, 0, 1].map((by) =>
      spine.getPointAtLength((length * (step + by)) / steps),
    );
    // It widens towards the top, which is nearer the eye.
    const reach =
      (width * (0.42 + (0.12 * step) / steps)) / Math.hypot(ahead.x - behind.x, ahead.y - behind.y);
    return [-reach, reach].map((side) => [x + (ahead.y - behind.y) * side, y - (ahead.x - behind.x) * side]);
  });
  const rungs = path(crossings.filter((_, step) => step % 2));
  const rails = path([0, 1].map((side) => crossings.map((ends) => ends[side])));
  /** @type {(d: string, look: string, thickness: number) => Element} */
  const stroke = (d, look, thickness) => svg("path", { d, class: look, "stroke-width": width * thickness });
  return svg(
    "g",
    {},
    stroke(rungs, "bark", 0.22),
    stroke(rungs, "rung", 0.12),
    stroke(rails, "bark", 0.28),
    stroke(rails, "wood", 0.17),
  );
}

/** @type {(look: string, box: number[], content: Part | null, key?: string) => Element} */
function placed(look, [x, y, width, height], content, key) {
  const vars = { "--x": x, "--y": y, "--w": width, "--h": height };
  return h("div", { class: `placed ${look}`, "data-key": key, vars }, content && draw(content));
}

/** @type {(side: number, shapes: Element[]) => Element} */
const layer = (side, shapes) => svg("svg", { viewBox: `0 0 ${side} ${side}`, class: "layer" }, ...shapes);

/** @param {Board} part */
function ground(part) {
  const element = h("div", { class: "ground", "data-keep": part.ground.name });
  // It has hundreds of shapes, and most redraws keep the one that is on the page.
  queueMicrotask(() => element.isConnected && element.append(...groundShapes(part)));
  return element;
}

/** @param {Board} part */
function groundShapes({ scene, ground: { art, tiers, sizes, floors, colours, ladders, start, ...more } }) {
  /** @type {(name: string | null, box?: number[]) => Element[]} */
  const drawing = (name, box = [0, 0, scene, scene]) =>
    name ? [placed("", box, { kind: "image", name })] : [];
  const squares = floors.flatMap((ring, floor) => {
    const [width, height] = sizes[floor];
    return ring.map(([x, y, colour]) => [x - width / 2, y - height / 2, width, height, colour]);
  });
  const [x, y, width, height] = squares[start[0]];
  const [left, top, unit] = more.emblem;
  return [
    ...drawing(art[0]),
    layer(scene, [new DOMParser().parseFromString(tiers, "image/svg+xml").documentElement]),
    ...drawing(art[1]),
    ...squares.map((square) =>
      placed(square[4] < 0 ? "bare" : "coloured", square, colours[square[4]] ?? BARE),
    ),
    placed("flag", [x + width * 0.27, y + height * 0.12, width * 0.46, height * 0.44], {
      kind: "glyph",
      name: "glyphs/flag",
    }),
    ...drawing(art[2], [left + unit * 0.19, top + unit * 0.09, unit * 0.62, unit * 0.62]),
    layer(scene, [
      ...floors.flatMap((ring, floor) => arrows(ring, sizes[floor][1], more.arrows)),
      lettering(start[1], x + width / 2, y + height * 0.69, height * 0.28, width * 0.82, "start"),
      ...ladders.map(ladder),
      ...ribbon(more.emblem, more.finish),
    ]),
  ];
}

/**
 * Takes a piece that is about to move along a line, in place of its straight slide.
 * @param {Board["pieces"][number]} piece
 * @param {number[][]} line
 */
function detour([, [x, y, width, height], , key], line) {
  const find = () => document.querySelector(`.board > [data-key="${key}"]`);
  const element = find();
  if (!(element instanceof HTMLElement) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const from = ["--x", "--y"].map((name) => Number(element.style.getPropertyValue(name)));
  if (from[0] === x && from[1] === y) return;
  const corners = [from, ...line.map(([across, down]) => [across - width / 2, down - height * 0.6]), [x, y]];
  const transform = corners.map(
    ([left, top]) => `translate(${(left / width) * 100}%, ${(top / height) * 100}%)`,
  );
  // The page is about to be redrawn, perhaps with a new element for the piece.
  queueMicrotask(() => find()?.animate({ transform }, DETOUR_MS));
}

/** @param {Board} part */
export function board(part) {
  const d = path(part.links);
  for (const piece of part.pieces) if (piece[3] in part.detours) detour(piece, part.detours[piece[3]]);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!(event.currentTarget instanceof Element)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const point = shares.map((share) => Math.round(Math.min(1, Math.max(0, share)) * part.scene));
    tap(part.tap, point);
  };
  return h(
    "div",
    {
      class: `board ${part.ground.tile}-tiles`,
      role: "img",
      "aria-label": part.label,
      vars: { "--scene": part.scene },
      onclick,
    },
    ground(part),
    layer(part.scene, [svg("path", { d, class: "dots edge" }), svg("path", { d, class: "dots" })]),
    ...part.pieces.map((piece) => placed(...piece)),
  );
}
