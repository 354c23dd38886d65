/** What the reader is told once a table has given rides, and the buttons that answer it. */

import { button } from "../../kit/dom.js";
import { count, fixed } from "../../kit/format.js";
import { findCodes } from "./csv/codes.js";
import { quote } from "./csv/errors.js";
import { readCell, unmarked } from "./csv/numbers.js";
import { readForm } from "./csv/times.js";
import { unitOf } from "./written.js";

/** @import {Table} from "./csv/read.js" */

/** A decoder leaves U+FFFD for each byte that it cannot read. @param {Table} [table] */
export const garbled = (table) =>
  table?.text.includes("\ufffd") && !table.choices.pasted
    ? "Some letters could not be read: choose the file's encoding below. Excel often saves in “Western European”."
    : "";

/**
 * @param {Table} table @param {number[]} pair The columns for x and y.
 * @param {import("./loader.js").Picked} picked @param {import("./choices.js").Choose} choose
 * @returns {[string, ...Node[]]}
 */
export function newsOf(table, pair, { x, y, names, written, skipped, notable }, choose) {
  const { choices, columns } = table;
  const total = skipped.reduce((sum, each) => sum + each.count, 0);
  const reasons = skipped.map(
    (it) => `${fixed(it.count)}: ${it.reason} (first on line ${it.firstLine})`,
  );
  const others = columns.filter(({ name, plain }) => !plain && !names.includes(name));
  const words = [
    `Read ${count(x.length, "ride")}. Skipped ${count(total, "row")}.`,
    total && `${reasons.join("; ")}.`,
    garbled(table),
    others.length && `You can also choose ${others.map(({ name }) => quote(name)).join(", ")}.`,
  ];

  const codes = { ...choices.codes };
  /** What one press would say that the columns hold, by the button's words. @type {Record<string, Record<number, string>>} */
  const offers = {};
  const unread = notable.filter((_, k) => /^not a (number|time)/.test(skipped[k].reason));
  pair.forEach((index, i) => {
    const unit = choices.holds?.[index] === "seconds" ? "seconds" : unitOf(written[i]);
    if (unit) words.push(`${quote(names[i])} counts ${unit}.`);
    const found = written[i] || index in codes ? undefined : findCodes([x, y][i], names[i]);
    if (found) {
      words.push(found.text);
      codes[index] = found.values;
    }
    for (const { cells } of unread) {
      const cell = cells[index] ?? "";
      const isTime = readForm(cell)?.kind === "time";
      // A time among numbers, or a number among times.
      if (unit === "hours" ? readCell(cell) : isTime && !unit) {
        offers[`Read ${quote(names[i])} as race times`] = { [index]: "seconds" };
      } else if (!written[i] && !readCell(cell) && readCell(unmarked(cell))) {
        const plain = pair.filter((_, j) => !written[j] && !choices.holds?.[pair[j]]);
        offers["Take the number in such cells"] = Object.fromEntries(
          [index, ...plain].map((it) => [it, "marked"]),
        );
      }
    }
  });
  const buttons = Object.entries(offers).map(([label, holds]) =>
    button(label, () => choose("holds", { ...choices.holds, ...holds })),
  );
  if (pair.some((index) => codes[index] !== choices.codes?.[index]))
    buttons.push(button("Leave them out", () => choose("codes", codes)));
  return [words.filter(Boolean).join(" "), ...buttons];
}
