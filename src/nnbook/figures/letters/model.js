/**
 * model.py for the browser. Nearly all inputs are 0, and so is each unit that is off, so a layer works
 * only on the places of the others. That reads whole columns of W, so W is kept column after column.
 */
import { copy, randomNetwork, relu, zeros } from "../../kit/maths/nn.js";
import { uniforms, wholes } from "../../kit/maths/random.js";
import { alphabetOf } from "./text.js";

/**
 * model.py explains these.
 * @typedef {{name: string, seen: number, units: number, scales: number[], steps: number,
 *   rate: number, settles: boolean}} Rung
 * @typedef {{rungs: Rung[], batch: number, floor: number, mostHeld: number}} Settings
 */

/** The place of the largest. @param {Float64Array} scores */
export function best(scores) {
  let top = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[top]) top = i;
  return top;
}

/** @param {Float64Array} W row after row @param {number} rows */
const transposed = (W, rows) =>
  W.map((_, k) => W[((k % rows) * W.length) / rows + Math.floor(k / rows)]);

/** A text as numbers. */
export class Text {
  /** @param {string} text @param {Settings} settings */
  constructor(text, { rungs, mostHeld }) {
    this.source = text;
    this.alphabet = alphabetOf(text);
    this.places = new Map(this.alphabet.map((letter, code) => [letter, code]));
    this.codes = this.encode(text);
    this.words = new Set(text.split(" "));
    /** How many letters are held back, and the place of the first. */
    this.held = Math.min(Math.floor((this.codes.length - rungs[0].seen) / 10), mostHeld);
    this.split = this.codes.length - this.held;
  }

  /** Letters that the alphabet lacks are left out. @param {string} letters */
  encode(letters) {
    const codes = [];
    for (const letter of letters) {
      const code = this.places.get(letter);
      if (code !== undefined) codes.push(code);
    }
    return codes;
  }

  /** @param {number[]} codes */
  decode(codes) {
    return codes.map((code) => this.alphabet[code]).join("");
  }
}

/** A network in training. A `Player` can drive it. */
export class Model {
  /** The loss of each step's batch. @type {number[]} */
  losses = [];
  /** The share of the held-back letters that got the top score, and after how many steps. */
  scored = { steps: -1, share: 0 };
  #pick = wholes(0);

  /** @param {Text} text @param {Rung} rung @param {Settings} settings */
  constructor(text, rung, settings) {
    const size = text.alphabet.length;
    const sizes = [rung.seen * size, ...(rung.units ? [rung.units] : []), size];
    this.text = text;
    this.rung = rung;
    this.last = rung.steps;
    this.settings = settings;
    this.net = randomNetwork(sizes, relu, 0, 1);
    for (const [l, each] of this.net.entries())
      each.W = transposed(each.W, each.outputs).map((weight) => rung.scales[l] * weight);
    this.derivatives = zeros(this.net);
    /** For each layer: its input x, the first `count` places `on` where that is not 0, its output h, and the derivatives d for its sums. */
    this.numbers = this.net.map(({ inputs, outputs }) => ({
      x: new Float64Array(inputs).fill(1),
      on: new Int32Array(inputs),
      count: rung.seen,
      h: new Float64Array(outputs),
      d: new Float64Array(outputs),
    }));
    if (rung.units) this.numbers[1].x = this.numbers[0].h;
  }

  get steps() {
    return Math.max(0, this.losses.length - 1);
  }

  get overflowed() {
    return this.losses.length > 0 && !(this.losses[this.steps] < 1e6);
  }

  /** A copy whose matrices run row after row, as everywhere else. */
  network() {
    return copy(this.net).map((each) => ({ ...each, W: transposed(each.W, each.inputs) }));
  }

