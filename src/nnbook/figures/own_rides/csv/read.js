/**
 * Reads a reader's own table: `decode` a file, `readTable` its text, `pickRides` from two columns.
 * The generators yield between short stretches of work, so that the caller can let the page draw.
 */

import { commonMark, nameColumns, readerOf, surveyRow } from "./columns.js";
import { checkTable, decode } from "./decode.js";
import { checkSize, MAX_BYTES, MAX_MAGNITUDE, MAX_ROWS, quote, ReadError } from "./errors.js";
import { readerOfForms } from "./forms.js";
import { findLayout } from "./layout.js";
import { faultOf, isValue, mayBeFoot, WRONG_WIDTH } from "./rows.js";
import { eachRow } from "./split.js";

export { checkSize, decode, MAX_BYTES, MAX_MAGNITUDE, MAX_ROWS, ReadError };

/**
 * @import {Mark, Survey} from "./columns.js"
 * @import {Row} from "./split.js"
 *
 * @typedef {object} Choices What the reader has said. Whatever is absent is worked out.
 * @property {string} [separator]
 * @property {Mark} [decimal]
 * @property {number} [header] Its line, or 0 for none.
 * @property {number} [first] The first line of data.
 * @property {number} [last]
 * @property {"first" | "last"} [unnamed] The columns that a short header does not name.
 * @property {Record<number, boolean>} [rows] By line: true takes a row back, false leaves it out.
 * @property {Record<number, string | undefined>} [holds] By column: a key of `holds` in ../choices.js.
 * @property {Record<number, number[]>} [codes] By column: the values that stand for a missing one.
 * @property {boolean} [pasted]
 *
 * @typedef {{name: string, index: number, holds?: string, plain: boolean}} Column `plain` is for numbers.
 *
 * @typedef {object} Table
 * @property {Column[]} columns Those that hold values.
 * @property {(Column & {why: string})[]} unused The others.
 * @property {Row[]} ends The rows around the header, and the last.
 * @property {import("./split.js").Place[]} places Of some rows, so that any line is quickly found.
 * @property {ReadError} [trouble] Why no rides can be picked yet.
 * @property {string} text
 * @property {import("./layout.js").Layout & {last: number}} layout
 * @property {Survey[]} surveys
 * @property {Choices} choices
 * @property {Mark} [mark] The decimal mark that the columns agree on.
 *
 * @typedef {{reason: string, count: number, firstLine: number}} Skipped
 */

const [TITLES_SHOWN, RIDES_SHOWN] = [4, 8];

/**
 * Finds the rows and columns of a file's text or of pasted cells.
 * @param {string} source
 * @param {Choices} [choices]
 * @returns {Generator<void, Table>}
 */
export function* readTable(source, choices = {}) {
  checkSize(source.length);
  // DOS programs end a text file with Ctrl-Z.
  const text = source.slice(
    source[0] === "\ufeff" ? 1 : 0,
    source.endsWith("\x1a") ? -1 : undefined,
  );
  checkTable(text);
  const layout = { ...(yield* findLayout(text, choices)), last: 0 };
  const { separator, top, first, header } = layout;

  /** @type {Row[]} */
  const ends = [];
  /** @type {Row[]} */
  let foot = [];
  let rowCount = 0;
  const places = [top];
  yield* eachRow(text, separator, top, (row) => {
    if (row.line % 100 === 0) places.push(row.next);
    if (row.line >= first) rowCount++;
    else if (ends.length >= TITLES_SHOWN) ends.splice(ends[0].line === header?.line ? 1 : 0, 1);
    if (rowCount <= RIDES_SHOWN) ends.push(row);
    if (choices.last ? row.line <= choices.last : !mayBeFoot(row, foot))
      [layout.last, foot] = [row.line, []];
    if (foot.length <= TITLES_SHOWN) foot.push(row);
    return rowCount > MAX_ROWS;
  });
  if (rowCount > MAX_ROWS) {
    throw new ReadError(
      `This data has more than the limit of ${MAX_ROWS.toLocaleString("en")} rows. Keep fewer.`,
    );
  }
  ends.push(...foot.filter((row) => !ends.includes(row)));

  /** @type {Survey[]} */
  const surveys = [];
  yield* eachRow(text, separator, top, (row) => {
    if (!faultOf(row, layout, choices)) surveyRow(surveys, row, separator, choices.holds);
  });
  const all = nameColumns(surveys, layout.names, choices.holds).slice(
    layout.unnamed === "first" ? 1 : 0,
  );
  const columns = all.filter(({ holds }) => holds);
  const unused = all.flatMap((column) => {
    const { other } = surveys[column.index];
    if (column.holds || !(other || layout.names[column.index])) return [];
    const cause = other
      ? `on line ${other.line}, ${quote(other.cell)} is not a number, date or time`
      : "empty";
    return { ...column, why: `${quote(column.name)} (${cause})` };
  });
  const mark = commonMark(columns.map(({ index }) => surveys[index]));
  const table = { columns, unused, ends, places, text, layout, surveys, choices, mark };
  return { ...table, trouble: layout.doubt ?? (columns.length < 2 ? tooFew(table) : undefined) };
}

