/** Shows days, hours and percentages as the reader's file wrote them, and reads them back. */

import { short } from "../../kit/format.js";
import { readNumber } from "../../kit/typed.js";
import { DAY_MS, daysOf, readForm } from "./csv/times.js";

/**
 * How a column is written; null for plain numbers. Dates count in days from `origin`, on a clock
 * `zone` minutes ahead of UTC. Times count in hours. With no `pattern`, both are written as in ISO 8601.
 * @typedef {{kind: "date" | "clock" | "duration" | "percent", origin?: string, pattern?: string, zone?: number} | null} Written
 */

const HOUR_MS = 3_600_000;
const TOKENS = /Y+|M+|D+|h+|m+|s+|f+|ap/g;
const SECONDS = [1, 2, 5, 10, 15, 30];
/** Round gaps between ticks, in milliseconds, up to half a day. */
const GAPS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[1000, 60_000].flatMap((unit) => SECONDS.map((n) => n * unit)),
  ...[1, 2, 3, 4, 6, 12].map((n) => n * HOUR_MS),
];
const MONTH = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });

/** Checks what was stored. @param {any} value @returns {value is Written} */
export function isWritten(value) {
  if (value === null) return true;
  const { kind, origin, pattern = "", zone = 0 } = value ?? {};
  if (typeof pattern !== "string" || !/^[-YMDhmsfap/.,: ]{0,60}$/.test(pattern)) return false;
  if (kind !== "date") return ["clock", "duration", "percent"].includes(kind);
  const known = typeof origin === "string" && /^\d{4}-\d\d-\d\d$/.test(origin);
  return known && Date.parse(origin) < Infinity && Number.isInteger(zone);
}

/** @param {number} value @param {number} width */
const pad = (value, width) => String(value).padStart(width, "0");

/** A pattern's date and its time. @param {Written | undefined} how */
function halves(how) {
  const [, day, time] = /^([^hm]*?) ?([hm].*)?$/.exec(how?.pattern ?? "") ?? [];
  return [day || "YYYY-MM-DD", time ?? (how?.kind === "date" ? "" : "hh:mm:ss")];
}

/** The pattern, with the fields added that this time needs. @param {number} ms @param {string} pattern */
function timeText(ms, pattern) {
  let full = pattern || "hh:mm";
  if (ms % 60_000 && !full.includes("s")) full = full.replace("mm", "mm:ss");
  if (ms % 10 ** (3 - (full.split("f").length - 1))) full = full.replace(/ss(\.f+)?/, "ss.fff");
  const halved = full.includes("ap");
  const size = halved ? ((ms % DAY_MS) + DAY_MS) % DAY_MS : Math.abs(ms);
  const [hours, minutes] = [Math.floor(size / HOUR_MS), Math.floor(size / 60_000)];
  /** @type {Record<string, number>} */
  const fields = {
    h: halved ? hours % 12 || 12 : hours,
    m: full.includes("h") ? minutes % 60 : minutes,
    s: Math.floor(size / 1000) % 60,
  };
  const text = full.replace(TOKENS, (token) => {
    if (token === "ap") return hours < 12 ? "am" : "pm";
    if (token[0] === "f") return pad(size % 1000, 3).slice(0, token.length);
    return pad(fields[token[0]], token.length);
  });
  return ms < 0 && !halved ? `-${text}` : text;
}

/** @param {number} ms since 1970 @param {string} pattern */
function dayText(ms, pattern) {
  const date = new Date(ms);
  const full = pattern.includes("D") || date.getUTCDate() === 1 ? pattern : "YYYY-MM-DD";
  return full.replace(TOKENS, ({ 0: letter, length }) => {
    if (letter === "Y") return pad(date.getUTCFullYear(), 4).slice(-length);
    if (letter === "D") return pad(date.getUTCDate(), length);
    if (length < 3) return pad(date.getUTCMonth() + 1, length);
    return MONTH.format(date).slice(0, length === 3 ? 3 : undefined);
  });
}

/** @param {number} ms since 1970 */
const sinceMidnight = (ms) => ((ms % DAY_MS) + DAY_MS) % DAY_MS;

/** @param {number} ms since 1970 */
const isInCalendar = (ms) => ms >= Date.UTC(100, 0) && ms < Date.UTC(10_000, 0);

/** A value as its column writes it, to the millisecond. @param {number} value @param {Written} [how] */
export function write(value, how) {
  if (!how) return String(value);
  if (how.kind === "percent") return `${value}%`;
  const [day, time] = halves(how);
  if (how.kind !== "date") return timeText(Math.round(value * HOUR_MS), time);
  const ms = Date.parse(how.origin ?? "") + Math.round(value * DAY_MS);
  if (!isInCalendar(ms)) return `day ${short(value)}`;
  if (!time && !sinceMidnight(ms)) return dayText(ms, day);
  const { zone } = how;
  const ahead = zone ? `${zone > 0 ? "+" : ""}${timeText(zone * 60_000, "hh:mm")}` : "Z";
  return `${dayText(ms, day)} ${timeText(sinceMidnight(ms), time)}${zone === undefined ? "" : ahead}`;
}

