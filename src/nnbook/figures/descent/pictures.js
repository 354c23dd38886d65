/** The two halves of the figure: the line with its squared errors, and the loss for each a. */
import { svg } from "../../kit/dom.js";
import { between } from "../../kit/drawing/facets.js";
import { distances } from "../../kit/drawing/fares.js";
import { inside } from "../../kit/drawing/labels.js";
import { arrow, text } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { fixed, short } from "../../kit/format.js";
import { backward, forward, layer, mse, predict } from "../../kit/maths/nn.js";

/**
 * @import {Plot} from "../../kit/drawing/plot.js"
 * @typedef {{km: number[], fare: number[], b: number, best: number}} Given
 * @typedef {{set: (a: number) => void, step: (right: number, up: number) => void}} Hand
 */

/** The line with this a, its loss, and the loss's derivative for a. @param {Given} given @param {number} a */
export function measure({ km, fare, b }, a) {
  const net = [layer([a], [b])];
  const [{ W }] = backward(net, forward(net, new Float64Array(km)), fare);
  const y = predict(net, km);
  return { net, y, loss: mse(y, fare), derivative: W[0] };
}

/** @param {Plot} plot @param {Given} given @param {number} a @param {Hand} hand */
export function drawLine(plot, given, a, hand) {
  const { km, fare, b } = given;
  const [far, top] = [1.75 * Math.max(...km), 1.5 * Math.max(...fare)];
  plot.begin(distances(far), { from: 0, to: top, label: "fare (dollars)" });
  const { y } = measure(given, a);
  const areas = km.map((x, i) => {
    const error = y[i] - fare[i];
    const [ride, line] = [plot.toY(fare[i]), plot.toY(y[i])];
    const side = Math.abs(line - ride);
    // Each square lies on the side of its ride that the line leaves free.
    const left = plot.toX(x) - (error < 0 ? side : 0);
    const square = { x: left, y: Math.min(ride, line), width: side, height: side };
    plot.add(svg("rect", { ...square, class: "nn-square nn-accent" }));
    if (side > 4) plot.line([x, x], [fare[i], y[i]], { tone: "accent" });
    const [words, middle] = [fixed(error ** 2, 1), (ride + line) / 2];
    const fits = side >= 4 + 8 * words.length && inside(plot.frame, [left + side / 2 + 12, middle]);
    return fits ? [text(left + side / 2, middle, words, "accent")] : [];
  });
  const xs = grid(0, far, 2);
  const ys = xs.map((x) => a * x + b);
  plot.line(xs, ys, { tone: "network", look: "wide", label: `a = ${short(a)}` });
  plot.dots(km, fare, { tone: "ink" });
  plot.add(...areas.flat());
  const grip = Math.max(far / 10, Math.min(0.88 * far, a > 0 ? (0.95 * top - b) / a : far));
  plot.handle("line", {
    at: [grip, a * grip + b],
    label: `the line, with a = ${short(a)}`,
    tone: "network",
    drag: ([x, to]) => hand.set((to - b) / Math.max(x, far / 10)),
    step: hand.step,
  });
  plot.end("The rides and the line. Each ride's error is the side of a square.");
}

/**
 * One step, as an arrow that arches clear of the curve and stops short of the ring.
 * @param {number[]} from @param {number[]} to
 */
function hop(from, to) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  if (length < 28) return [];
  const lift = Math.sign(across) * Math.min(0.3, 16 / length);
  const route = grid(0, 1 - 14 / length, 12).map((share) => {
    const [[x, y], arch] = [between(from, to, share), 4 * share * (1 - share) * lift];
    return [x + arch * down, y - arch * across];
  });
  return [arrow(route, "network")];
}

/**
 * @param {Plot} plot @param {Given} given @param {{min: number, max: number}} range
 * @param {number[]} places each a so far @param {number | null} next where a step that is not yet taken would land
 * @param {Hand} hand
 */
export function drawValley(plot, given, { min, max }, places, next, hand) {
  const lossAt = (/** @type {number} */ a) => measure(given, a).loss;
  const a = places[places.length - 1];
  const { loss, derivative } = measure(given, a);
  const every = grid(min, max, 60);
  const curve = every.map(lossAt);
  const top = Math.max(...curve);
  plot.begin(
    { from: min, to: max, label: "a (dollars a km)" },
    { from: -top / 12, to: top, label: "loss (the squares’ mean area)" },
  );
  plot.line(every, curve, { tone: "accent" });
  const route = next === null ? places : [...places, next];
  const stops = route.map((at) => [plot.toX(at), plot.toY(lossAt(at))]);
  plot.add(...stops.slice(1).flatMap((stop, k) => hop(stops[k], stop)));
  if (route.length > 1) {
    plot.dots(route, route.map(lossAt), { tone: "network", look: "small" });
    const [named, words] = next === null ? [route[0], "start"] : [next, "next step"];
    if (min < named && named < max) plot.name([named, lossAt(named)], words, "network");
  }

  const perUnit = Math.hypot(plot.toX(min + 1) - plot.toX(min), plot.toY(derivative) - plot.toY(0));
  const ends = [-1, 1].map((way) => (way * 0.3 * plot.height) / perUnit);
  plot.line(
    ends.map((by) => a + by),
    ends.map((by) => loss + derivative * by),
    { tone: "ink", label: route.length === 1 ? `slope ${fixed(derivative, 1)}` : undefined },
  );
  if (a < min || max < a) {
    // The ring waits at the edge, so that a hand can fetch it back.
    const words = `off the plot: ${short(a)}`;
    const at = [a < min ? min : max, Math.min(top, loss)];
    plot.name(at, a < min ? `← ${words}` : `${words} →`, "network");
  }
  plot.dots([a], [loss], { tone: "network" });
  plot.handle("point", {
    at: [a, loss],
    label: `the point on the loss curve, at a = ${short(a)}`,
    tone: "network",
    along: "x",
    drag: ([to]) => hand.set(to),
    step: hand.step,
  });
  plot.end("The loss for each a is a valley. A tangent shows its slope, and arrows the steps.");
}
