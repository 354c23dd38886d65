/** Gathers what each column's cells say about it: whether it holds numbers, and how written. */

import { MAX_MAGNITUDE, quote, ReadError, show } from "./errors.js";
import { isMissing, orMissing, readCell, readPercent, unmarked } from "./numbers.js";
import { COMPACT, readForm } from "./times.js";

/**
 * @typedef {"." | ","} Mark
 * @typedef {import("./errors.js").Example} Example
 *
 * @typedef {object} Survey
 * @property {number} numbers
 * @property {number} dates How many of the numbers look like 20190323.
 * @property {number} percents
 * @property {number} written Dates and times.
 * @property {number} others Cells that are neither values nor missing.
 * @property {Example} [other] The first of those.
 * @property {Example} [point] The first cell that proves a decimal point.
 * @property {Example} [comma] The first cell that proves a decimal comma.
 * @property {Example} [either] The first cell whose value depends on the decimal mark.
 * @property {boolean} [bare] Whether such a cell stands unquoted between commas.
 * @property {Map<string, Example>} currencies The first two.
 */

const WHICH_MARK = { option: "decimal", values: [".", ","] };
/** Dates are slow to read. Past so many, the cells of a column count as what most of them were. */
const CELLS_TRIED = 1000;

/**
 * @param {Survey[]} surveys One for each column so far; updated in place.
 * @param {import("./split.js").Row} row
 * @param {string} separator
 * @param {Record<number, string | undefined>} [holds] What the reader says that each column holds.
 */
export function surveyRow(surveys, { cells, quoted, line }, separator, holds) {
  cells.forEach((whole, i) => {
    surveys[i] ??= {
      numbers: 0,
      percents: 0,
      written: 0,
      dates: 0,
      others: 0,
      currencies: new Map(),
    };
    const survey = surveys[i];
    const cell = holds?.[i] === "marked" ? unmarked(whole) : whole;
    const number = readCell(cell);
    const reading = number ?? readPercent(cell);
    if (!reading) {
      if (isMissing(cell)) return;
      const { written, others } = survey;
      const isWritten = written + others < CELLS_TRIED ? readForm(cell) : written > others;
      survey[isWritten ? "written" : "others"]++;
      if (!isWritten) survey.other ??= { cell, line };
      return;
    }
    survey[number ? "numbers" : "percents"]++;
    if (COMPACT.test(cell)) survey.dates++;
    const { currency } = reading;
    if (currency && survey.currencies.size < 2 && !survey.currencies.has(currency)) {
      survey.currencies.set(currency, { cell, line });
    }
    if (reading["."] === reading[","]) return;
    if (Number.isNaN(reading["."])) survey.comma ??= { cell, line };
    else if (Number.isNaN(reading[","])) survey.point ??= { cell, line };
    else {
      survey.either ??= { cell, line };
      survey.bare ||= separator === "," && !quoted[i];
    }
  });
}

/** What most of a column's cells are, if at least half are values. @param {Survey} survey */
function kindOf({ numbers, percents, dates, written, others }) {
  if (Math.max(numbers, percents, written) < Math.max(others, 1)) return;
  if (percents > Math.max(numbers, written)) return "percent";
  return numbers > dates && numbers >= written ? "numbers" : "written";
}

/**
 * How to read a chosen column of numbers: `read` gives a cell's value, or the reason to skip its row.
 * @param {Survey} survey
 * @param {import("./read.js").Column} column
 * @param {Mark | undefined} decimal The reader's choice.
 * @param {Mark | undefined} common The mark of the other columns.
 * @returns {import("./forms.js").Settled}
 */
export function readerOf(survey, { name, holds }, decimal, common) {
  if (survey.currencies.size > 1) {
    const examples = [...survey.currencies.values()].map(show).join(" and ");
    throw new ReadError(`The column ${quote(name)} mixes currencies: ${examples}. Use only one.`);
  }
  const mark = decimal ?? markOf(survey, name, common);
  const read = (/** @type {string} */ cell) => {
    const bare = holds === "marked" ? unmarked(cell) : cell;
    const value = (holds === "percent" ? readPercent : readCell)(bare)?.[mark];
    if (value === undefined) return orMissing(cell, holds === "percent" ? "percentage" : "number");
    if (Number.isNaN(value)) return "the other decimal mark";
    return Math.abs(value) > MAX_MAGNITUDE ? "a number beyond ±1e100" : value;
  };
  return { written: holds === "percent" ? { kind: "percent" } : null, read };
}

/**
 * The decimal mark that all the columns agree on, if there is one.
 * @param {Survey[]} surveys
 * @returns {Mark | undefined}
 */
export function commonMark(surveys) {
  const point = surveys.some((survey) => survey.point);
  const comma = surveys.some((survey) => survey.comma);
  if (point !== comma) return point ? "." : ",";
}

/**
 * The decimal mark to read a column with. Refuses a column that has no single reading.
 * @param {Survey} survey
 * @param {string} name
 * @param {Mark | undefined} fallback For a column whose own cells prove neither mark.
 * @returns {Mark}
 */
function markOf({ point, comma, either, bare }, name, fallback) {
  if (point && comma) {
    throw new ReadError(
      `The column ${quote(name)} writes numbers in two ways: ${show(point)} and ${show(comma)}. ` +
        "Use one decimal mark throughout, or choose which rows to read.",
      WHICH_MARK,
    );
  }
  if (point) return ".";
  if (comma) return ",";
  if (either && !fallback && !bare) {
    const reading = readCell(either.cell) ?? readPercent(either.cell);
    throw new ReadError(
      `In the column ${quote(name)}, ${show(either)} could mean ${reading?.["."]} or ` +
        `${reading?.[","]}. Choose whether the decimal mark is a point or a comma.`,
      WHICH_MARK,
    );
  }
  return fallback ?? ".";
}

/**
 * The columns, under distinct one-line names.
 * @param {Survey[]} surveys
 * @param {string[]} header Empty where there is none.
 * @param {Record<number, string | undefined>} [said] What the reader says that each holds.
 */
export function nameColumns(surveys, header, said) {
  const taken = new Set();
  /** @type {Map<string, number>} */
  const copies = new Map();
  return surveys.map((survey, index) => {
    // A leading apostrophe only tells a spreadsheet that the name is text.
    const base =
      header[index]
        ?.replace(/[\s\p{Cc}]+/gu, " ")
        .replace(/^'/, "")
        .trim() || `column ${index + 1}`;
    let name = base;
    while (taken.has(name)) {
      copies.set(base, (copies.get(base) ?? 1) + 1);
      name = `${base} (${copies.get(base)})`;
    }
    taken.add(name);
    const holds = said?.[index] ?? kindOf(survey);
    return { name, index, holds, plain: holds === "numbers" || holds === "marked" };
  });
}
