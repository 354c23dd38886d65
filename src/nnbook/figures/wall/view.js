/** Does every start arrive? A hundred seeds train at once, sorted by where they are. */
import { html, output, svg, toned } from "../../kit/dom.js";
import { beginFares, drawNetwork } from "../../kit/drawing/fares.js";
import { Picture } from "../../kit/drawing/picture.js";
import { grid, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed, lossText } from "../../kit/format.js";
import { randomNetwork, relu } from "../../kit/maths/nn.js";
import { Examples, Run } from "../../kit/maths/training.js";
import { Player } from "../../kit/player.js";
import { Table } from "../../kit/table.js";
import { Tiles } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

const TONES = { fitted: "network", straight: "line", flat: "accent", other: "unit" };

/** A run is straight or flat only if it looks so. @param {any} given @param {number} loss @param {number[]} curve */
function ending({ endings, bow }, loss, curve) {
  const chord = grid(curve[0], curve[curve.length - 1], curve.length - 1);
  const bent = curve.some((y, k) => Math.abs(y - chord[k]) > bow);
  const names = bent ? ["fitted"] : Object.keys(endings);
  return names.find((name) => Math.abs(loss - endings[name][0]) < endings[name][1]) ?? "other";
}

/** @param {Run} run */
const inOwnUnits = (run) => (run.diverged ? null : run.examples.inOwnUnits(run.net));

/** The opened run's loss, Python and parameters, for "More". */
function details() {
  const table = new Table("Its parameters, as trained");
  const [opened, recipe] = [output("opened"), output("recipe")];
  /** @param {Run} run @param {import("../../kit/figure.js").State} state */
  const show = (run, { seed, units, standardise, steps }) => {
    const scaled = lossText(run.loss / run.examples.up.spread ** 2);
    const python = standardise
      ? `On standardised fares that is ${scaled}, as in Python`
      : "In Python";
    if (run.diverged)
      opened.value = `For seed ${seed} the steps were too large and the loss blew up.`;
    else if (!run.losses.length) opened.value = `Seed ${seed} is starting.`;
    else
      opened.value = `Seed ${seed} has loss ${lossText(run.loss)} in dollars squared. ${python}:`;
    const data = standardise ? "km_std, fare_std" : "km, fare";
    recipe.value = `nn.train(\n  nn.random_network([1, ${units}, 1], seed=${seed}),\n  ${data}, rate=${run.rate},\n  steps=${steps})`;
    const [hidden, last] = run.net;
    const rows = Array.from(hidden.b, (b, i) => [
      `h${i + 1}`,
      ...[hidden.W[i], b, last.W[i]].map((v) => fixed(v)),
    ]);
    table.show(
      ["unit", "weight in", "bias", "weight out"],
      run.diverged ? [] : [...rows, ["y", "", fixed(last.b[0]), ""]],
    );
  };
  const words = [
    html("p", { class: "nn-help" }, opened),
    html("div", { class: "nn-code" }, recipe),
  ];
  return { words, table, show };
}

