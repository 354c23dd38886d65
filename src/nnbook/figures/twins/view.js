/** Why random? A network trains above its units, or beside a random start and above its numbers. */
import { button, output, row } from "../../kit/dom.js";
import {
  BLEW_UP,
  beginFares,
  distances,
  drawErrors,
  drawLosses,
  drawNetwork,
} from "../../kit/drawing/fares.js";
import { widthOf } from "../../kit/drawing/labels.js";
import { box, Picture, stroke, text } from "../../kit/drawing/picture.js";
import { grid, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed, lossText } from "../../kit/format.js";
import { bestLine, forward, mse, predict, randomNetwork, relu } from "../../kit/maths/nn.js";
import { Examples, Run } from "../../kit/maths/training.js";
import { Player } from "../../kit/player.js";
import { drawPairs } from "./pairs.js";

/** @import {Network} from "../../kit/maths/nn.js" @import {State} from "../../kit/figure.js" */

/** The unit that the reader can pull: h2. */
const PULLED = 1;
/** The line of the table of numbers on which the ring runs. */
const TRACK = 134;

/** @param {State} state @param {Examples} examples */
function startOf({ start, units, seed, pull }, examples) {
  const net = randomNetwork([1, units, 1], relu, seed);
  if (start !== "random")
    for (const { W } of net) W.fill(start === "twins" ? W[0] : Number(start === "ones"));
  net[0].b[PULLED] -= net[0].W[PULLED] * (pull / examples.across.spread);
  return net;
}

/** The units, in sets of twins. @param {Network} net */
function families([hidden, last]) {
  const units = Array.from(hidden.b, (b, i) => [hidden.W[i], b, last.W[i]]);
  const eldest = units.map((a, i) =>
    units.findIndex((b, j) => i === j || a.every((v, k) => Math.abs(v - b[k]) < 1e-9)),
  );
  return [...new Set(eldest)].map((first) => [...units.keys()].filter((i) => eldest[i] === first));
}

/** Whether a unit's ramp is too low to see in this plot. @param {Network} net @param {number} i @param {Plot} plot */
const isFlat = ([{ W, b }], i, { x, y }) =>
  Math.abs(relu.value(b[i]) - relu.value(W[i] * x.to + b[i])) < y.to / 12;

/** @param {Network} net @param {number[][]} sets of twins @param {Plot} plot */
function likenessOf(net, sets, plot) {
  if (sets.length === 1) return "The units are all the same";
  const units = sets.flat();
  if (sets.length < units.length) return `The units draw ${sets.length} ramps`;
  const ramps = units.filter((i) => !isFlat(net, i, plot)).length;
  if (ramps === units.length) return "Every unit draws a ramp";
  return `Of the ${units.length} units, ${count(units.length - ramps, "is", "are")} flat, or nearly so`;
}

/** One ramp for each set of twins. @param {Plot} plot @param {Network} net @param {number[][]} sets */
function drawUnits(plot, net, sets) {
  const xs = grid(plot.x.from, plot.x.to);
  const [{ h }] = forward(net, new Float64Array(xs));
  const ramp = (/** @type {number} */ i) => h.subarray(i * xs.length, (i + 1) * xs.length);
  const others = sets.slice(PULLED + 1).map(([i]) => ramp(i));
  // Flat units hide each other, so the first one's label counts the rest.
  const [flat, ...alike] = sets.flat().filter((i) => isFlat(net, i, plot));
  const [tallest] = others.sort((a, b) => Math.max(...b) - Math.max(...a));
  if (others.length) plot.lines(xs, others, { tone: "unit", look: "thin" });
  if (tallest && Math.max(...tallest) > plot.y.to / 12) {
    const k = Math.round((tallest[0] > tallest[1] ? 0.2 : 0.8) * xs.length); // where it is on
    plot.name([xs[k], tallest[k] + plot.y.to / 6], "other units", "unit");
  }
  for (const { 0: first, length } of sets.slice(0, PULLED + 1)) {
    const name = `h${first + 1}`;
    const shape = isFlat(net, first, plot) ? "flat" : "one ramp";
    const alone = first === flat && alike.length ? `${name} and ${alike.length} more, flat` : name;
    const label = length > 1 ? `${length} twins, ${shape}` : alone;
    plot.line(xs, ramp(first), { tone: name, look: "wide", label });
  }
  if (sets.length === 1) plot.line(xs, ramp(PULLED), { tone: "h2", look: "wide dashed" });
}

