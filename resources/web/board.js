// The board: a pyramid seen from above, and the pieces that the host places on it.

import { h, svg } from "./dom.js";
import { draw, tap } from "./parts.js";

/**
 * @typedef {import("./parts.js").Part} Part
 * @typedef {object} Ground Lengths are in the scene's units.
 * @property {string} name Changes only with the drawing.
 * @property {number[][]} tiers Each top's x, y, width and height, then its ledge's width and its wall's height.
 * @property {number[][][]} floors Each square's x, y, width and height, then its index in `colours` or -1.
 * @property {Part[]} colours
 * @property {number[][]} ladders Each foot's x and y, the head's, and a width.
 * @property {[square: number, word: string]} start
 * @property {string} finish
 * @typedef {object} Board
 * @property {string} label
 * @property {number} scene Its side.
 * @property {Ground} ground
 * @property {number[][]} links The dotted lines of a move that is foreseen.
 * @property {[look: string, box: number[], content: Part | null, key: string][]} pieces
 * @property {string} tap
 */

// The stone gets paler with height.
const LOWEST = [201, 156, 94];
const HIGHEST = [255, 244, 216];
const EARTH = [92, 53, 18];
const BRICK = [143, 79, 28];
const GOLD = [255, 194, 51];
const WHITE = [255, 255, 255];

/** @type {(one: number[], other: number[], share: number) => number[]} */
const mixed = (one, other, share) => one.map((each, at) => Math.round(each + (other[at] - each) * share));

/** @type {(one: number[], other?: number[], share?: number) => string} */
const paint = (one, other = one, share = 0) => `rgb(${mixed(one, other, share)})`;

/** @type {(box: number[]) => number[]} */
const centre = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(box: number[], radius: number, more: Record<string, string | number>) => Element} */
const rect = ([x, y, width, height], radius, more) =>
  svg("rect", { x, y, width, height, rx: radius, ...more });

/**
 * @param {number[]} shape
 * @param {number[]} stone
 */
function tier([x, y, width, height, band, wall], stone) {
  const radius = band * 0.22;
  const [left, length, foot] = [x + radius / 2, width - radius, y + height];
  const joints = 2 * Math.max(2, Math.round(length / (wall * 2.2)));
  let mortar = `M${left} ${foot + wall / 2}h${length}`;
  for (let at = 1; at < joints; at++) {
    mortar += `M${left + (length * at) / joints} ${foot + ((at % 2) * wall) / 2}v${wall / 2 - 0.6}`;
  }
  const shadows = [2, 4, 6, 8].map((far) =>
    rect([x - far / 2, y + 2 - far / 2, width + far * 1.4, height + wall + far], radius + far, {
      class: "shade",
    }),
  );
  return [
    ...shadows,
    rect([x, y, width, height + wall], radius, {
      fill: paint(stone, BRICK, 0.62),
      stroke: paint(stone, EARTH, 0.7),
    }),
    svg("path", { d: mortar, stroke: paint(stone, EARTH, 0.85), "stroke-width": 0.8 }),
    rect([x + 1, y + 1, width - 2, height - 1], radius - 1, {
      fill: paint(stone, WHITE, 0.08),
      stroke: paint(stone, WHITE, 0.55),
    }),
  ];
}

/**
 * A path joins the squares, with an arrow in every gap for the direction of play.
 * @param {number[][]} squares
 * @param {number[]} stone
 */
