/** Picture 2: drag a bend, or one of seven sliders, to bend a line through the rides. */

import { button, html, output, row, toned, update } from "../../kit/dom.js";
import { drawDiagram } from "../../kit/drawing/diagram.js";
import { beginFares, drawBestLine, drawErrors, ramps } from "../../kit/drawing/fares.js";
import { Picture } from "../../kit/drawing/picture.js";
import { grid, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { fixed, signed } from "../../kit/format.js";
import { capped } from "../../kit/maths/capped.js";
import { bestLine, forward, identity, mse, predict, relu } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { Table } from "../../kit/table.js";
import { bendOf, moves } from "./bends.js";

/** @import {State} from "../../kit/figure.js" */

const UNITS = [1, 2];

/** @param {State} p */
const networkOf = (p) => capped(p, p.relu ? relu : identity);

/** Random values whose bends fall among the rides, so that the line stays in sight. @param {number} far */
function scrambled(far) {
  const pick = (/** @type {number} */ from, /** @type {number} */ to) =>
    from + (to - from) * Math.random();
  const [w1, w2] = [pick(0.6, 1.2), pick(0.6, 1.2)];
  const [b1, b2] = [-w1 * far * pick(0.1, 0.3), -w2 * far * pick(0.5, 0.8)];
  return {
    w1,
    b1,
    w2,
    b2,
    v1: pick(0.2, 0.8),
    v2: pick(0.3, 1) * Math.sign(pick(-1, 1)),
    c: pick(0, 3),
  };
}

/** @param {number} loss @param {number} lineLoss @param {boolean} bends */
function verdict(loss, lineLoss, bends) {
  if (loss < 1e-12) return "The network meets every ride.";
  if (!bends) return "No ReLU, no bend.";
  if (Math.abs(loss - lineLoss) < 1e-9) return "A tie.";
  return `The ${loss < lineLoss ? "network" : "best line"} wins.`;
}

/** @param {State} p */
function formulas(p) {
  const units = UNITS.map((unit) => {
    const sum = `${fixed(p[`w${unit}`])} x${signed(p[`b${unit}`])}`;
    return toned(`h${unit}`, `h${unit} = ${p.relu ? `relu(${sum})` : sum}\n`);
  });
  return [...units, toned("network", `y = ${fixed(p.v1)} h1${signed(p.v2)} h2${signed(p.c)}`)];
}

/** @param {Plot} plot @param {Plot} fares whose axes it follows @param {State} p @param {number[]} xs */
function drawRamps(plot, fares, p, xs) {
  const { to } = fares.y;
  plot.begin(fares.x, { from: -to, to: 1.5 * to, label: "what each unit adds to y (dollars)" });
  ramps(networkOf(p), xs).forEach((ramp, i) => {
    const label = `${fixed(p[`v${i + 1}`])} · h${i + 1}`;
    plot.line(xs, ramp, { tone: `h${i + 1}`, label, look: i ? "dashed" : "" });
  });
  plot.end("Each unit times its weight. With the last bias they add up to the network's line.");
}

export default liveFigure((figure) => {
  const { km, fare } = figure.given;
  const far = 1.25 * Math.max(...km);
  const plot = figure.main(new Plot(276, 240));
  const parts = figure.add(new Plot(250, 190));
  const diagram = figure.add(new Picture(250));
  const table = new Table("The rides, through this network");
  const [formula, loss, winner] = [output("formula"), output("error"), html("span")];
  const lineLoss = mse(predict([bestLine(km, fare)], km), fare);
  figure.say(
    "Loss: network ",
    html("b", { class: "nn-network" }, loss),
    ", best line ",
    html("b", {}, output("line-error", fixed(lineLoss))),
    ". ",
    winner,
  );

  /** The line glides from the state `before` when the ReLU is switched, and on Scramble. */
  const glide = new Motion(figure);
  let [before, latest] = [figure.state, figure.state];
  const setOff = () => {
    before = latest;
    glide.run(600);
  };
  figure.actions.scramble = () => {
    setOff();
    figure.set({ relu: true });
    figure.adjust(scrambled(far));
  };
  figure.advance = (way) => figure.adjust({ b2: figure.state.b2 - way / 2 });
  figure.network = () => networkOf(figure.state);

  /** @param {string} tone @param {string} name @param {string[]} keys */
  const group = (tone, name, ...keys) =>
    html(
      "div",
      { class: `nn-unit-group nn-${tone}`, role: "group", "aria-label": name },
      ...figure.control(...keys),
    );
  figure.side.append(
    row(button("Scramble", figure.actions.scramble, true)),
    html("div", { class: "nn-across" }, formula),
    ...UNITS.map((n) => group(`h${n}`, `unit h${n}`, `w${n}`, `b${n}`, `v${n}`)),
    group("network", "output y", "c"),
    ...figure.control("relu"),
  );
  update(formula, formulas(figure.state)); // so that the first drawing does not push the sliders down
  figure.panel(parts.element);
  figure.panel(diagram.element);
  figure.panel(table.element).classList.add("nn-across");

  let drawn = false;
  return (p) => {
    if (drawn && p.relu !== latest.relu) setOff();
    [latest, drawn] = [p, true];
    const net = networkOf(p);
    const [{ h }, { h: y }] = forward(net, new Float64Array(km));
    loss.value = fixed(mse(y, fare));
    winner.textContent = verdict(mse(y, fare), lineLoss, p.relu);

    /** @param {number[]} xs */
    const heights = (xs) => {
      const from = predict(networkOf(before), xs);
      return predict(net, xs).map((to, k) => to + (1 - glide.eased) * (from[k] - to));
    };
    const bending = UNITS.filter((unit) => p.relu && p[`w${unit}`] !== 0);
    const inSight = (/** @type {number} */ unit) => Math.min(Math.max(bendOf(p, unit), 0), far);
    const xs = [...new Set([...grid(0, far), ...bending.map(inSight)])].sort((a, b) => a - b);

    beginFares(plot, { km, fare }, { line: false, far });
    drawBestLine(plot, { km, fare });
    for (const unit of bending) {
      const [x, tone] = [inSight(unit), `h${unit}`];
      const [height] = heights([x]);
      if (x === bendOf(p, unit)) plot.line([x, x], [0, height], { tone, look: "thin dashed" });
      plot.handle(`bend-${unit}`, {
        at: [x, height],
        label: `the bend of ${tone}, at ${fixed(bendOf(p, unit), 2)} km`,
        tone,
        ...moves(figure, p, unit),
      });
      const side = bendOf(p, unit) < 0 ? "← " : bendOf(p, unit) > far ? "→ " : "";
      const where = plot.width < 480 ? "" : ` bends at ${fixed(bendOf(p, unit), 2)}`;
      plot.name([x, Math.min(Math.max(height, 0), plot.y.to)], side + tone + where, tone);
    }
    drawErrors(plot, { km, fare }, heights(km));
    plot.line(xs, heights(xs), { tone: "network", label: "network", look: "wide" });
    plot.dots(km, fare, { tone: "ink", label: "rides" });
    const asked = [...y].map((v) => fixed(v)).join(", ");
    plot.end(`The rides, the best line and the network, which asks ${asked} dollars.`);

    if (figure.unfolded) {
      drawRamps(parts, plot, p, xs);
      drawDiagram(diagram, net);
    }
    update(formula, formulas(p));
    table.show(
      ["x (km)", "fare", toned("h1", "h1"), toned("h2", "h2"), toned("network", "y")],
      Array.from(y, (_, k) => [km[k], fare[k], h[k], h[km.length + k], y[k]].map((v) => fixed(v))),
    );
  };
});
