/** Can bends draw anything? Above, a curve and the sum that follows it. Below, the sum's parts. */
import { button, output, row, svg, toned } from "../../kit/dom.js";
import { ramps } from "../../kit/drawing/fares.js";
import { Picture, stroke, text, through } from "../../kit/drawing/picture.js";
import { CLEAR, grid, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { ownPart } from "../../kit/keeping/own-part.js";
import { predict } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { curveOf, END, joinedUp, TOP, throughKnots } from "./curves.js";
import { pen } from "./pen.js";

/** @import {Network} from "../../kit/maths/nn.js" */

const [COARSE, FINE] = [grid(0, END, 192), grid(0, END, 2048)];
/** The height of the line of words over the strip of ramps, and of the one under it. */
const WORDS = 22;

/**
 * Where the network is furthest from the curve. It runs straight from knot to knot.
 * @param {number[]} knots @param {ArrayLike<number>} heights at the knots @param {(x: number) => number} f
 */
function largestGap(knots, heights, f) {
  const network = joinedUp(heights);
  let worst = { x: 0, y: 0, size: -1 };
  for (const x of FINE.concat(knots)) {
    const y = network(x);
    const size = Math.abs(y - f(x));
    if (size > worst.size) worst = { x, y, size };
  }
  return worst;
}

/**
 * The last bias and each weighted ramp, on the x axis of the plot above.
 * @param {Picture} strip @param {Plot} plot @param {Network} net @param {number[]} knots
 * @param {number} shown ramps in the sum @param {boolean} lit whether the last of them stands out
 * @param {number} reach the strip shows values from minus this to this
 */
function drawRamps(strip, { toX, frame: { left, right } }, net, knots, shown, lit, reach) {
  const [top, bottom, bias] = [WORDS, strip.height - WORDS, net[1].b[0]];
  const toY = (/** @type {number} */ y) => top + ((bottom - top) * (1 - y / reach)) / 2;
  const paths = ramps(net, knots)
    .slice(0, Math.ceil(shown))
    .map((ys, i) =>
      through(
        [lit && i >= shown - 1 ? 0 : i, i, knots.length - 1].map((k) => [
          toX(knots[k]),
          toY(ys[k]),
        ]),
      ),
    );
  const bends = paths.map((_, i) => `M${toX(knots[i])} ${toY(0)}h0`);
  const [levels, many] = [[-reach, 0, reach], knots.length > 17];
  const hint = `drag ${right > 400 ? "the ring " : ""}${lit ? "right to add" : "left to remove"} ramps`;
  // The text works through the first two ramps. Each label stands on the side away from the others.
  const named = knots.length > 7 ? 0 : Math.min(paths.length, 2);
  const weights = [...net[1].W.slice(0, named)].map((weight, i) => {
    const x = 0.85 * END;
    const y = toY(weight * (x - knots[i])) + (weight < 0 ? 10 : -10);
    const label = text(toX(x) - 16, y, `slope ${fixed(weight, 2)}`, "unit", "end");
    label.classList.add("nn-label");
    return label;
  });
  strip.show(`The bias of y, and ${count(paths.length, "ramp")}. Each starts at its own bend.`, [
    text(0, 8, `the ramps to add up, on a smaller scale`, "muted", "start"),
    text(left + 4, bottom + 13, `dashed: y's bias, ${fixed(bias, 2)}`, "muted", "start"),
    text(right, bottom + 13, hint, "unit nn-hint", "end"),
    ...levels.map((y) => text(left - CLEAR, toY(y), fixed(y), "muted", "end")),
    stroke(levels.map((y) => `M${left} ${toY(y)}H${right}`).join(""), "grid", "thin"),
    stroke(`M${left} ${top}V${bottom}`, "muted", "thin"),
    stroke(`M${left} ${toY(bias)}H${right}`, "line", "dashed thin"),
    stroke(paths.join(""), "unit", `${many ? "thin" : ""} ${lit ? "faint" : ""}`),
    stroke(lit ? (paths.at(-1) ?? "") : "", "unit", "wide"),
    stroke(bends.join(""), "unit", many ? "dots small" : "dots"),
    ...weights,
  ]);
}

export default liveFigure((figure) => {
  const plot = figure.main(new Plot(210, 180));
  const strip = figure.add(new Picture(168, 140));
  plot.element.after(strip.element);
  const offerPen = pen(figure, plot);
  const all = figure.spec.controls.units.max ?? 0;
  const inSum = () => Math.min(figure.state.joined, figure.state.units);
  figure.valid.joined = (n) => Number.isInteger(n) && n >= 0 && n <= all;
  figure.network = () => throughKnots(curveOf(figure.state), figure.state.units, inSum());

  const motion = new Motion(figure);
  let from = 0;
  /** Ramps join or leave the sum in turn. @param {number} to */
  function join(to, start = inSum()) {
    const { units } = figure.state;
    const joined = Math.min(Math.max(to, 0), units);
    if (joined === start) return;
    from = start;
    figure.set({ joined: joined < units ? joined : all });
    motion.run(Math.min(Math.abs(joined - from) * 900, 6000) / (start ? 3 : 1));
  }
  figure.actions.play = () => join(all, 0);
  const own = ownPart(
    figure,
    ["drawn", "curve"],
    "This browser cannot keep your curve. Copy a link to it, under Share.",
  );
  figure.side.append(
    row(button("Add the ramps one by one", figure.actions.play, true), ...own.buttons),
    ...figure.control("units", "curve"),
  );

  figure.stage.append(own.notice);

  return (state) => {
    const [f, { units }, joined] = [curveOf(state), state, inSum()];
    const moving = motion.progress < 1;
    const along = moving ? Math.min(from + (joined - from) * motion.progress, units) : joined;
    // Each ramp swings in, then rests before the next one starts.
    const shown = Math.floor(along) + Math.sin((Math.PI / 2) * Math.min((along % 1) / 0.7, 1)) ** 2;
    const [net, knots] = [throughKnots(f, units, shown), grid(0, END, units)];
    const ys = predict(net, knots);
    const gap = largestGap(knots, ys, f);
    const [newest, partial] = [Math.ceil(shown) - 1, along < units];

    plot.begin({ from: 0, to: END, label: "x" }, { from: -TOP, to: TOP, label: "y" });
    if (partial && newest >= 0) {
      const [without] = predict(throughKnots(f, units, newest), [END]);
      const wedge = [
        [END, without],
        [knots[newest], ys[newest]],
        [END, ys[units]],
      ].map(([x, y]) => `${plot.toX(x)},${plot.toY(y)}`);
      plot.add(svg("polygon", { points: wedge.join(" "), class: "nn-tint nn-unit" }));
      if (newest)
        plot.line([knots[newest], END], [ys[newest], without], { tone: "unit", look: "thin" });
    }
    plot.line(COARSE, COARSE.map(f), { tone: "ink", label: "curve", look: "dashed" });
    plot.line(knots, ys, {
      tone: "network",
      label: partial ? "sum so far" : "network",
      look: "wide",
    });
    if (units <= 16) plot.dots(knots.slice(0, newest + 1), ys, { tone: "unit" });
    // The first two pieces show how the ramps' slopes add up.
    for (let k = 0; k < Math.min(Math.floor(shown), 2) && units <= 6 && plot.width > 450; k++) {
      const slope = (ys[k + 1] - ys[k]) / knots[1];
      const under = [(knots[k] + knots[k + 1]) / 2, (ys[k] + ys[k + 1]) / 2 - TOP / 3];
      plot.pin(under, `slope ${fixed(slope, 2)}`, "network");
    }
    if (!partial && plot.toY(0) - plot.toY(gap.size) > 3)
      plot.line([gap.x, gap.x], [gap.y, f(gap.x)], { tone: "accent", label: "gap", look: "wide" });
    offerPen();
    plot.end("A curve, and the network that follows it.");

    strip.handle("sum", {
      at: [plot.toX((END * along) / units), strip.height / 2],
      label: `ramps in the sum: ${joined} of ${units}`,
      tone: "unit",
      along: "x",
      drag: (to) => join(Math.round((plot.valuesOf(to)[0] / END) * units)),
      step: (right, up) => join(joined + right + up),
    });
    // The scale suits all the ramps, so that it holds still while they join.
    const ends = ramps(throughKnots(f, units, units), [END]).map(([y]) => Math.abs(y));
    const reach = Math.ceil(1.3 * Math.max(1, Math.abs(f(0)), ...ends)); // with room for the slopes
    drawRamps(strip, plot, net, knots, shown, partial, reach);

    figure.result.ariaLive = moving ? "off" : "polite";
    figure.say(
      "The network is the sum of ",
      toned("unit", `${partial ? `${newest + 1} of ` : ""}${count(units, "ramp")}`),
      " and the bias of y. Its largest ",
      partial ? "gap" : toned("accent", "gap"),
      " to the curve is ",
      output("largest-error", fixed(gap.size)),
      partial && newest >= 0 ? ". The shading shows how far the newest ramp moved the line." : ".",
    );
  };
});
