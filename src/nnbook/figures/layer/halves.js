/** The ways to draw one layer. Each fills an area, and returns its marks. */
import { svg } from "../../kit/dom.js";
import { arrow, box, stroke, text, through } from "../../kit/drawing/picture.js";
import { bracketed, equals, fixed, product, signed } from "../../kit/format.js";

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
/** The values of the control `shows`. Each adds to the one before. */
export const [ONE_ROW, ALL_ROWS, BIASES, ACTIVATION, EDGES] = [1, 2, 3, 4, 5];

/** Whether anything that is picked out reaches row i. @param {Scene} scene @param {number} i */
const reached = (scene, i) => INPUTS.some((j) => scene.lit(i, j));

/** @param {Scene} scene @param {Area} area */
export function matrix(scene, { x, y, width, height }) {
  const { s, z, h } = scene;
  const unit = width / 8;
  const dots = z.map((sum, k) => sum - s[`b${k + 1}`]);
  /** The columns after the input: the sign before each, its name, and its numbers if it is a result. @type {[string, string, Float64Array?][]} */
  const columns = [
    s.shows < BIASES ? ["=", "dot product", dots] : ["+", "b"],
    ["=", "z", z],
    ["→", "output", h],
  ];
  columns.length = Math.min(Math.max(s.shows - 1, 1), columns.length);
  const at = (/** @type {number} */ units) => x + unit * (units + 0.75 * (3 - columns.length));
  const pitch = Math.min((height - 22) / 3, 1.25 * unit);
  const middle = y + 20 + (height - 20) / 2;
  const size = [unit - 4, pitch - 4];
  const level = (/** @type {number} */ i) => middle + (i - 2) * pitch;
  const alone = s.shows === ONE_ROW;
  const rows = alone ? [{ i: s.row, y: middle }] : ROWS.map((i) => ({ i, y: level(i) }));
  const heading = (/** @type {number} */ units, /** @type {string} */ name) =>
    text(at(units), level(1) - pitch / 2 - 11, name, "muted");
  return [
    heading(1, alone ? "weights" : "W"),
    heading(2.9, "input"),
    text(at(2.2), middle, "·", "ink"),
    ...rows.flatMap(({ i, y }) =>
      INPUTS.flatMap((j) => scene.number("matrix", `w${i}${j}`, [at(j - 0.5), y], size)),
    ),
    ...INPUTS.flatMap((j) => scene.number("matrix", `x${j}`, [at(2.9), level(j + 0.5)], size)),
    ...columns.flatMap(([sign, name, values], k) => {
      const units = 4.38 + 1.5 * k;
      const cells = rows.flatMap(({ i, y }) => {
        if (!values) return scene.number("matrix", `b${i}`, [at(units), y], size);
        const look = `nn-solid ${reached(scene, i) ? "nn-glow" : "nn-grid nn-faint"}`;
        scene.target(i, [at(units), y]);
        return [
          box(at(units) - 0.58 * unit, y - size[1] / 2, 1.16 * unit, size[1], look),
          text(at(units), y, fixed(values[i - 1], 2), "ink"),
        ];
      });
      return [text(at(units - 0.77), middle, sign, "ink"), heading(units, name), ...cells];
    }),
  ];
}

/** Each row's arithmetic, written out. @param {Scene} scene @param {Area} area */
export function arithmetic(scene, { x, y, width, height }) {
  const { s, z } = scene;
  const rows = s.shows === ONE_ROW ? [s.row] : ROWS;
  return rows.map((i, k) => {
    const [first, second] = INPUTS.map((j) => [s[`w${i}${j}`], s[`x${j}`]]);
    const [bias, dot] = [s[`b${i}`], z[i - 1] - s[`b${i}`]];
    const words =
      s.shows === BIASES
        ? `dot product ${fixed(dot)}, bias ${fixed(bias)}, so z${equals(z[i - 1])}`
        : `${product(first)} + ${second.map(bracketed).join(" · ")}${equals(dot)}`;
    const down = y + height * 0.42 + 42 * (k - (rows.length - 1) / 2);
    const tone = rows.length === 1 || reached(scene, i) ? "ink" : "muted";
    return text(
      x + width / 2,
      down,
      words,
      `${tone} ${width > 11 * words.length ? "nn-large" : ""}`,
    );
  });
}

