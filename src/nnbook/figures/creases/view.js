/** What becomes of a bend with two inputs? The rides as a map, and their fare as a sheet over it. */
import { html, output, svg, toned } from "../../kit/dom.js";
import { area, between, cut, facets, path, planes, SQUARE } from "../../kit/drawing/facets.js";
import { Picture, stroke, text } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { fixed, signed } from "../../kit/format.js";
import { layer, predict, relu } from "../../kit/maths/nn.js";

/** @import {Figure, State} from "../../kit/figure.js" @typedef {(place: number[]) => number[]} View */

const UNITS = ["h1", "h2"];
/** The share of the sheet's width by which its far edge stands to the left of its near one. */
const SKEW = 0.3;
/** Lines of equal km and of equal minutes, as ramps. */
const MESH = [
  ...grid(0, 1, 10).map((at) => [1, 0, -at]),
  ...grid(0, 1, 6).map((at) => [0, 1, -at]),
];

/** @param {State} s */
const network = (s) => [
  layer([s.km1, s.minutes1, s.km2, s.minutes2], [s.b1, s.b2], relu),
  layer([s.v1, s.v2], [s.c]),
];

/**
 * The facets, tinted by the units that are on, with their mesh and creases.
 * @param {number[][]} ramps @param {View} view @param {boolean[]} creased whether each unit's shows
 */
function sheet(ramps, view, creased = [true, true]) {
  const parts = facets(ramps);
  const lines = (/** @type {number[][]} */ some) =>
    parts.flatMap(({ corners }) => some.map((ramp) => path(cut(corners, ramp).ends.map(view))));
  return [
    ...parts.flatMap(({ corners, units }) =>
      units.map((i) =>
        svg("polygon", { points: corners.map(view).join(" "), class: `nn-tint nn-${UNITS[i]}` }),
      ),
    ),
    stroke(lines(MESH).join(""), "line", "thin faint"),
    stroke(parts.map(({ corners }) => `${path(corners.map(view))}Z`).join(""), "network", "thin"),
    ...ramps.map((ramp, i) => {
      const halves = facets([ramps[1 - i]]).map(({ corners }) => cut(corners, ramp).ends);
      const look = creased[i] ? "wide" : "thin dashed";
      return stroke(halves.map((ends) => path(ends.map(view))).join(""), UNITS[i], look);
    }),
  ];
}

/**
 * One handle slides a unit's crease, and a smaller one turns it.
 * @param {Figure} figure @param {Picture} picture @param {number} i @param {number[]} ramp
 * @param {View} onMap @param {View} offMap
 */
function offerCrease(figure, picture, i, [a, b, c], onMap, offMap) {
  const [tone, [km, minutes]] = [UNITS[i], figure.given.far];
  const [byKm, byMinutes, bias] = ["km", "minutes", "b"].map((key) => `${key}${i + 1}`);
  const { ends } = cut(SQUARE, [a, b, c]);
  // A crease that has left the map waits at the nearest corner.
  const corner = [a, b].map((weight) => (weight ? Number(weight * c < 0) : 0.5));
  const middle = ends.length ? between(ends[0], ends[1], 0.5) : corner;
  /** @param {number[]} place */
  const slide = ([u, v]) => {
    const { state } = figure;
    figure.adjust({ [bias]: -state[byKm] * km * u - state[byMinutes] * minutes * v });
  };
  const [steepness, angle] = [Math.hypot(a, b), Math.atan2(b, a)];
  /** @param {number} to the direction in which the ramp rises */
  const turn = (to) => {
    figure.adjust({
      [byKm]: (steepness * Math.cos(to)) / km,
      [byMinutes]: (steepness * Math.sin(to)) / minutes,
    });
    slide(middle);
  };
  picture.handle(tone, {
    at: onMap(middle),
    label: `slide the crease of ${tone}, now through ${fixed(middle[0] * km, 1)} km and ${fixed(middle[1] * minutes, 1)} minutes`,
    tone,
    drag: (to) => slide(offMap(to).map((share) => Math.min(Math.max(share, 0), 1))),
    step: (right, up) => {
      const way = Math.sign(a * right + b * up) || right + up;
      figure.adjust({ [bias]: c - way * Math.max(steepness / 20, 0.1) });
    },
  });
  if (ends.length === 0) return;
  picture.handle(`turn-${tone}`, {
    at: onMap(between(ends[0], ends[1], 0.08)),
    label: `turn the crease of ${tone}, now rising towards ${fixed((angle * 180) / Math.PI, 0)} degrees`,
    tone,
    size: [24, 24],
    drag: (to) => {
      const [u, v] = offMap(to);
      turn(Math.atan2(v - middle[1], u - middle[0]) + Math.PI / 2);
    },
    step: (right, up) => turn(angle + ((up - right) * Math.PI) / 24),
  });
}

