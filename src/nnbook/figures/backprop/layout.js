/** Where the graph's parts stand, and the routes between them. */
import { grid } from "../../kit/drawing/plot.js";

/**
 * @typedef {number[]} Point
 * @typedef {{at: Record<string, Point>, edges: Record<string, Point[]>}} Layout
 */

/** @param {Point} from @param {Point} corner @param {Point} to */
const curve = (from, corner, to) =>
  grid(0, 1, 16).map((t) =>
    [0, 1].map((i) => (1 - t) ** 2 * from[i] + 2 * t * (1 - t) * corner[i] + t ** 2 * to[i]),
  );

/** The point at this share of a route's length. @param {Point[]} route @param {number} share */
export function along(route, share) {
  const lengths = route.slice(1).map(([x, y], k) => Math.hypot(x - route[k][0], y - route[k][1]));
  let left = share * lengths.reduce((sum, each) => sum + each);
  for (const [k, length] of lengths.entries()) {
    if (left < length) return route[k].map((v, i) => v + ((route[k + 1][i] - v) * left) / length);
    left -= length;
  }
  return route[route.length - 1];
}

/** @param {{width: number, height: number}} picture */
export function layout({ width, height }) {
  const wide = width >= 520;
  const half = wide ? 33 : 24;
  const shares = wide ? [0.28, 0.39, 0.51, 0.75] : [0.25, 0.39, 0.53, 0.69];
  const [bias, gate, unit, y] = shares.map((share) => share * width);
  const [x, loss, middle] = [half + 2, width - half - 2, height / 2];
  const reach = Math.min(middle - (wide ? 34 : 30), 125);
  /** @type {Record<string, Point>} */
  const at = {
    x: [x, middle],
    y: [y, middle],
    c: [y - half - (wide ? 56 : 38), middle],
    loss: [loss, middle],
    fare: [loss, middle + 56],
  };
  /** Each runs forward. An edge is named after its parameter, or else its end. @type {Record<string, Point[]>} */
  const edges = {
    c: [at.c, [y - half, middle]],
    loss: [
      [y + half, middle],
      [loss - half, middle],
    ],
    fare: [
      [loss, middle + 46],
      [loss, middle + 25],
    ],
  };
  for (const i of [1, 2]) {
    const row = middle + (i === 1 ? -reach : reach);
    const near = middle + (i === 1 ? -25 : 25);
    const rise = curve([x, near], [x, row], [bias - 24, row]);
    const fall = curve([unit + half, row], [y, row], [y, near]);
    at[`w${i}`] = wide ? rise[10] : [x + 3, near + (row - near) * 0.48];
    at[`v${i}`] = wide ? fall[7] : [y, near + (row - near) * 0.48];
    at[`b${i}`] = [bias, row];
    at[`gate${i}`] = [gate, row];
    at[`h${i}`] = [unit, row];
    edges[`w${i}`] = [...rise, [unit - half, row]];
    edges[`v${i}`] = fall;
  }
  return { wide, half, at, edges };
}

/** The stretch of an edge from a parameter on. @param {Layout} layout @param {string} key */
function onward({ at, edges }, key) {
  const [[x, y], edge] = [at[key], edges[key.replace("b", "w")]];
  const gaps = edge.map((point) => Math.hypot(point[0] - x, point[1] - y));
  return [at[key], ...edge.slice(gaps.indexOf(Math.min(...gaps)) + 1)];
}

/** The routes that each step uses, drawn forward. @param {Layout} layout @returns {Point[][][]} */
export function routesOf(layout) {
  const { w1, w2, v1, v2, loss } = layout.edges;
  const from = (/** @type {string[]} */ ...keys) => keys.map((key) => [onward(layout, key)]);
  const forward = [[], [w1], [w2], [v1, v2], [loss]];
  const backward = [[loss], ...from("v1", "v2"), [v1], [v2], ...from("w1", "w2", "c", "b1", "b2")];
  return [...forward, ...backward, [w1, w2]];
}

/** A nudge's routes. @param {Layout} layout @param {string[]} stops its weight, then each number up to the loss */
export const legsOf = (layout, stops) =>
  stops.slice(0, -1).map((key, k) => {
    if (k === 0) return onward(layout, key);
    return layout.edges[key === "y" ? "loss" : key.replace("h", "v")];
  });
