/** The reader's rides: those to train on, those held back, and their best line. */

import { bestLine, mean, mse, predict } from "../../kit/maths/nn.js";
import { Examples } from "../../kit/maths/training.js";
import { MAX_MAGNITUDE } from "./csv/read.js";
import { isWritten } from "./written.js";

/**
 * @import {Network} from "../../kit/maths/nn.js"
 * @typedef {{x: number[], y: number[]}} Points
 * @typedef {Points & {names: string[], written?: import("./written.js").Written[]}} Rides never changed in place
 */

/** @param {any} rides */
export function isRides(rides) {
  const listOf = (/** @type {any} */ list, /** @type {string} */ type) =>
    Array.isArray(list) && list.every((each) => typeof each === type);
  const { x, y, names, written = [null, null] } = rides ?? {};
  const shaped = listOf(x, "number") && listOf(y, "number") && listOf(names, "string");
  return (
    shaped &&
    x.length === y.length &&
    names.length === 2 &&
    Array.isArray(written) &&
    written.every(isWritten) &&
    [...x, ...y].every((v) => Math.abs(v) <= MAX_MAGNITUDE)
  );
}

/** Keeps a function's last answer for as long as its arguments stay. @template {unknown[]} A, R @param {(...values: A) => R} work @returns {(...values: A) => R} */
export function remembered(work) {
  /** @type {{values: A, answer: R} | undefined} */
  let last;
  return (...values) => {
    if (!last || last.values.some((value, i) => value !== values[i]))
      last = { values, answer: work(...values) };
    return last.answer;
  };
}

/** With `every` at 4, the second, sixth, tenth… ride is held back. @param {number} k @param {number} every 0 for none */
export const isHeld = (k, every) => every > 0 && k % every === 1;

/** @param {Rides} rides @param {number} every */
export function split({ x, y }, every) {
  /** @type {Points[]} */
  const [taught, held] = [
    { x: [], y: [] },
    { x: [], y: [] },
  ];
  for (let k = 0; k < x.length; k++) {
    const part = isHeld(k, every) ? held : taught;
    part.x.push(x[k]);
    part.y.push(y[k]);
  }
  const trouble = troubleWith(taught.x, held.x.length > 0);
  if (trouble) return { taught, held, trouble, variance: 0 };
  const line = [bestLine(taught.x, taught.y)];
  const error = (/** @type {Points} */ part) =>
    part.x.length ? mse(predict(line, part.x), part.y) : undefined;
  const examples = new Examples(taught.x, taught.y, true);
  const variance = examples.up.spread ** 2;
  return {
    taught,
    held,
    line,
    examples,
    variance,
    lineError: error(taught),
    heldLineError: error(held),
  };
}

/** @param {number[]} x @param {boolean} someHeld */
function troubleWith(x, someHeld) {
  const remedy = someHeld ? "Add rides, or hold fewer back." : "Add a ride at another distance.";
  if (x.length === 0) return "Tap the picture to add some.";
  if (x.length === 1)
    return `Any line through one ride fits it, so there is nothing to learn. ${remedy}`;
  const middle = mean(x);
  if (x.every((value) => value === x[0] || Math.abs(value - middle) < 1 / MAX_MAGNITUDE)) {
    return `All the rides to train on have the same distance, so they say nothing about a slope. ${remedy}`;
  }
}

/** The loss on the held-back rides, worked out between frames when there are many. */
export class HeldError {
  /** @type {number | undefined} */ #error;
  /** @type {unknown} */ #training;
  /** @type {number | undefined} */ #steps;
  #working = false;

  /** @param {import("../../kit/figure.js").Figure} figure */
  constructor(figure) {
    this.figure = figure;
  }

  /**
   * The latest loss known for this training.
   * @param {Network | null} net @param {Points} held @param {number | undefined} steps @param {unknown} training
   */
  of(net, held, steps, training) {
    if (!net || held.x.length === 0) return undefined;
    if (training !== this.#training)
      [this.#training, this.#error, this.#steps] = [training, undefined, undefined];
    if (steps !== this.#steps && !this.#working) {
      this.#steps = steps;
      this.#measure(net, held, training);
    }
    if (this.#working) this.figure.root.ariaBusy = "true";
    return this.#error;
  }

  /** @param {Network} net @param {Points} held @param {unknown} training */
  async #measure(net, { x, y }, training) {
    let [sum, since] = [0, performance.now()];
    for (let from = 0; from < x.length && !this.figure.signal.aborted; from += 128) {
      const target = y.slice(from, from + 128);
      sum += mse(predict(net, x.slice(from, from + 128)), target) * target.length;
      if (performance.now() - since < 3) continue;
      this.#working = true;
      await new Promise((resume) => setTimeout(resume));
      since = performance.now();
    }
    if (training === this.#training) this.#error = sum / x.length;
    if (this.#working) this.figure.redraw();
    this.#working = false;
  }
}
