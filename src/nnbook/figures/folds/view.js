/** Why go deep? A deep network's zigzag, above a wide layer's try at it or the fold that explains it. */
import { button, enable, output, row, toned } from "../../kit/dom.js";
import { Picture, stroke, text, through } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { layer, predict, relu } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { drawPaper } from "./paper.js";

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

export default liveFigure((figure) => {
  const picture = figure.main(new Picture(372, 330));
  const motion = new Motion(figure);
  figure.actions.add = () => {
    figure.set({ paper: true });
    figure.adjust({ layers: figure.state.layers + 1 });
  };
  const add = button("Add a layer", figure.actions.add, true);
  figure.side.append(row(add, ...figure.control("paper")), ...figure.control("layers", "x"));
  figure.network = () => folding(figure.state.layers);
  let before = figure.state;

  return (state) => {
    const { layers, x, paper } = state;
    if (paper && (layers !== before.layers || !before.paper)) motion.run(2400);
    before = state;
    enable(add, layers < figure.spec.controls.layers.max);
    const { width, height } = picture;
    const values = Array.from({ length: layers + 1 }, (_, k) => after(k, [x])[0]);
    const [{ xs, ys, pieces }, units] = [stage(layers), 2 * layers];

    const [left, right, tall] = [18, width - 16, height / 2 - 46];
    const [deep, wide] = [tall + 26, 2 * tall + 62];
    /** @param {number} across @param {number} y @param {number} floor */
    const place = (across, y, floor) => [left + across * (right - left), floor - y * tall];
    /** The zigzag's first so many pieces. @param {number} floor @param {number} some */
    const zigzag = (floor, some) =>
      through(xs.filter((at) => at <= some / pieces).map((at, i) => place(at, ys[i], floor)));
    /** @param {number} floor @param {string} words @param {string} tone */
    const frame = (floor, words, tone) => [
      text(0, floor - tall - 16, words, `${tone} nn-label`, "start"),
      stroke(`M${left} ${floor - tall}V${floor}H${right}`, "muted", "thin"),
      ...[0, 1].map((y) => text(left - 6, floor - y * tall, `${y}`, "muted", "end")),
    ];
    const names = Array.from({ length: paper && pieces <= 4 ? pieces : 0 }, (_, k) => {
      const [across] = place((k + (k % 2 ? 0.4 : 0.6)) / pieces, 0, deep);
      return text(across, deep - 12, `piece ${k + 1}`, "network nn-label");
    });
    const [dot, look] = [place(x, values[layers], deep), pieces > 64 ? "thin" : ""];
    picture.handle("x", {
      ...figure.scrub("x"),
      at: dot,
      tone: "accent",
      along: "x",
      drag: ([across]) => figure.adjust({ x: (across - left) / (right - left) }),
    });
    const deeply = `${units} units in ${count(layers, "hidden layer")}`;
    // A wide layer spends one unit on each piece, so it gets only part of the way.
    const below = paper
      ? drawPaper(width, deep + 22, height - 60, values, motion.progress)
      : [
          ...frame(wide, `Wide: ${units} units in 1 hidden layer, ${units} pieces`, "ink"),
          stroke(zigzag(wide, pieces), "grid", look),
          stroke(zigzag(wide, units), "ink", look),
          text(
            0.8 * right,
            wide - tall / 2,
            units < 0.6 * pieces ? "no units left for these" : "",
            "muted nn-label",
          ),
        ];
    const folded = paper ? "A strip of paper is folded and stretched. " : "";
    picture.show(`${folded}${deeply} draw ${pieces} pieces.`, [
      ...frame(
        deep,
        paper ? "y: where the point ends up" : `Deep: ${deeply}, ${fixed(pieces)} pieces`,
        "network",
      ),
      stroke(zigzag(deep, pieces), "network", look),
      stroke(`M${dot.join(" ")}h0`, "accent", "dots"),
      ...["0", paper ? "x: where it starts" : "x = ½", "1"].map((words, i) =>
        text(place(i / 2, 0, 0)[0], (paper ? deep : wide) + 14, words, "muted"),
      ),
      ...names,
      ...below,
    ]);
    figure.say(
      `${deeply} draw `,
      output("pieces", fixed(pieces)),
      " pieces. The ring is at ",
      toned("accent", `x = ${fixed(x)}`),
      ", y\u00a0=\u00a0",
      output("y", fixed(values[layers])),
      paper ? "." : `. One wide layer needs ${fixed(pieces)} units for the whole zigzag.`,
      paper && layers === 2 ? ` The first fold had taken it to ${fixed(values[1])}.` : "",
      pieces > width / 3 ? " The pieces are so fine that they run together." : "",
    );
  };
});
