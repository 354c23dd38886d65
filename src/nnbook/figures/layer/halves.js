/** The two ways to draw one layer. Each fills an area, and returns its marks. */
import { svg } from "../../kit/dom.js";
import { Matrix } from "../../kit/drawing/matrix.js";
import { stroke, text, through } from "../../kit/drawing/picture.js";
import { fixed, signed } from "../../kit/format.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {object} Scene what both halves show. Rows i and inputs j count from 1
 * @property {import("../../kit/figure.js").State} s
 * @property {Float64Array} z
 * @property {Float64Array} h
 * @property {string} held the key of the number in the reader's hand
 * @property {(i: number, j: number) => boolean} lit whether this edge is picked out
 * @property {(i: number, j: number) => number | undefined} pulse how far a change has come along it
 * @property {(half: string, key: string, at: number[], size: number[], words?: string) => Element[]} number
 *   draws a number that can be dragged
 * @property {(row: number, at: number[]) => unknown} target a tap here chooses the row
 */

export const ROWS = [1, 2, 3];
export const INPUTS = [1, 2];

/** Whether anything that is picked out reaches row i. @param {Scene} scene @param {number} i */
const reached = (scene, i) => INPUTS.some((j) => scene.lit(i, j));

/** @param {Scene} scene @param {Area} area */
export function matrix(scene, { x, y, width, height }) {
  const unit = width / 8;
  const at = (/** @type {number} */ units) => x + unit * units;
  const pitch = Math.min((height - 22) / 3, 1.25 * unit);
  const middle = y + 20 + (height - 20) / 2;
  const size = [unit - 4, pitch - 4];
  const level = (/** @type {number} */ i) => middle + (i - 2) * pitch;
  const names = { W: 1, input: 2.9, b: 4.3, z: 5.8, output: 7.38 };
  return [
    ...Object.entries(names).map(([name, units]) =>
      text(at(units), level(1) - pitch / 2 - 11, name, "muted"),
    ),
    ...[2.2, 3.6, 5, 6.6].map((units, k) => text(at(units), middle, "·+=→"[k], "ink")),
    ...ROWS.flatMap((i) => [
      ...INPUTS.flatMap((j) => scene.number("matrix", `w${i}${j}`, [at(j - 0.5), level(i)], size)),
      ...scene.number("matrix", `b${i}`, [at(names.b), level(i)], size),
    ]),
    ...[scene.z, scene.h].flatMap((values, k) => {
      const column = new Matrix(
        values,
        1,
        [at(k ? names.output : names.z), middle],
        [1.16 * unit + 4, pitch],
      );
      for (const i of ROWS) scene.target(i, column.at(i - 1));
      return column.marks((i) => ({ result: true, lit: reached(scene, i + 1) }));
    }),
    ...INPUTS.flatMap((j) =>
      scene.number("matrix", `x${j}`, [at(names.input), level(j + 0.5)], size),
    ),
  ];
}

/** @param {Scene} scene @param {Area} area */
export function graph(scene, { x, y, width, height }) {
  const { s, z, h } = scene;
  const [left, sums, right] = [x + 20, x + width - 108, x + width - 25];
  const gap = (height - 72) / 2;
  const level = (/** @type {number} */ i) => y + 56 + (i - 1) * gap;
  const source = (/** @type {number} */ j) => level(2) + (j - 1.5) * 1.44 * gap;
  /** @param {number} i @param {number} j @param {number} share of the way along their edge */
  const along = (i, j, share) => [
    left + share * (sums - 18 - left),
    source(j) + share * (level(i) - source(j)),
  ];
  const edges = ROWS.flatMap((i) => INPUTS.map((j) => ({ i, j, key: `w${i}${j}` })));
  const ends = (/** @type {number} */ i, /** @type {number} */ j) =>
    through([along(i, j, 0), along(i, j, 1)]);
  /** @param {number} i @param {number} across @param {number} value */
  const node = (i, across, value) => {
    const shape = { x: across - 24, y: level(i) - 15, width: 48, height: 30, rx: 15 };
    scene.target(i, [across, level(i)]);
    return [
      svg("rect", { ...shape, class: `nn-solid nn-${reached(scene, i) ? "glow" : "grid"}` }),
      text(across, level(i), fixed(value, 2), "ink"),
    ];
  };
  const between = (sums + right) / 2;
  return [
    text(left, y + 7, "input", "muted"),
    text(along(1, 1, 0.74)[0], y + 7, "× W", "muted"),
    text(sums, y + 7, "+ b = z", "muted"),
    text(right, y + 7, "output", "muted"),
    ...edges
      .filter(({ i, j }) => scene.lit(i, j))
      .map(({ i, j }) => stroke(ends(i, j), "glow", "halo")),
    ...edges.map(({ i, j, key }) => {
      const look = `${s[key] < 0 ? "dashed" : ""} ${scene.lit(i, j) ? "" : "faint"}`;
      const edge = stroke(ends(i, j), key === scene.held ? "accent" : "network", look);
      edge.style.strokeWidth = `${0.75 + 0.8 * Math.min(5, Math.abs(s[key]))}px`;
      return edge;
    }),
    ...edges.flatMap(({ i, j }) => {
      const share = scene.pulse(i, j);
      return share === undefined ? [] : stroke(`M${along(i, j, share)}h0`, "accent", "dots ring");
    }),
    ...INPUTS.flatMap((j) => scene.number("graph", `x${j}`, [left, source(j)], [38, 34])),
    ...ROWS.flatMap((i) => [
      ...INPUTS.flatMap((j) =>
        scene.number("graph", `w${i}${j}`, along(i, j, 0.74), [36, Math.min(24, 0.3 * gap)]),
      ),
      stroke(`M${sums} ${level(i) - 20}V${level(i)}H${right - 26}m-5 -4l5 4l-5 4`, "muted", "thin"),
      text(between, level(i) - 12, s.f === "identity" ? "" : s.f, "muted"),
      ...node(i, sums, z[i - 1]),
      ...node(i, right, h[i - 1]),
      ...scene.number("graph", `b${i}`, [sums, level(i) - 28], [44, 20], signed(s[`b${i}`]).trim()),
    ]),
  ];
}
