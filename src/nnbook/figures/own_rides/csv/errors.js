/** The limits on a reader's data, and the error that explains a refusal. */

export const MAX_BYTES = 30_000_000;
export const MAX_ROWS = 200_000;
export const MAX_ROW_LENGTH = 100_000;
export const MAX_MAGNITUDE = 1e100;

/** A refusal whose message is written for the reader. It may quote the file: show it as text. */
export class ReadError extends Error {
  /**
   * @param {string} message
   * @param {{option: string, column?: number, values: string[], labels?: string[]}} [question] The
   *   choice that would settle the matter, and its likely values. Labels replace their usual words.
   */
  constructor(message, question) {
    super(message);
    this.name = "ReadError";
    this.question = question;
  }
}

/** @param {number} byteCount */
export function checkSize(byteCount) {
  if (byteCount > MAX_BYTES) {
    throw new ReadError(
      `This data is larger than the limit of ${MAX_BYTES / 1e6} MB. Keep fewer rows or columns.`,
    );
  }
}

/** A cell as a message shows it: in quotation marks, and cut if it is long. @param {string} text */
export const quote = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** @typedef {{cell: string, line: number}} Example */

/** @param {Example} example */
export const show = ({ cell, line }) => `${quote(cell)} on line ${line}`;
