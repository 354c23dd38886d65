/** The numbers of the first two units in each of two networks, side by side. */
import { box, text } from "../../kit/drawing/picture.js";
import { fixed } from "../../kit/format.js";

/** @import {Network} from "../../kit/maths/nn.js" */

const HEADINGS = ["weight from x", "bias", "weight to y"];

/**
 * A pair of equal numbers is shaded.
 * @param {import("../../kit/drawing/picture.js").Picture} picture
 * @param {{name: string, tone: string, net: Network}[]} networks in km and dollars, as the picture above has them
 * @param {Element[]} more further marks
 */
export function drawPairs(picture, networks, more) {
  const [left, gap] = [26, 14];
  const pitch = (picture.width - left - gap) / (2 * HEADINGS.length);
  const level = (/** @type {number} */ unit) => 64 + 28 * unit;
  const said = [];
  const marks = [0, 1].map((unit) => text(0, level(unit), `h${unit + 1}`, "ink", "start"));
  const shades = [];
  for (const [k, { name, tone, net }] of networks.entries()) {
    const start = left + k * (HEADINGS.length * pitch + gap);
    marks.push(text(start + 1.5 * pitch, 16, name, `${tone} nn-label`));
    for (const [column, values] of [net[0].W, net[0].b, net[1].W].entries()) {
      const x = start + (column + 0.5) * pitch;
      const heading = HEADINGS[column];
      const pair = [values[0], values[1]].map((each) =>
        Math.abs(each) < 100 ? fixed(each, 3) : "huge",
      );
      if (Math.abs(values[0] - values[1]) < 1e-9)
        shades.push(box(x - pitch / 2 + 2, level(0) - 14, pitch - 4, 56, "nn-solid nn-glow"));
      marks.push(
        text(x, 37, pitch > 85 ? heading : heading.replace("weight ", ""), "muted"),
        ...pair.map((words, unit) => text(x, level(unit), words, "ink")),
      );
      said.push(`${name}, ${heading}: ${pair.join(" and ")}`);
    }
  }
  picture.show(`The numbers of h1 and h2. ${said.join("; ")}.`, [...shades, ...marks, ...more]);
}
