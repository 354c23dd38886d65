/** What a cell or a row is, whichever columns are chosen. */

import { isMissing, readCell, readPercent } from "./numbers.js";
import { readForm } from "./times.js";

/**
 * @import {Row} from "./split.js"
 * @import {Layout} from "./layout.js"
 */

const TOTALS =
  "(?:(?:grand |sub-?)?total(?:s|e|es)?|sum|summe|gesamt(?:summe)?|totaal|somme|suma|summa|" +
  "razem|итого|合計|合计|总计)";
const TOTAL = new RegExp(`^${TOTALS} ?:?$`, "iu");
/** These could also be a ride's own text, such as a rating or a name, so they count at the foot. */
const SUMMARY = new RegExp(
  `^${TOTALS}(?:[ :(]|$)| total$|^(?:average|avg|mean|median|(?:min|max)(?:imum)?|count|sd|std?\\.? ?(?:dev)?)[.:]?$`,
  "iu",
);

export const WRONG_WIDTH = "wrong number of cells";

/** “Set 1” is a date in Portuguese, but far more often a name. */
const NUMBERED_NAME = /^\p{L}+(?: ?\d\d?|-\d)$/u;

/** @param {string} cell A number, date, time or percentage. */
export const isValue = (cell) =>
  Boolean(readCell(cell) ?? readPercent(cell) ?? (!NUMBERED_NAME.test(cell) && readForm(cell)));

/** A leading apostrophe marks text, as in a spreadsheet. @param {string} [cell] */
export const isWord = (cell = "") =>
  /^'|[\p{L}\p{Sc}%]/u.test(cell) && !isMissing(cell) && !isValue(cell);

/** @param {Row} row The number of cells, leaving out empty ones at the end. */
export const filledWidth = (row) => row.cells.findLastIndex(Boolean) + 1;

/**
 * Whether a row is a summary or a note, if no ride follows it.
 * @param {Row} row @param {Row[]} foot The last ride so far, and the rows after it.
 */
export function mayBeFoot(row, [ride, ...after]) {
  if (isSummary(row) || row.comment) return true;
  // Below "Mean", any label is one more summary, unless the rides have labels too.
  return (
    isWord(row.cells[0]) &&
    (filledWidth(row) === 1 || (after.some(isSummary) && !isWord(ride.cells[0])))
  );
}

/** @param {Row} row */
function isSummary({ cells }) {
  return (
    SUMMARY.test(cells.find(Boolean) ?? "") ||
    (cells.includes("") && cells.some((cell) => TOTAL.test(cell)))
  );
}

/**
 * What a row is if it is no ride, or undefined if it may be one.
 * @param {Row} row
 * @param {Layout & {last: number}} layout
 * @param {import("./read.js").Choices} choices
 */
export function faultOf(row, layout, { rows, holds = {} }) {
  const { cells, line } = row;
  const { header, first, last, width } = layout;
  if (line === header?.line) return "the names";
  if (rows?.[line] !== undefined) return rows[line] ? undefined : "your choice";
  if (row.comment) return "a comment";
  if (line < first)
    return line < (header?.line ?? 0) ? "above the header" : "before the first line";
  if (line > last || (line < last && TOTAL.test(cells.find(Boolean) ?? ""))) {
    return isSummary(row) ? "a summary row" : "after the last line";
  }
  if (header?.cells.every((name, i) => name === (cells[i] ?? ""))) return "a repeated header";
  if (!isTooLong(row, layout)) return;
  // A reader who passes over marks means a remark at the end of a row too.
  if (!Object.values(holds).includes("marked") || !cells.slice(width).every(isWord))
    return WRONG_WIDTH;
}

/**
 * Whether a row has cells beyond the last column. Empty ones do no harm, unless they could have
 * been pushed there by a number that broke at its comma.
 * @param {Row} row
 * @param {Layout} layout
 */
export function isTooLong(row, { separator, width, trailing }) {
  if (row.cells.length <= width) return false;
  if (row.cells.slice(width).some(Boolean)) return true;
  return separator === "," && row.cells.length > width + Number(trailing) && mayBeBroken(row);
}

/** @param {Row} row Whether two neighbouring cells could be the halves of 7,25 or 1,234.5. */
export function mayBeBroken({ cells, quoted }) {
  return cells.some(
    (cell, i) =>
      !quoted[i] &&
      !quoted[i + 1] &&
      /\d$/.test(cell) &&
      /^\d/.test(cells[i + 1] ?? "") &&
      readCell(`${cell},${cells[i + 1]}`) !== null,
  );
}
