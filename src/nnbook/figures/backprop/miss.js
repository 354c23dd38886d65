/** A small plot inside the picture: how far the network's line passes from the ride. */
import { svg } from "../../kit/dom.js";
import { distances, drawNetwork } from "../../kit/drawing/fares.js";
import { Plot } from "../../kit/drawing/plot.js";

/** @import {Ride} from "./steps.js" */

const WIDEST = 440;

/**
 * @param {{top: number, width: number, height: number}} area
 * @param {Ride} n the numbers to draw, which may be on their way from `before` to `end`
 * @param {Ride} end @param {Ride} [before]
 */
export function missPlot({ top, width, height }, n, end, before) {
  const plot = new Plot(height);
  plot.width = Math.min(width, WIDEST);
  // Close up, because a miss of one dollar would hardly show on an axis from zero.
  const fares = [n.fare, end.y, (before ?? end).y];
  const [from, to] = [Math.min(...fares) - 1, Math.max(...fares) + 1];
  plot.begin(distances(Math.max(10, n.x)), { from, to, label: "fare (dollars)" });
  if (before) drawNetwork(plot, before.net, { tone: "muted", label: "before", look: "dashed" });
  drawNetwork(plot, n.net);
  plot.line([n.x, n.x], [n.fare, n.y], { tone: "accent" });
  plot.dots([n.x], [n.fare], { tone: "ink", label: "the ride" });
  plot.end("");
  const transform = `translate(${(width - plot.width) / 2} ${top})`;
  return svg("g", { transform, "data-plot": "" }, ...plot.svg.children);
}
