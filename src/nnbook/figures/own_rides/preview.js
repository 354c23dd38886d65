/** Shows how a table was read, row by row, and lets the reader overrule each choice. */

import { html, row } from "../../kit/dom.js";
import { Table } from "../../kit/table.js";
import { field, menu } from "./choices.js";
import { faultOf } from "./csv/rows.js";
import { eachRow } from "./csv/split.js";
import { spellOut } from "./written.js";

/** @import {Row} from "./csv/split.js" */

const [MOST_COLUMNS, LONGEST_CELL, PAGE] = [20, 24, 12];
const DATES =
  "Dates are read in forms such as 2024-01-31, 31.01.24, 1/31/2024, 31 Jan 2024, Jan 2024 and 5-Jan. " +
  "To use a column that was left out, choose it above, and say what it holds.";

/** @param {string} [cell] */
const cut = (cell = "") => (cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell);

/** A page of rows. @param {import("./csv/read.js").Table} table @param {number} line The first. */
function rowsFrom({ text, layout, places }, line) {
  /** @type {Row[]} */
  const rows = [];
  const from = places.findLast((place) => place.line <= line) ?? layout.top;
  Array.from(
    eachRow(text, layout.separator, from, (row) => row.line >= line && rows.push(row) >= PAGE),
  );
  return rows;
}

/** @param {import("./choices.js").Choose} choose */
export function preview(choose) {
  const lineBox = () => html("input", { type: "number", min: 1 });
  const controls = {
    encoding: menu("encoding"),
    separator: menu("separator"),
    decimal: menu("decimal"),
    unnamed: menu("unnamed"),
    first: lineBox(),
    last: lineBox(),
  };
  for (const [option, control] of Object.entries(controls)) {
    control.addEventListener("change", () => {
      if (!control.reportValidity()) return;
      const value = control.type === "number" ? Number(control.value) : control.value;
      choose(option, control.value ? value : undefined);
    });
  }
  const from = lineBox();
  const rows = new Table("Some of the lines. Tick those that are rides.");
  const unused = html("div", { class: "nn-help nn-notice" });
  const encoding = field("Encoding", controls.encoding);
  const unnamed = field("The header is short. Column without a name", controls.unnamed);
  const ofTable = html(
    "div",
    {},
    rows.element,
    unused,
    row(
      field("Show from line", from),
      field("First line", controls.first),
      field("Last line", controls.last),
    ),
    row(field("Separator", controls.separator), field("Decimal mark", controls.decimal)),
    unnamed,
  );
  const element = html(
    "details",
    { class: "nn-reading", open: true },
    html("summary", {}, "How it was read"),
    ofTable,
    encoding,
  );
  /** @type {import("./loader.js").Reading} */
  let shown;
  from.addEventListener("input", () => show(shown));
  rows.element.addEventListener("change", ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (name === "rows") choose("rows", checked, Number(value));
    else choose("header", checked ? Number(value) : 0);
  });

  /** @param {import("./loader.js").Reading} reading */
  function show(reading) {
    const { source, choices, table, picked } = reading;
    if (source !== shown?.source) from.value = "";
    shown = reading;
    const values = {
      ...table?.layout,
      decimal: choices.decimal,
      encoding: choices.encoding ?? "utf-8",
    };
    for (const [option, control] of Object.entries(controls)) {
      control.value = String(values[/** @type {keyof typeof controls} */ (option)] ?? "");
    }
    encoding.hidden = typeof source === "string";
    ofTable.hidden = !table;
    element.hidden = encoding.hidden && !table;
    if (!table) return;

    const { layout } = table;
    unnamed.hidden = !layout.unnamed;
    // A row that the reader has just ticked must not vanish for being a ride now.
    const touched = Object.keys(choices.rows ?? {}).map((line) => rowsFrom(table, +line)[0] ?? []);
    const some = from.value
      ? rowsFrom(table, Number(from.value))
      : [table.ends, picked?.notable ?? [], touched].flat(2);
    const lines = [...new Map(some.map((row) => [row.line, row])).values()].sort(
      (a, b) => a.line - b.line,
    );
    const fates = lines.map((row) => picked?.judge(row) ?? faultOf(row, layout, choices) ?? []);
    const widest = Math.max(
      layout.width,
      ...lines.map((row) => (row.line < layout.first ? 0 : row.cells.length)),
    );
    const columns = [...Array(Math.min(widest, MOST_COLUMNS)).keys()];
    /** @param {string} name @param {string} label @param {number} line @param {boolean} on */
    const box = (name, label, line, on) =>
      html("input", {
        type: "checkbox",
        name,
        value: line,
        "aria-label": label,
        checked: on && "",
      });
    rows.show(
      [
        "line",
        "ride",
        "names",
        "read as",
        ...columns.map((i) => cut(layout.names[i] || `column ${i + 1}`)),
      ],
      lines.map(({ line, cells }, k) => {
        const [fate, isHeader] = [fates[k], line === layout.header?.line];
        const rest = cells.slice(columns.length - 1).join(layout.separator);
        const all = isHeader
          ? layout.names
          : line < layout.first
            ? [...cells.slice(0, columns.length - 1), rest]
            : cells;
        const verdict =
          typeof fate === "string"
            ? fate
            : fate.map((value, i) => spellOut(value, picked?.written[i])).join(" → ");
        return [
          String(line),
          isHeader ? "" : box("rows", `Line ${line} is a ride`, line, typeof fate !== "string"),
          box("header", `Line ${line} has the names`, line, isHeader),
          verdict,
          ...columns.map((i) => cut(all[i])),
        ];
      }),
      (k) => typeof fates[k] === "string" && "nn-help",
    );
    // Once it has been pressed, a box no longer follows its attribute.
    for (const input of rows.element.querySelectorAll("input"))
      input.checked = input.defaultChecked;
    const causes = table.unused.slice(0, MOST_COLUMNS).map(({ why }) => why);
    const more = table.unused.length > MOST_COLUMNS ? ", and more" : "";
    const advice = table.unused.some(({ index }) =>
      /\d/.test(table.surveys[index].other?.cell ?? ""),
    );
    unused.textContent = causes.length
      ? `Columns left out: ${causes.join(", ")}${more}. ${advice ? DATES : ""}`
      : "";
  }
  return { element, show };
}
