/** What the newest layer does, as three views of a strip of paper: flat, folding, and stretched. */
import { svg } from "../../kit/dom.js";
import { path } from "../../kit/drawing/facets.js";
import { stroke, text } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { count, fixed } from "../../kit/format.js";

/** The sheets of more folds than this are too close to tell apart. */
const MOST_FOLDS = 5;
/** From the paper's near edge to its far edge, in the picture. */
const DEPTH = [12, -14];
/** The middle view stops at this share of a whole fold, so that the fold shows without motion. */
const AJAR = 0.8;

/**
 * The sheet that a point lies on, from the bottom. Each fold turns half the pile over onto the rest.
 * @param {number[]} values the point's place before each fold
 */
const sheetOf = (values) =>
  values.reduce((sheet, value, k) => (value > 0.5 ? 2 ** (k + 1) - 1 - sheet : sheet), 0);

/** The places of a point before each of so many folds. @param {number} x @param {number} folds @returns {number[]} */
const journey = (x, folds) => (folds ? [x, ...journey(2 * Math.min(x, 1 - x), folds - 1)] : []);

/**
 * @param {number} left @param {number} floor @param {number} length
 * @param {number[]} values the point's place before each fold, this one included
 * @param {number} turned from 0 to 1 @param {number} stretched from 0 to 1
 */
function strip(left, floor, length, values, turned, stretched) {
  const earlier = values.slice(0, -1).slice(-MOST_FOLDS);
  const sheets = 2 ** earlier.length;
  /** The sheets, in their order along the strip. */
  const order = Array.from({ length: sheets }, (_, k) =>
    sheetOf(journey((k + 0.5) / sheets, earlier.length)),
  );
  const gap = Math.min(12, (0.18 * length) / sheets);
  /** Past the middle, a sheet swings about the top of the pile. @param {number} value @param {number} sheet */
  function at(value, sheet, swing = value > 0.5 ? turned : 0) {
    const [out, under] = [(value - 0.5) * length, (sheets - sheet - 0.5) * gap];
    const [cos, sin] = [Math.cos(Math.PI * swing), Math.sin(Math.PI * swing)];
    const bulge = under * sin * (1 - 0.8 * stretched);
    return [
      left + (length / 2 + out * cos) * (1 + stretched) + bulge,
      floor - (sheets * gap + out * sin - under * cos),
    ];
  }
  /** The strip's half that stays, or the half that turns. @param {number} end 0 or 1 */
  function half(end) {
    const swings = end ? grid(0, turned, 6) : [0];
    const edges = Array.from({ length: sheets }, (_, sheet) => [
      ...swings.map((swing) => at(0.5, sheet, swing)),
      at(end, sheet),
    ]);
    const face = edges[end && turned > 0.5 ? 0 : sheets - 1].slice(-2);
    const far = face.map(([x, y]) => [x + DEPTH[0], y + DEPTH[1]]).reverse();
    const outline = `${path([...face, ...far])}Z`;
    // The strip runs back and forth through the pile, so it turns at each end alternately.
    const joins = order
      .slice(1)
      .map((sheet, k) => ((k + 1) % 2 === end ? path([at(end, order[k]), at(end, sheet)]) : ""))
      .join("");
    const surface = [
      svg("path", { d: outline, class: "nn-solid nn-paper" }),
      svg("path", { d: outline, class: "nn-tint nn-network" }),
      stroke(outline, "network", "thin faint"),
    ];
    const sides = stroke(edges.map(path).join("") + joins, "network", gap < 4 ? "thin" : "");
    sides.classList.add("nn-sheets");
    // Once the other half lies on it, the surface of the half that stays is covered.
    return end || turned < 1 ? [...surface, sides] : [sides];
  }
  return svg(
    "g",
    { class: "nn-paper-strip" },
    stroke(`M${left} ${floor + 3}h${length}`, "muted", "thin"),
    ...["0", "½", "1"].map((words, i) => text(left + (i * length) / 2, floor + 14, words, "muted")),
    ...half(0),
    ...half(1),
    stroke(`${path([at(values[values.length - 1], sheetOf(earlier))])}h0`, "accent", "dots"),
  );
}

/**
 * @param {number} width @param {number} top @param {number} floor
 * @param {number[]} values a point's x, and what each layer makes of it
 * @param {number} progress of the newest layer's fold, from 0 to 1
 */
export function drawPaper(width, top, floor, values, progress) {
  /** From 0 to 1, gently, over this part of the motion. @param {number} from @param {number} to */
  const phase = (from, to) =>
    Math.sin((Math.PI / 2) * Math.min(Math.max((progress - from) / (to - from), 0), 1)) ** 2;
  const [room, turned] = [width / 3, phase(0, 0.55)];
  const length = Math.min(room - 26, (floor - top) / 0.82);
  const layer = values.length - 1;
  const earlier = room > 170 ? "before: " : "";
  /** @type {[string, number, number][]} */
  const views = [
    [earlier + count(2 ** (layer - 1), "sheet"), 0, 0],
    ["folding", Math.min(turned, AJAR), 0],
    [room > 170 ? `stretched: ${count(2 ** layer, "sheet")}` : "stretched", turned, phase(0.6, 1)],
  ];
  return views.flatMap(([words, ...pose], k) => {
    const left = k * room + (room - length - DEPTH[0]) / 2;
    return [
      strip(left, floor, length, values.slice(0, -1), ...pose),
      text((k + 0.5) * room, floor + 33, words, "ink"),
      text(
        (k + 0.5) * room,
        floor + 50,
        k === 1 ? "" : `the dot is at ${fixed(values[layer - 1 + k / 2])}`,
        "accent",
      ),
    ];
  });
}
