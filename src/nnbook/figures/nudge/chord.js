/** How good is a nudge? Its chord against the tangent, and its miss at every size. */
import { html, output, update } from "../../kit/dom.js";
import { grid, Plot } from "../../kit/drawing/plot.js";
import { fixed, short } from "../../kit/format.js";
import { ride } from "../../kit/maths/capped.js";

/** Below this a miss is drawn on the axis. */
const FLOOR = 1e-12;

/** @param {import("../../kit/figure.js").Figure} figure @returns {(state: import("../../kit/figure.js").State) => void} */
export function chordPanels(figure) {
  const { p, nudges, rides } = figure.given;
  const plot = figure.add(new Plot(210, 190));
  const misses = figure.add(new Plot(170));
  const verdict = html("p");
  figure.panel(plot.element, ...figure.control("nudge"), verdict);
  figure.panel(misses.element, ...figure.control("parameter", "side", "ride"));

  return ({ parameter, nudge, side, ride: name }) => {
    const [km, fare] = rides[name];
    const loss = (/** @type {number} */ by) =>
      ride({ ...p, [parameter]: p[parameter] + by }, km, fare).loss;
    const slope = ride(p, km, fare).d[parameter];
    const ends = (/** @type {number} */ h) => [side === "up" ? 0 : -h, side === "down" ? 0 : h];
    const chord = (/** @type {number} */ h) => {
      const [from, to] = ends(h);
      return (loss(to) - loss(from)) / (to - from);
    };

    // Wide enough to show the loss curve's bowl, however steep it is.
    const reach = [1, 0.5, 0.2].find((each) => Math.max(loss(each), loss(-each)) < 20) ?? 0.2;
    const moves = grid(-reach, reach, 80);
    const losses = moves.map(loss);
    const top = Math.max(2, ...losses);
    const [from, to] = ends(nudge);
    plot.begin(
      { from: -reach, to: reach, label: "change of the parameter" },
      { from: -top / 4, to: top, label: "loss" },
    );
    plot.line(moves, losses, { tone: "ink", label: "loss" });
    plot.line(
      moves,
      moves.map((by) => loss(0) + slope * by),
      { tone: "network", label: "tangent", look: "wide" },
    );
    plot.line(
      moves,
      moves.map((by) => loss(from) + chord(nudge) * (by - from)),
      { tone: "accent", label: "chord", look: "dashed" },
    );
    plot.dots([from, to], [loss(from), loss(to)], { tone: "accent" });
    plot.end("The loss as one parameter moves, with its tangent and the chord of the nudge.");

    const miss = (/** @type {number} */ h) => Math.max(FLOOR, Math.abs(chord(h) - slope));
    misses.begin(
      { from: nudges[0], to: 1, label: "nudge (log scale)", log: true },
      { from: FLOOR, to: 1e4, label: "miss (log scale)", log: true },
    );
    misses.line(nudges, nudges.map(miss), { tone: "accent" });
    misses.dots([nudge], [miss(nudge)], { tone: "accent" });
    misses.end("How far the chord's slope is from the tangent's, for each size of nudge.");
    update(verdict, [
      "Nudging gives ",
      output("estimate", fixed(chord(nudge), 6)),
      ", backpropagation ",
      output("derivative", fixed(slope)),
      ". The miss is ",
      output("error", miss(nudge) > FLOOR ? short(miss(nudge)) : `under ${short(FLOOR)}`),
      ".",
    ]);
  };
}
