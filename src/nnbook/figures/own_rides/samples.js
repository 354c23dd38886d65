/** Made-up rides to try: a curve, plus noise that is the same on every visit. */
import { normals } from "../../kit/maths/random.js";

/**
 * @param {string[]} names @param {number} count @param {number} gap between rides
 * @param {(x: number) => number} curve @param {number} noise its deviation
 * @returns {import("./data.js").Rides}
 */
function madeUp([across, up], count, gap, curve, noise, seed = 0) {
  const normal = normals(seed);
  const x = Array.from({ length: count }, (_, k) => (k + 1) * gap);
  const y = x.map((at) => Number((curve(at) + noise * normal()).toFixed(2)));
  return { x, y, names: [across, `made-up ${up}`] };
}

const FARES = ["distance (km)", "fare (dollars)"];
const bump = (/** @type {number} */ z) => Math.exp(-z * z);
const zones = (/** @type {number} */ km) =>
  Math.min(4 + 3 * km, 19) + Math.min(Math.max(5 * (km - 12), 0), 20);
const rush = (/** @type {number} */ hour) =>
  12 + 16 * bump((hour - 8) / 2) + 22 * bump((hour - 17.5) / 2.5);

/** By the name that words in the text use. */
export const SAMPLES = {
  zones: { label: "Fare zones", rides: () => madeUp(FARES, 80, 0.25, zones, 1) },
  rush: {
    label: "Rush hours",
    rides: () => madeUp(["hour of the day", "ride time (minutes)"], 96, 0.25, rush, 1.5),
  },
  noisy: {
    label: "Few and noisy",
    rides: () => madeUp(FARES, 16, 0.5, (km) => 6 + 2 * km, 2.5, 6),
  },
};
