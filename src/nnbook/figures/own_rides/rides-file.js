/** The rides as CSV that reads back the same. */
import { isMissing } from "./csv/numbers.js";
import { write } from "./written.js";

/**
 * A spreadsheet runs a cell such as =SUM(A1), and 2019 would pass for a ride. An apostrophe in
 * front keeps a name as text, and the reader takes it off again.
 * @param {string} name
 */
function asText(name) {
  const guard = /^\p{L}\D*$/u.test(name) && !isMissing(name) ? "" : "'";
  return `"${guard}${name.replaceAll('"', '""')}"`;
}

/** 20190323 would read back as a date, and 1.234% could be in thousands. @param {string} cell */
const unmistakable = (cell) => cell.replace(/^\d{8}$/, "$&.0").replace(/\.\d{3}(?=%)/, "$&0");

/** The mark at its start tells a spreadsheet that it is UTF-8. @param {import("./data.js").Rides} rides */
export function asCsv({ x, y, names, written }) {
  const [across, up] = [x, y].map((values, i) => {
    // Without its pattern a date is written year first, which leaves nothing to ask.
    const how = written?.[i] && { ...written[i], pattern: undefined };
    return values.map((value) => unmistakable(write(value, how)));
  });
  const rows = across.map((cell, k) => `${cell},${up[k]}`);
  return `\ufeff${[names.map(asText).join(","), ...rows].join("\r\n")}\r\n`;
}
