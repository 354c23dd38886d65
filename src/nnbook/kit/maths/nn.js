/**
 * `nn` in JavaScript, with the same names. Matrices are flat, row after row, and
 * examples are columns. The last argument of forward, backward and step is room to write
 * into, so that training allocates nothing.
 */
import { normals } from "./random.js";

/**
 * @typedef {{name: string, value: (z: number) => number, slope: (z: number) => number}} Activation
 * @typedef {{W: Float64Array, b: Float64Array}} Parameters
 * @typedef {Parameters & {f: Activation, inputs: number, outputs: number}} Layer
 * @typedef {Layer[]} Network
 * @typedef {{x: Float64Array, z: Float64Array, h: Float64Array, d: Float64Array}} Numbers
 *   after `backward`, d holds the loss's derivatives for z
 */

const bell = (/** @type {number} */ z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
const sigmoid = (/** @type {number} */ z) => 1 / (1 + Math.exp(-z));

/** The share of the bell curve below z: 1/2 + bell(z) (z + z³/3 + z⁵/15 + …). @param {number} z */
function below(z) {
  if (!(Math.abs(z) < 8)) return z > 0 ? 1 : 0;
  let sum = z;
  for (let term = z, odd = 3; Math.abs(term) > 1e-16 * Math.abs(sum); odd += 2) {
    term *= (z * z) / odd;
    sum += term;
  }
  return 0.5 + bell(z) * sum;
}

/** @type {Record<string, Activation>} */
export const activations = {
  identity: { name: "identity", value: (z) => z, slope: () => 1 },
  relu: { name: "relu", value: (z) => Math.max(z, 0), slope: (z) => (z > 0 ? 1 : 0) },
  gelu: { name: "gelu", value: (z) => z * below(z), slope: (z) => below(z) + z * bell(z) },
  silu: {
    name: "silu",
    value: (z) => z * sigmoid(z),
    slope: (z) => sigmoid(z) * (1 + z * sigmoid(-z)),
  },
};
export const { identity, relu } = activations;

/** @param {ArrayLike<number>} W row after row @param {ArrayLike<number>} b @returns {Layer} */
export function layer(W, b, f = identity) {
  const outputs = b.length;
  return { W: new Float64Array(W), b: new Float64Array(b), f, inputs: W.length / outputs, outputs };
}

/** @param {Network} net @returns {Network} */
export const copy = (net) => net.map(({ W, b, f }) => layer(W, b, f));

/** @param {Network} net @returns {Parameters[]} */
export const zeros = (net) => net.map(({ W, b }) => ({ W: W.map(() => 0), b: b.map(() => 0) }));

/** @param {Network} net @param {number} examples @returns {Numbers[]} */
export function room(net, examples) {
  return net.map(({ outputs, f }) => {
    const z = new Float64Array(outputs * examples);
    return { x: z, z, h: f === identity ? z : z.slice(), d: z.slice() };
  });
}

/** @param {Network} net @param {Float64Array} x */
export function forward(net, x, numbers = room(net, x.length / net[0].inputs)) {
  const n = numbers[0].z.length / net[0].outputs;
  for (let l = 0; l < net.length; l++) {
    const { W, b, f, inputs, outputs } = net[l];
    const { z, h } = numbers[l];
    numbers[l].x = x;
    for (let i = 0; i < outputs; i++) {
      const w = W[i];
      const bias = b[i];
      // A loop of one turn costs more than its sum.
      if (inputs === 1) for (let k = 0; k < n; k++) z[i * n + k] = w * x[k] + bias;
      else
        for (let k = 0; k < n; k++) {
          let sum = 0;
          for (let j = 0; j < inputs; j++) sum += W[i * inputs + j] * x[j * n + k];
          z[i * n + k] = sum + bias;
        }
    }
    // ReLU is spelt out, with no branch to guess wrong: a call through f costs several times as much.
    if (f === relu) for (let k = 0; k < z.length; k++) h[k] = (z[k] + Math.abs(z[k])) / 2;
    else if (f !== identity) for (let k = 0; k < z.length; k++) h[k] = f.value(z[k]);
    x = h;
  }
  return numbers;
}

/** @param {Network} net @param {ArrayLike<number>} x */
export const predict = (net, x) => forward(net, new Float64Array(x))[net.length - 1].h;

/** @param {ArrayLike<number>} y @param {ArrayLike<number>} target */
export function mse(y, target) {
  let sum = 0;
  for (let k = 0; k < y.length; k++) sum += (y[k] - target[k]) * (y[k] - target[k]);
  return sum / y.length;
}

/**
 * Adds to `derivatives`. With `total` above the number of targets, they are one part of a
 * larger mean.
 * @param {Network} net @param {Numbers[]} numbers @param {ArrayLike<number>} target
 */
export function backward(net, numbers, target, derivatives = zeros(net), total = target.length) {
  const last = numbers[net.length - 1];
  const n = numbers[0].z.length / net[0].outputs;
  for (let k = 0; k < target.length; k++) last.d[k] = (2 * (last.h[k] - target[k])) / total;
  for (let l = net.length - 1; l >= 0; l--) {
    const { W, f, inputs, outputs } = net[l];
    const { x, z, d } = numbers[l];
    const { W: dW, b: db } = derivatives[l];
    if (f === relu) for (let k = 0; k < z.length; k++) d[k] *= +(z[k] > 0);
    else if (f !== identity) for (let k = 0; k < z.length; k++) d[k] *= f.slope(z[k]);
    for (let i = 0; i < outputs; i++) {
      let sum = 0;
      for (let k = 0; k < n; k++) sum += d[i * n + k];
      db[i] += sum;
      for (let j = 0; j < inputs; j++) {
        sum = 0;
        for (let k = 0; k < n; k++) sum += d[i * n + k] * x[j * n + k];
        dW[i * inputs + j] += sum;
      }
    }
    if (l === 0) break;
    const earlier = numbers[l - 1].d;
    for (let j = 0; j < inputs; j++) {
      const w = W[j];
      if (outputs === 1) for (let k = 0; k < n; k++) earlier[j * n + k] = w * d[k];
      else
        for (let k = 0; k < n; k++) {
          let sum = 0;
          for (let i = 0; i < outputs; i++) sum += W[i * inputs + j] * d[i * n + k];
          earlier[j * n + k] = sum;
        }
    }
  }
  return derivatives;
}

/** @param {Network} net @param {Parameters[]} derivatives @param {number} rate */
export function step(net, derivatives, rate, moved = copy(net)) {
  for (let l = 0; l < net.length; l++) {
    const { W, b } = net[l];
    const { W: dW, b: db } = derivatives[l];
    const { W: newW, b: newB } = moved[l];
    for (let k = 0; k < W.length; k++) newW[k] = W[k] - rate * dW[k];
    for (let k = 0; k < b.length; k++) newB[k] = b[k] - rate * db[k];
  }
  return moved;
}

/** @param {number[]} sizes @param {Activation} f @param {number} seed @returns {Network} */
export function randomNetwork(sizes, f, seed, scale = 0.5) {
  const normal = normals(seed);
  return sizes.slice(1).map((outputs, l) => {
    const W = Array.from({ length: outputs * sizes[l] }, () => scale * normal());
    return layer(W, new Float64Array(outputs), l < sizes.length - 2 ? f : identity);
  });
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} x @param {number[]} target @returns {Layer} */
export function bestLine(x, target) {
  const [midX, midY] = [mean(x), mean(target)];
  let [across, along] = [0, 0];
  for (let k = 0; k < x.length; k++) {
    across += (x[k] - midX) * (target[k] - midY);
    along += (x[k] - midX) * (x[k] - midX);
  }
  return layer([across / along], [midY - (across / along) * midX]);
}
