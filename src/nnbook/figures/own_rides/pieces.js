/**
 * The loss and gradient of one hidden ReLU layer, in a time that hardly grows with the rides.
 * Between two bends the network is a line, and a line's errors follow from five sums over the rides.
 */
import { remembered } from "./data.js";

/** @import {Examples, Sweep} from "../../kit/maths/training.js" */

export const sorted = remembered((/** @type {Float64Array} */ x) => x.slice().sort());

/** The first place from which on a test holds, or the length. @param {Float64Array} order @param {(x: number) => boolean} holds */
function firstPlace(order, holds) {
  let [low, high] = [0, order.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(order[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The sums of x, x², t, xt and t² over the rides left of each place. Equal x share their first place. */
const sumsOf = remembered((/** @type {Examples} */ { x, target }) => {
  const order = sorted(x);
  const sums = Array.from({ length: 5 }, () => new Float64Array(x.length + 1));
  for (let k = 0; k < x.length; k++) {
    const after = firstPlace(order, (other) => other >= x[k]) + 1;
    sums[0][after] += x[k];
    sums[1][after] += x[k] * x[k];
    sums[2][after] += target[k];
    sums[3][after] += x[k] * target[k];
    sums[4][after] += target[k] * target[k];
  }
  for (const sum of sums) for (let k = 1; k < sum.length; k++) sum[k] += sum[k - 1];
  return sums;
});

/** Its loss is a difference of sums, and so cannot tell 1e-14 from 0. @param {Examples} examples @returns {Sweep} */
export function byPieces(examples) {
  const [order, sums, all] = [sorted(examples.x), sumsOf(examples), examples.x.length];
  return {
    work: Infinity,
    add([{ W, b }, last], [dHidden, dLast]) {
      const units = [...b.keys()];
      const isOn = (/** @type {number} */ i, /** @type {number} */ x) => W[i] * x + b[i] > 0;
      const bends = units.map((i) => firstPlace(order, (x) => isOn(i, x) !== isOn(i, order[0])));
      const cuts = [...new Set([0, ...bends, all])].sort((p, q) => p - q);
      let loss = 0;
      for (let piece = 1; piece < cuts.length; piece++) {
        const [from, to] = [cuts[piece - 1], cuts[piece]];
        const [x, xx, t, xt, tt] = sums.map((sum) => (sum[to] - sum[from]) / all);
        const on = units.filter((i) => isOn(i, order[from]));
        const slope = on.reduce((sum, i) => sum + last.W[i] * W[i], 0);
        const height = on.reduce((sum, i) => sum + last.W[i] * b[i], last.b[0]);
        // This piece's part in the means of the error, and of the error times x.
        const e = slope * x + (height * (to - from)) / all - t;
        const ex = slope * xx + height * x - xt;
        loss += slope * (ex - xt) + height * (e - t) + tt;
        dLast.b[0] += 2 * e;
        for (const i of on) {
          dLast.W[i] += 2 * (W[i] * ex + b[i] * e);
          dHidden.W[i] += 2 * last.W[i] * ex;
          dHidden.b[i] += 2 * last.W[i] * e;
        }
      }
      return Math.max(loss, 0);
    },
  };
}
