/** The chapter's network of one input, two units and one output, as seven named numbers. */
import { backward, forward, layer, relu } from "./nn.js";

/**
 * @import {Network, Parameters} from "./nn.js"
 * @typedef {Record<string, number>} Seven w1, w2 into the units, b1, b2; v1, v2 into y, and c
 */

/** @param {Seven} p @returns {Network} */
export const capped = (p, f = relu) => [
  layer([p.w1, p.w2], [p.b1, p.b2], f),
  layer([p.v1, p.v2], [p.c]),
];

/** @param {Parameters[]} net a network, or its derivatives @returns {Seven} */
export function seven([hidden, last]) {
  const [[w1, w2], [b1, b2], [v1, v2], [c]] = [hidden.W, hidden.b, last.W, last.b];
  return { w1, w2, b1, b2, v1, v2, c };
}

/** Every number of one ride, forward and backward. @param {Seven} p @param {number} x @param {number} fare */
export function ride(p, x, fare) {
  const net = capped(p);
  const numbers = forward(net, Float64Array.of(x));
  const derivatives = backward(net, numbers, [fare]);
  const [[z1, z2], [h1, h2], [y], [dy]] = [numbers[0].z, numbers[0].h, numbers[1].h, numbers[1].d];
  /** @type {Record<string, number>} */
  const d = { ...seven(derivatives), y: dy, h1: dy * p.v1, h2: dy * p.v2 };
  return { p, x, fare, z1, z2, h1, h2, y, loss: (y - fare) ** 2, d, net, derivatives };
}

/**
 * The rows of `nn.trace`. `key` names the row's number, `uses` the earlier row that it builds on,
 * and `edge` the weight that it crosses.
 * @param {ReturnType<typeof ride>} numbers
 */
export function trace({ p, x, fare, z1, z2, h1, h2, y, d }) {
  const [through1, through2] = [z1 > 0 ? [d.h1] : [d.h1, 0], z2 > 0 ? [d.h2] : [d.h2, 0]];
  /** @type {[string, string, number[], string?, string?][]} */
  const rows = [
    ["y", "y", [2, y - fare]],
    ["v1", "weight h1 → y", [d.y, h1], "y", "v1"],
    ["v2", "weight h2 → y", [d.y, h2], "y", "v2"],
    ["h1", "h1", [d.y, p.v1], "y", "v1"],
    ["h2", "h2", [d.y, p.v2], "y", "v2"],
    ["w1", "weight x → h1", [...through1, x], "h1", "w1"],
    ["w2", "weight x → h2", [...through2, x], "h2", "w2"],
    ["c", "bias of y", [d.y], "y"],
    ["b1", "bias of h1", through1, "h1"],
    ["b2", "bias of h2", through2, "h2"],
  ];
  return rows.map(([key, name, factors, uses, edge]) => {
    return { key, name, factors, value: d[key], uses, edge };
  });
}
