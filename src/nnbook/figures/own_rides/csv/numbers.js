/** Reads one number, as a spreadsheet formats it. */
import { TYPED, tidy } from "../../../kit/typed.js";

/**
 * A cell's value under each decimal mark, NaN where that mark is impossible. So `1,5` proves a
 * decimal comma, `1,234` could be either, and `12` is the same under both.
 * @typedef {{".": number, ",": number, currency: string}} Reading
 */

const MISSING = /^(?:[-–—?.]*|#?n\/?a|<na>|n\.a\.|nan|null|none|nil|missing|unknown|\\n)$/i;
const LONGEST_NUMBER = 400;

/** What stands before the digits, the digits with their marks, and what stands after. */
const PARTS = /^((?:\p{L}+\.|[^\d.,])*)([.,]?\d(?:[\d.,\s'’]*\d)?(?:e[+-]?\d+)?)(\D*)$/iu;
const MARKED = /^(?:\p{L}+\.)?[^\d.,(−\p{Pd}]*(.*\d(?:[)-]$)?)/u;
const CURRENCY_SIGN =
  /^(?:[A-Z]{0,3}\p{Sc}[A-Z]{0,3}|(?:kr|Kr|S?Fr|Rs|Rp)\.?|zł|Kč|Ft|lei|[円元원])$/u;
const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));

/** The ways to give a number a sign, with 0 in the place of its digits. */
const SIGNS = new Map(Object.entries({ 0: 1, "+0": 1, "-0": -1, "0-": -1, "(0)": -1 }));

/** Groups of three under one separator; the point also goes with Indian groups, 12,34,567. */
const GROUPED = {
  ".": /^(?:[1-9]\d{0,2}([, '])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ",": /^[1-9]\d{0,2}([. '])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
};

/**
 * One cell of a table, or null if it is a number under neither decimal mark.
 * @param {string} cell
 * @returns {Reading | null}
 */
export function readCell(cell) {
  if (cell.length > LONGEST_NUMBER || !/[\d０-９]/.test(cell) || /^\d+[-/:]\d/.test(cell))
    return null;
  if (/^-?\d+(?:\.\d\d?)?$/.test(cell)) {
    const value = Number(cell);
    return { ".": value, ",": cell.includes(".") ? Number.NaN : value, currency: "" };
  }
  const parts = PARTS.exec(tidy(cell));
  if (!parts) return null;
  // A mark with no decimals after it, as in "5." or the price "5,-", adds nothing.
  const after = parts[3].replace(/^[.,]-{0,2}/, "");
  const around = `${parts[1]}0${after}`.replace(/\s/g, "");
  const signs = around.replace(/[^0()+-]/g, "");
  const sign = SIGNS.get(signs);
  if (!sign) return null;

  const labels = around.split(/[0()+-]/).filter(Boolean);
  if (!labels.every((label) => CURRENCY_SIGN.test(label) || CURRENCY_CODES.has(label))) return null;

  const digits = parts[2].replace(/\s/g, " ").replaceAll("’", "'");
  const [point, comma] = [sign * valueUnder(".", digits), sign * valueUnder(",", digits)];
  if (Number.isNaN(point) && Number.isNaN(comma)) return null;
  return { ".": point, ",": comma, currency: labels.join(" ") };
}

/** @param {string} cell */
export function readPercent(cell) {
  const reading = /[%％]/.test(cell) ? readCell(tidy(cell).replace(/^%\s?|\s?%$/, "")) : null;
  return reading?.currency ? null : reading;
}

/** Without the marks around its number, as in `<1`, `48.0#` or `ca. 5 km`. Signs stay. @param {string} cell */
export const unmarked = (cell) => (cell.length <= LONGEST_NUMBER && MARKED.exec(cell)?.[1]) || cell;

/** @param {string} cell Empty, or one of the usual words for "no value". */
export const isMissing = (cell) => MISSING.test(cell);

/** Why a cell gave no value. @param {string} cell @param {string} thing What it should have been. */
export const orMissing = (cell, thing) => (isMissing(cell) ? "a missing value" : `not a ${thing}`);

/**
 * @param {"." | ","} mark
 * @param {string} digits
 */
function valueUnder(mark, digits) {
  const thousands = mark === "." ? /[, ']/g : /[. ']/g;
  const bare = digits.replace(thousands, "");
  const valid = bare === digits ? TYPED.test(digits) : GROUPED[mark].test(digits);
  return valid ? Number(bare.replace(",", ".")) : Number.NaN;
}