export default liveFigure((figure) => {
  const { km, fare, rates, seeds } = figure.given;
  const wall = figure.main(new Picture(342, 380));
  /** The chosen tile, enlarged. It is drawn apart, and then set into the wall's picture. */
  const plot = new Plot(0);
  const [spread, more] = [output("spread"), details()];
  const player = new Player(figure, ["units", "standardise"], ({ units, standardise }) => {
    const examples = new Examples(km, fare, standardise);
    const start = (/** @type {number} */ seed) => randomNetwork([1, units, 1], relu, seed);
    return Array.from(
      { length: seeds },
      (_, seed) => new Run(start(seed), examples, rates[+standardise]),
    );
  });
  figure.side.append(...player.elements, ...figure.control("units", "standardise"));
  figure.panel(...figure.control("seed"), ...more.words);
  figure.panel(
    ...figure.control("far"),
    html("p", { class: "nn-help" }, spread),
    more.table.element,
  );
  figure.network = () => inOwnUnits(player.runs[figure.state.seed]);

  const span = grid(Math.min(...km), Math.max(...km), 24);
  /** @type {Tiles} */
  let tiles;
  const open = (/** @type {Tile | undefined} */ tile) => tile && figure.set({ seed: tile.seed });
  wall.onTap((event) => {
    const [x, y] = wall.locate(event);
    const under = tiles.all.find(
      ({ left, top }) => x >= left && x < left + tiles.width && y >= top && y < top + tiles.height,
    );
    open(under);
  });

  return (state) => {
    const runs = player.follow(state);
    /** @param {Run[]} some @param {number[]} xs */
    const curves = (some, xs) =>
      runs[0].examples.predictions(
        some.map((run) => run.net),
        xs,
      );
    const lines = curves(runs, span);
    const ends = runs.map((run, seed) => ending(figure.given, run.loss, lines[seed]));
    const groups = Object.entries(TONES).map(([name, tone]) => {
      return { name, tone, members: [...runs.keys()].filter((seed) => ends[seed] === name) };
    });

    const beside = wall.width > 480;
    const [width, height] = beside
      ? [0.64 * wall.width, wall.height]
      : [wall.width, 0.63 * wall.height];
    const [left, top] = beside ? [width + 16, 4] : [0, height + 6];
    tiles = new Tiles(groups, width, height);
    const chosen = /** @type {Tile} */ (tiles.all.find(({ seed }) => seed === state.seed));
    wall.handle("tile", {
      at: tiles.middle(chosen),
      size: [tiles.width + 4, tiles.height + 4],
      label: `the chosen tile: seed ${state.seed}, ${ends[state.seed]}`,
      drag: (to) => open(tiles.nearest(to)),
      step: (right, up) => open(tiles.beside(chosen, right, up)),
    });

    const far = Math.max(state.far, ...km);
    const xs = grid(0, far, 40);
    const fits = curves(
      groups[0].members.map((seed) => runs[seed]),
      xs,
    );
    const net = inOwnUnits(runs[state.seed]);
    Object.assign(plot, { width: wall.width - left, height: wall.height - top });
    beginFares(plot, { km, fare }, { line: false, far, top: 1.6 * Math.max(...fare) });
    // The enlarged tile shows what the small one does, until the reader asks how the lines go on.
    const extended = state.far > figure.spec.start.far;
    if (extended && fits.length) plot.lines(xs, fits, { tone: "network", look: "thin faint" });
    if (net && extended) drawNetwork(plot, net, { tone: "ink", label: undefined });
    else if (net) plot.line(span, lines[state.seed], { tone: "ink", look: "wide" });
    plot.pin([0, plot.y.to], `seed ${state.seed}`, "ink");
    plot.dots(km, fare, { tone: "ink" });
    plot.end("");

    const sketches = lines.map((line, seed) => (runs[seed].diverged ? null : line));
    const tally = groups.map(({ name, members }) => `${members.length} ${name}`).join(", ");
    wall.show(`${seeds} networks, one per tile: ${tally}. Seed ${state.seed} is enlarged.`, [
      svg("g", { transform: `translate(${left} ${top})` }, ...plot.svg.childNodes),
      ...tiles.marks({ km, fare }, span, sketches, chosen),
    ]);
    figure.say(
      `After ${count(player.steps, "step")} at rate ${runs[0].rate}: `,
      ...groups.map(({ name, tone, members }, i) => {
        const words = toned(tone, `\u00a0${name}`);
        words.prepend(output(name, String(members.length)));
        return html("span", { hidden: name === "other" && !members.length }, i ? ", " : "", words);
      }),
      `. Choose a tile to enlarge it.${extended && fits.length ? " The pale lines are the other fits." : ""}`,
    );

    const asks = fits.map((ys) => ys[ys.length - 1]);
    spread.value = asks.length
      ? `At ${far} km the fitted networks ask from ${fixed(Math.min(...asks), 2)} to ${fixed(Math.max(...asks), 2)} dollars.`
      : "No network fits the rides.";
    more.show(runs[state.seed], state);
  };
});
