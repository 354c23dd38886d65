/** The reader's own rides: train a network on them, against their best straight line. */
import { button, html, output, row } from "../../kit/dom.js";
import { BLEW_UP, drawLosses, drawNetwork } from "../../kit/drawing/fares.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, lossText, short } from "../../kit/format.js";
import { Player } from "../../kit/player.js";
import { Table } from "../../kit/table.js";
import { Cloud } from "./cloud.js";
import { HeldError, isRides, remembered, split } from "./data.js";
import { editor } from "./editor.js";
import { loader } from "./loader.js";
import { SAMPLES } from "./samples.js";
import { runOf } from "./training.js";
import { unitOf } from "./written.js";

const SETTINGS = ["held", "width", "depth", "f", "start", "seed", "rate", "adjust"];

/** A button for each sample. Words in the text can ask for it too. @param {import("../../kit/figure.js").Figure} figure */
function samples(figure) {
  const buttons = Object.entries(SAMPLES).map(([name, { label, rides }]) => {
    figure.actions[name] = () => {
      figure.dispatchEvent(new Event("restart"));
      figure.dispatchEvent(new Event("sample"));
      figure.set({ rides: rides(), steps: 0 });
    };
    return button(label, figure.actions[name]);
  });
  return row("Made-up rides:", ...buttons);
}

export default liveFigure((figure) => {
  figure.root.classList.add("nn-verbatim"); // it shows the names of the reader's columns
  const plot = figure.main(new Plot(262, 240));
  const losses = figure.add(new Plot(170));
  const table = new Table("Loss");
  const cloud = new Cloud(figure, plot);
  const dataOf = remembered(split);
  const player = new Player(figure, [...SETTINGS, "rides"], (s) => {
    const { examples } = dataOf(s.rides, s.held);
    return examples ? [runOf(s, examples)] : [];
  });
  const heldError = new HeldError(figure);
  const rows = editor(figure, cloud);
  const rate = output("rate");
  player.buttons.append(...rows.buttons);
  figure.side.append(
    ...player.elements,
    html("div", { class: "nn-across" }, rows.notice, samples(figure)),
    html("div", { class: "nn-across nn-bring" }, ...loader(figure)),
  );
  figure.more.append(...figure.control(...SETTINGS));
  figure.panel(table.element, rate);
  figure.panel(losses.element);
  figure.panel(...rows.elements);
  figure.valid.rides = isRides;
  const network = () => {
    const [run] = player.runs;
    return run && !run.diverged ? run.examples.inOwnUnits(run.net) : null;
  };
  figure.network = () => {
    const remarks = ["The input x", "The output y"].flatMap((what, i) => {
      const unit = unitOf(figure.state.rides.written?.[i]);
      return unit ? `${what} counts ${unit}.` : [];
    });
    const net = network();
    return net && Object.assign([...net], { remarks });
  };

  return (state) => {
    const { rides } = state;
    const data = dataOf(rides, state.held);
    const [run] = player.follow(state);
    const net = network();
    figure.tell(() => ({
      net: net?.map(({ W, b, f }) => ({ W: [...W], b: [...b], f: f.name })) ?? [],
      of: {
        ...Object.fromEntries(SETTINGS.map((key) => [key, state[key]])),
        steps: player.busy ? null : state.steps,
      },
    }));
    rows.show(rides);

    cloud.begin(rides, state.held);
    if (data.line)
      drawNetwork(plot, data.line, { tone: "line", label: "best line", look: "dashed" });
    if (net) drawNetwork(plot, net);
    plot.end(
      `${count(rides.x.length, "ride")}, with the best line and the network. The table of rides edits them too.`,
    );

    const cell = (/** @type {string} */ name, /** @type {number | undefined} */ error) =>
      output(
        name,
        error === undefined ? "–" : error < 1e-20 * data.variance ? "0" : short(error, 6),
      );
    const held = heldError.of(net, data.held, run?.steps, player.runs);
    table.show(
      ["rides", "best line", "network"],
      [
        [
          `${data.taught.x.length} trained on`,
          cell("line-error", data.lineError),
          cell("error", net ? run.loss : undefined),
        ],
        [
          `${data.held.x.length} held back`,
          cell("held-line-error", data.heldLineError),
          cell("held-error", held),
        ],
      ],
    );
    const usual = 2 * (data.variance || 1);
    const top = net && run.loss > usual ? 10 ** Math.ceil(Math.log10(2 * run.loss)) : usual;
    const axis = { from: usual / 1000, to: top, label: "loss (log scale)", log: true };
    const until = Math.min(player.last, 500 * Math.ceil((1 + (run?.steps ?? 0)) / 500));
    if (figure.unfolded) drawLosses(losses, run?.losses ?? [], data.lineError ?? 0, until, axis);

    const rule = state.adjust ? "adjusts itself, and is now" : "stays at";
    rate.textContent = net ? `The learning rate ${rule} ${short(run.rate)}.` : "";

    const beside = (/** @type {number} */ ours, line = 0) =>
      `${lossText(ours)} (best line: ${lossText(line)})`;
    const unseen =
      held === undefined
        ? ""
        : ` On the rides held back it is ${beside(held, data.heldLineError)}.`;
    const progress = run?.losses.length
      ? `After ${count(run.steps, "step")} the loss is ${beside(run.loss, data.lineError)}.${unseen}`
      : "Measuring the start.";
    const news =
      data.trouble ?? (net ? progress : `${BLEW_UP} Lower the learning rate, or let it adjust.`);
    figure.say(
      output("rides", String(rides.x.length)),
      ` ride${rides.x.length === 1 ? "" : "s"}. ${news}`,
    );
  };
});
