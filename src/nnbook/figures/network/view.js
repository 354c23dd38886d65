/** Picture 1: one distance on its way through the network. */

import { button, html, output, row, svg, toned, update } from "../../kit/dom.js";
import { Diagram, namesOf } from "../../kit/drawing/diagram.js";
import { scrub } from "../../kit/drawing/handles.js";
import { Picture } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { bracketed, equals, fixed, listed, signed } from "../../kit/format.js";
import { activations, forward, layer, relu } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { heading, road, sketch, traveller } from "./cards.js";

/** @import {Network} from "../../kit/maths/nn.js" @import {State} from "../../kit/figure.js" */

/** Milliseconds that a number takes to cross one layer, and the step of a dragged weight. */
const [CROSSING, STEP] = [1100, 0.1];

/** Every node's values, column by column. @param {Network} net @param {number[][]} inputs one row for each */
function flow(net, inputs) {
  const n = inputs[0].length;
  const layers = forward(net, new Float64Array(inputs.flat()));
  const rows = layers.map(({ h }, l) =>
    Array.from(net[l].b, (_, i) => [...h.subarray(i * n, (i + 1) * n)]),
  );
  return [inputs, ...rows];
}

/** Each node's sum, written out. @param {Network} net @param {number[][]} values */
function sums(net, values) {
  const names = namesOf(net);
  return net.flatMap(({ W, b, f, inputs }, l) =>
    names[l + 1].map(({ name, tone }, i) => {
      const weights = [...W.subarray(i * inputs, (i + 1) * inputs)];
      const terms = weights.map(
        (w, j) => `${j ? signed(w) : fixed(w)} · ${bracketed(values[l][j])}`,
      );
      const sum = terms.join("") + signed(b[i]);
      const result = equals(values[l + 1][i], [...weights, ...values[l], b[i]]);
      return toned(
        tone,
        `${name} = ${f.name === "identity" ? sum : `${f.name}(${sum})`}${result}\n`,
      );
    }),
  );
}

/** @param {Network} net @param {number[][]} values */
function inWords(net, values) {
  const names = namesOf(net);
  const said = (/** @type {number} */ column) =>
    listed(names[column].map(({ name }, i) => name + equals(values[column][i])));
  const switches = net.flatMap(({ f }, l) =>
    f === relu
      ? names[l + 1].map(({ name }, i) => `${name} is ${values[l + 1][i] > 0 ? "on" : "off"}`)
      : [],
  );
  const [xs, ys] = [values[0], values[net.length]];
  const taxi = xs.length === 1 && ys.length === 1;
  const where = taxi ? `At ${fixed(xs[0])} km` : `At ${said(0)}`;
  const answer = taxi ? `asks ${fixed(ys[0])} dollars` : `gives ${said(net.length)}`;
  return `${where}, ${switches.length ? `${listed(switches)}. The` : "the"} network ${answer}.`;
}

export default liveFigure((figure) => {
  /** @type {{sizes: number[], activations: string[], inputs: string[], far: number, largest: number}} */
  const { sizes, activations: names, inputs, far, largest } = figure.given;
  const { start } = figure.spec;
  const keys = names.flatMap((_, l) => [`W${l + 1}`, `b${l + 1}`]);
  for (const key of keys) {
    figure.valid[key] = (numbers) =>
      Array.isArray(numbers) &&
      numbers.length === start[key].length &&
      numbers.every((each) => typeof each === "number" && Math.abs(each) <= largest);
  }
  /** @param {State} state */
  const networkOf = (state) =>
    names.map((name, l) => layer(state[`W${l + 1}`], state[`b${l + 1}`], activations[name]));
  figure.network = () => networkOf(figure.state);

  const rows = Math.max(2, ...sizes);
  const picture = figure.main(new Picture(40 + 140 * rows, 20 + 140 * rows));
  figure.stage.classList.toggle("nn-roomy", sizes.length > 3 || sizes[0] > 1 || sizes.at(-1) !== 1);
  const working = output("working");
  const pulse = new Motion(figure);
  figure.actions.send = () => pulse.run(CROSSING * names.length);
  figure.side.append(
    row(button("Send it through", figure.actions.send, true)),
    html("div", {}, ...figure.control(...inputs)),
    html("div", { class: "nn-formula" }, working),
  );

  /** The first input runs along the whole road, and any other stays. @param {State} state */
  const sweep = (state) => {
    const xs = grid(0, far);
    return flow(
      networkOf(state),
      inputs.map((key, j) => (j ? xs.map(() => state[key]) : xs)),
    );
  };
  /** All the sketches share one scale, which never shrinks below the start's. */
  const atStart = sweep(start).slice(1).flat(2);
  /** @type {string | undefined} */
  let sent;
  figure.addEventListener("restore", () => {
    sent = undefined;
  });

  return (state) => {
    const net = networkOf(state);
    const given = inputs.map((key) => [state[key]]);
    if (sent && sent !== String(given) && pulse.progress === 1) figure.actions.send();
    sent = String(given);
    const values = flow(net, given).map((column) => column.flat());
    const curves = sweep(state);
    const heights = [0, ...atStart, ...curves.slice(1).flat(2)];
    const range = [Math.min(...heights), Math.max(...heights) || 1];

    const diagram = new Diagram(picture, net, 112);
    /** @param {import("../../kit/drawing/diagram.js").Node} node */
    const held = ({ column, row }) => values[column][row];
    const contents = diagram.nodes.flatMap((node) => {
      const [value, title] = [held(node), heading(node, held(node))];
      if (node.column > 0)
        return [
          title,
          ...sketch(node, curves[node.column][node.row], [state.km / far, value], range),
        ];
      const key = inputs[node.row];
      const { marks, at, valueAt } = road(node, value, far);
      const drag = (/** @type {number[]} */ [x]) => figure.adjust({ [key]: valueAt(x) });
      picture.handle(key, { ...figure.scrub(key), at, drag, tone: "ink", along: "x" });
      return [title, ...marks];
    });
    for (const { name, value, layer: l, part, index, at, size } of diagram.tags) {
      const key = `${part}${l + 1}`;
      const set = (/** @type {number} */ to) => {
        const kept = Math.min(Math.max(Number(to.toFixed(9)), -largest), largest);
        figure.set({ [key]: state[key].with(index, kept) });
      };
      const label = `${name}: ${fixed(value)}`;
      picture.handle(`${key}-${index + 1}`, { at, size, label, ...scrub(value, STEP, set) });
    }

    const reached = pulse.progress * net.length;
    const gates = diagram.tags.filter(({ part }) => part === "W");
    const travellers = diagram.edges.flatMap((edge, k) =>
      edge.from.column === Math.floor(reached)
        ? traveller(edge, held(edge.from), reached % 1, gates[k].at[0])
        : [],
    );
    picture.show(diagram.alt, [
      ...diagram.lines((edge) => held(edge.from) === 0),
      svg("g", {}, ...travellers),
      ...diagram.cards(),
      ...contents,
      ...diagram.words,
    ]);
    update(working, sums(net, values));
    const rounded = diagram.tags.some(({ value }) => fixed(value, 2) !== fixed(value, 9));
    figure.say(
      inWords(net, values),
      rounded ? " The picture's weights and biases are rounded." : "",
    );
  };
});