/** @param {Scene} scene @param {Area} area */
export function graph(scene, { x, y, width, height }) {
  const { s, z, h } = scene;
  const roomy = width > 400;
  const [left, right] = [x + 22, x + width - 25];
  // The edges end at each row's dot product, or where there is no room for that, at its bias.
  const [biases, biasWidth] = [right - 92, 48];
  const meeting = roomy ? biases - 74 : biases;
  const gap = (height - 64) / 2;
  const level = (/** @type {number} */ i) => y + 42 + (i - 1) * gap;
  const source = (/** @type {number} */ j) => level(2) + (j - 1.5) * 1.44 * gap;
  /** @param {number} i @param {number} j @param {number} share of the way along their edge */
  const along = (i, j, share) => [
    left + share * (meeting - 22 - left),
    source(j) + share * (level(i) - source(j)),
  ];
  const edges = ROWS.flatMap((i) => INPUTS.map((j) => ({ i, j, key: `w${i}${j}` })));
  const ends = (/** @type {number} */ i, /** @type {number} */ j) =>
    through([along(i, j, 0), along(i, j, 1)]);
  /** With no dot product before it, a bias needs its own plus sign. @param {number} i */
  const biasOf = (i) => (roomy ? fixed(s[`b${i}`], 2) : signed(s[`b${i}`]).trim());
  /** @param {number} i */
  const dotProduct = (i) => [
    box(
      meeting - 24,
      level(i) - 12,
      48,
      24,
      `nn-solid ${reached(scene, i) ? "nn-glow" : "nn-grid nn-faint"}`,
    ),
    text(meeting, level(i), fixed(z[i - 1] - s[`b${i}`], 2), "ink"),
    text((meeting + biases) / 2, level(i), "+", "ink"),
  ];
  /** @param {number[]} at @param {boolean} lit */
  const node = ([cx, cy], lit) =>
    [`nn-solid nn-${lit ? "glow" : "paper"}`, "nn-outline nn-ink"].map((look) =>
      svg("circle", { cx, cy, r: 21, class: look }),
    );
  for (const i of ROWS) scene.target(i, [right, level(i)]);
  return [
    text(left, y + 7, "input", "muted"),
    text(meeting, y + 7, roomy ? "dot product" : "", "muted"),
    text(biases, y + 7, "bias", "muted"),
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
    ...INPUTS.flatMap((j) => {
      const [, , words] = scene.number("graph", `x${j}`, [left, source(j)], [42, 42]);
      return [
        ...node(
          [left, source(j)],
          ROWS.some((i) => scene.lit(i, j)),
        ),
        words,
      ];
    }),
    ...ROWS.flatMap((i) => [
      ...INPUTS.flatMap((j) => {
        const [key, size] = [`w${i}${j}`, [38, Math.min(18, 0.3 * gap)]];
        const [face, , words] = scene.number(
          "graph",
          key,
          along(i, j, roomy ? 0.27 : 0.7),
          size,
          `× ${fixed(s[key], 2)}`,
        );
        return [face, words]; // with its outline, a weight would look like a node
      }),
      ...node([right, level(i)], reached(scene, i)),
      text(right, level(i), fixed(h[i - 1], 2), "ink"),
      ...scene.number("graph", `b${i}`, [biases, level(i)], [biasWidth, 24], biasOf(i)),
      ...(roomy ? dotProduct(i) : []),
      arrow(
        [biases + 30, right - 26].map((across) => [across, level(i)]),
        "muted",
        "thin",
      ),
      text(right - 48, level(i) - 13, s.f === "identity" ? "" : s.f, "muted"),
    ]),
  ];
}
