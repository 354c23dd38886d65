/** How near is the reader's model? Its curve over the targets, with a ring that reads it off. */
import { button, output, row } from "../../kit/dom.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { lossText, short } from "../../kit/format.js";

/**
 * @typedef {{steps: number[], losses: number[], last: number, blown: number | null}} History
 * @typedef {{x: number[], target: number[], xs: number[], curves: (number | null)[][], reach: number[],
 *   losses: (number | null)[], history: History | null, names: string[]}} Given
 */

/** An arrow key moves the ring by this share of the curve, and stops at an example on the way. */
const STRIDE = 1 / 50;

/** The stretches of a curve between its gaps. @param {number[]} xs @param {(number | null)[]} ys */
function pieces(xs, ys) {
  /** @type {[number[], number[]][]} */
  const found = [];
  ys.forEach((y, k) => {
    if (y === null) return;
    if (!k || ys[k - 1] === null) found.push([[], []]);
    found[found.length - 1][0].push(xs[k]);
    found[found.length - 1][1].push(y);
  });
  return found;
}

/** @param {Plot} plot @param {History} history */
function drawHistory(plot, { steps, losses, last }) {
  const [from, to] = [
    10 ** Math.floor(Math.log10(Math.min(...losses))),
    10 ** (Math.floor(Math.log10(Math.max(...losses))) + 1),
  ];
  plot.begin(
    { from: 0, to: last, label: "step" },
    { from, to, label: "loss (log scale)", log: true },
  );
  if (steps.length > 1) plot.line(steps, losses, { tone: "network" });
  else plot.dots(steps, losses, { tone: "network" });
  plot.end(`The loss at each step. It starts at ${lossText(losses[0])}.`);
}

/** A button that goes through the stages, until the reader sets one. @param {import("../../kit/figure.js").Figure} figure @param {number} last */
function replay(figure, last) {
  let timer = 0;
  /** @param {number} stage */
  function show(stage) {
    clearTimeout(timer);
    figure.set({ stage });
    const next = () => figure.state.stage === stage && !figure.signal.aborted && show(stage + 1);
    if (stage < last) timer = window.setTimeout(next, 3000 / last);
  }
  return button("Replay", () => show(0), true);
}

export default liveFigure((figure) => {
  /** @type {Given} */
  const { x, target, xs, curves, reach, losses, history, names } = figure.given;
  const plot = figure.main(history ? new Plot(270, 200) : new Plot(300, 220));
  const below = history?.losses.length ? figure.add(new Plot(150, 130)) : null;
  if (below) plot.element.after(below.element);
  const few = x.length <= 50;
  const [from, to] = [xs[0], xs[xs.length - 1]];
  const nearest = (/** @type {number} */ at) =>
    xs.reduce((best, each, k) => (Math.abs(each - at) < Math.abs(xs[best] - at) ? k : best), 0);
  const go = (/** @type {number} */ at) => figure.set({ at: xs[nearest(at)] });
  const snap = (/** @type {number[]} */ [at]) =>
    go((few ? x : []).find((each) => Math.abs(each - at) < (to - from) / 100) ?? at);
  figure.linked = false;
  figure.valid.at = Number.isFinite;
  figure.advance = (way) => {
    const [now, stride] = [xs[nearest(figure.state.at)], STRIDE * (to - from)];
    const ahead = (few ? x : []).map((each) => way * (each - now)).filter((gap) => gap > 0);
    go(now + way * Math.min(stride, ...ahead));
  };
  plot.onTap((event) => snap(plot.valueAt(event)));

  if (curves.length > 1)
    figure.side.append(row(replay(figure, curves.length - 1)), ...figure.control("stage"));

  return ({ at, stage = 0 }) => {
    const [ys, loss] = [curves[stage], losses[stage]];
    const k = nearest(at);
    const [here, y] = [xs[k], ys[k]];
    const wanted = target.filter((_, i) => x[i] === here);
    plot.begin({ from, to, label: names[0] }, { from: reach[0], to: reach[1], label: names[1] });
    plot.line([here, here], reach, { tone: "muted", look: "thin dotted" });
    for (const [across, up] of curves.slice(0, stage).flatMap((each) => pieces(xs, each)))
      plot.lines(across, [up], { tone: "network", look: "thin faint" });
    pieces(xs, ys).forEach(([across, up], i) => {
      const style = { tone: "network", label: i ? "" : "model" };
      if (up.length > 1) plot.line(across, up, { ...style, look: "wide" });
      else plot.dots(across, up, { ...style, look: "small" });
    });
    plot.dots(x, target, { tone: "ink", label: "targets", look: few ? "" : "small" });
    const reading = y === null ? "no number" : short(Math.abs(y) < 1e-13 * reach[1] ? 0 : y, 4);
    plot.handle("at", {
      at: [here, y ?? reach[0] + (reach[1] - reach[0]) / 8],
      label: `the model at x = ${short(here, 6)}: ${reading}`,
      tone: "network",
      along: "x",
      drag: snap,
      step: (right, up) => figure.advance(right + up),
    });
    plot.end("The model's curve over its targets.");
    if (below && history) drawHistory(below, history);
    figure.say(
      `At x = ${short(here, 6)} the model gives `,
      output("y", reading),
      wanted.length === 1 ? `, and the target is ${short(wanted[0], 4)}. ` : ". ",
      loss === null ? "" : `The loss is ${lossText(loss)}. `,
      ys.includes(null) ? "No curve is drawn where it gives NaN, infinity or an error. " : "",
      history && history.blown !== null ? `The loss blew up at step ${history.blown}. ` : "",
      "Drag the ring along the curve.",
    );
  };
});
