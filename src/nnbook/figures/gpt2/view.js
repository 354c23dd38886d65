/** Where is this chapter in GPT-2? The way from text to scores, one block opened, and a count. */
import { output, svg } from "../../kit/dom.js";
import { box, Picture, stroke, text } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { Motion } from "../../kit/motion.js";
import { arrow, cells, closed, opened, upTo } from "./parts.js";

/**
 * What comes before and after the blocks: beside them, or above them where it is narrow.
 * @param {number} width @param {number} y the height of the blocks @param {boolean} wide
 * @param {string} words
 */
function ends(width, y, wide, words) {
  const [row, vectors, scores] = wide ? [y, 128, width - 44] : [62, 128, width - 8];
  const [names, anchor] = wide ? [scores, "middle"] : [width - 22, "end"];
  const lines = wide ? [y + 50, y + 66] : [row - 8, row + 8];
  return [
    text(43, row - 48, "text", "ink nn-label"),
    box(1, row - 16, 84, 32, "nn-outline nn-line"),
    text(43, row, words),
    arrow(`M89 ${row}H104`),
    text(vectors, row - 48, "vectors", "ink nn-label"),
    ...words.split(" ").flatMap((_, k) => cells(vectors + 14 * (k - 1), row, 5, "line")),
    arrow(
      wide ? `M152 ${y}H168` : `M${vectors} ${row + 27}v7q0 8 -8 8H10q-8 0 -8 8V${y - 8}q0 8 8 8h5`,
    ),
    wide
      ? arrow(`M${width - 88} ${y}H${scores - 10}`)
      : arrow(`M${width - 16} ${y}q8 0 8 -8V${row + 42}`, "up"),
    text(wide ? scores : width - 1, row - 48, "scores", "ink nn-label", anchor),
    ...cells(scores, row, 7, "line"),
    text(names, lines[0], "one for each", "muted", anchor),
    text(names, lines[1], "word piece", "muted", anchor),
  ];
}

export default liveFigure((figure) => {
  const { blocks, sizes, pieces, one_block: oneBlock, whole } = figure.given;
  const picture = figure.main(new Picture(412, 490));
  const motion = new Motion(figure);
  figure.side.append(...figure.control("block"));
  /** The opening slides from one block to the next. */
  let [from, to, shown] = [0, 0, 0];

  return ({ block }) => {
    if (block !== to) {
      if (to) motion.run(120 + 90 * Math.abs(block - shown));
      [from, to] = [shown || block, block];
    }
    shown = from + (block - from) * motion.eased;

    const { width, height } = picture;
    const wide = width > 520;
    const [y, first, last] = wide ? [60, 172, width - 92] : [166, 17, width - 17];
    const pitch = (last - first) / blocks;
    const x = (/** @type {number} */ n) => first + (n - 0.5) * pitch;
    const [top, bar, across] = [y + (wide ? 92 : 76), height - 24, Math.min(width - 2, 460)];
    const left = (width - across) / 2;
    const slice = (width * oneBlock) / whole;
    const [here, half] = [x(shown), 0.39 * pitch];

    picture.handle("marker", {
      at: [x(block), y + 50],
      label: `the marker, at block ${block}`,
      tone: "network",
      along: "x",
      drag: ([to]) => figure.adjust({ block: (to - first) / pitch + 0.5 }),
      step: (right, up) => figure.advance(right + up),
    });
    picture.show(
      `Text becomes vectors, passes ${blocks} blocks, and ends as ${fixed(pieces)} scores, one for each next piece of a word. Block ${block} is open: attention, then two layers, ${sizes.join(" to ")}.`,
      [
        ...ends(width, y, wide, figure.given.text),
        text((first + last) / 2 + (wide ? 0 : 30), y - 48, `${blocks} blocks`, "ink nn-label"),
        svg("path", {
          d: `M${here - half} ${y + 32}h${2 * half}C${here + half} ${top - 8} ${left + across} ${top - 26} ${left + across - 3} ${top}H${left + 3}C${left} ${top - 26} ${here - half} ${top - 8} ${here - half} ${y + 32}`,
          class: "nn-tint nn-network",
        }),
        stroke(`M${x(1)} ${y}H${x(blocks)}`, "line", "thin"),
        ...upTo(blocks).flatMap((k) => closed(x(k + 1), y, 2 * half, k < Math.round(shown))),
        stroke(`M${x(1)} ${y + 50}H${x(blocks)}`, "network", "faint"),
        ...opened(left, top, across, bar - 44 - top, sizes, `block ${block}`),
        text(0, bar - 14, `${fixed(block * oneBlock)} parameters`, "network nn-label", "start"),
        text(width, bar - 14, `of ${fixed(whole)}`, "muted", "end"),
        svg("rect", { y: bar, width, height: 22, class: "nn-tint nn-line", "data-bar": "whole" }),
        svg("rect", {
          y: bar,
          width: blocks * slice,
          height: 22,
          class: "nn-solid nn-network nn-faint",
        }),
        svg("rect", {
          y: bar,
          width: shown * slice,
          height: 22,
          class: "nn-solid nn-network",
          "data-bar": "counted",
        }),
        stroke(
          upTo(blocks)
            .map((k) => `M${(k + 1) * slice} ${bar}v22`)
            .join(""),
          "paper",
        ),
        text(
          (width + blocks * slice) / 2,
          bar + 11,
          wide ? "attention, vectors and the rest" : "the rest",
        ),
      ],
    );
    figure.say(
      `In ${count(block, "block")}, this chapter's layers hold `,
      output("counted", fixed(block * oneBlock)),
      ` of GPT-2 small's ${fixed(whole)} parameters: ${fixed((100 * block * oneBlock) / whole, 0)} per cent.`,
    );
  };
});
