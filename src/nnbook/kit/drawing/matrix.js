/** A matrix or a vector, drawn as a grid of boxes with a number in each. */
import { fixed } from "../format.js";
import { box, text } from "./picture.js";

/**
 * @typedef {object} Look how one entry is drawn
 * @property {string} [tone] of its number and its outline
 * @property {boolean} [lit] picked out
 * @property {boolean} [result] worked out from the others, so it is shaded and has no outline
 * @property {boolean} [bold] with a heavy outline
 * @property {string} [words] in place of its number
 */

/** The space between two boxes. */
const GAP = 4;

/** One number in its box. @param {number} value @param {number[]} at its middle @param {number[]} size @param {Look} look */
export function entry(value, [x, y], [width, height], look = {}) {
  const { tone = "ink", lit, result, bold, words = fixed(value, 2) } = look;
  const face = (/** @type {string} */ classes) =>
    box(x - width / 2, y - height / 2, width, height, classes);
  return [
    face(`nn-solid ${lit ? "nn-glow" : result ? "nn-grid nn-faint" : "nn-paper"}`),
    ...(result ? [] : [face(`nn-outline nn-${tone} ${bold ? "nn-wide" : ""}`)]),
    text(x, y, words, tone),
  ];
}

/** Where the entries stand in a picture, and the marks for them. Rows i and columns j count from 0. */
export class Matrix {
  /**
   * @param {ArrayLike<number>} values row after row, as the twin keeps `W`
   * @param {number} columns 1 for a vector that stands upright
   * @param {number[]} middle of the whole grid
   * @param {number[]} pitch from one box to the next, across and down
   */
  constructor(values, columns, middle, pitch) {
    this.values = Array.from(values);
    this.columns = columns;
    this.rows = values.length / columns;
    this.middle = middle;
    this.pitch = pitch;
    /** The width and height of one box. */
    this.size = pitch.map((each) => each - GAP);
  }

  /** The middle of a box. @param {number} i */
  at(i, j = 0) {
    const steps = [j - (this.columns - 1) / 2, i - (this.rows - 1) / 2];
    return steps.map((step, axis) => this.middle[axis] + step * this.pitch[axis]);
  }

  /** Its name, over the first row. @param {string} name */
  heading(name, tone = "muted") {
    return text(this.middle[0], this.at(0)[1] - this.pitch[1] / 2 - 11, name, tone);
  }

  /** @param {(i: number, j: number) => Look} look */
  marks(look = () => ({})) {
    return this.values.flatMap((value, k) => {
      const [i, j] = [Math.floor(k / this.columns), k % this.columns];
      return entry(value, this.at(i, j), this.size, look(i, j));
    });
  }
}