export default liveFigure((figure) => {
  const picture = figure.main(new Picture(350, 400));
  const [km, minutes] = figure.given.far;
  figure.side.append(...figure.control("v1", "v2"));
  figure.more.append(...figure.control("km1", "km2", "minutes1", "minutes2", "b1", "b2", "c"));
  figure.network = () => network(figure.state);

  return (state) => {
    const net = network(state);
    const [{ W, b }] = net;
    const ramps = UNITS.map((_, i) => [W[2 * i] * km, W[2 * i + 1] * minutes, b[i]]);
    const parts = facets(ramps);
    const fare = (/** @type {number[]} */ [u, v]) => predict(net, [u * km, v * minutes])[0];
    const fares = parts.flatMap(({ corners }) => corners.map(fare));
    const [low, high] = [Math.min(0, ...fares), Math.max(20, ...fares)];
    const flats = planes(ramps, [state.v1, state.v2]);
    const creased = [state.v1, state.v2].map((v) => v !== 0 && flats.length > 1);
    // A facet that fell away from the eye too steeply would be seen edge-on, so heights shrink before that.
    const fall = Math.max(0, ...flats.map(([a, b]) => -SKEW * a - (1 - SKEW) * b));
    const perDollar = 1 / Math.max((high - low) / 2, fall / (0.5 * (1 - SKEW)));

    // Side by side, or on a phone the sheet above the map.
    const { width, height } = picture;
    const wide = width > 480;
    const [left, right] = [30, wide ? 0.42 * width : width - 16];
    const [top, bottom] = [wide ? 50 : 0.56 * height, height - 38];
    /** @type {View} */
    const onMap = ([u, v]) => [left + u * (right - left), bottom - v * (bottom - top)];
    /** @type {View} */
    const offMap = ([x, y]) => [(x - left) / (right - left), (bottom - y) / (bottom - top)];
    const [from, floor] = wide ? [right + 64, bottom] : [52, top - 46];
    const [reach, depth] = [width - 36 - from, (floor - 36) / 3];
    /** The km run across, as on the map, and the minutes run back. @param {number[]} place @param {number} y */
    const inSpace = ([u, v], y = 0) => [
      from + reach * (SKEW * (1 - v) + (1 - SKEW) * u),
      floor - depth * (v + perDollar * (y - low)),
    ];
    /** @type {View} */
    const onSheet = (place) => inSpace(place, fare(place));
    /** @param {number[]} at @param {number} dx @param {number} dy @param {string} words */
    const note = ([x, y], dx, dy, words, tone = "muted") =>
      text(x + dx, y + dy, words, tone, dx ? (dx > 0 ? "start" : "end") : "middle");
    const price = (/** @type {number[]} */ place) => fixed(fare(place), 0).replace(/\d/, "$$$&");
    const names = parts.map(({ corners, units }) => {
      const centre = corners.reduce((mean, at, k) => between(mean, at, 1 / (k + 1)));
      const words = ["both off", `${UNITS[units[0]]} on`, "both on"][units.length];
      const tone = units.length === 1 ? UNITS[units[0]] : "ink";
      const label = note(onMap(centre), 0, 0, area(corners) > 0.07 ? words : "", tone);
      label.classList.add("nn-label");
      return label;
    });

    for (const [i, ramp] of ramps.entries()) offerCrease(figure, picture, i, ramp, onMap, offMap);
    picture.show("The fare as a sheet of flat facets, and its two creases seen from above.", [
      ...sheet(ramps, onMap),
      ...names,
      ...grid(0, 1, wide ? 10 : 5).map((u) => note(onMap([u, 0]), 0, 13, fixed(u * km))),
      ...grid(0, 1, 3).map((v) => note(onMap([0, v]), -8, 0, fixed(v * minutes))),
      note(onMap([0.5, 0]), 0, 29, "distance (km)"),
      text(0, top - 18, "time (minutes)", "muted", "start"),
      text((left + right) / 2, 8, wide ? "from above" : "", "ink"),
      text(from + reach / 2, 8, "the fare y, in dollars, as a height", "network"),
      stroke(path([1, 2, 3].map((k) => inSpace(SQUARE[k]))), "grid", "thin"),
      stroke(path([1, 0, 3].map((k) => inSpace(SQUARE[k]))), "muted", "thin"),
      stroke(SQUARE.map((at) => path([inSpace(at), onSheet(at)])).join(""), "muted", "thin dashed"),
      ...sheet(ramps, onSheet, creased),
      note(onSheet([1, 0]), 4, 0, price([1, 0]), "network"),
      note(onSheet([0, 1]), -4, 0, price([0, 1]), "network"),
      note(onSheet([0, 0]), 6, 10, price([0, 0]), "network nn-label"),
      note(onSheet([1, 1]), 10, 4, price([1, 1]), "network"),
      note(inSpace([0, 0], low), 0, 13, "0"),
      note(inSpace([1, 0], low), 0, 13, `${km} km`),
      note(inSpace([0, 1], low), -4, 12, `${minutes} min`),
    ]);
    const formulas = UNITS.map((unit, i) =>
      toned(
        unit,
        `${unit} = relu(${fixed(W[2 * i])} · km${signed(W[2 * i + 1])} · minutes${signed(b[i])})`,
      ),
    );
    figure.say(
      ...formulas.flatMap((formula) => [formula, html("br")]),
      `y = ${fixed(state.v1)} h1${signed(state.v2)} h2${signed(state.c)}. That makes `,
      output("facets", fixed(flats.length)),
      flats.length > 1 ? " facets." : " facet.",
    );
  };
});