/**
 * Reads two columns. Every row of data becomes a ride or is counted in `skipped`.
 * `judge` tells what became of any row. `notable` has the first row skipped for each reason.
 * @param {Table} table
 * @param {number} xIndex The `index` of one of `table.columns`.
 * @param {number} yIndex
 */
export function* pickRides(table, xIndex, yIndex) {
  const { text, layout, columns, choices } = table;
  if (table.trouble) throw table.trouble;
  const across = yield* columnAt(table, xIndex);
  const up = yield* columnAt(table, yIndex);
  // A row may leave out text at its end. With a number left out, the others may have moved.
  const shortest = Math.max(xIndex, yIndex, columns.findLast(({ plain }) => plain)?.index ?? 0) + 1;
  /** @param {Row} row @returns {string | number[]} */
  const judge = (row) => {
    const taken = choices.rows?.[row.line];
    const fault =
      faultOf(row, layout, choices) ?? (!taken && row.cells.length < shortest && WRONG_WIDTH);
    if (fault) return fault;
    const [x, y] = [across.read(row.cells[xIndex] ?? ""), up.read(row.cells[yIndex] ?? "")];
    if (typeof x === "string") return x;
    if (typeof y === "string") return y;
    const coded = choices.codes?.[xIndex]?.includes(x) || choices.codes?.[yIndex]?.includes(y);
    return coded && !taken ? "a code for a missing value" : [x, y];
  };

  /** @type {number[][]} */
  const [x, y] = [[], []];
  /** @type {Skipped[]} */
  const skipped = [];
  /** @type {Row[]} */
  const notable = [];
  yield* eachRow(text, layout.separator, layout.top, (row) => {
    const fate = judge(row);
    if (typeof fate !== "string") {
      x.push(fate[0]);
      y.push(fate[1]);
      return;
    }
    // Titles and names are no loss, unless they could pass for a ride.
    const isHeader = row.line === layout.header?.line;
    const values = () => [xIndex, yIndex].filter((i) => isValue(row.cells[i] ?? "")).length;
    if ((isHeader || row.line < layout.first) && values() < (isHeader ? 1 : 2)) return;
    const reason = isHeader ? "numbers taken as column names" : fate;
    const known = skipped.find((entry) => entry.reason === reason);
    if (known) return void known.count++;
    skipped.push({ reason, count: 1, firstLine: row.line });
    notable.push(row);
  });

  if (x.length === 0) {
    const cause = skipped[0] ? ` (line ${skipped[0].firstLine}: ${skipped[0].reason})` : "";
    throw new ReadError(
      `No row has a usable number in both ${quote(across.name)} and ${quote(up.name)}${cause}.`,
    );
  }
  const [names, written] = [
    [across.name, up.name],
    [across.written, up.written],
  ];
  return { x, y, names, written, skipped, notable, judge };
}

/** A chosen column's name, and how to read its cells. @param {Table} table @param {number} index */
function* columnAt({ text, layout, columns, unused, surveys, choices, mark }, index) {
  const column = columns.find((it) => it.index === index);
  if (!column)
    throw new ReadError(
      `Say what this column holds: ${unused.find((it) => it.index === index)?.why}.`,
    );
  const { name, plain, holds } = column;
  if (plain || holds === "percent")
    return { name, ...readerOf(surveys[index], column, choices.decimal, mark) };
  const { question, ...reader } = yield* readerOfForms(
    (visit) =>
      eachRow(text, layout.separator, layout.top, (row) => {
        if (!faultOf(row, layout, choices)) visit(row.cells[index] ?? "", row.line);
      }),
    name,
    choices.holds?.[index],
  );
  if (question) throw new ReadError(question.text, { ...question, option: "holds", column: index });
  return { name, ...reader };
}

/** @param {Table} table */
function tooFew({ columns, unused, surveys, layout, choices }) {
  if (surveys.length === 0 && (choices.first || choices.last)) {
    return new ReadError("There are no rides between the first line and the last.");
  }
  if (surveys.length === 0) {
    return new ReadError(
      layout.header
        ? "There is a header, but no rides below it."
        : "There are no numbers in this text.",
    );
  }
  const found = columns[0] ? `only ${quote(columns[0].name)} is one` : "there are none";
  const cause =
    surveys.length === 1
      ? "Each row was read as one cell."
      : unused.length
        ? `Not usable: ${unused
            .slice(-3)
            .map(({ why }) => why)
            .join(", ")}.`
        : "";
  return new ReadError(`Two columns of numbers are needed, and ${found}. ${cause}`.trim());
}