  /** The scores after the letters from this place on, until the next call. @param {number[]} codes @param {number} place */
  forward(codes, place) {
    const { net, numbers } = this;
    const size = this.text.alphabet.length;
    for (let k = 0; k < this.rung.seen; k++) numbers[0].on[k] = k * size + codes[place + k];
    for (let l = 0; l < net.length; l++) {
      const { W, b, outputs } = net[l];
      const { x, on, count, h } = numbers[l];
      h.set(b);
      for (let k = 0; k < count; k++) {
        const input = x[on[k]];
        for (let i = 0, at = on[k] * outputs; i < outputs; i++, at++) h[i] += W[at] * input;
      }
      if (l + 1 === net.length) break;
      const next = numbers[l + 1];
      next.count = 0;
      for (let i = 0; i < outputs; i++) {
        if (h[i] > 0) next.on[next.count++] = i;
        else h[i] = 0;
      }
    }
    return numbers[net.length - 1].h;
  }

  /** Adds one example to the batch's derivatives. @param {number} place @returns {number} its part of the loss */
  #backward(place) {
    const { net, numbers, text } = this;
    const scores = this.forward(text.codes, place);
    const [came, total] = [text.codes[place + this.rung.seen], scores.length * this.settings.batch];
    let loss = 0;
    for (let i = 0; i < scores.length; i++) {
      const error = scores[i] - (i === came ? 1 : 0);
      numbers[net.length - 1].d[i] = (2 * error) / total;
      loss += (error * error) / total;
    }
    for (let l = net.length - 1; l >= 0; l--) {
      const { W, outputs } = net[l];
      const { x, on, count, d } = numbers[l];
      const { W: dW, b: db } = this.derivatives[l];
      const earlier = l > 0 ? numbers[l - 1].d.fill(0) : null;
      for (let i = 0; i < outputs; i++) db[i] += d[i];
      for (let k = 0; k < count; k++) {
        const input = x[on[k]];
        let sum = 0;
        for (let i = 0, at = on[k] * outputs; i < outputs; i++, at++) {
          dW[at] += d[i] * input;
          sum += W[at] * d[i];
        }
        if (earlier) earlier[on[k]] = sum;
      }
    }
    return loss;
  }

  /** Takes one step, unless it has taken this many. @param {number} steps @returns {boolean} whether it has now */
  advance(steps) {
    const { net, derivatives, losses, text, rung } = this;
    if (losses.length > Math.min(steps, this.last) || this.overflowed) return true;
    const left = rung.settles ? 1 - this.steps / this.last : 1;
    const rate = text.alphabet.length * rung.rate * left;
    for (const [l, { W, b }] of net.entries()) {
      descend(W, derivatives[l].W, rate); // before the first batch, all the derivatives are 0
      descend(b, derivatives[l].b, rate);
    }
    let loss = 0;
    for (let k = 0; k < this.settings.batch; k++)
      loss += this.#backward(this.#pick(text.split - rung.seen));
    return losses.push(loss) > steps;
  }

  /** Brings `scored` up to date. */
  score() {
    const [{ codes, split, held }, { seen }] = [this.text, this.rung];
    let right = 0;
    for (let place = split; place < codes.length; place++)
      if (best(this.forward(codes, place - seen)) === codes[place]) right++;
    this.scored = { steps: this.steps, share: right / held };
  }

  /** What goes in after these letters. The alphabet's first, a space, fills up. @param {string} typed */
  context(typed) {
    const { seen } = this.rung;
    return [...Array(seen).fill(0), ...this.text.encode(typed)].slice(-seen);
  }

  /** The letters that follow. @param {string} typed @param {number} length @param {number} seed */
  write(typed, length, seed) {
    const [codes, uniform] = [this.context(typed), uniforms(seed)];
    const sums = new Float64Array(this.text.alphabet.length);
    for (let place = 0; place < length; place++) {
      const scores = this.forward(codes, place);
      let sum = 0;
      for (let i = 0; i < sums.length; i++) {
        sum += Math.max(scores[i], this.settings.floor) ** 2;
        sums[i] = sum;
      }
      const drawn = uniform() * sum;
      codes.push(sums.findIndex((each) => each > drawn));
    }
    return this.text.decode(codes.slice(-length));
  }
}

/** One step, which also clears the derivatives for the next batch. @param {Float64Array} values @param {Float64Array} derivatives @param {number} rate */
function descend(values, derivatives, rate) {
  for (let k = 0; k < values.length; k++) values[k] -= rate * derivatives[k];
  derivatives.fill(0);
}
