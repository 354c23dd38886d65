/** The activation's curve, with a dot for each row. Its axes grow in steps, to keep the dots in sight. */

import { box, stroke, text, through } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { fixed } from "../../kit/format.js";
import { identity, relu } from "../../kit/maths/nn.js";

/**
 * @import {Plot} from "../../kit/drawing/plot.js"
 * @import {Activation} from "../../kit/maths/nn.js"
 */

const STEP = 8;

/** A smooth activation's dip is too shallow for the axes, so the empty corner magnifies it. @param {Plot} plot @param {Activation} f */
function magnified(plot, f) {
  const [left, top] = [plot.frame.left + 6, plot.frame.top];
  const [width, height] = [plot.toX(0) - left + 12, plot.toY(0) - top - 34];
  const zs = grid(-5, 0.25, 42);
  const place = (/** @type {number} */ z, /** @type {number} */ value) => [
    left + 16 + ((width - 22) * (z + 5)) / 5.25,
    top + height * (0.44 - 1.7 * value),
  ];
  return [
    box(left, top, width, height, "nn-node nn-thin nn-muted"),
    stroke(through([place(-5, 0), place(0.25, 0)]), "line", "thin dashed"),
    stroke(through(zs.map((z) => place(z, f.value(z)))), "unit"),
    text(left + 9, place(0, 0)[1], "0", "muted"),
    text(left + 5, top + 11, `${f.name}'s dip, magnified`, "muted", "start"),
  ];
}

/** @param {Plot} plot @param {Activation} f @param {Float64Array} z @param {number} row */
export function drawCurve(plot, f, z, row) {
  const reach = STEP * Math.max(1, ...z.map((each) => Math.ceil(Math.abs(each) / STEP)));
  const [zs, h] = [grid(-reach, reach, 128), z.map(f.value)];
  const dips = f !== relu && f !== identity;
  plot.begin(
    { from: -reach, to: reach, label: "z, the dot product plus the bias" },
    { from: f === identity ? -reach : -reach / STEP, to: reach, label: "output" },
  );
  if (dips) plot.add(...magnified(plot, f));
  plot.line(zs, zs.map(f.value), { tone: "unit" });
  const free = -0.75 * reach;
  const words = f === identity ? "no activation" : f.name;
  if (!dips) plot.name([free, f.value(free)], words, "unit");
  for (const [i, sum] of z.entries())
    plot.dots([sum], [h[i]], {
      tone: i + 1 === row ? "accent" : "ink",
      label: `row ${i + 1}${f === relu && sum <= 0 ? ": off" : ""}`,
    });
  plot.end(
    `The activation's curve${dips ? ", which dips a little below 0" : ""}. Row ${row} goes in at ${fixed(z[row - 1])} and comes out at ${fixed(h[row - 1])}.`,
  );
}
