/** The curves on offer, the reader's own, and the network that follows one. */
import { grid } from "../../kit/drawing/plot.js";
import { layer, relu } from "../../kit/maths/nn.js";

export const END = 2 * Math.PI;
export const TOP = 1.5;
/** A drawing is this many straight pieces, between posts. */
export const PIECES = 32;
export const POSTS = grid(0, END, PIECES);

/** @type {Record<string, (x: number) => number>} */
const CURVES = {
  wave: Math.sin,
  hill: (x) => 2 * Math.exp(-2 * (x - 2.5) ** 2) - 1,
  chirp: (x) => Math.sin((x * x) / 3),
};

/** Straight pieces through evenly spaced heights. @param {ArrayLike<number>} heights */
export const joinedUp = (heights) => (/** @type {number} */ x) => {
  const at = (x / END) * (heights.length - 1);
  const k = Math.min(Math.floor(at), heights.length - 2);
  return heights[k] + (heights[k + 1] - heights[k]) * (at - k);
};

/** @param {import("../../kit/figure.js").State} state */
export const curveOf = ({ curve, drawn }) => CURVES[curve] ?? joinedUp(drawn);

/**
 * One unit per knot, weighted by the change of slope there.
 * @param {(x: number) => number} f @param {number} units
 * @param {number} joined how many ramps are in the sum. At 2.5, the third has half its weight
 */
export function throughKnots(f, units, joined) {
  const knots = grid(0, END, units);
  const slopes = knots.slice(1).map((x, i) => (f(x) - f(knots[i])) / (x - knots[i]));
  const biases = slopes.map((_, i) => -knots[i]);
  const weights = slopes.map(
    (slope, i) => (slope - (slopes[i - 1] ?? 0)) * Math.min(Math.max(joined - i, 0), 1),
  );
  return [layer(Array(units).fill(1), biases, relu), layer(weights, [f(0)])];
}
