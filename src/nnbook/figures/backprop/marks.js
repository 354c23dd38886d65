/** The small things that the graph is drawn with. */
import { svg } from "../../kit/dom.js";
import { arrow, box, stroke, text } from "../../kit/drawing/picture.js";
import { fixed, power } from "../../kit/format.js";

/** @import {Point} from "./layout.js" */

/** @param {string} key */
export const toneOf = (key) =>
  /\d/.test(key) ? `h${key.at(-1)}` : /^[yc]$/.test(key) ? "network" : "ink";

/** A number in about this many characters. @param {number} value */
export function brief(value, room = 5) {
  const decimals = [4, 3, 2, 1, 0].find((each) => fixed(Math.abs(value), each).length <= room);
  if (decimals !== undefined) return fixed(value, decimals);
  const [digit, exponent] = value.toExponential(0).split("e").map(Number);
  return `${fixed(digit)}·${power(exponent)}`;
}

/** The arrow that says which way a parameter should move. @param {string} key @param {number} x @param {number} y @param {boolean} up */
export function way(key, x, y, up) {
  const ends = (up ? [7, -7] : [-7, 7]).map((dy) => [x, y + dy]);
  const element = arrow(ends, "unit", "wide");
  element.setAttribute("data-way", `${key} ${up ? "up" : "down"}`);
  return element;
}

/** @param {string} name what the words are, for styles and tests @param {Parameters<typeof text>} words */
export function named(name, ...words) {
  const element = text(...words);
  element.setAttribute("data-shows", name);
  return element;
}

/** A ReLU, as a switch that lies open when its unit is off. @param {Point} at @param {boolean} off @param {string} tone */
export const gate = ([x, y], off, tone) => [
  box(x - 9, y - 6, 18, 12, "nn-solid nn-paper"),
  stroke(`M${x - 9} ${y}l${off ? "14 -13" : "18 0"}`, tone, "wide"),
  ...[-9, 9].map((dx) => svg("circle", { cx: x + dx, cy: y, r: 3, class: `nn-node nn-${tone}` })),
];
