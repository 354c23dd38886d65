/** How does a network say yes or no? A map of places, its creases, and where its output is above 0. */
import { output, svg, toned } from "../../kit/dom.js";
import { cut, facets, path, planeOf, SQUARE } from "../../kit/drawing/facets.js";
import { Picture, stroke, text } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { backward, forward, mse, predict, randomNetwork, relu, room } from "../../kit/maths/nn.js";
import { Examples, Run } from "../../kit/maths/training.js";
import { Player } from "../../kit/player.js";

/** A place whose target is yes is a dot, and any other a cross. @param {number[]} at */
const dot = (at) => `${path([at])}m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0h4`;
/** @param {number[]} at */
const cross = (at) => `${path([at])}m-3-3l6 6m0-6l-6 6`;

/** The usual sweep takes one input, so this brings its own. @param {Examples} examples @param {number} rate @param {number} units @param {number} seed */
function runOf(examples, rate, units, seed) {
  const [start, { x, target }] = [randomNetwork([2, units, 1], relu, seed), examples];
  const numbers = room(start, target.length);
  return new Run(start, examples, rate, {
    work: 3 * units * target.length,
    add(net, sums) {
      backward(net, forward(net, x, numbers), target, sums);
      return mse(numbers[1].h, target);
    },
  });
}

export default liveFigure((figure) => {
  const { places, targets, far, rate } = figure.given;
  const picture = figure.main(new Picture(360, 340));
  const examples = new Examples(places, targets, false);
  const player = new Player(figure, ["units", "seed"], ({ units, seed }) => [
    runOf(examples, rate, units, seed),
  ]);
  figure.side.append(...player.elements, ...figure.control("units"));
  figure.more.append(...figure.control("seed", "east", "north"));
  figure.network = () => player.runs[0].net;

  return (state) => {
    const [{ net, steps }] = player.follow(state);
    const [{ W, b }, last] = net;
    // facets.js measures a place in shares of the map's sides, from its corner.
    const ramps = Array.from(b, (bias, i) => {
      const [east, north] = [far * W[2 * i], far * W[2 * i + 1]];
      return [2 * east, 2 * north, bias - east - north];
    });
    const cuts = facets(ramps).map(({ corners, units }) => {
      const [east, north, height] = planeOf(ramps, last.W, units);
      return cut(corners, [east, north, height + last.b[0]]);
    });
    const corners = cuts
      .flatMap(({ ends }) => ends)
      .filter((at) => at.every((v) => v > 1e-9 && v < 1 - 1e-9));

    // The key stands beside the map, or on a phone under it.
    const { width, height } = picture;
    const wide = width > 480;
    const side = wide ? Math.min(height - 8, width - 190) : Math.min(height - 68, width - 8);
    const left = (width - side - (wide ? 180 : 0)) / 2;
    /** @param {number[]} place */
    const onMap = ([u, v]) => [left + u * side, 4 + (1 - v) * side];
    /** @param {number[]} km */
    const atKm = (km) => onMap(km.map((each) => (each / far + 1) / 2));
    /** @param {number[][][]} shapes */
    const drawn = (shapes) => shapes.map((each) => path(each.map(onMap))).join("");
    /** @type {Record<string, string>} */
    const marks = { ink: "", muted: "", accent: "" };
    let right = 0;
    predict(net, places).forEach((y, k) => {
      const yes = targets[k] > 0;
      const tone = y > 0 !== yes ? "accent" : yes ? "ink" : "muted";
      marks[tone] += (yes ? dot : cross)(atKm([places[k], places[targets.length + k]]));
      right += Number(y > 0 === yes);
    });
    const dash = (/** @type {number[]} */ at) => `${path([at])}m-7 0h14`;
    /** @type {[string, string, typeof dot, string?][]} */
    const key = [
      ["a place, target yes", "ink", dot],
      ["a place, target no", "muted", cross],
      ["on the wrong side", "accent", ([x, y]) => dot([x - 6, y]) + cross([x + 5, y])],
      ["crease, and corner", "unit", (at) => dash(at) + dot(at)],
      ["the fence: output 0", "network", dash, "wide"],
      ["output above 0: yes", "network", (at) => `${path([at])}m-7 -7h14v14h-14z`, "tint"],
    ];

    const { east, north } = state;
    const [y] = predict(net, [east, north]);
    picture.handle("place", {
      at: atKm([east, north]),
      label: `a new place, ${fixed(east)} km east and ${fixed(north)} km north`,
      tone: "network",
      drag: ([across, down]) =>
        figure.adjust({
          east: far * ((2 * (across - left)) / side - 1),
          north: far * (1 - (2 * (down - 4)) / side),
        }),
      step: (across, up) => figure.adjust({ east: east + across / 10, north: north + up / 10 }),
    });
    picture.show("Places on a map, the network's creases, and the region where it says yes.", [
      svg("path", { d: drawn(cuts.map(({ on }) => on)), class: "nn-tint nn-network" }),
      stroke(`${drawn([SQUARE])}Z`, "muted", "thin"),
      stroke(drawn(ramps.map((ramp) => cut(SQUARE, ramp).ends)), "unit", "thin"),
      stroke(drawn(cuts.map(({ ends }) => ends)), "network", "wide"),
      stroke(corners.map((at) => `${path([onMap(at)])}h0`).join(""), "unit", "dots"),
      ...Object.entries(marks).map(([tone, d]) => stroke(d, tone, tone === "accent" ? "wide" : "")),
      stroke(`${path([atKm([east, north])])}h0`, "network", "dots small"),
      ...key.flatMap(([words, tone, mark, look], k) => {
        const at = wide
          ? [left + side + 26, 52 + 26 * k]
          : [12 + (k > 2 ? width / 2 : 0), side + 20 + 19 * (k % 3)];
        return [stroke(mark(at), tone, look), text(at[0] + 14, at[1], words, tone, "start")];
      }),
    ]);
    figure.say(
      `With ${count(state.units, "unit")}, after ${count(steps, "step")}, `,
      output("right", fixed((100 * right) / targets.length)),
      " per cent of the places get the correct answer. At ",
      toned("network", "the ring"),
      ", the output is ",
      output("y", fixed(y, 2)),
      `, so the answer is ${y > 0 ? "yes" : "no"}.`,
    );
  };
});
