/** What the reader can say about a table, in the words of its menus and buttons. */

import { html } from "../../kit/dom.js";

/**
 * Sets one of the choices of csv/read.js, for the line or column `key` if it holds for one only.
 * The value undefined leaves it to the page.
 * @typedef {(option: string, value: unknown, key?: number) => void} Choose
 */

/** For each choice, its values and their words. @type {Record<string, Record<string, string>>} */
export const WORDS = {
  separator: { ",": "comma", ";": "semicolon", "\t": "tab", "|": "bar", " ": "spaces" },
  decimal: { "": "automatic", ".": "point: 1.5", ",": "comma: 1,5" },
  unnamed: { first: "the first", last: "the last" },
  holds: {
    "": "automatic",
    numbers: "numbers",
    marked: "numbers with marks: <1, 5 km",
    DMY: "day, month, year",
    MDY: "month, day, year",
    YMD: "year, month, day",
    DM: "day and month",
    MD: "month and day",
    MY: "month and year",
    YM: "year and month",
    hours: "hours and minutes",
    minutes: "minutes and seconds",
    seconds: "race times: 1:07.5, 59.8",
  },
  // The keys are the labels that TextDecoder takes.
  encoding: {
    "utf-8": "UTF-8",
    "utf-16le": "UTF-16",
    "utf-16be": "UTF-16, big-endian",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1257": "Baltic",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1258": "Vietnamese",
    "windows-874": "Thai",
    gb18030: "Chinese, simplified",
    big5: "Chinese, traditional",
    shift_jis: "Japanese",
    "euc-kr": "Korean",
    macintosh: "Western European, old Mac",
  },
};

/** @param {string} label @param {Node} control */
export const field = (label, control) => html("label", { class: "nn-field" }, label, control);

/** @param {HTMLSelectElement} select @param {(string | number)[][]} options values and labels */
export function offer(select, options) {
  select.replaceChildren(...options.map(([value, label]) => html("option", { value }, `${label}`)));
  return select;
}

/** @param {string} option */
export const menu = (option) => offer(html("select"), Object.entries(WORDS[option]));
