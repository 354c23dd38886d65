/** What a column of dates or times is, and what the reader has to be asked about it. */

import { quote, show } from "./errors.js";
import { orMissing } from "./numbers.js";
import { daysOf, fullYear, readForm } from "./times.js";

/**
 * @import {Example} from "./errors.js"
 * @import {Dated, Day, Time} from "./times.js"
 *
 * @typedef {object} Settled
 * @property {import("../written.js").Written} written
 * @property {{text: string, values: string[]}} [question] What the column may hold, if that is in doubt.
 * @property {(cell: string) => number | string} read The value, or the reason to skip its row.
 */

const ORDERS = ["DMY", "MDY", "YMD", "DM", "MD", "MY", "YM"];
/** Two-digit years end no later than this. */
const LAST_YEAR = 2039;

/** Keeps each field at its narrowest: one "5" among "12"s shows that none is padded. @param {string} kept @param {string} next */
const narrower = (kept, next) => (kept && kept.length <= next.length ? kept : next);

/** The pattern with the most fields, and of those the narrowest. @param {string} kept @param {string} next */
function finer(kept, next) {
  if (kept === next) return kept;
  const [a, b] = [kept, next].map((pattern) => pattern.replace("hh", "h").length);
  return a === b ? narrower(kept, next) : a > b ? kept : next;
}

/** @param {number} value @param {string} thing */
const orImpossible = (value, thing) => (Number.isNaN(value) ? `an impossible ${thing}` : value);

class Dates {
  /** The first cell for each set of possible orders. @type {Map<string, Example>} */
  #possible = new Map();
  /** The first cell whose day depends on the order. @type {Example | undefined} */
  #doubt;
  /** For each order, the earliest day of each year. @type {Record<string, Map<number, Day>>} */
  #earliest = {};
  /** @type {Record<string, string>} */
  #patterns = {};
  #clock = "";
  #leapDay = false;
  /** @type {number | undefined} */
  #zone;