/** A value in a form that has one reading only: 5 Jan 2024, 0 h 27 min 30 s. @param {number} value @param {Written} [how] */
export function spellOut(value, how) {
  if (!how || how.kind === "percent") return write(value, how);
  const [day, time] = halves(how);
  if (how.kind === "date") {
    const pattern = `D MMM${day.includes("Y") ? " YYYY" : ""}${time && " hh:mm"}`;
    return write(value, { ...how, pattern });
  }
  const text = write(value, { ...how, pattern: "h:m:ss" });
  return text.replace(/:(\d+):0?(.+)/, " h $1 min $2 s").replace(" 0 s", "");
}

/** What a column's numbers count, if that needs saying: "days from 5 Jan 2024". @param {Written} [how] */
export function unitOf(how) {
  if (how?.kind !== "date") return how && (how.kind === "percent" ? "percent" : "hours");
  const year = halves(how)[0].includes("Y") ? "" : ", all within one year";
  return `days from ${spellOut(0, how)}${year}`;
}

/** What was typed in a column's box, or null if it is no such value. @param {string} text @param {Written} [how] */
export function readAs(text, how) {
  if (!how) return readNumber(text);
  if (how.kind === "percent") return readNumber(text.replace(/%\s*$/, ""));
  const [day, time] = halves(how);
  const order = [...new Set(day.match(/[YMD]/g))].join("");
  const form = readForm(text, order);
  let value = Number.NaN;
  if (how.kind === "date" && form?.kind === "date") {
    const origin = Date.parse(how.origin ?? "");
    const earliest = new Date(origin).getUTCFullYear() - 10;
    value = daysOf(form, { order, origin, earliest, zone: how.zone });
  } else if (how.kind !== "date" && form?.kind === "time") {
    const unit = form.unit ?? (time.includes("h") ? "hours" : "minutes");
    value = form.hours / (unit === "minutes" ? 60 : 1);
  }
  return Number.isNaN(value) ? null : value;
}

/** The least of 1, 2, 5, 10, 20, … that is enough. @param {number} least */
function roundGap(least) {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10);
}

/** The multiples of a gap in a range. @param {number} from @param {number} to @param {number} gap */
function multiples(from, to, gap) {
  const first = Math.ceil(from / gap);
  const length = Math.min(40, Math.floor(to / gap) - first + 1);
  return Array.from({ length }, (_, k) => (first + k) * gap + 0);
}

/** @param {NonNullable<Written>} how @param {number} from @param {number} to @param {number} most @returns {[number, string][]} */
function dateTicks(how, from, to, most) {
  const origin = Date.parse(how.origin ?? "");
  const [low, high] = [from, to].map((days) => origin + days * DAY_MS);
  const [day, time] = halves(how);
  const span = to - from;
  // No finer than the column itself, while that leaves two ticks.
  const least = Math.max(
    span / most,
    !day.includes("D") && span > 62 ? 28 : !time && span > 2 ? 1 : 0,
  );
  /** @type {(places: number[], label: (ms: number, k: number) => string) => [number, string][]} */
  const at = (places, label) =>
    places.filter(isInCalendar).map((ms, k) => [(ms - origin) / DAY_MS, label(ms, k)]);
  if (least > 14) {
    const gap =
      [1, 2, 3, 4, 6].find((n) => 31 * n >= least) ?? 12 * roundGap(Math.max(1, least / 366));
    const [first, last] = [low, high].map((ms) => ms / DAY_MS / 30.436875 + 1970 * 12);
    const starts = multiples(first - 1, last + 1, gap).map((n) =>
      Date.UTC(Math.floor(n / 12), n % 12),
    );
    const inside = starts.filter((ms) => ms >= low && ms <= high);
    return at(inside, (ms) => dayText(ms, gap < 12 ? day : "YYYY"));
  }
  const gap = GAPS.find((ms) => ms >= least * DAY_MS);
  if (!gap) {
    const days = [1, 2, 3, 7].find((n) => n >= least) ?? 14;
    const monday = 4 * DAY_MS;
    const places = multiples(low - monday, high - monday, days * DAY_MS).map((ms) => ms + monday);
    return at(places, (ms) => dayText(ms, day));
  }
  // Midnight shows the date. With no midnight in view, the first tick does.
  const places = multiples(low, high, gap);
  return at(places, (ms, k) => {
    if (!sinceMidnight(ms)) return dayText(ms, day);
    const clock = timeText(sinceMidnight(ms), time.includes("ap") ? "h:mm ap" : "hh:mm");
    return k === 0 && places.every(sinceMidnight) ? `${dayText(ms, day)} ${clock}` : clock;
  });
}

/** What to spread into a Plot's axis. @param {Written} [how] @returns {Partial<import("../../kit/drawing/plot.js").Axis>} */
export function axisOf(how) {
  if (!how) return {};
  if (how.kind === "percent") return { suffix: "%" };
  if (how.kind === "date") return { ticks: (from, to, most) => dateTicks(how, from, to, most) };
  return {
    ticks(from, to, most) {
      const least = ((to - from) * HOUR_MS) / most;
      const gap = GAPS.find((ms) => ms >= least) ?? DAY_MS * roundGap(Math.max(1, least / DAY_MS));
      const places = multiples(from * HOUR_MS, to * HOUR_MS, gap);
      return places.map((ms) => [ms / HOUR_MS, timeText(ms, halves(how)[1])]);
    },
  };
}
