/** What the plots of fares and of training have in common. */

import { lossText, short } from "../format.js";
import { bestLine, forward, predict } from "../maths/nn.js";
import { grid } from "./plot.js";

/**
 * @import {Network} from "../maths/nn.js"
 * @import {Axis, Plot, Style} from "./plot.js"
 * @typedef {{km: number[], fare: number[]}} Rides
 */

export const BLEW_UP = "The steps were too large and the loss blew up.";

/** @param {number} to @returns {Axis} */
export const distances = (to) => ({ from: 0, to, label: "distance (km)" });

/** @param {Plot} plot @param {Network} net @param {Partial<Style>} style */
export function drawNetwork(plot, net, style = {}) {
  const xs = grid(plot.x.from, plot.x.to);
  plot.line(xs, predict(net, xs), { tone: "network", label: "network", look: "wide", ...style });
}

/** Axes that hold the rides, with their best line if asked. @param {Plot} plot @param {Rides} rides */
export function beginFares(
  plot,
  { km, fare },
  { line = true, far = 1.25 * Math.max(...km), top = 1.4 * Math.max(...fare), bottom = 0 } = {},
) {
  plot.begin(distances(far), { from: bottom, to: top, label: "fare (dollars)" });
  if (line)
    drawNetwork(plot, [bestLine(km, fare)], { tone: "line", label: "best line", look: "dashed" });
}

/** The best line, named by its formula. @param {Plot} plot @param {Rides} rides */
export function drawBestLine(plot, { km, fare }) {
  const line = bestLine(km, fare);
  const [[w], [b]] = [line.W, line.b];
  const slope = short(w) === "1" ? "x" : `${short(w)} x`;
  const exact = [w, b].every((each) => Math.abs(each - +each.toPrecision(3)) < 1e-9);
  const label = `best line y ${exact ? "=" : "≈"} ${slope} ${b < 0 ? "−" : "+"} ${short(Math.abs(b))}`;
  drawNetwork(plot, [line], { tone: "line", label, look: "dashed" });
}

/** A stick from each ride to its prediction. @param {Plot} plot @param {Rides} rides @param {ArrayLike<number>} y */
export function drawErrors(plot, { km, fare }, y) {
  for (const [k, x] of km.entries()) plot.line([x, x], [fare[k], y[k]], { tone: "accent" });
}

/** Each hidden unit times its weight into y. @param {Network} net of two layers @param {number[]} xs */
export function ramps(net, xs) {
  const [{ h }] = forward(net, new Float64Array(xs));
  return Array.from(net[1].W, (w, i) =>
    h.slice(i * xs.length, (i + 1) * xs.length).map((v) => w * v),
  );
}

/** The loss so far, against the best line's. @param {Plot} plot @param {number[]} losses @param {number} line @param {number} last @param {Axis} y */
export function drawLosses(plot, losses, line, last, y) {
  plot.begin({ from: 0, to: last, label: "steps" }, y);
  const seen = [...new Set(grid(0, 1, 150).map((at) => Math.round(at * at * (losses.length - 1))))];
  const held = seen.map((k) => Math.min(Math.max(losses[k], y.from), y.to));
  plot.line(
    [0, last],
    [line, line].map((v) => Math.max(v, y.from)),
    { tone: "line", label: "best line", look: "dashed" },
  );
  if (losses.length) {
    plot.line(seen, held, { tone: "network" });
    plot.dots(seen.slice(-1), held.slice(-1), { tone: "network", label: "network" });
  }
  plot.end(`The loss after each step, beside the best line's ${lossText(line)}.`);
}
