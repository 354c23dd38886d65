/** What each step of the figure knows, and how it is said. */
import { bracketed, equals, fixed, lossText, product, short, signed } from "../../kit/format.js";
import { ride, trace } from "../../kit/maths/capped.js";

/** @typedef {ReturnType<typeof ride>} Ride */

/** Stages 1 to 4 compute h1, h2, y and the loss. Each later one is a row of the table. */
export const [FORWARD, LAST] = [4, 14];
/** After the last stage two paths add at x, and then each parameter is shown its way. */
export const [SUM, WAYS] = [LAST + 1, LAST + 2];
export const VALUES = ["x", "h1", "h2", "y", "loss"];
export const WEIGHTS = ["v1", "v2", "w1", "w2"];

/** Steps of one kind are told together. This is the step before their first. @param {number} step */
export const outset = (step) =>
  Math.max(...[0, FORWARD, 5, 7, 9, 11, LAST, SUM].filter((each) => each < step), 0);

/** What each row multiplies by, on top of the row that it builds on. @type {Record<string, string>} */
const FACTOR = { y: "loss", v1: "h1", v2: "h2", h1: "v1", h2: "v2", w1: "x", w2: "x" };

/**
 * The parts whose derivatives a step finds, and all the parts that it needs. The rest are quiet.
 * @param {Ride} n @param {number} step a whole one
 */
export function focusOf(n, step) {
  const parameters = Object.keys(n.p);
  if (step <= FORWARD) return { found: [], needed: [...VALUES, ...parameters] };
  if (step === SUM) return { found: ["x"], needed: ["x", "w1", "w2", "h1", "h2"] };
  if (step === WAYS) return { found: parameters, needed: parameters };
  const rows = trace(n).slice(outset(step) - FORWARD, step - FORWARD);
  return {
    found: rows.map(({ key }) => key),
    needed: rows.flatMap(({ key, uses }) => [key, uses, FACTOR[key]]),
  };
}

/** What the two units send back to x. @param {Ride} n */
export const pathsToX = ({ p, d }) => [d.b1 * p.w1, d.b2 * p.w2];

/** @param {Ride} n @param {ReturnType<typeof trace>[0]} row */
export const origin = (n, { key, factors }) =>
  key === "y" ? `2 · (${fixed(n.y)} − ${bracketed(n.fare)})` : product(factors);

/** A row's product in words, since many of the numbers are alike. @param {ReturnType<typeof trace>[0]} row */
function inNames({ key, factors, uses }) {
  const name = key[0] === "h" ? `(weight ${key} → y)` : FACTOR[key];
  return uses && name && factors.length === 2 ? `(∂ for ${uses}) · ${name}` : "";
}

/** @param {number} loss */
export const lossOf = (loss) => (loss < 0.001 ? lossText : fixed)(loss);

/** How far a nudge of one weight moves each number after it. @param {Ride} n @param {string} key @param {number} by @returns {Record<string, number>} */
export function ripple(n, key, by) {
  const after = ride({ ...n.p, [key]: n.p[key] + by }, n.x, n.fare);
  const unit = { w1: { h1: after.h1 - n.h1 }, w2: { h2: after.h2 - n.h2 } }[key];
  return Object.assign({ [key]: by }, unit, { y: after.y - n.y, loss: after.loss - n.loss });
}

/** @param {Ride} n @param {string} key @param {number} by */
export function sayNudge(n, key, by) {
  const { y, loss } = ripple(n, key, by);
  const name = trace(n).find((row) => row.key === key)?.name;
  return `Nudge the ${name} by ${by}: y moves by ${short(y, 2)}, and the loss by about ${short(loss, 2)}, or ${short(loss / by, 2)} times the nudge.`;
}

/** @param {Ride} n @param {string | undefined} unit */
function gateRemark(n, unit) {
  const z = { h1: n.z1, h2: n.z2 }[unit ?? ""] ?? 1;
  if (z === 0) return `, as ${unit} is on its bend, where we take the slope as 0`;
  return z < 0 ? `, as ${unit} is off` : "";
}

/** @param {Ride} n @param {number} step */
export function sayStep(n, step) {
  const { p, x, fare, h1, h2, y, loss } = n;
  const all = [...Object.values(p), h1, h2, y];
  if (step <= FORWARD)
    return [
      `A ride of ${fixed(x)} km cost ${fixed(fare)} dollars. Press Forward.`,
      `h1 = relu(${product([p.w1, x])}${signed(p.b1)})${equals(h1, all)}`,
      `h2 = relu(${product([p.w2, x])}${signed(p.b2)})${equals(h2, all)}`,
      `y = ${product([p.v1, h1])}${signed(p.v2)} · ${bracketed(h2)}${signed(p.c)}${equals(y, all)}`,
      `loss = (${fixed(y)} − ${bracketed(fare)})²${equals(loss, all)}. Which way should each weight move?`,
    ][step];
  if (step === WAYS) return "Negative ∂: move up. Positive ∂: move down.\nNothing has moved yet.";
  if (step === SUM) {
    const [one, two] = pathsToX(n);
    return `x feeds both units, so two paths add.\n∂ for x: ${product([n.d.b1, p.w1])} + ${[n.d.b2, p.w2].map(bracketed).join(" · ")}${equals(one + two, [one, two])}.`;
  }
  const told = trace(n)
    .slice(outset(step) - FORWARD, step - FORWARD)
    .map((row) => {
      const value = row.factors.length > 1 ? equals(row.value, row.factors) : "";
      return `∂ for ${row.name}: ${inNames(row) || origin(n, row)}${value}${gateRemark(n, row.uses)}`;
    });
  return `${told.join(told.length > 2 ? "; " : ".\n")}.`;
}
