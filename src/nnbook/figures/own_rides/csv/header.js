/** Tells titles, header, units and data apart in the first rows, under one separator. */

import { isValue, isWord } from "./rows.js";
import { eachRow } from "./split.js";

/**
 * @import {Place, Row} from "./split.js"
 * @typedef {Row & {values: boolean[], count: number}} SampleRow Knows which cells are values.
 *
 * @typedef {object} Sample
 * @property {string} separator
 * @property {Row} [header]
 * @property {Row} [above] The row before the data.
 * @property {SampleRow[]} data
 * @property {number} usual The commonest number of cells.
 */

const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 10_000;
const UNIT =
  /^(?:\(.*\)|\[.*\]|[\p{Sc}%-]|°.?|[kMcmµμn]?(?:[msgAVWNJKlL]|Hz|Pa|Wh|mol)|h|hh:mm|mm:ss|min|sec|mi|ft|lb|ppm|USD|EUR|GBP|(?:mile|dollar|euro|second|minute|hour|volt|meter|metre)s)(?:[/^²³].{0,4})?$/u;

/**
 * The header is the last row of names above the first ride, unless the reader gave its line.
 * @param {string} text @param {string} separator @param {Place} top @param {number} [given]
 * @returns {Generator<void, Sample>}
 */
export function* sample(text, separator, top, given) {
  /** @type {SampleRow[]} */
  let rows = [];
  let size = 0;
  yield* eachRow(text, separator, top, (row) => {
    if (row.line < (given ?? 0)) return;
    const values = row.cells.map((cell) => !row.comment && isValue(cell));
    rows.push({ ...row, values, count: values.filter(Boolean).length });
    size += values.length;
    return rows.length >= SAMPLE_ROWS || (size > SAMPLE_CELLS && rows.length > 10);
  });
  const pairs = rows.filter((row) => row.count >= 2);
  const numbered = pairs.length > 0 ? pairs : rows.filter((row) => row.count > 0);
  const widths = (numbered.length > 0 ? numbered : rows).map((row) => row.cells.length);
  const counts = widths.map((width) => widths.filter((other) => other === width).length);
  const usual = widths[counts.lastIndexOf(Math.max(...counts))] ?? 1;
  const columns = [...Array(usual).keys()].filter(
    (i) => numbered.filter((row) => row.values[i]).length >= numbered.length / 2,
  );
  rows = rows.map((row) =>
    row.count > 0 ? row : { ...row, cells: namesIn(row, text, separator, usual) },
  );

  /** @param {SampleRow} row How many of the columns of values hold a word in this row. */
  const words = (row) => columns.filter((i) => isWord(row.cells[i])).length;
  /** @param {SampleRow} [row] Any sentence has spaces, so there the number of words has to fit. */
  const isNames = (row) =>
    row !== undefined &&
    row.count < words(row) &&
    row.cells.slice(1).some(isWord) &&
    ((separator !== " " && !row.comment) || [0, 1].includes(usual - row.cells.length));
  const ride = rows.findIndex(
    (row, k) =>
      words(row) === 0 &&
      row.count > columns.length / 2 &&
      !(isWord(row.cells[0]) && isNames(rows[k + 1])),
  );
  const above = rows.slice(0, ride < 0 ? 1 : ride);
  const names = above.filter(isNames);
  const plain = names.filter((row) => words(row) > 1 && (separator === " " || !row.comment));
  const last = plain.at(-1) ?? names.at(-1);
  /** @param {Row} row Whether it gives each column a name of its own. */
  const isFull = ({ cells }) => cells.length === usual && new Set(["", ...cells]).size > usual;
  // Units and other remarks on the columns stand right below their names.
  const stack = plain.filter(
    (row, k) =>
      !row.comment && plain.slice(k + 1).every((below, j) => plain[k + j].next.line === below.line),
  );
  const overUnits = last && (isUnits(last) ? stack.at(-2) : !isFull(last) && stack.find(isFull));
  const numeric = [above.at(-1), rows[ride]].find(
    (row) => row && hasNumbersForNames(row, words(row), rows.slice(rows.indexOf(row) + 1)),
  );
  const header =
    given === undefined ? overUnits || last || numeric : rows.find((row) => row.line === given);

  /** @param {SampleRow} row */
  const isBelowNames = (row) =>
    row.line > (header?.line ?? 0) && (row.count > 0 || !(isNames(row) || isUnits(row)));
  /** @param {SampleRow} row */
  const isTitle = ({ comment, count, cells }) =>
    comment ||
    (count === 0 && isWord(cells[0]) && (cells.length !== usual || !cells.slice(1).some(Boolean)));
  const untitled = rows.findIndex((row) => !isTitle(row));
  const start = header ? rows.findIndex(isBelowNames) : Math.max(0, untitled);
  return {
    separator,
    header,
    above: rows[start - 1],
    data: start < 0 ? [] : rows.slice(start),
    usual,
  };
}

/**
 * A row's cells as names: without a `#` or a label such as `Data:`, and whole where wider gaps set them apart.
 * @param {Row} row @param {string} text @param {string} separator @param {number} width
 */
function namesIn(row, text, separator, width) {
  const bare = (/** @type {string} */ start) => start.trim().replace(/^#\s*(?!\s|of |$)/, "");
  if (separator !== " ") return row.cells.with(0, bare(row.cells[0]));
  const line = bare(text.slice(row.at, row.next.at));
  const wide = line.split(/\s{2,}|\t/);
  if (row.quoted.includes(true)) return row.cells.slice(Number(row.cells[0] === "#"));
  if (wide.length === width + 1 && wide[0].endsWith(":")) wide.shift();
  return wide.length === width ? wide : line.split(/\s+(?![\s([])/);
}

/** @param {Row} row */
function isUnits({ cells }) {
  const units = cells.filter((cell) => UNIT.test(cell));
  return units.some(isWord) && units.length >= cells.filter(Boolean).length / 2;
}

/**
 * Recognises `distance,2019`, `city,2019,2020` and the `,0,1` that pandas writes.
 * @param {SampleRow} row @param {number} words @param {SampleRow[]} below
 */
function hasNumbersForNames({ cells, values }, words, below) {
  const numbers = cells.filter((_, i) => values[i]);
  const isYear = (/** @type {string} */ cell) => /^(?:19|20)\d\d$/.test(cell);
  if (numbers.length === 0 || below.length === 0) return false;
  if (words > 0) return numbers.every((cell) => /^\d+$/.test(cell));
  if (cells.length > 2 && cells.every((cell, i) => cell === (i ? `${i - 1}` : ""))) return true;
  return numbers.every(isYear) && !below.some((row) => row.cells.some(isYear));
}
