/** The loss of y = cap + weight · relu(w x + b): descent on it, and its contours. */
import { grid } from "../../kit/drawing/plot.js";
import { layer, mean, mse, predict, relu } from "../../kit/maths/nn.js";

/**
 * @typedef {object} Ground
 * @property {number[]} km
 * @property {number[]} fare
 * @property {number} cap
 * @property {number} weight
 * @property {number} rate
 * @property {number} steps
 * @property {Record<string, number>} places the loss at each kind of resting place
 */

/** @param {Ground} ground @param {number[]} point */
export const networkAt = ({ cap, weight }, [w, b]) => [
  layer([w], [b], relu),
  layer([weight], [cap]),
];

/** @param {Ground} ground @param {number[]} point */
export const lossAt = (ground, point) =>
  mse(predict(networkAt(ground, point), ground.km), ground.fare);

/**
 * Where descent ends. The derivatives are written out, since the map rolls every start at once.
 * @param {Ground} ground @param {number[]} start @param {number[][]} [trail] gets each step
 */
export function rest({ km, fare, cap, weight, rate, steps }, [w, b], trail) {
  const factor = (2 * weight) / km.length;
  for (let step = 0; step < steps; step++) {
    let dw = 0;
    let db = 0;
    for (let k = 0; k < km.length; k++) {
      const z = w * km[k] + b;
      const dz = z > 0 ? factor * (cap + weight * z - fare[k]) : 0;
      dw += dz * km[k];
      db += dz;
    }
    if (dw === 0 && db === 0) break;
    w -= rate * dw;
    b -= rate * db;
    trail?.push([w, b]);
  }
  return [w, b];
}

/** The kind of resting place whose loss is nearest. @param {Ground} ground @param {number[]} end */
export function placeOf(ground, end) {
  const loss = lossAt(ground, end);
  const gap = (/** @type {string} */ name) => Math.abs(ground.places[name] - loss);
  return Object.keys(ground.places).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

/**
 * The line on which the loss is `level`. Along a ray from w = b = 0 the unit grows in proportion,
 * so the loss is a parabola there, and meets the level at its roots.
 * @param {Ground} ground @param {number} level @returns {number[][]}
 */
export function contour({ km, fare, cap, weight }, level) {
  const errors = fare.map((each) => cap - each);
  const c = mean(errors.map((error) => error ** 2)) - level;
  /** @type {number[][][]} */
  const [near, far] = [[], []];
  for (const angle of grid(-Math.PI / 2, Math.PI, 1080)) {
    const [w, b] = [Math.cos(angle), 3 * Math.sin(angle)]; // b's axis is the longer one
    const rises = km.map((x) => weight * Math.max(w * x + b, 0));
    const a = mean(rises.map((rise) => rise ** 2));
    const half = mean(rises.map((rise, k) => rise * errors[k]));
    const root = Math.sqrt(half ** 2 - a * c);
    const [first, second] = [(-half - root) / a, (-half + root) / a];
    if (first > 0) near.push([first * w, first * b]);
    if (second > 0) far.push([second * w, second * b]);
  }
  return [...far, ...near.reverse()];
}
