/** How do derivatives pass back through a layer? Each block of them stands under its numbers. */
import { button, enable, row as inRow, svg } from "../../kit/dom.js";
import { box, Picture, text } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { bracketed, fixed, product } from "../../kit/format.js";
import { forward, layer, relu } from "../../kit/maths/nn.js";

/** The middles of the five blocks, and of the signs between them, in eighths of the width. */
const [BLOCKS, SIGNS] = [
  [1, 2.9, 4.3, 5.75, 7.5],
  [2.2, 3.6, 5.02, 6.62],
];
/** The step that finds each block of derivatives. @type {Record<string, number>} */
const FOUND = { d_h: 1, d_z: 2, d_b: 2, d_W: 3, d_x: 4 };

/** @type {Record<string, string>} */
const HEADINGS = { x: "input x", h: "output h" };

/** @param {number[]} values */
const listed = (values) => `(${values.map((each) => fixed(each)).join(", ")})`;

export default liveFigure((figure) => {
  /** @type {{W: number[][], b: number[], x: number[], d_h: number[]}} */
  const { W, b, x, d_h } = figure.given;
  const picture = figure.main(new Picture(350, 216));
  const back = button("Backward", () => figure.adjust({ step: figure.state.step + 1 }), true);
  figure.side.append(inRow(back), ...figure.control("step", "row", "column"));
  const net = [layer(W.flat(), b, relu)];
  figure.network = () => net;

  const [{ z, h }] = forward(net, Float64Array.from(x));
  const d_z = d_h.map((d, i) => (z[i] > 0 ? d : 0));
  const d_W = d_z.map((d) => x.map((input) => d * input));
  const d_x = x.map((_, j) => d_z.reduce((sum, d, i) => sum + d * W[i][j], 0));
  const bands = [
    { W, x, b, z: [...z], h: [...h] },
    { d_W, d_x, d_b: d_z, d_z, d_h },
  ];

  return ({ step, row, column }) => {
    const [r, c] = [row - 1, column - 1];
    enable(back, step < FOUND.d_x);
    const off = (/** @type {number} */ i) => z[i] <= 0;
    /** The numbers that take part in this step, by block. @type {Record<string, (i: number, j: number) => boolean>} */
    const lit = /** @type {any[]} */ ([
      { d_h: () => true },
      { d_h: off, z: off, d_z: off },
      { d_z: at(r, 0), x: at(c, 0), d_W: at(r, c) },
      { d_z: () => true, W: inColumn(c), d_x: at(c, 0) },
    ])[step - 1];
    const { width, height } = picture;
    const [unit, pitch] = [width / 8, Math.min((height / 2 - 26) / W.length, 46)];

    const wide = width > 480;
    const marks = bands.flatMap((blocks, band) => {
      const top = (band * height) / 2;
      const middle = top + 22 + (W.length * pitch) / 2;
      const signs = band ? ["", "", ...(step > 1 ? "=←" : [])] : [..."·+=→"];
      return [
        text(SIGNS[3] * unit, middle - 14, wide ? ["ReLU", "gate"][band] : "", "muted"),
        ...signs.map((sign, k) => text(SIGNS[k] * unit, middle, sign, band ? "accent" : "ink")),
        ...Object.entries(blocks).flatMap(([name, values], k) => {
          const known = !(FOUND[name] > step);
          const tone = FOUND[name] === step ? "accent" : lit[name] ? "ink" : "muted";
          // Where there is room, the multiplication table shows its factors as it is filled.
          const factors = (/** @type {number} */ i, /** @type {number} */ j) =>
            unit > 64 && name === "d_W" && step === FOUND.d_W
              ? `${fixed(d_z[i])}×${fixed(x[j])} = `
              : "";
          const rows = [...values].map((each, i) =>
            [each].flat().map((value, j) => (known ? factors(i, j) + fixed(value) : "?")),
          );
          const cells = block(rows, [BLOCKS[k] * unit, middle], [unit, pitch], tone, lit[name]);
          return [
            text(BLOCKS[k] * unit, top + 11, (wide && HEADINGS[name]) || name, tone),
            svg("g", { "data-block": known && name }, ...cells),
          ];
        }),
      ];
    });
    const chosen = [(BLOCKS[0] - 1 + c) * unit + 2, 24 + r * pitch];
    // The weight has a part in one step only. In the others it is marked once a hand has chosen it.
    if (
      step === FOUND.d_W ||
      row !== figure.spec.start.row ||
      column !== figure.spec.start.column
    ) {
      marks.push(box(chosen[0], chosen[1], unit - 4, pitch - 4, "nn-outline nn-network"));
    }
    /** Choosing a weight shows a step in which it has a part. @param {number} right @param {number} down */
    const choose = (right, down) =>
      figure.adjust({ column: column + right, row: row + down, step: Math.max(step, FOUND.d_W) });
    picture.handle("weight", {
      at: [chosen[0] + unit / 2 - 2, chosen[1] + pitch / 2 - 2],
      size: [unit, pitch],
      label: `the weight in row ${row} and column ${column}`,
      drag: (_, [right, down]) => choose(right / unit, down / pitch),
      step: (right, up) => choose(right, -up),
    });
    const paths = d_z.map((d, i) => `${(i ? bracketed : fixed)(d)} · ${bracketed(W[i][c])}`);
    const words = [
      `The derivatives for the outputs arrive: ${listed(d_h)}.`,
      `The derivatives pass only where the sum z is positive, which leaves ${listed(d_z)}.`,
      `For the outlined weight, its row's d_z times its input gives the derivative: ${product([d_z[r], x[c]])} = ${fixed(d_W[r][c])}.`,
      `d_z times column ${column} of W: ${paths.join(" + ")} = ${fixed(d_x[c])}.`,
    ][step - 1];
    picture.show(`A layer as a matrix, with the derivatives under their numbers. ${words}`, marks);
    figure.say(words);
  };
});

/** @param {number} row @param {number} column @returns {(i: number, j: number) => boolean} */
const at = (row, column) => (i, j) => i === row && j === column;
/** @param {number} column @returns {(i: number, j: number) => boolean} */
const inColumn = (column) => (_, j) => j === column;

/**
 * @param {string[][]} rows @param {number[]} middle @param {number[]} size of one box
 * @param {string} tone @param {(i: number, j: number) => boolean} [lit]
 */
function block(rows, [x, y], [width, height], tone, lit) {
  return rows.flatMap((row, i) =>
    row.flatMap((value, j) => {
      const [left, top] = [x + (j - row.length / 2) * width, y + (i - rows.length / 2) * height];
      const face = (/** @type {string} */ look) =>
        box(left + 2, top + 2, width - 4, height - 4, look);
      return [
        face(`nn-solid nn-${lit?.(i, j) ? "glow" : "paper"}`),
        face(`nn-outline nn-${tone === "muted" ? "grid" : tone}`),
        text(left + width / 2, top + height / 2, value, tone),
      ];
    }),
  );
}
