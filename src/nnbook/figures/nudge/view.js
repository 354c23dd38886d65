/** Why not just nudge? One square for each forward pass that a step costs, by either method. */
import { output, svg } from "../../kit/dom.js";
import { box, Picture, stroke, text } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { chordPanels } from "./chord.js";

/** The squares on one sheet. Larger counts are drawn as a pile of sheets. */
const SHEET = 1000;
/** A drag of this many units moves to the next size. */
const NOTCH = 24;
/** The width of the size, and of the arrow on each side of it. */
const [GRIP, ARROW] = [190, 40];
/** @type {[string, number][]} in milliseconds */
const SPANS = [
  ["year", 365.25 * 864e5],
  ["day", 864e5],
  ["hour", 36e5],
  ["minute", 6e4],
  ["second", 1e3],
];

/** @param {number} ms */
function duration(ms) {
  const [name, length] = SPANS.find(([, length]) => ms >= length) ?? ["millisecond", 1];
  return `about ${count(Number((ms / length).toPrecision(2)), name)}`;
}

/** @param {number} n @param {number} top @param {number} columns @param {number} pitch @param {string} tone */
function squares(n, top, columns, pitch, tone) {
  const side = (0.78 * pitch).toFixed(1);
  const each = Array.from({ length: n }, (_, k) => {
    const [x, y] = [(k % columns) * pitch, top + Math.floor(k / columns) * pitch];
    return `M${x.toFixed(1)} ${y.toFixed(1)}h${side}v${side}h-${side}z`;
  });
  return svg("path", { d: each.join(""), class: `nn-solid nn-${tone}` });
}

/** @param {number} middle of the picture @param {number} way −1 or 1 */
function arrow(middle, way) {
  const x = middle + (way * (GRIP + ARROW)) / 2;
  const face = box(x - ARROW / 2, 2, ARROW, 28, "nn-node nn-thin nn-muted");
  return svg("g", { "data-way": way }, face, text(x, 16, way < 0 ? "‹" : "›"));
}

export default liveFigure((figure) => {
  const { cost } = figure.given;
  const sizes = (figure.spec.controls.size.options ?? []).map(([, size]) => size);
  const picture = figure.main(new Picture(300, 250));
  figure.side.append(...figure.control("size"));
  const drawChord = chordPanels(figure);
  picture.onTap(({ target }) => {
    const way = /** @type {Element} */ (target).closest("[data-way]")?.getAttribute("data-way");
    if (way) figure.advance(Number(way));
  });

  return (state) => {
    const { size, side } = state;
    const { width, height } = picture;
    const passes = side === "both" ? 2 * size : size + 1;
    const piled = passes > 2 * SHEET;
    const [drawn, depth] = piled ? [SHEET, Math.round(Math.log10(passes / SHEET))] : [passes, 0];
    const [top, room] = [112, height - 114 - (piled ? 20 + 3 * depth : 0)];
    let columns = Math.ceil(width / 22);
    while ((Math.ceil(drawn / columns) * width) / columns > room && columns < drawn) columns++;
    const pitch = width / columns;
    const bottom = top + Math.ceil(drawn / columns) * pitch;
    const pile = Array.from(
      { length: depth },
      (_, k) => `M${3 * k} ${bottom + 2 + 3 * k}H${width - 3 * k}`,
    );

    const label = count(size, "parameter");
    const move = (/** @type {number} */ by) =>
      figure.set({
        size: sizes[Math.min(Math.max(sizes.indexOf(size) + by, 0), sizes.length - 1)],
      });
    picture.handle("size", {
      at: [width / 2, 16],
      size: [GRIP, 32],
      along: "x",
      label,
      drag: (_, [right]) => move(Math.round(right / NOTCH)),
      step: (right, up) => move(right + up),
    });
    const nudging = `nudging: ${count(passes, "pass", "passes")}`;
    const sweeping = `backpropagation: about ${cost} passes`;
    picture.show(`One square for each forward pass, with ${label}. ${sweeping}; ${nudging}.`, [
      ...[-1, 1].map((way) => arrow(width / 2, way)),
      text(width / 2, 16, label),
      text(0, 50, sweeping, "network", "start"),
      squares(cost, 62, columns, pitch, "network"),
      text(0, top - 12, nudging, "accent", "start"),
      squares(drawn, top, columns, pitch, "accent"),
      stroke(pile.join(""), "accent", "thin"),
      text(
        width / 2,
        bottom + 3 * depth + 11,
        piled ? `${fixed(SHEET)} squares, ${fixed(passes / SHEET, 0)} times over` : "",
        "muted",
      ),
    ]);
    figure.say(
      "Each square is the work of one forward pass. At a millisecond each, a step by nudging takes ",
      output("nudging", duration(passes)),
      ", and by backpropagation ",
      output("sweeping", duration(cost)),
      ".",
    );
    drawChord(state);
  };
});
