/**
 * The browser's twin of model.py. Nearly all inputs are 0, and so is each sleeping unit, so a layer
 * works only on the places of the others.
 */
import { randomNetwork, relu, step, zeros } from "../../kit/twin/nn.js";
import { uniforms, wholes } from "../../kit/twin/random.js";
import { alphabetOf } from "./text.js";

/**
 * @typedef {{seen: number, units: number, batch: number, scale: number, lettersPerRate: number,
 *   floor: number, mostHeld: number}} Settings as model.py names and explains them
 */

/** The place of the largest. @param {Float64Array} scores */
export function best(scores) {
  let top = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[top]) top = i;
  return top;
}

/** A text as numbers. */
export class Text {
  /** @param {string} text @param {Settings} settings */
  constructor(text, { seen, mostHeld }) {
    this.source = text;
    this.alphabet = alphabetOf(text);
    this.places = new Map(this.alphabet.map((letter, code) => [letter, code]));
    this.codes = this.encode(text);
    this.words = new Set(text.split(" "));
    this.examples = this.codes.length - seen;
    this.split = this.examples - Math.min(Math.floor(this.examples / 10), mostHeld);
    /** The places of the held-back examples. Those with the same input stand together. @type {Map<string, number[]>} */
    this.held = new Map();
    for (let place = this.split; place < this.examples; place++) {
      const input = this.codes.slice(place, place + seen).join();
      if (!this.held.get(input)?.push(place)) this.held.set(input, [place]);
    }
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
  #pick = wholes(0);
  #scored = { steps: -1, share: 0 };

  /** @param {Text} text @param {boolean} hidden @param {Settings} settings */
  constructor(text, hidden, settings) {
    const size = text.alphabet.length;
    const sizes = [settings.seen * size, ...(hidden ? [settings.units] : []), size];
    this.text = text;
    this.settings = settings;
    this.net = randomNetwork(sizes, relu, 0, settings.scale);
    this.derivatives = zeros(this.net);
    /** For each layer: its input x, the first `count` places `on` where that is not 0, its output h, and the derivatives d for its sums. */
    this.numbers = this.net.map(({ inputs, outputs }) => ({
      x: new Float64Array(inputs).fill(1),
      on: new Int32Array(inputs),
      count: settings.seen,
      h: new Float64Array(outputs),
      d: new Float64Array(outputs),
    }));
    if (hidden) this.numbers[1].x = this.numbers[0].h;
  }

  get steps() {
    return Math.max(0, this.losses.length - 1);
  }

  get overflowed() {
    return this.losses.length > 0 && !(this.losses[this.steps] < 1e6);
  }

  /** The scores after the letters from this place on, until the next call. @param {number[]} codes @param {number} place */
  forward(codes, place) {
    const { net, numbers } = this;
    const size = this.text.alphabet.length;
    for (let k = 0; k < this.settings.seen; k++) numbers[0].on[k] = k * size + codes[place + k];
    for (let l = 0; l < net.length; l++) {
      const { W, b, inputs, outputs } = net[l];
      const { x, on, count, h } = numbers[l];
      h.fill(0);
      for (let k = 0; k < count; k++) {
        const input = x[on[k]];
        for (let i = 0, at = on[k]; i < outputs; i++, at += inputs) h[i] += W[at] * input;
      }
      for (let i = 0; i < outputs; i++) h[i] += b[i];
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
    const { net, numbers, text, settings } = this;
    const scores = this.forward(text.codes, place);
    const [came, total] = [text.codes[place + settings.seen], scores.length * settings.batch];
    let loss = 0;
    for (let i = 0; i < scores.length; i++) {
      const error = scores[i] - (i === came ? 1 : 0);
      numbers[net.length - 1].d[i] = (2 * error) / total;
      loss += (error * error) / total;
    }
    for (let l = net.length - 1; l >= 0; l--) {
      const { W, inputs, outputs } = net[l];
      const { x, on, count, d } = numbers[l];
      const { W: dW, b: db } = this.derivatives[l];
      const earlier = l > 0 ? numbers[l - 1].d.fill(0) : null;
      for (let i = 0; i < outputs; i++) db[i] += d[i];
      for (let k = 0; k < count; k++) {
        const j = on[k];
        const input = x[j];
        let sum = 0;
        for (let i = 0; i < outputs; i++) {
          dW[i * inputs + j] += d[i] * input;
          sum += W[i * inputs + j] * d[i];
        }
        if (earlier) earlier[j] = sum;
      }
    }
    return loss;
  }

  /** Takes one step towards this many. @param {number} steps @returns {boolean} there? */
  advance(steps) {
    const { net, derivatives, losses, text, settings } = this;
    if (losses.length > steps || this.overflowed) return true;
    step(net, derivatives, text.alphabet.length / settings.lettersPerRate, net); // all 0 at first
    for (const { W, b } of derivatives) {
      W.fill(0);
      b.fill(0);
    }
    let loss = 0;
    for (let k = 0; k < settings.batch; k++) loss += this.#backward(this.#pick(text.split));
    return losses.push(loss) > steps;
  }

  /** Whether `accuracy` has its answer ready. */
  get scored() {
    return this.#scored.steps === this.steps;
  }

  /** The share of the held-back letters that get the top score. Only a step can change it. */
  accuracy() {
    if (!this.scored) this.#scored = { steps: this.steps, share: this.#score() };
    return this.#scored.share;
  }

  #score() {
    const { codes, held, split, examples } = this.text;
    let right = 0;
    for (const places of held.values()) {
      const guess = best(this.forward(codes, places[0]));
      for (const place of places) if (codes[place + this.settings.seen] === guess) right++;
    }
    return right / (examples - split);
  }

  /** What goes in after these letters. The alphabet's first, a space, fills up. @param {string} typed */
  context(typed) {
    const { seen } = this.settings;
    return [...Array(seen).fill(0), ...this.text.encode(typed)].slice(-seen);
  }

  /** The letters that follow. @param {string} typed @param {number} length @param {number} seed */
  write(typed, length, seed) {
    const [codes, uniform] = [this.context(typed), uniforms(seed)];
    for (let place = 0; place < length; place++) {
      let sum = 0;
      const sums = this.forward(codes, place).map((score) => {
        sum += Math.max(score, this.settings.floor) ** 2;
        return sum;
      });
      const drawn = uniform() * sum;
      codes.push(sums.findIndex((each) => each > drawn));
    }
    return this.text.decode(codes.slice(-length));
  }
}
