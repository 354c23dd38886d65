/** Marking a derivative table. Each row is judged on the reader's own earlier rows. */

import { fixed } from "../kit/format.js";
import { trace } from "../kit/maths/capped.js";
import { readNumber } from "../kit/typed.js";

/**
 * @typedef {ReturnType<typeof import("../kit/maths/capped.js").ride>} Ride
 * @typedef {{status: "empty" | "right" | "follows" | "wrong", message: string}} Mark
 */

/** The rows of Table 3. @param {Ride} n */
export const rowsOf = (n) => trace(n).slice(0, 7);

const same = (/** @type {number} */ a, /** @type {number} */ b) => Math.abs(a - b) < 1e-6;

/** The units that are off, with advice for a reader who skips their ReLU. @param {Ride} n */
const offUnits = (n) =>
  [
    { unit: "h1", weight: "v1", sum: n.z1, h: n.h1 },
    { unit: "h2", weight: "v2", sum: n.z2, h: n.h2 },
  ]
    .filter(({ sum }) => sum < 0)
    .map((each) => ({
      ...each,
      advice: `You took ${each.unit} as ${fixed(each.sum)}. That is its sum: the ReLU makes it ${fixed(each.h)}.`,
    }));

/**
 * What a row should be, given the row that it uses, and the usual slips.
 * @param {Ride} n @param {ReturnType<typeof trace>[0]} row @param {number} used
 * @returns {{expected: number, slips: [number, string][], otherwise: string}}
 */
function reckon(n, { key, factors, uses, value }, used) {
  const flipped = "The sign is flipped.";
  const [factor] = trace(n)[0].factors;
  const lost = `The factor ${fixed(factor)} is lost`;
  if (key === "y") {
    return {
      expected: value,
      otherwise:
        "The loss is the square of the error, y minus the fare. Find the slope of that square.",
      slips: [
        ...offUnits(n).map(
          ({ weight, sum, advice }) =>
            /** @type {[number, string]} */ ([value + factor * n.p[weight] * sum, advice]),
        ),
        [value / factor, `${lost}: the slope of a square is ${fixed(factor)} times the error.`],
        [-value, `${flipped} The error is prediction minus fare.`],
        [-value / factor, `${lost}, and the sign is flipped.`],
        [n.loss, "That is the loss itself. This row wants its slope."],
      ],
    };
  }
  const input = factors[factors.length - 1];
  if (factors.length === 3) {
    // Whatever else went wrong, the row is zero, so any other advice would lead nowhere.
    const otherwise = `The ReLU of ${uses} is off on this ride. Its slope is ${fixed(factors[1])}, so nothing gets through.`;
    return { expected: 0, slips: [], otherwise };
  }
  const expected = used * input;
  const right =
    { v1: "h1", v2: "h2", h1: "the weight h1 → y", h2: "the weight h2 → y" }[key] ?? "x";
  const others = {
    x: n.x,
    h1: n.h1,
    h2: n.h2,
    y: n.y,
    "the weight h1 → y": n.p.v1,
    "the weight h2 → y": n.p.v2,
  };
  /** @type {[number, string][]} */
  const slips = [[-expected, flipped]];
  for (const { unit, weight, sum, advice } of offUnits(n)) {
    if (key === weight) slips.unshift([used * sum, advice]);
    if (key === unit)
      slips.unshift([
        0,
        `${unit} is off, but its ReLU comes in a later row. This row asks what y would do if ${unit} rose.`,
      ]);
  }
  const wrong = Object.entries(others).filter(([, other]) => other !== input);
  for (const other of new Set(wrong.map(([, each]) => each))) {
    const names = wrong.filter(([, each]) => each === other).map(([name]) => name);
    const advice = `You multiplied the wrong input: ${names.join(" or ")}. This row needs ${right}.`;
    slips.push([used * other, advice]);
  }
  slips.push([expected / factor, `${lost}: this row should be ${fixed(factor)} times as large.`]);
  if (uses !== "y")
    slips.push([n.d.y * input, `That builds on the row for y. Use the row for ${uses}.`]);
  slips.push([used, `That is the row for ${uses}. It still needs multiplying by ${right}.`]);
  const otherwise = `Multiply the row for ${uses} by ${right}.`;
  return { expected, slips, otherwise };
}

/** @param {Ride} n @param {Record<string, string>} typed by row key @returns {Mark[]} */
export function mark(n, typed) {
  return rowsOf(n).map((row) => {
    const text = typed[row.key] ?? "";
    const value = readNumber(text);
    if (!text.trim()) return { status: "empty", message: "" };
    if (value === null) return { status: "wrong", message: "This is not a number." };
    if (same(value, row.value)) return { status: "right", message: "Right." };
    const used = readNumber(typed[row.uses ?? ""] ?? "") ?? row.factors[0];
    const { expected, slips, otherwise } = reckon(n, row, used);
    if (same(value, expected))
      return { status: "follows", message: `Right, given your ${fixed(used)} for ${row.uses}.` };
    const causes = slips.filter(([slip]) => same(value, slip)).map(([, words]) => words);
    const own = { ...n.p, y: n.y, h1: n.h1, h2: n.h2 }[row.key] ?? Number.NaN;
    // In the first row, nothing has shown yet that the reader knows what the rows ask for.
    if (same(value, own) && !(row.uses && causes.length))
      return {
        status: "wrong",
        message: `That is ${row.name} itself, not its derivative. ${otherwise}`,
      };
    const lead = causes.length > 1 ? "Different slips give this number. " : "";
    return { status: "wrong", message: lead + (causes.join(" Or: ") || `Not yet. ${otherwise}`) };
  });
}
