/** Where each unit bends, and where it is on: one row for each, on the axis of the plot above. */
import { box, stroke, text } from "../../kit/drawing/picture.js";

/** @import {Network} from "../../kit/maths/nn.js" @import {Plot} from "../../kit/drawing/plot.js" */

/** The top and the bottom of the rows. */
const [TOP, BOTTOM] = [42, 130];

/** How many units are on for some rides and off for others. @param {Network} net @param {number[]} km */
export const bendsAmong = ([{ W, b }], km) =>
  b.filter((bias, i) => new Set(km.map((x) => W[i] * x + bias > 0)).size > 1).length;

/** @param {Network} net @param {number[]} km @param {Plot} plot @returns {Element[]} */
export function bendRows([{ W, b }], km, { x: { from, to }, toX, width }) {
  const [first, last] = [Math.min(...km), Math.max(...km)].map(toX);
  const pitch = (BOTTOM - TOP) / b.length;
  /** An arrowhead at one end of a row, for a bend that lies beyond it. @param {number} way @param {number} y */
  const beyond = (way, y) =>
    `M${toX(way < 0 ? from : to) + 3 * way} ${y - 4}l${6 * way} 4l${-6 * way} 4`;
  const rows = Array.from(b, (bias, i) => {
    const [level, tone] = [TOP + (i + 0.5) * pitch, i < 2 ? `h${i + 1}` : "ink"];
    const bend = -bias / W[i];
    const seen = from <= bend && bend <= to;
    const on = [from, to].filter((x) => W[i] * x + bias > 0).concat(seen ? [bend] : []);
    const across = (/** @type {number[]} */ xs) =>
      xs.length ? `M${toX(Math.min(...xs))} ${level}H${toX(Math.max(...xs))}` : "";
    return [
      stroke(across([from, to]), "muted", "thin faint"),
      stroke(across(on), tone, "wide"),
      stroke(seen ? `M${toX(bend)} ${level}h0` : "", tone, "dots"),
      stroke(seen || !W[i] ? "" : beyond(bend < from ? -1 : 1, level), tone),
    ];
  });
  const key = ["dot: its bend", "bar: where it is on", "‹ or ›: a bend out of view"];
  return [
    text(
      0,
      12,
      width > 480 ? `A row for each unit (${key.join("; ")})` : key.slice(0, 2).join("; "),
      "muted",
      "start",
    ),
    text((first + last) / 2, TOP - 9, "the rides' range", "muted"),
    ...[0, b.length - 1].map((i) => text(0, TOP + (i + 0.5) * pitch, `h${i + 1}`, "ink", "start")),
    box(first, TOP, last - first, BOTTOM - TOP, "nn-tint nn-line"),
    ...rows.flat(),
  ];
}
