/** Drop a start on a map of the loss. It rolls to rest, and the network's line follows beside it. */
import { button, html, output, row, svg } from "../../kit/dom.js";
import { beginFares, drawErrors, drawNetwork } from "../../kit/drawing/fares.js";
import { stroke, through } from "../../kit/drawing/picture.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { fixed } from "../../kit/format.js";
import { predict } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { lossAt, networkAt, placeOf, rest } from "./descent.js";
import { label, Terrain } from "./map.js";

/** @type {Record<string, [string, string]>} */
const STORIES = {
  pit: ["in the pit", "The line meets every ride."],
  valley: ["in the valley", "The unit is on for the first ride only, so the others cannot pull."],
  plateau: ["on the plateau", "The unit is off for every ride, so nothing pulls."],
};

/** The part of a trail up to this share of its length on the map. @param {number[][]} trail @param {number} share */
function upTo(trail, share) {
  if (share >= 1) return trail;
  const legs = trail
    .slice(1)
    .map(([w, b], k) => Math.hypot(3 * (w - trail[k][0]), b - trail[k][1]));
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [k, leg] of legs.entries()) {
    if (left < leg) {
      const here = trail[k].map((from, i) => from + ((trail[k + 1][i] - from) * left) / leg);
      return [...trail.slice(0, k + 1), here];
    }
    left -= leg;
  }
  return trail;
}

export default liveFigure((figure) => {
  const { given } = figure;
  const [map, rides] = [figure.add(new Plot(372, 280)), figure.add(new Plot(260, 150))];
  figure.stage.prepend(html("div", { "data-main": "" }, map.element, rides.element));
  const terrain = new Terrain(given, map);
  const motion = new Motion(figure);
  /** The start and each step. @type {number[][]} */
  let trail = [];
  const end = () => trail[trail.length - 1];
  const moves = () => end().some((value, i) => Math.abs(value - trail[0][i]) > 1e-9);
  const roll = () => (moves() ? motion.run(2200) : motion.finish());
  const drop = (/** @type {number[]} */ [w, b]) => figure.adjust({ w, b });

  const places = Object.keys(given.examples);
  for (const place of places) figure.actions[place] = () => drop(given.examples[place]);
  figure.advance = (way) =>
    figure.actions[places[(places.indexOf(placeOf(given, end())) + way + 3) % 3]]();
  figure.network = () => networkAt(given, end());
  figure.side.append(row(button("Roll again", roll, true)), ...figure.control("all"));
  figure.more.append(...figure.control("w", "b"));
  map.onTap((event) => drop(map.valueAt(event)));

  /** @param {number[][]} rolled @param {boolean} all */
  function drawMap(rolled, all) {
    const [[w, b], { view }] = [trail[0], given];
    map.begin(
      { from: view.w[0], to: view.w[1], label: "weight w" },
      { from: view.b[0], to: view.b[1], label: "bias b" },
    );
    const sparse = (/** @type {number[][]} */ points) =>
      points.filter((_, k) => k < 60 || k % 20 === 0 || k === points.length - 1).map(terrain.at);
    const [cx, cy] = terrain.at(rolled[rolled.length - 1]);
    const [x, y] = terrain.at([w, b]);
    map.add(
      terrain.ground(all),
      stroke(through(sparse(trail)), "ink", "thin faint"),
      stroke(through(sparse(rolled)), "ink"),
      ...terrain.names(all),
    );
    map.add(svg("circle", { cx, cy, r: 7, class: "nn-solid nn-ink nn-ball" }));
    if (w === figure.spec.start.w && b === figure.spec.start.b)
      map.add(label(x, y - 24, "start", "ink"));
    map.handle("start", {
      at: [w, b],
      label: `the start, at w = ${fixed(w)} and b = ${fixed(b)}`,
      tone: "ink",
      drag: drop,
      step: (right, up) => drop([w + 0.1 * right, b + 0.3 * up]),
    });
    map.end("A map of the loss over w and b, with a pit, a valley, a plateau and one descent.");
  }

  /** @param {number[]} point */
  function drawRides(point) {
    const net = networkAt(given, point);
    beginFares(rides, given, { line: false });
    drawErrors(rides, given, predict(net, given.km));
    drawNetwork(rides, net, { label: undefined });
    rides.dots(given.km, given.fare, { tone: "ink" });
    const { left, top } = rides.frame;
    const loss = fixed(lossAt(given, point), 1);
    rides.add(label(left + 8, top + 8, `network: loss ${loss}`, "network", "start"));
    rides.end(`The rides, and the network under the ball, whose loss is ${loss}.`);
  }

  return ({ w, b, all }) => {
    const [before] = trail;
    if (before?.[0] !== w || before[1] !== b) {
      trail = [[w, b]];
      rest(given, [w, b], trail);
      if (before) roll();
    }
    const rolled = upTo(trail, motion.eased);
    drawMap(rolled, all);
    drawRides(rolled[rolled.length - 1]);
    const [where, why] = STORIES[placeOf(given, end())];
    figure.say(
      "From loss ",
      output("first", fixed(lossAt(given, trail[0]), 1)),
      ` this start ${moves() ? "rolls to rest" : "goes nowhere. It lies"} ${where}, at loss `,
      output("loss", fixed(lossAt(given, end()), 2)),
      `. ${why}`,
    );
  };
});
