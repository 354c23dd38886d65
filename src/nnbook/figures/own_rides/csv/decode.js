/** Turns a file's bytes into text, and refuses what is no table. */

import { ReadError } from "./errors.js";

const SAVE = "Save the table as CSV, or copy its cells and paste them here.";

/** @type {[string, string][]} The first bytes of files that people mistake for CSV. */
const SIGNATURES = [
  ["PK\x03\x04", "a workbook (.xlsx, .ods, .numbers) or a zip archive"],
  ["\xd0\xcf\x11\xe0", "an Excel workbook (.xls) or another Office file"],
  ["%PDF-", "a PDF"],
  ["\x1f\x8b", "a compressed file (.gz)"],
  ["{\\rtf", "rich text (.rtf)"],
  ["\xff\xfe\0\0", "UTF-32 text"],
  ["\0\0\xfe\xff", "UTF-32 text"],
];

/** @type {[RegExp, string][]} How other kinds of text begin. */
const OTHER_TEXTS = [
  [/^(?:\[\s*[[{]|\{\s*")/, `This is JSON, not rows and columns. ${SAVE}`],
  [/^<(?:\?xml|!doctype|html|table)/i, `This is a web page or XML. ${SAVE}`],
  [
    /^\[?[([] ?-?[\d.]+, ?-?[\d.]+ ?[)\]] *(?:[,\]\r\n]|$)/,
    "These pairs are in brackets. Leave the brackets out, and give each pair a line: 1, 5",
  ],
];

/** @param {Uint8Array} bytes @param {string} [encoding] The reader's choice. UTF-8 if there is none. */
export function decode(bytes, encoding) {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  for (const [signature, kind] of SIGNATURES) {
    if (head.startsWith(signature)) throw new ReadError(`This file is ${kind}. ${SAVE}`);
  }
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {string} text */
export function checkTable(text) {
  if (!/[^\s,;]/.test(text)) throw new ReadError("There is nothing to read: the data is empty.");
  const head = text.slice(0, 4096).trimStart();
  for (const [start, message] of OTHER_TEXTS) if (start.test(head)) throw new ReadError(message);
  const controls = [...head].filter((char) => char < " " && !/\s/.test(char));
  if (controls.length > 1 + head.length / 50) {
    throw new ReadError(
      "This is not a text file, or it has another encoding. A spreadsheet's “Unicode text” is UTF-16.",
      { option: "encoding", values: ["utf-16le", "utf-16be"] },
    );
  }
}
