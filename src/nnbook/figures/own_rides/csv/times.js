/** What one cell can be, other than a plain number: a date or a time. */

import { tidy } from "../../../kit/typed.js";

/**
 * A pattern says how a cell is written, as in `DD.MM.YYYY` or `h:mm ap`.
 *
 * @typedef {object} Time
 * @property {"time"} kind
 * @property {number} hours NaN if impossible. Two fields count as hours and minutes.
 * @property {"hours" | "minutes"} [unit] Of the first field, if the cell proves it.
 * @property {string} pattern
 *
 * @typedef {{year: number, month: number, day: number, pattern: string}} Day A year may be 0 to 99.
 *
 * @typedef {object} Dated
 * @property {"date"} kind
 * @property {Record<string, Day>} days The possible readings, under an order such as "DMY", or
 *   under "any" if the order is not in doubt. An impossible date has none.
 * @property {Time} [time]
 * @property {number} [zone] Minutes ahead of UTC.
 */

export const DAY_MS = 86_400_000;
const LONGEST = 60;
const TIME =
  /^(-)?(?:(\d+) days?,? )?(\d{1,9})(?::(\d\d)(?::(\d\d))?([.,]\d+)?)? ?(?:([ap])\.?m\.?)?$/i;
const TIME_AFTER_DATE =
  /(?:T|,? (?:at )?)(\d\d?:\d\d[\d:.,]*(?: ?[ap]\.?m\.?)?) ?(Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const FIELDS = /^(\d+|\p{L}+)([-/., ]+)(\d+|\p{L}+)(?:([-/., ]+)(\d+))?\.?$/u;
/** 20190323, perhaps followed by the hour, the minute and the second. */
export const COMPACT =
  /^((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(?:T?([01]\d|2[0-4])([0-5]\d)?([0-5]\d)?)?$/;

/** The orders that the fields can have, by their shape: 4 digits, 1 or 2 digits, or a name (N). */
const ORDERS = /** @type {[RegExp, string[]][]} */ ([
  [/^4([-/.])[12N]\1[12]$|^4N[12]$/, ["YMD"]],
  [/^[12][-/.]?N[-/.]?[24]$/, ["DMY"]],
  [/^N[-/.]?[12][-/]?[24]$/, ["MDY"]],
  [/^2([-/])2\1[2]$/, ["DMY", "MDY", "YMD"]],
  [/^[12]([-/.])[12]\1[24]$/, ["DMY", "MDY"]],
  [/^4[-/][12N]$|^4N$/, ["YM"]],
  [/^[12][-/]4$|^N[-/.]?4$/, ["MY"]],
  [/^N[-/.]?2$/, ["MD", "MY"]],
  [/^2[-/.]?N$/, ["DM", "YM"]],
  [/^N[-/.]?1$/, ["MD"]],
  [/^1[-/.]?N$/, ["DM"]],
]);

/** @type {Map<string, number>} Each month's name, and its beginnings from three letters on. */
const months = new Map();

/** From 1 to 12, if it is a month's name. @param {string} word */
function monthOf(word) {
  for (const language of months.size ? [] : ["pt", "it", "es", "nl", "fr", "de", "en"]) {
    const { format } = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    for (let month = 1; month <= 12; month++) {
      const name = format(Date.UTC(2000, month - 1)).toLowerCase();
      for (let end = 3; end <= name.length; end++) months.set(name.slice(0, end), month);
    }
  }
  return months.get(word.toLowerCase());
}

/** @param {string} cell @param {string} [said] The order of its date, if known. @returns {Dated | Time | null} */
export function readForm(cell, said) {
  if (cell.length > LONGEST || !/\d/.test(cell)) return null;
  const text = /[^!-~ ]| {2}|^ | $/.test(cell) ? tidy(cell).replace(/\s+/g, " ") : cell;
  return readTime(text) ?? readDate(text, said);
}

/** @param {string} text @returns {Time | null} */
function readTime(text) {
  const [, minus, days, first, second, third, fraction = "", half] = TIME.exec(text) ?? [];
  if (!second && !half) return null;
  const part = Number(`0.${fraction.slice(1)}`);
  const [minutes, seconds] = third ? [+second, +third + part] : [+(second ?? 0) + part, 0];
  const hour = half ? (+first % 12) + (/p/i.test(half) ? 12 : 0) : +first + 24 * +(days ?? 0);
  // Programs disagree on what the minus in "-1 days 23:00:00" applies to.
  const possible = minutes < 60 && seconds < 60 && !(half && +first > 12) && !(minus && days);
  const size = (3600 * hour + 60 * minutes + seconds) / 3600;
  const decimals = fraction && `.${"f".repeat(Math.min(3, fraction.length - 1))}`;
  return {
    kind: "time",
    hours: possible ? (minus ? -size : size) : Number.NaN,
    unit: third || half || days ? "hours" : fraction ? "minutes" : undefined,
    pattern: `${first.length > 1 ? "hh" : "h"}:mm${third ? ":ss" : ""}${decimals}${half ? " ap" : ""}`,
  };
}

/** @param {string} whole @param {string} [said] @returns {Dated | null} */
function readDate(whole, said) {
  const compact = COMPACT.exec(whole);
  if (compact) {
    const [, year, month, day, hour, minute = "00", second] = compact;
    const clock = hour ? ` ${hour}:${minute}${second ? `:${second}` : ""}` : "";
    return readDate(`${year}-${month}-${day}${clock}`);
  }
  const after = TIME_AFTER_DATE.exec(whole);
  const time = after ? readTime(after[1]) : undefined;
  const text = whole.slice(0, after?.index).replace(WEEKDAY, "");
  const match = FIELDS.exec(text.replace(/(\d)(?:st|nd|rd|th)\b/, "$1"));
  if (!match || time === null) return null;
  const fields = match[5] ? [match[1], match[3], match[5]] : [match[1], match[3]];
  const marks = [match[2], match[4] ?? "", ""];
  let shape = "";
  for (const [i, field] of fields.entries()) {
    shape += (field[0] <= "9" ? field.length : monthOf(field) ? "N" : "?") + marks[i].trim();
  }
  const usual = ORDERS.find(([form]) => form.test(shape.replace(",", "")))?.[1];
  const certain = usual?.length === 1 && usual[0].includes("Y");
  const orders = !certain && said?.length === fields.length ? [said] : usual;
  if (!orders || shape.includes("?")) return null;

  /** @type {Dated} */
  const date = { kind: "date", days: {}, time };
  if (after?.[2] || after?.[3]) {
    date.zone = (60 * +(after[4] ?? 0) + +(after[5] ?? 0)) * (after[3] === "-" ? -1 : 1);
  }
  if (time && !(time.hours <= 24)) return date;
  for (const order of orders) {
    const day = dayOf(fields, marks, order);
    if (day) date.days[certain ? "any" : order] = day;
  }
  return date;
}

/** @param {string[]} fields @param {string[]} marks @param {string} order @returns {Day | undefined} */
function dayOf(fields, marks, order) {
  const name = fields[order.indexOf("M")];
  const named = name[0] > "9";
  const digits = fields[order.indexOf("Y")] ?? "2000"; // a leap year, so that 29 Feb is possible
  const year = +digits;
  // Some programs write the year 0001 for "no date". It must not pass for 2001.
  if (!(digits.length <= 2 || (year >= 100 && year < 10_000))) return;
  const month = (named && monthOf(name)) || +name;
  const day = +(fields[order.indexOf("D")] ?? 1);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const last = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  if (!(day >= 1 && day <= last)) return;
  let pattern = "";
  for (const [i, { length }] of fields.entries()) {
    pattern += order[i].repeat(Math.min(4, length)) + marks[i];
  }
  return { year, month, day, pattern };
}

/** A year of two digits is the first such from `earliest` on. @param {number} year @param {number} earliest */
export const fullYear = (year, earliest) =>
  year < 100 ? year + 100 * Math.ceil((earliest - year) / 100) : year;

/**
 * Days from the start of `origin`, or NaN if the date is impossible in that order.
 * @param {Dated} date
 * @param {{order: string, origin: number, earliest: number, zone?: number}} column `origin` is in
 *   milliseconds since 1970, on a clock in the column's zone.
 */
export function daysOf({ days, time, zone: own }, { order, origin, earliest, zone = 0 }) {
  const day = days.any ?? days[order];
  if (!day) return Number.NaN;
  const year = day.pattern.includes("Y") ? day.year : new Date(origin).getUTCFullYear();
  const midnight = Date.UTC(fullYear(year, earliest), day.month - 1, day.day);
  const since = Math.round((time?.hours ?? 0) * 3_600_000) + (zone - (own ?? zone)) * 60_000;
  return (midnight + since - origin) / DAY_MS;
}
