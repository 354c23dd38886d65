/** The parts of the picture of GPT-2. Cells stay empty: the book does not run the model. */
import { svg } from "../../kit/dom.js";
import { box, stroke, text } from "../../kit/drawing/picture.js";
import { fixed } from "../../kit/format.js";

/** The side of a cell that stands for one number. */
const CELL = 9;
/** The numbers that one dot of the opened block stands for. */
const PER_DOT = 256;

/** @param {number} n */
export const upTo = (n) => Array.from({ length: n }, (_, k) => k);

/** A path that ends in an arrowhead. @param {string} d @param {"right" | "up"} way */
export function arrow(d, way = "right") {
  const head = { right: "m-5 -4l5 4l-5 4", up: "m-4 5l4 -5l4 5" };
  return stroke(d + head[way], "line", "thin");
}

/** A list of numbers, upright. @param {number} x @param {number} y its middle @param {number} n @param {string} tone */
export function cells(x, y, n, tone) {
  const [left, top] = [x - CELL / 2, y - (n * CELL) / 2];
  const d = upTo(n).map((k) => `M${left} ${top + k * CELL}h${CELL}v${CELL}h${-CELL}z`);
  return [stroke(d.join(""), tone, "tint"), stroke(d.join(""), tone, "thin")];
}

/** A closed block: attention, then the two layers. @param {number} x @param {number} y its middle @param {number} width @param {boolean} counted */
export function closed(x, y, width, counted) {
  const [left, top] = [x - width / 2, y - 30];
  const [from, across] = [left + 0.42 * width, 0.58 * width];
  return [
    box(left, top, 0.36 * width, 60, "nn-solid nn-grid"),
    box(left, top, 0.36 * width, 60, "nn-tint nn-line"),
    box(from, top, across, 60, "nn-solid nn-paper"),
    box(from, top, across, 60, `nn-solid nn-network ${counted ? "" : "nn-faint"}`),
  ];
}

/**
 * A block, opened. Its columns of dots are to scale.
 * @param {number} left @param {number} top @param {number} width @param {number} height
 * @param {number[]} sizes @param {string} name
 */
export function opened(left, top, width, height, sizes, name) {
  const at = (/** @type {number} */ share) => left + share * width;
  const [y, gap] = [top + height / 2 + 3, (height - 56) / (Math.max(...sizes) / PER_DOT)];
  const columns = sizes.map((size, k) =>
    upTo(size / PER_DOT).map((row, _, all) => [
      at(0.45 + 0.22 * k),
      y + gap * (row - (all.length - 1) / 2),
    ]),
  );
  const edges = columns
    .slice(1)
    .flatMap((column, k) => column.flatMap((to) => columns[k].map((from) => `M${from}L${to}`)));
  return [
    box(left, top, width, height, "nn-outline nn-line"),
    text(left + 12, top + 16, name, "ink nn-label", "start"),
    arrow(`M${left} ${y}H${at(0.07) - 3}`),
    box(at(0.07), y - 32, 0.26 * width, 64, "nn-tint nn-line"),
    text(at(0.2), y, "attention", "muted"),
    arrow(`M${at(0.33) + 3} ${y}H${at(0.45) - 10}`),
    stroke(edges.join(""), "network", "thin faint"),
    ...columns
      .flat()
      .map(([cx, cy]) => svg("circle", { cx, cy, r: 4, class: "nn-solid nn-network" })),
    arrow(`M${at(0.89) + 10} ${y}H${left + width - 3}`),
    text(at(0.67), top + 16, "this chapter's two layers", "network nn-label"),
    ...sizes.map((size, k) => text(columns[k][0][0], top + height - 14, fixed(size), "network")),
  ];
}