  /** @param {Dated} date @param {Example} example */
  add({ days, time, zone }, example) {
    const orders = Object.keys(days);
    const key = orders.join();
    if (key && key !== "any" && !this.#possible.has(key)) this.#possible.set(key, example);
    const rank = (/** @type {Day} */ { year, month, day }) => 10_000 * year + 100 * month + day;
    for (const order of orders) {
      const day = days[order];
      this.#earliest[order] ??= new Map();
      const known = this.#earliest[order].get(day.year);
      if (!known || rank(day) < rank(known)) this.#earliest[order].set(day.year, day);
      this.#patterns[order] = narrower(this.#patterns[order], day.pattern);
      this.#leapDay ||= day.month === 2 && day.day === 29;
      if (rank(day) !== rank(days[orders[0]])) this.#doubt ??= example;
    }
    if (time) this.#clock = finer(this.#clock, time.pattern);
    this.#zone ??= zone;
  }

  /** @param {string} name @param {string} [said] The order. @returns {Settled} */
  settle(name, said) {
    const sets = [...this.#possible.keys()];
    // Among dates that have a year, one without has no place.
    const seen = ORDERS.filter(
      (it) => this.#earliest[it] && (it.includes("Y") || !this.#earliest.any),
    );
    const fitting = seen.filter((order) => sets.every((set) => set.split(",").includes(order)));
    const open = fitting.length ? fitting : seen;
    const order = said ?? open[0] ?? "any";
    const proofs = [...this.#possible].sort(([a], [b]) => a.length - b.length).slice(0, 2);
    const cause = fitting.length
      ? this.#doubt && `${show(this.#doubt)} can be read in more than one order`
      : `no one order fits every date: see ${proofs.map(([, each]) => show(each)).join(" and ")}`;
    const text = `In the column ${quote(name)}, ${cause}. Which order is meant?`;

    const days = ["any", order].flatMap((key) => [...(this.#earliest[key]?.values() ?? [])]);
    const earliest = firstYear(days.map(({ year }) => year).filter((year) => year < 100));
    // Dates without a year all fall in one, which is a leap year only if it has to be.
    const yearOf = (/** @type {Day} */ { year, pattern }) =>
      pattern.includes("Y") ? fullYear(year, earliest) : this.#leapDay ? 2000 : 2001;
    const starts = days.map((it) => Date.UTC(yearOf(it), it.month - 1, it.day));
    const origin = starts.length ? Math.min(...starts) : 0;
    const column = { order, origin, earliest, zone: this.#zone };
    const pattern = this.#patterns[order] ?? this.#patterns.any ?? "YYYY-MM-DD";
    return {
      written: {
        kind: "date",
        origin: new Date(origin).toISOString().slice(0, 10),
        pattern: `${pattern} ${this.#clock}`.trim(),
        ...(this.#zone === undefined ? {} : { zone: this.#zone }),
      },
      question: open.length > 1 && cause ? { text, values: open } : undefined,
      read(cell) {
        const form = readForm(cell, said);
        if (form?.kind !== "date") return orMissing(cell, "date");
        return orImpossible(daysOf(form, column), "date");
      },
    };
  }
}

/** Where two-digit years begin: after their widest gap, so that 98, 99, 00 stay together. @param {number[]} years */
function firstYear(years) {
  const sorted = years.toSorted((a, b) => a - b);
  const gaps = sorted.map((year, i) => year - (sorted[i - 1] ?? sorted[sorted.length - 1] - 100));
  const last = sorted.at(gaps.indexOf(Math.max(...gaps)) - 1) ?? 0;
  return fullYear(last, LAST_YEAR - 99) - 99;
}

class Times {
  /** The first cell of two fields that proves no unit. @type {Example | undefined} */
  #doubt;
  #units = new Set();
  #pattern = "";
  #low = Infinity;
  #high = -Infinity;

  /** @param {Time} time @param {Example} example */
  add({ hours, unit, pattern }, example) {
    if (Number.isNaN(hours)) return;
    if (unit) this.#units.add(unit);
    else this.#doubt ??= example;
    this.#pattern = finer(this.#pattern, pattern);
    if (unit === "minutes") return;
    [this.#low, this.#high] = [Math.min(this.#low, hours), Math.max(this.#high, hours)];
  }

  /** @param {string} name @param {string} [said] The unit of the first field. @returns {Settled} */
  settle(name, said) {
    const halves = this.#pattern.endsWith("ap");
    const inADay = this.#low >= 0 && this.#high <= 24;
    let unit = said;
    if (this.#units.has("minutes") || /m:ss/i.test(name.replace(/h:mm:ss/i, "")))
      unit ??= "minutes";
    if (halves || /h:mm(?!:)|clock|time of day|uhrzeit/i.test(name)) unit ??= "hours";
    const choices = inADay ? ["hours", "minutes"] : ["minutes", "hours"];
    const text = this.#doubt && `In the column ${quote(name)}, what is ${show(this.#doubt)}?`;
    const meant = this.#doubt ? (unit ?? choices[0]) : this.#units.has("hours") ? "hours" : unit;
    const inMinutes = meant === "minutes" && !this.#units.has("hours");
    const isClock = halves || (meant === "hours" && inADay && this.#low >= 1);
    const pattern = this.#pattern || "hh:mm:ss";
    return {
      written: {
        kind: isClock ? "clock" : "duration",
        pattern: inMinutes
          ? pattern.replace("mm", "ss").replaceAll("h", "m")
          : pattern.replace("mm.", "mm:ss."),
      },
      question: text && !unit ? { text, values: choices } : undefined,
      read(cell) {
        const form = readForm(cell);
        if (form?.kind !== "time") return orMissing(cell, "time");
        return orImpossible(form.hours / ((form.unit ?? meant) === "minutes" ? 60 : 1), "time");
      },
    };
  }
}

/** Race times such as 1:07.5 and 59.8, as plain numbers of seconds. @type {Settled["read"]} */
function readSeconds(cell) {
  if (/^\d{1,9}(?:[.,]\d+)?$/.test(cell)) return Number(cell.replace(",", "."));
  const form = readForm(cell);
  if (form?.kind !== "time") return orMissing(cell, "time");
  const ms = form.hours * (form.unit === "hours" ? 3_600_000 : 60_000);
  return orImpossible(Math.round(1000 * ms) / 1e6, "time");
}

/**
 * Reads a column of dates or of times: whichever the reader says, or else most of its cells are.
 * @param {(visit: (cell: string, line: number) => void) => Generator<void, void>} eachCell
 * @param {string} name
 * @param {string} [said] An order of dates, or "hours", "minutes" or "seconds".
 * @returns {Generator<void, Settled>}
 */
export function* readerOfForms(eachCell, name, said) {
  if (said === "seconds") return { written: null, read: readSeconds };
  const order = ORDERS.find((it) => it === said);
  const [dates, times] = [new Dates(), new Times()];
  let lead = 0; // of dates over times
  yield* eachCell((cell, line) => {
    const form = readForm(cell, order);
    if (form?.kind === "date") dates.add(form, { cell, line });
    if (form?.kind === "time") times.add(form, { cell, line });
    if (form) lead += form.kind === "date" ? 1 : -1;
  });
  const settled = ((said ? order : lead >= 0) ? dates : times).settle(name, said);
  return said ? { ...settled, question: undefined } : settled;
}
