/** What the nodes of Picture 1 hold, and the numbers that travel between them. */
import { svg } from "../../kit/dom.js";
import { widthOf } from "../../kit/drawing/labels.js";
import { stroke, text, through } from "../../kit/drawing/picture.js";
import { fixed } from "../../kit/format.js";

/** @import {Edge, Node} from "../../kit/drawing/diagram.js" */

/** The part of a node under its heading. @param {Node} node */
const inner = ({ x, y, width, height }) => ({
  left: x - width / 2 + 12,
  right: x + width / 2 - 12,
  top: y - height / 2 + 30,
  bottom: y + height / 2 - 11,
});

/** @param {number[]} at @param {string} tone */
const dot = ([x, y], tone) => stroke(`M${x.toFixed(1)} ${y.toFixed(1)}h0`, tone, "dots");

/** @param {Node} node @param {number} value */
export function heading({ name, tone, x, y, height }, value) {
  const sign = fixed(value, 2) === fixed(value, 9) ? "=" : "≈";
  const words = text(x, y - height / 2 + 14, `${name} ${sign} ${fixed(value, 2)}`, tone);
  words.classList.add("nn-label");
  return words;
}

/**
 * An input is a road, with a knob on it.
 * @param {Node} node @param {number} value @param {number} far the road's length
 */
export function road(node, value, far) {
  const { left, right, top, bottom } = inner(node);
  const y = (top + bottom) / 2 - 7;
  const at = [left + ((right - left) * value) / far, y];
  const marks = [
    stroke(`M${left} ${y}H${right}`, "muted", "faint wide"),
    stroke(`M${left} ${y}H${at[0]}`, "ink", "wide"),
    dot(at, "ink"),
    text(left - 4, y + 22, "0", "muted", "start"),
    text(right + 4, y + 22, fixed(far), "muted", "end"),
  ];
  const valueAt = (/** @type {number} */ x) => (far * (x - left)) / (right - left);
  return { marks, at, valueAt };
}

/**
 * What a node gives at every distance, with a dot at this one.
 * @param {Node} node @param {ArrayLike<number>} curve at even steps along the road
 * @param {number[]} now the share of the road, and the node's value there @param {number[]} range
 */
export function sketch(node, curve, [share, value], [low, high]) {
  const { left, right, top, bottom } = inner(node);
  /** @param {number} along @param {number} h */
  const place = (along, h) => [
    left + (right - left) * along,
    bottom - ((bottom - top) * (h - low)) / (high - low),
  ];
  const [here, foot] = [place(share, value), place(share, 0)];
  return [
    stroke(`M${left} ${foot[1]}H${right}M${foot}L${here}`, "muted", "thin faint"),
    stroke(through(Array.from(curve, (h, k) => place(k / (curve.length - 1), h))), node.tone),
    dot(here, node.tone),
  ];
}

/**
 * A number on its way along an edge. It passes under the weight, and comes out multiplied.
 * @param {Edge} edge @param {number} value as it sets off @param {number} share of the way @param {number} gate where the weight stands
 */
export function traveller(edge, value, share, gate) {
  const [x, y] = edge.at(share);
  const passed = x > gate;
  const [words, tone] = passed
    ? [fixed(value * edge.weight, 2), edge.tone]
    : [fixed(value, 2), edge.from.tone];
  const width = Math.max(24, widthOf(words) + 6);
  return [
    svg("rect", {
      x: x - width / 2,
      y: y - 12,
      width,
      height: 24,
      rx: 12,
      class: `nn-solid nn-${tone}`,
    }),
    text(x, y, words, "paper"),
  ];
}
