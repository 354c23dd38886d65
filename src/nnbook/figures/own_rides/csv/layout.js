/** Proposes from the first rows what separates the cells, and where the header and the data are. */

import { quote, ReadError } from "./errors.js";
import { sample } from "./header.js";
import { readCell } from "./numbers.js";
import { filledWidth, isTooLong, isWord, mayBeBroken } from "./rows.js";

/**
 * @import {Place, Row} from "./split.js"
 * @import {Choices} from "./read.js"
 * @import {Sample, SampleRow} from "./header.js"
 *
 * @typedef {object} Layout
 * @property {string} separator A space stands for any run of spaces and tabs.
 * @property {Place} top
 * @property {Row} [header]
 * @property {string[]} names
 * @property {"first" | "last"} [unnamed] The columns that a short header does not name.
 * @property {number} first The line where the data begins.
 * @property {number} width How many cells a row should have.
 * @property {boolean} trailing Whether every row has a last separator that the header lacks.
 * @property {ReadError} [doubt] What the reader has to settle first.
 */

/** Commas and spaces come last, since they also turn up inside the cells of other files. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
const SPACED_NUMBERS = /^-?\d+(?:,\d+)?(?: +-?\d+(?:,\d+)?)+$/;

/**
 * @param {string} text
 * @param {Choices} choices
 * @returns {Generator<void, Layout>}
 */
export function* findLayout(text, choices) {
  const stated = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)/i.exec(text.slice(0, 1000));
  const top = stated ? { at: stated[0].length, line: 2 } : { at: 0, line: 1 };
  const given = choices.separator ?? stated?.[1];
  const trials = [];
  for (const separator of given ? [given] : SEPARATORS) {
    trials.push(yield* sample(text, separator, top, choices.header));
  }
  const { separator, header, above, data, usual } = likeliest(trials);
  const names = header?.cells ?? [];
  const width = names.length || usual;
  // Under `distance,fare,note`, the row `1,5,7,` may be 1.5, 7 and no note, unless points are in use.
  const trailing =
    data.every(({ cells }) => cells.length === width + 1 && !cells[width]) &&
    (width === 2 || data.some((row) => row.cells.some((cell) => /\d\.\d/.test(cell))));
  const first = choices.first ?? data[0]?.line ?? header?.next.line ?? 1;
  /** @type {Layout} */
  const layout = { separator, top, header, names, first, width, trailing };
  const rides = data.filter((row) => row.count > 0);
  if (rides.length === 0 || (given && !header)) return layout;
  if (!header) {
    const lone = above?.cells.length === 1 && above.next.line === first && !above.comment;
    const doubt =
      (lone || choices.pasted) && separator !== "\t" ? oneOrTwo(text, rides, separator) : undefined;
    return { ...layout, doubt: doubt ?? (separator === "," ? ragged(rides) : undefined) };
  }

  const long = rides.filter((row) => isTooLong(row, layout));
  if (long.length < rides.length / 2) return layout;
  // R writes a name before each row, and none above that column.
  const labelled = rides.every(
    ({ quoted, cells }, k) => quoted[0] || cells[0] === `${k + 1}` || isWord(cells[0]),
  );
  const unnamed = choices.unnamed ?? (labelled && usual === width + 1 ? "first" : "last");
  const blanks = Array(unnamed === "first" ? Math.max(0, usual - width) : 0).fill("");
  const widened = { ...layout, unnamed, names: [...blanks, ...names], width: usual };
  if (choices.unnamed || separator !== "," || !long.every(mayBeBroken)) return widened;
  const question = `${unequal(long[0], header)} If not, which column has no name?`;
  return {
    ...widened,
    doubt: new ReadError(question, { option: "unnamed", values: ["first", "last"] }),
  };
}

/** @param {Row} long @param {Row} short */
const unequal = (long, short) =>
  `Line ${long.line} has ${long.cells.length} cells, but line ${short.line} has ${short.cells.length}. ` +
  "If the numbers contain commas, put them in quotes or separate the columns with semicolons.";

/** @param {SampleRow[]} rides Refuses them if numbers that broke at their commas would explain their widths. */
function ragged(rides) {
  const pairs = rides.filter((row) => row.count > 1);
  const [short] = pairs.sort((a, b) => filledWidth(a) - filledWidth(b));
  const long = pairs.find((row) => filledWidth(row) > short.cells.length && mayBeBroken(row));
  return long && new ReadError(unequal(long, short));
}

/** Asks, if each whole line is also a number. @param {string} text @param {Row[]} rides @param {string} separator */
function oneOrTwo(text, rides, separator) {
  const whole = (/** @type {Row} */ row) => text.slice(row.at, row.next.at).trim();
  const split = rides.find((row) => row.cells.length === 2);
  if (!split || !rides.every((row) => readCell(whole(row)))) return;
  const [values, labels] = [
    ["\t", separator],
    ["one number", "two numbers"],
  ];
  const question = `Is ${quote(whole(split))} on line ${split.line} one number or two?`;
  return new ReadError(question, { option: "separator", values, labels });
}

/**
 * The first separator that sets values apart in most rows. Spaces have to do better than that one.
 * @param {Sample[]} trials One for each of SEPARATORS, or the only one.
 */
function likeliest(trials) {
  if (trials.length === 1) return trials[0];
  const [commas, spaces] = trials.slice(-2);
  /** @param {Sample} trial @param {number} least */
  const rowsWith = ({ data }, least) =>
    data.filter((row) => row.count >= least && row.cells.length > 1).length;
  /** @param {Sample} trial */
  const named = ({ header, usual }) =>
    header?.cells.length === usual && header.cells.every((cell) => !cell || isWord(cell));
  const marks = trials.slice(0, -1);
  const best = Math.max(...marks.map((trial) => rowsWith(trial, 1)));
  const likely = marks.filter((trial) => best === 0 || rowsWith(trial, 1) > best / 2);
  // Commas left outside numbers suggest a comma file with semicolons in its text: ask the header.
  const doubtful =
    best === 0 ||
    likely[0].data.some((row) =>
      row.cells.some((cell, i) => !row.values[i] && /\d,|,\d/.test(cell)),
    );
  const chosen = likely.find((trial) => named(trial) || !doubtful) ?? (best ? likely[0] : commas);
  const spaced =
    rowsWith(spaces, 2) > 2 * rowsWith(chosen, 2) ||
    (chosen === commas &&
      chosen.data.length > 0 &&
      chosen.data.every(
        (row) => !row.quoted.includes(true) && SPACED_NUMBERS.test(row.cells.join()),
      ));
  return spaced && (!named(chosen) || named(spaces)) ? spaces : chosen;
}
