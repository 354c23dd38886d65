/** Splits text into rows and cells. No row is kept, so a large file costs little memory. */

import { MAX_ROW_LENGTH, ReadError } from "./errors.js";

/**
 * @typedef {object} Place
 * @property {number} at An offset in the text.
 * @property {number} line The line at that offset, counted from 1.
 *
 * @typedef {object} RowContent
 * @property {string[]} cells Without their quotes and surrounding space.
 * @property {boolean[]} quoted Whether each cell was in quotes.
 * @property {boolean} comment Whether it starts with `#` and a space.
 * @property {Place} next Where the following row starts.
 *
 * @typedef {Place & RowContent} Row
 */

const CHARACTERS_PER_PAUSE = 8000;
const [TAB, LF, CR, SPACE, QUOTE] = [9, 10, 13, 32, 34];

/**
 * Calls `visit` on each row that is not empty, until it returns true. Yields now and then.
 * @param {string} text
 * @param {string} separator A space stands for any run of spaces and tabs.
 * @param {Place} from
 * @param {(row: Row) => unknown} visit
 * @returns {Generator<void, void>}
 */
export function* eachRow(text, separator, from, visit) {
  let pausedAt = from.at;
  for (let place = from; place.at < text.length; ) {
    const row = splitRow(text, separator.charCodeAt(0), place);
    if (row.cells.some(Boolean) && visit(row) === true) break;
    place = row.next;
    if (place.at - pausedAt > CHARACTERS_PER_PAUSE) {
      pausedAt = place.at;
      yield;
    }
  }
  yield;
}

/**
 * @param {string} text
 * @param {number} separator A character code.
 * @param {Place} place
 * @returns {Row}
 */
function splitRow(text, separator, { at, line }) {
  const limit = Math.min(text.length, at + MAX_ROW_LENGTH + 1);
  const spaced = separator === SPACE;
  const isSpace = (/** @type {number} */ code) => code === SPACE || (spaced && code === TAB);
  const alias = spaced ? TAB : separator;
  const endsCell = (/** @type {number} */ i) =>
    cellEnd(text, i, Math.min(limit, i + 1), separator, alias) === i;
  /** @param {number} i */
  const skipSpaces = (i) => {
    while (i < limit && isSpace(text.charCodeAt(i))) i++;
    return i;
  };

  const cells = [];
  const quoted = [];
  let nextLine = line + 1;
  let end = at;
  for (let start = skipSpaces(at); ; ) {
    const close = text.charCodeAt(start) === QUOTE ? closingQuote(text, start, limit) : -1;
    // A quote that does not enclose a whole cell is an ordinary character, and swallows no rows.
    const enclosed = close >= 0 && endsCell(spaced ? close + 1 : skipSpaces(close + 1));
    if (enclosed) {
      const inside = text.slice(start + 1, close);
      nextLine += inside.match(/\r\n?|\n/g)?.length ?? 0;
      cells.push(inside.replaceAll('""', '"').trim());
      end = skipSpaces(close + 1);
    } else {
      end = cellEnd(text, start, limit, separator, alias);
      cells.push(text.slice(start, end).trim());
    }
    quoted.push(enclosed);
    if (spaced) end = skipSpaces(end);
    if (spaced ? endsCell(end) : end >= limit || text.charCodeAt(end) !== separator) break;
    start = spaced ? end : skipSpaces(end + 1);
  }

  if (end - at > MAX_ROW_LENGTH) {
    throw new ReadError(
      `Line ${line} is longer than ${MAX_ROW_LENGTH.toLocaleString("en")} characters. ` +
        "Give each ride a line of its own, and keep fewer columns.",
    );
  }
  const next = { at: end + (text.startsWith("\r\n", end) ? 2 : 1), line: nextLine };
  const comment = text[at] === "#" && /^#+ (?!of )/.test(text.slice(at, at + 9));
  return { at, line, cells, quoted, comment, next };
}

/**
 * The offset of the next line end or of either separator, and at most `limit`.
 * @param {string} text @param {number} from @param {number} limit @param {number} one @param {number} other
 */
function cellEnd(text, from, limit, one, other) {
  let i = from;
  for (; i < limit; i++) {
    const code = text.charCodeAt(i);
    if (code === one || code === other || code === LF || code === CR) break;
  }
  return i;
}

/**
 * The offset of the first quote after `open` that is not doubled, or -1.
 * @param {string} text
 * @param {number} open
 * @param {number} limit
 */
function closingQuote(text, open, limit) {
  for (let i = open + 1; i < limit; i++) {
    if (text.charCodeAt(i) === QUOTE && text.charCodeAt(++i) !== QUOTE) return i - 1;
  }
  return -1;
}
