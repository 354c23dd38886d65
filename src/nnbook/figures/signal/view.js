/**
 * Why small? The size of a signal after each of many ReLU layers. With no biases, scaling every
 * weight by s scales layer n's output by sⁿ, so one run at deviation 1 gives every other run.
 */
import { button, output, row, svg } from "../../kit/dom.js";
import { widthOf } from "../../kit/drawing/labels.js";
import { Picture, stroke, text } from "../../kit/drawing/picture.js";
import { CLEAR, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { fixed, short } from "../../kit/format.js";
import { Motion } from "../../kit/motion.js";

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} look */
const slab = (x, y, width, height, look) => svg("rect", { x, y, width, height, class: look });

export default liveFigure((figure) => {
  /** @type {{sizes: number[], presets: Record<string, number>, holds: number[]}} */
  const { sizes, presets, holds } = figure.given;
  const depth = sizes.length - 1;
  /** @type {number[]} */
  const scales = (figure.spec.controls.scale.options ?? []).map(([, scale]) => scale);
  const signalAt = (/** @type {number} */ scale) => sizes.map((size, n) => size * scale ** n);
  const fateOf = (/** @type {number} */ size) =>
    size < holds[0] ? "vanishes" : size > holds[1] ? "explodes" : "holds";
  const plot = figure.main(new Plot(272, 250));
  const strip = figure.add(new Picture(100, 84));
  figure.stage.prepend(strip.element);
  const motion = new Motion(figure);
  figure.actions.send = () => motion.run(1400);
  const examples = Object.entries(presets).map(([label, scale]) =>
    button(label, () => {
      figure.set({ scale });
      figure.actions.send();
    }),
  );
  figure.side.append(row(...examples), ...figure.control("scale"));

  /** Takes the deviation whose signal ends nearest to this size. @param {number} size */
  function aim(size) {
    const gap = (/** @type {number} */ scale) => Math.abs(Math.log(signalAt(scale)[depth] / size));
    figure.set({ scale: scales.reduce((a, b) => (gap(b) < gap(a) ? b : a)) });
  }

  /** The sizes as plain bars, above their layers. One that does not fit gets a point. @param {number[]} signal */
  function drawBars(signal) {
    const { left, right } = plot.frame;
    const [top, floor, most] = [26, strip.height - 12, 2];
    const [unit, width] = [(floor - top) / most, 0.7 * (plot.toX(1) - plot.toX(0))];
    const bars = signal.map((size, n) => {
      const height = unit * Math.min(size, most);
      const tip = size > most ? `l${width / 2} -8l${width / 2} 8` : `h${width}`;
      const d = `M${plot.toX(n) - width / 2} ${floor}v${-height.toFixed(2)}${tip}V${floor}z`;
      return svg("path", { d, class: `nn-solid nn-${n ? "network" : "line"}` });
    });
    const title = "the signal after each layer";
    const over = signal.some((size) => size > most) ? "↑ off the chart" : "";
    strip.show("The size of the signal after each layer, as bars.", [
      text(0, 7, title, "muted", "start"),
      text(widthOf(title) + 12, 7, over, "network", "start"),
      text(left - CLEAR, floor - unit, "1", "muted", "end"),
      text(left - CLEAR, floor, "0", "muted", "end"),
      stroke(`M${left} ${floor}H${right}`, "muted", "thin"),
      stroke(`M${left} ${floor - unit}H${right}`, "line", "thin dashed"),
      ...bars,
    ]);
  }

  function drawZones() {
    const { left, right, top, bottom } = plot.frame;
    const [low, high] = holds.map(plot.toY);
    const names = [
      text(left + 10, top + 14, "too large", "accent", "start"),
      text(left + 10, bottom - 14, "too small", "ink", "start"),
    ];
    for (const name of names) name.classList.add("nn-label");
    plot.add(
      slab(left, top, right - left, high - top, "nn-tint nn-accent"),
      slab(left, low, right - left, bottom - low, "nn-tint nn-muted"),
      ...names,
    );
  }

  return ({ scale }) => {
    const signal = signalAt(scale);
    const end = signal[depth];
    const fate = fateOf(end);
    const factor = short(end ** (1 / depth), 3);
    const passed = signal.slice(0, 1 + Math.floor(motion.progress * depth));
    const layers = [...passed.keys()];

    plot.begin(
      { from: -0.7, to: depth + 1.5, label: "layer" },
      { from: 1e-31, to: 1e25, label: "the same, on a scale of powers of ten", log: true },
    );
    drawZones();
    plot.line([...signal.keys()], signal, { tone: "network", look: "thin faint" });
    plot.line(layers, passed, { tone: "network", look: "wide" });
    plot.dots(layers, passed, { tone: "network", look: "small" });
    // On a phone this name would push the others away from their lines.
    const wide = plot.width > 450;
    const outward = signal[depth / 2] * { vanishes: 1e-7, holds: 1e-4, explodes: 1e5 }[fate];
    const name = `weight size ${fixed(scale, 3)}${fate === "holds" ? ": steady" : ""}`;
    if (wide) plot.pin([depth / 2, outward], name, "network");
    plot.name([depth, end], short(end, 2), "network");
    for (const other of Object.values(presets).filter((each) => each !== scale)) {
      const line = signalAt(other);
      // Beside its line, a name could seem to lie in the wrong zone. So it stands in a gap.
      const at = Math.round((wide ? 0.78 : 0.55) * depth);
      const words = `${wide ? "weight size " : ""}${fixed(other, 3)}`;
      const gap = Math.floor((0.5 * widthOf(words)) / (plot.toX(1) - plot.toX(0)));
      for (const part of [[0, at - gap + 1], [at + gap]])
        plot.line([...line.keys()].slice(...part), line.slice(...part), {
          tone: "line",
          look: "thin dashed",
        });
      plot.pin([at, line[at]], words, "line");
    }
    plot.handle("end", {
      at: [depth, end],
      label: `the signal after the last layer: ${short(end, 2)}`,
      tone: "network",
      along: "y",
      drag: ([, size]) => aim(size),
      step: (right, up) => figure.advance(right + up),
    });
    plot.end(`The signal ${fate} on its way through the layers.`);
    drawBars(passed);
    figure.say(
      `The signal ${fate}. Each layer multiplies it by about ${factor}, and after ${depth} its size is `,
      output("size", short(end, 2)),
      ".",
    );
  };
});
