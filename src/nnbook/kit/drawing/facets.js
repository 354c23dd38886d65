/**
 * Cutting the map along straight lines. A place [u, v] is a share of each of the map's two sides.
 * A ramp [a, b, c] is the sum a u + b v + c, and its crease is where that is zero.
 */

export const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Path data through these points of a picture. @param {number[][]} points */
export const path = (points) =>
  points.map(([x, y], k) => `${k ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** @param {number[]} from @param {number[]} to @param {number} share */
export const between = (from, to, share) => from.map((at, axis) => at + share * (to[axis] - at));

/** A convex polygon's parts where the ramp is off and on, and the cut's ends. @param {number[][]} polygon @param {number[]} ramp */
export function cut(polygon, [a, b, c]) {
  /** @type {Record<"off" | "on" | "ends", number[][]>} */
  const parts = { off: [], on: [], ends: [] };
  polygon.forEach((here, k) => {
    const next = polygon[(k + 1) % polygon.length];
    const [z, then] = [here, next].map(([u, v]) => a * u + b * v + c);
    parts[z > 0 ? "on" : "off"].push(here);
    if (z > 0 === then > 0) return;
    const crossing = between(here, next, z / (z - then));
    parts.on.push(crossing);
    parts.off.push(crossing);
    parts.ends[z > 0 ? "push" : "unshift"](crossing); // the ramp rises to the right of the cut
  });
  return parts;
}

/** @param {number[][]} polygon */
export const area = (polygon) =>
  polygon.reduce((sum, [u, v], k) => {
    const next = polygon[(k + 1) % polygon.length];
    return sum + (u * next[1] - v * next[0]) / 2;
  }, 0);

/**
 * The weighted sum of the ramps of these units, which is itself a ramp.
 * @param {number[][]} ramps @param {ArrayLike<number>} weights into y @param {number[]} units
 */
export const planeOf = (ramps, weights, units) =>
  [0, 1, 2].map((k) => units.reduce((sum, i) => sum + weights[i] * ramps[i][k], 0));

/**
 * The planes in which the facets lie, each once, as ramps. Two facets share one where a unit's
 * weight into y is 0, or where two units cancel.
 * @param {number[][]} ramps @param {number[]} weights into y
 */
export function planes(ramps, weights) {
  const all = facets(ramps).map(({ units }) => planeOf(ramps, weights, units));
  return all.filter(
    (plane, i) =>
      !all.slice(0, i).some((other) => other.every((v, k) => Math.abs(v - plane[k]) < 1e-9)),
  );
}

/** The parts of the map that no crease crosses, and the units on in each. @param {number[][]} ramps */
export const facets = (ramps) =>
  ramps.reduce(
    (found, ramp, unit) =>
      found
        .flatMap(({ corners, units }) => {
          const { off, on } = cut(corners, ramp);
          return [
            { corners: off, units },
            { corners: on, units: [...units, unit] },
          ];
        })
        .filter(({ corners }) => area(corners) > 1e-9),
    [{ corners: SQUARE, units: /** @type {number[]} */ ([]) }],
  );
