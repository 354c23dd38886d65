/** Numbers as the book prints them: real minus signs, thousands commas, no trailing zeros. */

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** 10 to a whole power, such as 10⁻⁸. @param {number} exponent */
export const power = (exponent) =>
  `10${String(exponent).replace(/./g, (sign) => RAISED[Number(sign)] ?? "⁻")}`;

/**
 * As format.py rounds: twice, so that the last bit tips no tie, and an exact tie to the even digit.
 * @param {number} size @param {number} decimals
 */
function rounded(size, decimals) {
  const near = Number(size.toFixed(decimals + 6));
  const up = near.toFixed(decimals);
  const tie = (near * 2 ** (decimals + 1)) % 2 === 1;
  return tie && /[13579]$/.test(up) ? near.toFixed(decimals + 1).slice(0, -1) : up;
}

/** @param {number} value to at most this many decimals @returns {string} */
export function fixed(value, decimals = 4) {
  if (!(Math.abs(value) < 1e15)) return short(value);
  const [whole, rest = ""] = rounded(Math.abs(value), decimals).split(".");
  const text = `${whole.replace(/\B(?=(\d{3})+$)/g, ",")}.${rest}`.replace(/\.?0*$/, "");
  return value < 0 && text !== "0" ? `−${text}` : text;
}

/** @param {number} value to this many significant digits, or all those before the point @returns {string} */
export function short(value, digits = 3) {
  if (!Number.isFinite(value)) return "too large";
  let [mantissa, exponent] = value.toExponential(14).split("e").map(Number);
  if (fixed(Math.abs(mantissa), digits - 1) === "10") {
    [mantissa, exponent] = [mantissa / 10, exponent + 1];
  }
  if (exponent >= -4 && exponent < 9) return fixed(value, Math.max(0, digits - 1 - exponent));
  const factor = fixed(mantissa, digits - 1);
  return factor === "1" ? power(exponent) : `${factor} × ${power(exponent)}`;
}

/** A loss. Rounding noise is shown as a bound. @param {number} value */
export const lossText = (value) =>
  value > 0 && value < 1e-9 ? `under ${power(-9)}` : short(value);

/** A number that follows an operator. @param {number} value */
export const bracketed = (value) => fixed(value).replace(/^−.*/, "($&)");

/** " + 3" or " − 3". @param {number} value */
export const signed = (value) => ` ${value < 0 ? "−" : "+"} ${fixed(Math.abs(value))}`;

/** "−2 · (−2)". @param {number[]} factors */
export const product = (factors) =>
  factors.map((factor, i) => (i ? bracketed(factor) : fixed(factor))).join(" · ");

/** " = 4", or " ≈ 4" if printing has rounded a number. @param {number} value @param {number[]} others */
export function equals(value, others = []) {
  const exact = [value, ...others].every((each) => Math.abs(each - +each.toFixed(4)) < 1e-10);
  return ` ${exact ? "=" : "≈"} ${fixed(value)}`;
}

/**
 * "a, b and c". `Intl.ListFormat` would do, but its first use holds up a slow phone for 0.2 s.
 * @param {string[]} parts
 */
export const listed = (parts) =>
  [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(" and ");

/** "1 unit", "2 units". @param {number} n @param {string} thing */
export const count = (n, thing, things = `${thing}s`) => `${fixed(n)} ${n === 1 ? thing : things}`;
