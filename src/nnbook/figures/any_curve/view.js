/** Can bends draw anything? Above, a curve and the sum that follows it. Below, the sum's parts. */
import { button, output, row, toned } from "../../kit/dom.js";
import { Picture } from "../../kit/drawing/picture.js";
import { grid, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { ownPart } from "../../kit/keeping/own-part.js";
import { predict } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { curveOf, END, joinedUp, TOP, throughKnots } from "./curves.js";
import { pen } from "./pen.js";
import { drawRamps, trackOf } from "./ramps.js";

const [COARSE, FINE] = [grid(0, END, 192), grid(0, END, 2048)];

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

export default liveFigure((figure) => {
  const plot = figure.main(new Plot(210, 180));
  const strip = figure.add(new Picture(168, 150));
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
    plot.line(COARSE, COARSE.map(f), { tone: "ink", label: "curve", look: "dashed" });
    plot.line(knots, ys, {
      tone: "network",
      label: partial ? "sum" : "network",
      look: "wide",
    });
    if (units <= 16) plot.dots(knots.slice(0, newest + 1), ys, { tone: "unit" });
    if (!partial && plot.toY(0) - plot.toY(gap.size) > 3)
      plot.line([gap.x, gap.x], [gap.y, f(gap.x)], { tone: "accent", label: "gap", look: "wide" });
    offerPen();
    plot.end("A curve, and the network that follows it.");

    const track = trackOf(strip);
    strip.handle("sum", {
      at: [track.from + (track.length * along) / units, track.level],
      label: `ramps in the sum: ${joined} of ${units}`,
      tone: "unit",
      along: "x",
      drag: ([x]) => join(Math.round(((x - track.from) / track.length) * units)),
      step: (right, up) => join(joined + right + up),
    });
    drawRamps(strip, throughKnots(f, units, units), newest + 1);

    figure.result.ariaLive = moving ? "off" : "polite";
    figure.say(
      "The network is the sum of ",
      toned("unit", `${partial ? `${newest + 1} of ` : ""}${count(units, "ramp")}`),
      ` and a bias of ${fixed(net[1].b[0], 2)}. Its largest `,
      partial ? "gap" : toned("accent", "gap"),
      " to the curve is ",
      output("largest-error", fixed(gap.size)),
      ".",
    );
  };
});
