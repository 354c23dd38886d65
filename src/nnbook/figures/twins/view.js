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
import { Picture, stroke, text } from "../../kit/drawing/picture.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed, lossText } from "../../kit/format.js";
import { bestLine, mse, predict, randomNetwork, relu } from "../../kit/maths/nn.js";
import { Examples, Run } from "../../kit/maths/training.js";
import { Player } from "../../kit/player.js";
import { bendRows, bendsAmong } from "./bends.js";
import { drawPairs } from "./pairs.js";

/** @import {Network} from "../../kit/maths/nn.js" @import {State} from "../../kit/figure.js" */

/** The unit that the reader can pull: h2. */
const PULLED = 1;
/** How far down the lower picture the ring runs. */
const TRACK = 146;

/** @param {State} state @param {Examples} examples */
function startOf({ start, units, seed, pull }, examples) {
  const net = randomNetwork([1, units, 1], relu, seed);
  if (start !== "random")
    for (const { W } of net) W.fill(start === "twins" ? W[0] : Number(start === "ones"));
  net[0].b[PULLED] -= net[0].W[PULLED] * (pull / examples.across.spread);
  return net;
}

/** How many units there are, if a set of twins counts as one. @param {Network} net */
function kindsOf([hidden, last]) {
  const units = Array.from(hidden.b, (b, i) => [hidden.W[i], b, last.W[i]]);
  const hasElderTwin = (/** @type {number[]} */ a, /** @type {number} */ i) =>
    units.slice(0, i).some((b) => a.every((v, k) => Math.abs(v - b[k]) < 1e-9));
  return units.length - units.filter(hasElderTwin).length;
}

/** @param {Network} net @param {number[]} km */
function likenessOf(net, km) {
  const [kinds, units] = [kindsOf(net), net[0].b.length];
  if (kinds === 1) return "The units are all the same";
  if (kinds < units) return `The units are of ${kinds} kinds`;
  return `Units that bend among the rides: ${bendsAmong(net, km)} of ${units}`;
}

export default liveFigure((figure) => {
  const { km, fares, rates, example } = figure.given;
  const plot = figure.main(new Plot(220, 180));
  const parts = figure.add(new Picture(160));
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
    // It stands under the rows, since training takes the bend away from it.
    const x = plot.toX(Math.max(middle + pull, plot.x.from));
    parts.handle("pull", {
      at: [x, TRACK],
      label: `where the bend of h2 starts: ${fixed(middle + pull, 2)} km`,
      tone: "h2",
      along: "x",
      drag: (to) => figure.adjust({ pull: plot.valuesOf(to)[0] - middle }),
      step: (right) => figure.adjust({ pull: pull + right / 10 }),
    });
    const way = x < parts.width / 2 - 40 ? 1 : -1;
    const hint = parts.width > 480 ? "drag to start h2's bend elsewhere" : "h2's starting bend";
    return text(x + 22 * way, TRACK, hint, "muted nn-hint", way > 0 ? "start" : "end");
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
    const [fare, net] = [fares[state.fares], network()];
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

    const likeness = net ? likenessOf(net, km) : "The units have blown up";
    parts.show(`Where each unit bends, and where it is on. ${likeness}.`, [
      ...(net ? bendRows(net, km, plot) : []),
      ...(state.start === "zeros" ? [] : [pullRing(state)]),
    ]);

    if (!net) return figure.say(`${BLEW_UP} Try fewer units, or a lower rate.`);
    figure.say(
      `After ${count(run.steps, "step")} at rate ${run.rate}, the loss is `,
      output("error", lossOf(net, fare)),
      `. ${likeness}.`,
    );
  };
});
