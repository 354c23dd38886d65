/** `nn.train` for one input and one output, in parts small enough never to block the page. */
import { backward, copy, forward, mean, mse, room, step, zeros } from "./nn.js";

/** @import {Network} from "./nn.js" */

/** Weights times examples in one part: a fraction of a millisecond of work. */
const PART = 16384;

/** @param {number[]} values A column of equal values keeps its size. */
function scaleOf(values) {
  const middle = mean(values);
  let squares = 0;
  for (const value of values) squares += (value - middle) * (value - middle);
  // As in `nn.standardise`, differences in the last digits are rounding, and no spread.
  const rounding = 16 * Number.EPSILON * 2 ** Math.floor(Math.log2(Math.abs(values[0])));
  const varies = values.some((value) => Math.abs(value - values[0]) > rounding);
  return { middle, spread: (varies && Math.sqrt(squares / values.length)) || 1 };
}

/** Rides as the network sees them, with the way back to their own units. */
export class Examples {
  /** @param {number[]} x @param {number[]} target @param {boolean} standardise */
  constructor(x, target, standardise) {
    const [across, up] = [x, target].map(standardise ? scaleOf : () => ({ middle: 0, spread: 1 }));
    this.across = across;
    this.up = up;
    this.x = new Float64Array(x).map((value) => (value - across.middle) / across.spread);
    this.target = new Float64Array(target).map((value) => (value - up.middle) / up.spread);
  }

  /** What networks of one shape predict, all in own units. @param {Network[]} nets @param {number[]} xs */
  predictions(nets, xs) {
    const { across, up } = this;
    const x = new Float64Array(xs).map((value) => (value - across.middle) / across.spread);
    const numbers = nets.length ? room(nets[0], xs.length) : [];
    return nets.map((net) => {
      const { h } = forward(net, x, numbers)[net.length - 1];
      return xs.map((_, k) => h[k] * up.spread + up.middle);
    });
  }

  /** The same network, taking and giving the data's own units. @param {Network} net */
  inOwnUnits(net) {
    const own = copy(net);
    const [first, last] = [own[0], own[own.length - 1]];
    first.W = first.W.map((w) => w / this.across.spread);
    first.b = first.b.map((b, i) => b - first.W[i] * this.across.middle);
    last.W = last.W.map((w) => w * this.up.spread);
    last.b = last.b.map((b) => b * this.up.spread + this.up.middle);
    return own;
  }
}

/**
 * @typedef {object} Sweep a way through the examples, a part at a time
 * @property {number} work in one part, as weights times examples
 * @property {(net: Network, sums: import("./nn.js").Parameters[]) => number | undefined} add adds
 *   the next part's derivatives to the sums. After the last part it gives the loss
 */

/** Forward and backward, for any network of this shape. @param {Network} shape @param {Examples} examples @returns {Sweep} */
function byExamples(shape, { x, target }) {
  const weights = shape.reduce((sum, { W }) => sum + W.length, 0);
  const size = Math.min(x.length, Math.max(32, Math.floor(PART / weights)));
  const whole = room(shape, size);
  const parts = Array.from({ length: Math.ceil(x.length / size) }, (_, part) => {
    const some = x.subarray(part * size, (part + 1) * size);
    const numbers = some.length === size ? whole : room(shape, some.length);
    return { x: some, target: target.subarray(part * size, (part + 1) * size), numbers };
  });
  let [at, squares] = [0, 0];
  return {
    work: size * weights,
    add(net, sums) {
      const part = parts[at];
      forward(net, part.x, part.numbers);
      backward(net, part.numbers, part.target, sums, x.length);
      if (at === 0) squares = 0;
      squares += mse(part.numbers[net.length - 1].h, part.target) * part.x.length;
      at = (at + 1) % parts.length;
      return at === 0 ? squares / x.length : undefined;
    },
  };
}

/** One network's gradient descent. `losses[k]` is the loss after k steps, in the data's units. */
export class Run {
  /** @type {number[]} */
  losses = [];
  #sweep;
  /** The derivatives of `next`, summed over the parts so far. */
  #sums;

  /** @param {Network} start @param {Examples} examples @param {number} rate */
  constructor(start, examples, rate, sweep = byExamples(start, examples)) {
    this.examples = examples;
    this.rate = rate;
    /** The network that the last loss belongs to. */
    this.net = copy(start);
    /** The network being measured. */
    this.next = copy(start);
    this.derivatives = zeros(start);
    this.#sums = zeros(start);
    this.#sweep = sweep;
  }

  get steps() {
    return Math.max(0, this.losses.length - 1);
  }

  get loss() {
    return this.losses[this.losses.length - 1];
  }

  get overflowed() {
    return this.losses.length > 0 && !Number.isFinite(this.loss);
  }

  /** By the rule of `nn.train`. */
  get diverged() {
    const unit = this.examples.up.spread ** 2;
    return this.losses.length > 0 && !(this.loss < 1e6 * (unit + this.losses[0]));
  }

  /** Works one part's worth towards this many steps. @param {number} steps @returns {boolean} there? */
  advance(steps) {
    for (let work = 0; this.losses.length <= steps && !this.overflowed; work += this.#sweep.work) {
      if (work >= PART) return false;
      const loss = this.#sweep.add(this.next, this.#sums);
      if (loss !== undefined) this.#step(loss * this.examples.up.spread ** 2);
    }
    return true;
  }

  /** Whether the step that led to this loss stands. A fixed rate keeps them all. @param {number} _loss */
  judge(_loss) {
    return true;
  }

  /** @param {number} loss of the network just measured */
  #step(loss) {
    const stands = this.losses.length === 0 || this.judge(loss);
    this.losses.push(stands ? loss : this.loss);
    if (stands) {
      [this.net, this.next] = [this.next, this.net];
      [this.derivatives, this.#sums] = [this.#sums, this.derivatives];
    }
    step(this.net, this.derivatives, this.rate, this.next);
    for (const { W, b } of this.#sums) {
      for (let k = 0; k < W.length; k++) W[k] = 0;
      for (let k = 0; k < b.length; k++) b[k] = 0;
    }
  }
}
