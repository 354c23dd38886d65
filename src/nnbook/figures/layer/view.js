/** What does a layer do? Its matrix grows from one row, above its arithmetic, its curve or its edges. */
import { html, output } from "../../kit/dom.js";
import { box, Picture, text } from "../../kit/drawing/picture.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { bracketed, equals, fixed, product, signed } from "../../kit/format.js";
import { activations, forward, layer } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { drawCurve } from "./curve.js";
import { ACTIVATION, arithmetic, EDGES, graph, INPUTS, matrix, ONE_ROW, ROWS } from "./halves.js";

const rowKeys = (/** @type {number} */ i) => [`w${i}1`, `w${i}2`, `b${i}`];

/** @param {import("../../kit/figure.js").State} s */
const build = (s) => [
  layer(
    ROWS.flatMap((i) => [s[`w${i}1`], s[`w${i}2`]]),
    ROWS.map((i) => s[`b${i}`]),
    activations[s.f],
  ),
];

/** The chosen row, spelled out. @param {import("../../kit/figure.js").State} s @param {number} z @param {number} h */
function workingOf(s, z, h) {
  const bias = s[`b${s.row}`];
  const terms = INPUTS.map((j) => [s[`w${s.row}${j}`], s[`x${j}`]]);
  const dot = `${product(terms[0])} + ${terms[1].map(bracketed).join(" · ")}`;
  const comes = s.f === "relu" || z === 0 ? equals(h) : ` ≈ ${fixed(h)}`;
  const last = s.f === "identity" ? `none, so it stays ${fixed(h)}` : `${s.f}(${fixed(z)})${comes}`;
  return `Dot product: ${dot}${equals(z - bias)}\nWith the bias: ${fixed(z - bias)}${signed(bias)}${equals(z)}\nActivation: ${last}`;
}

export default liveFigure((figure) => {
  const picture = figure.main(new Picture(372, 320));
  const curve = figure.add(new Plot(176, 190));
  picture.element.append(curve.element);
  const working = output("working");
  const motion = new Motion(figure);
  /** @param {string} name @param {string[]} keys */
  const group = (name, keys) =>
    html("fieldset", {}, html("legend", {}, name), ...figure.control(...keys));
  figure.side.append(...figure.control("shows"));
  figure.more.append(
    html("div", {}, ...figure.control("row", "f"), html("div", { class: "nn-formula" }, working)),
    group("The input", ["x1", "x2"]),
    ...ROWS.map((i) => group(`Row ${i}`, rowKeys(i))),
  );
  figure.network = () => build(figure.state);

  /** The number that the reader took hold of last, and those that have just changed. */
  let [held, changed] = ["", /** @type {string[]} */ ([])];
  /** @type {import("../../kit/figure.js").State | undefined} */
  let last;
  /** The size at which the parts that stand still were last drawn. */
  let drawnAt = "";
  /** Where a tap chooses a row. @type {{row: number, at: number[]}[]} */
  let targets = [];
  figure.addEventListener("restore", () => {
    held = "";
  });
  picture.onTap((event) => {
    const [x, y] = picture.locate(event);
    const hit = targets.find(({ at }) => Math.abs(at[0] - x) < 30 && Math.abs(at[1] - y) < 18);
    if (hit) figure.set({ row: hit.row });
  });

  return (s) => {
    const moved = Object.keys(s).filter((key) => last && last[key] !== s[key]);
    if (moved.length) {
      changed = moved;
      motion.run(600);
      if (!moved.includes(held) && !rowKeys(s.row).includes(held)) held = "";
    }
    last = s;
    const net = build(s);
    const [{ z, h }] = forward(net, Float64Array.of(s.x1, s.x2));
    targets = [];
    // Words in the text have changed the input, and so every row.
    const everyRow =
      !held && !changed.includes("shows") && INPUTS.every((j) => changed.includes(`x${j}`));

    // With one row there is nothing to pick it out from.
    const alone = s.shows === ONE_ROW;

    /** @type {import("./halves.js").Scene} */
    const scene = {
      s,
      z,
      h,
      lit: (i, j) => !alone && (held.startsWith("x") ? held === `x${j}` : everyRow || i === s.row),
      held,
      pulse: (i, j) =>
        motion.progress < 1 &&
        changed.some((key) => [`w${i}${j}`, `x${j}`, i === s.row && "row"].includes(key))
          ? motion.eased
          : undefined,
      number(half, key, [x, y], [width, height], words = fixed(s[key], 2)) {
        const row = ROWS.find((i) => rowKeys(i).includes(key));
        const tone = key === held ? "accent" : row ? "network" : "ink";
        const { label, ...moves } = figure.scrub(key);
        picture.handle(`${half}-${key}`, {
          ...moves,
          at: [x, y],
          size: [width, Math.max(height, 24)],
          label: `${half}, ${row ? `row ${row}, ` : ""}${label}`,
          choose() {
            held = key;
            figure.set({ row: row ?? figure.state.row });
          },
        });
        const lit = !alone && !held.startsWith("x") && (!row || (row === s.row && !everyRow));
        const reached = key === held || (key.startsWith("w") && held === `x${key[2]}`);
        const face = (/** @type {string} */ look) =>
          box(x - width / 2, y - height / 2, width, height, look);
        return [
          face(`nn-solid nn-${lit || reached ? "glow" : "paper"}`),
          face(`nn-outline nn-${tone} ${key === held ? "nn-wide" : ""}`),
          text(x, y, words, tone),
        ];
      },
      target: (row, at) => targets.push({ row, at }),
    };

    const { width, height } = picture;
    const across = width * 0.49;
    const [first, second] =
      width > 1.7 * height
        ? [
            { x: 1, y: 10, width: across - 4, height: height - 20 },
            { x: across + 28, y: 10, width: width - across - 30, height: height - 14 },
          ]
        : [
            { x: 1, y: 0, width: width - 2, height: 0.37 * height },
            { x: 1, y: 0.39 * height, width: width - 2, height: 0.61 * height - 2 },
          ];
    const marks = matrix(scene, first);
    if (s.shows < ACTIVATION) marks.push(...arithmetic(scene, second));
    if (s.shows === EDGES) marks.push(...graph(scene, second));
    const list = (/** @type {Float64Array} */ all) =>
      `(${[...all].map((v) => fixed(v)).join(", ")})`;
    const dots = z.map((sum, k) => sum - s[`b${k + 1}`]);
    const whole = `The sums z are ${list(z)}. The output is ${list(h)}.`;
    const words = [
      `The dot product is ${fixed(dots[s.row - 1])}. Drag an outlined number sideways.`,
      `Each row gives one dot product: ${list(dots)}.`,
      `With the biases, the sums z are ${list(z)}.`,
      whole,
      `${workingOf(s, z[s.row - 1], h[s.row - 1]).replace(/\n/g, ". ")}.`,
    ][s.shows - 1];
    picture.show(`One layer, as a matrix. ${words}`, marks);
    // While a pulse runs, the picture above is all that changes.
    const size = `${width} ${height} ${curve.width} ${curve.height}`;
    if (!moved.length && size === drawnAt) return;
    drawnAt = size;
    working.value = `${workingOf(s, z[s.row - 1], h[s.row - 1])}\n${whole}`;
    figure.say(words);
    // The curve is a picture of its own, laid over the second area.
    const [left, top] = [(100 * second.x) / width, (100 * second.y) / height];
    curve.element.style.cssText = `left: ${left}%; top: ${top}%`;
    curve.element.hidden = s.shows !== ACTIVATION;
    if (curve.element.hidden) curve.show("", []);
    else drawCurve(curve, net[0].f, z, s.row);
  };
});
