/** Why go deep? One row for each stage: a layer folds the row above it at ½, and stretches it. */
import { button, enable, output, row, svg, toned } from "../../kit/dom.js";
import { Picture, stroke, text, through } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { Motion } from "../../kit/motion.js";
import { layer, predict, relu } from "../../kit/twin/nn.js";

/** @param {number} layers */
const folding = (layers) => [
  ...Array.from({ length: layers }, (_, l) => layer(l ? [2, -4, 2, -4] : [1, 1], [0, -0.5], relu)),
  layer([2, -4], [0]),
];

/** What so many layers make of these inputs. @param {number} layers @param {number[]} xs */
const after = (layers, xs) => (layers ? Array.from(predict(folding(layers), xs)) : xs);

/** @type {{xs: number[], ys: number[], pieces: number}[]} */
const stages = [];
/** @param {number} layers */
function stage(layers) {
  if (stages[layers]) return stages[layers];
  const xs = grid(0, 1, 2 ** (layers + 1));
  const ys = after(layers, xs);
  const bends = xs.slice(2).filter((_, k) => ys[k + 2] - ys[k + 1] !== ys[k + 1] - ys[k]);
  stages[layers] = { xs, ys, pieces: bends.length + 1 };
  return stages[layers];
}

/** A height on its way through a layer: the top half turns over, then all doubles. @param {number} y @param {number} progress */
function partWay(y, progress) {
  /** @param {number} from @param {number} to */
  const swing = (from, to) =>
    Math.cos(Math.PI * Math.min(Math.max((progress - from) / (to - from), 0), 1));
  return (y > 0.5 ? 0.5 + (y - 0.5) * swing(0.1, 0.6) : y) * (1.5 - swing(0.65, 1) / 2);
}

/** @param {Parameters<typeof text>} parts */
function label(...parts) {
  const element = text(...parts);
  element.classList.add("nn-label");
  return element;
}

export default liveFigure((figure) => {
  const picture = figure.main(new Picture(372, 330));
  const motion = new Motion(figure);
  figure.actions.add = () => figure.adjust({ layers: figure.state.layers + 1 });
  const add = button("Add a layer", figure.actions.add, true);
  figure.side.append(row(add), ...figure.control("layers", "x"));
  figure.network = () => folding(figure.state.layers);
  let before = figure.state.layers;

  return ({ layers, x }) => {
    if (layers > before) motion.run(1500);
    else if (layers < before) motion.finish();
    before = layers;
    enable(add, layers < figure.spec.controls.layers.max);
    const { width, height } = picture;
    const [left, right, top, bottom] = [width > 480 ? 84 : 72, width - 50, 22, height - 24];
    const pitch = (bottom - top) / (layers + 1);
    const tall = pitch - Math.min(18, pitch / 4);
    const toX = (/** @type {number} */ at) => left + at * (right - left);
    const values = Array.from({ length: layers + 1 }, (_, k) => after(k, [x])[0]);

    const rows = values.flatMap((value, k) => {
      const floor = top + (k + 1) * pitch - 4;
      const toY = (/** @type {number} */ y) => floor - y * tall;
      const [{ xs, ys, pieces }, last] = [stage(k), k === layers];
      const moving = last && motion.progress < 1;
      const heights = moving ? after(k - 1, xs).map((y) => partWay(y, motion.progress)) : ys;
      const dot = [toX(x), toY(moving ? partWay(values[k - 1], motion.progress) : value)];
      const tone = last ? "network" : k ? "unit" : "ink";
      if (last || k === 0)
        picture.handle(last ? "y" : "x", {
          ...figure.scrub("x"),
          at: dot,
          tone: "accent",
          along: "x",
          drag: ([across]) => figure.adjust({ x: (across - left) / (right - left) }),
        });
      const [side, anchor] = x > 0.8 ? [-17, "end"] : [17, "start"];
      const folds = !last || moving;
      const flap = { x: left, y: toY(1), width: right - left, height: folds ? tall / 2 : 0 };
      return [
        svg("rect", { ...flap, class: "nn-tint nn-line" }),
        stroke(`M${left} ${toY(1)}V${floor}H${right}`, "muted", "thin faint"),
        stroke(folds ? `M${left} ${toY(0.5)}H${right}` : "", "muted", "thin dashed"),
        stroke(
          through(xs.map((at, i) => [toX(at), toY(heights[i])])),
          tone,
          pieces > 32 ? "thin" : last ? "wide" : "",
        ),
        stroke(`M${dot[0]} ${dot[1]}h0`, "accent", "dots"),
        text(0, toY(0.5), k ? `layer ${k}` : "input x", tone, "start"),
        ...(tall > 44 ? ["0", "½", "1"] : []).map((words, i) =>
          text(left - 6, toY(i / 2), words, "muted", "end"),
        ),
        label(width - 2, toY(0.5), fixed(pieces), tone, "end"),
        label(
          dot[0] + side,
          Math.min(Math.max(dot[1], toY(1) + 7), floor - 7),
          moving ? "" : fixed(value),
          "accent",
          anchor,
        ),
      ];
    });
    const { pieces } = stage(layers);
    picture.show(`Each layer folds the line before it. The last draws ${pieces} straight pieces.`, [
      text(width > 480 ? left : 0, 8, "a layer folds the shaded half down", "muted", "start"),
      text(width - 2, 8, "pieces", "muted", "end"),
      stroke(`M${toX(x)} ${top}V${bottom}`, "accent", "thin faint"),
      ...rows,
      ...["0", "x = ½", "1"].map((words, i) => text(toX(i / 2), bottom + 14, words, "muted")),
    ]);
    figure.say(
      `${2 * layers} units in ${count(layers, "layer")} draw `,
      output("pieces", fixed(pieces)),
      " pieces, and send ",
      toned("accent", `x = ${fixed(x)}`),
      " to y = ",
      output("y", fixed(values[layers])),
      `. One wide layer takes ${fixed(pieces)} units.`,
    );
  };
});