function track(squares, stone) {
  const size = squares[0][3];
  const points = squares.map(centre);
  const arrows = points.map(([x, y], at) => {
    const [toX, toY] = points[(at + 1) % points.length];
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle}) scale(${size / 100})`;
    return svg("path", { d: "M-5-10 6 0-5 10z", transform, fill: paint(stone, EARTH, 0.82) });
  });
  const stroke = paint(stone, EARTH, 0.1);
  return [
    svg("polygon", { points: points.join(" "), fill: "none", stroke, "stroke-width": size / 2 }),
    ...arrows,
  ];
}

/** @type {(words: string, x: number, y: number, size: number, room: number, look: string) => Element} */
function lettering(words, x, y, size, room, look) {
  const fitted = Math.min(size, room / (words.length * 0.58));
  return svg("text", { x, y: y + fitted * 0.35, "font-size": fitted, class: look }, words);
}

/**
 * @param {number[]} top
 * @param {string} word
 */
function summit(top, word) {
  const [width, height] = [top[2] - 10, top[3] - 10];
  const unit = Math.min(width, height, 190);
  const [x, y] = centre(top);
  const corner = (/** @type {number} */ at) =>
    `${width / 2 + width * Math.cos((at * Math.PI) / 14)} ${height * 0.44 + width * Math.sin((at * Math.PI) / 14)}`;
  const rays = Array.from(
    { length: 14 },
    (_, at) => `M${width / 2} ${height * 0.44}L${corner(2 * at)} ${corner(2 * at + 1)}z`,
  );
  const plate = { x: x - width / 2, y: y - height / 2, width, height };
  return [
    svg("svg", plate, svg("path", { d: rays.join(""), class: "rays" })),
    svg("rect", { ...plate, rx: 4, class: "plate" }),
    rect([x - unit * 0.39, y + unit * 0.21, unit * 0.78, unit * 0.23], unit * 0.115, { class: "ribbon" }),
    lettering(word, x, y + unit * 0.325, unit * 0.17, unit * 0.68, "finish"),
  ];
}

/** @param {number[]} shape */
function ladder([x, y, toX, toY, width]) {
  const length = Math.hypot(toX - x, toY - y);
  // It widens towards the top, which is nearer the eye.
  const side = (/** @type {number} */ share) => width * (0.42 + 0.12 * share);
  const count = Math.max(3, Math.round(length / (width * 0.55)));
  const shares = Array.from({ length: count }, (_, at) => (at + 0.6) / (count + 0.2));
  const rungs = shares.map((share) => `M${length * share} ${-side(share)}v${2 * side(share)}`).join("");
  const rails = `M0 ${side(0)}L${length} ${side(1)}M0 ${-side(0)}L${length} ${-side(1)}`;
  /** @type {(d: string, look: string, thickness: number) => Element} */
  const stroke = (d, look, thickness) => svg("path", { d, class: look, "stroke-width": width * thickness });
  return svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})` },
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
function groundShapes({ scene, ground: { tiers, floors, colours, ladders, start, finish } }) {
  const top = tiers[floors.length];
  const stones = floors.flatMap((squares, floor) => {
    const stone = mixed(LOWEST, HIGHEST, floor / Math.max(1, floors.length - 1));
    return [...tier(tiers[floor], stone), ...track(squares, stone)];
  });
  const squares = floors.flat();
  const [x, y, width, height] = squares[start[0]];
  const unit = Math.min(top[2], top[3], 190) * 0.52;
  const [middleX, middleY] = centre(top);
  return [
    layer(scene, [...stones, ...tier(top, GOLD), ...summit(top, finish)]),
    ...squares.map((square) =>
      placed(square[4] < 0 ? "bare" : "coloured", square, colours[square[4]] ?? null),
    ),
    placed("flag", [x + width * 0.27, y + height * 0.1, width * 0.46, height * 0.46], {
      kind: "glyph",
      name: "glyphs/flag",
    }),
    placed("", [middleX - unit / 2, middleY - unit * 0.66, unit, unit], { kind: "image", name: "crown" }),
    layer(scene, [
      lettering(start[1], x + width / 2, y + height * 0.72, height * 0.3, width * 0.9, "start"),
      ...ladders.map(ladder),
    ]),
  ];
}

/** @param {Board} part */
export function board(part) {
  const d = part.links.map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`).join("");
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
    { class: "board", role: "img", "aria-label": part.label, vars: { "--scene": part.scene }, onclick },
    ground(part),
    layer(part.scene, [svg("path", { d, class: "dots edge" }), svg("path", { d, class: "dots" })]),
    ...part.pieces.map((piece) => placed(...piece)),
  );
}