export default liveFigure((figure) => {
  const { km, fares, rates, example } = figure.given;
  const plot = figure.main(new Plot(220, 180));
  const parts = figure.add(new Plot(160));
  const table = figure.add(new Picture(160));
  plot.element.after(parts.element, table.element);
  const losses = figure.add(new Plot(180));
  const folded = ["start", "beside", "fares", "pull", "units", "seed", "standardise", "rate"];
  const player = new Player(figure, folded, (state) => {
    const examples = new Examples(km, fares[state.fares], state.standardise);
    const starts = state.beside ? [state, { ...state, start: "random", pull: 0 }] : [state];
    const rate = state.rate || rates[+state.standardise];
    return starts.map((each) => new Run(startOf(each, examples), examples, rate));
  });
  const showExample = () => figure.restore(example);
  figure.actions.example = showExample;
  figure.side.append(...player.elements);
  figure.panel(...figure.control(...folded), row(button("The example's twins", showExample)));
  figure.panel(losses.element);
  const network = (run = player.runs[0]) =>
    run.diverged ? null : run.examples.inOwnUnits(run.net);
  figure.network = network;

  /** @param {Network | null} net @param {number[]} fare */
  function lossOf(net, fare) {
    if (!net) return "blown up";
    const loss = mse(predict(net, km), fare);
    return loss < 0.1 ? lossText(loss) : fixed(loss, 3);
  }

  /** @param {State} state */
  function pullRing({ pull }) {
    const { middle } = player.runs[0].examples.across;
    // It stands under the ramps, since training takes the bend away from it.
    const [x, y] = [middle + pull, 0.6 * parts.y.from];
    parts.line([x, x], [0, y], { tone: "h2", look: "thin dashed" });
    const name = "drag h2's starting bend";
    const aside = (widthOf(name) / 2 + 22) / (parts.toX(1) - parts.toX(0));
    parts.pin([x <= parts.x.to / 2 ? x + aside : x - aside, y], name, "h2");
    parts.handle("pull", {
      at: [x, y],
      label: `where the bend of h2 starts: ${fixed(middle + pull, 2)} km`,
      tone: "h2",
      along: "x",
      drag: ([to]) => figure.adjust({ pull: to - middle }),
      step: (right) => figure.adjust({ pull: pull + right / 10 }),
    });
  }

  /** The table of numbers has no axes, so there the ring runs on a track. @param {State} state */
  function pullTrack({ pull }) {
    const [{ min, max }, left, length] = [figure.spec.controls.pull, 16, 0.22 * table.width];
    table.handle("pull", {
      ...figure.scrub("pull"),
      at: [left + (length * (pull - min)) / (max - min), TRACK],
      tone: "h2",
      along: "x",
      drag: ([x]) => figure.adjust({ pull: min + ((max - min) * (x - left)) / length }),
    });
    return [
      stroke(`M${left} ${TRACK}h${length}`, "muted", "faint wide"),
      text(
        left + length + 20,
        TRACK,
        "drag to make h2 start unlike its twins",
        "muted nn-hint",
        "start",
      ),
    ];
  }

  /** @param {State} state @param {number[]} fare */
  function drawBoth(state, fare) {
    const { start } = state;
    const names = [
      { random: "this start", zeros: "zeros" }[String(start)] ?? "twins",
      "random start",
    ];
    const both = player.runs.map((run, k) => ({
      name: names[k],
      tone: k ? "network" : "unit",
      net: run.examples.inOwnUnits(run.net),
      drawn: network(run),
    }));
    beginFares(plot, { km, fare }, { line: false });
    for (const { name, tone, drawn } of both)
      if (drawn)
        drawNetwork(plot, drawn, {
          tone,
          label: name,
          look: tone === "unit" ? "wide dashed" : "wide",
        });
    plot.dots(km, fare, { tone: "ink", label: "rides" });
    plot.end("The rides, and two networks that train on them.");
    drawPairs(table, both, start === "zeros" ? [] : pullTrack(state));
    figure.say(
      `The loss after ${count(player.steps, "step")}: ${names[0]} `,
      output("error", lossOf(both[0].drawn, fare)),
      `, ${names[1]} `,
      output("random-error", lossOf(both[1].drawn, fare)),
      ".",
    );
  }

  return (state) => {
    const [run, rival] = player.follow(state);
    const [fare, net, sets] = [fares[state.fares], network(), families(run.net)];
    const line = mse(predict([bestLine(km, fare)], km), fare);
    const scale = { from: 1e-4, to: 100, label: "loss (log scale)", log: true };
    if (figure.unfolded) drawLosses(losses, run.losses, line, player.last, scale);
    [parts.element.hidden, table.element.hidden] = [Boolean(rival), !rival];
    (rival ? parts : table).show("", []);
    if (rival) return drawBoth(state, fare);

    // A start can be far from the rides, on either side.
    const dearest = Math.max(...fare);
    const far = 1.25 * Math.max(...km);
    plot.begin(
      { ...distances(far), from: -far / 10 }, // so that a bend at zero has two sides
      { from: -dearest / 5, to: 1.7 * dearest, label: "fare (dollars)" },
    );
    if (net) {
      drawErrors(plot, { km, fare }, predict(net, km));
      drawNetwork(plot, net);
    }
    plot.dots(km, fare, { tone: "ink", label: "rides" });
    plot.end("The rides, the network in training, and its error on each ride.");

    const top = state.standardise ? 3 : plot.x.to;
    const { middle, spread } = run.examples.across;
    /** @type {import("../../kit/drawing/plot.js").Ticks} */
    const ticks = () => [-2, -1, 0, 1, 2].map((n) => [middle + n * spread, fixed(n)]);
    const across = state.standardise
      ? { ...plot.x, ticks, label: "standardised distance" }
      : plot.x;
    parts.begin(across, {
      from: -top / 2.5,
      to: top,
      label: "the value of each hidden unit",
    });
    const [first, last] = [Math.min(...km), Math.max(...km)].map(parts.toX);
    const { frame } = parts;
    parts.add(box(first, frame.top, last - first, frame.bottom - frame.top, "nn-tint nn-line"));
    parts.pin(
      [(Math.min(...km) + Math.max(...km)) / 2, 0.85 * top],
      "where the rides are",
      "muted",
    );
    if (net) drawUnits(parts, net, sets);
    if (state.start !== "zeros") pullRing(state);
    const likeness = net ? likenessOf(net, sets, parts) : "The units have blown up";
    parts.end(`The ramp of each unit. ${likeness}.`);

    if (!net) return figure.say(`${BLEW_UP} Try fewer units, or a lower rate.`);
    figure.say(
      `After ${count(run.steps, "step")} at rate ${run.rate}, the loss is `,
      output("error", lossOf(net, fare)),
      sets.length < state.units ? `. ${likeness}.` : ".",
    );
  };
});
