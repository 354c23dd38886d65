/** When the browser's storage is full, large copies go. Small ones, and present work, never do. */
import { readAll, write } from "./records.js";

/** @import {Stored} from "./records.js" */

/** Characters of JSON. No answer or typed list of rides comes near it. */
const LARGE = 10_000;

/** @param {unknown} value */
export const sizeOf = (value) => JSON.stringify(value).length;

/** Each record that holds large copies, with what is left without them. Those that free most come first. */
function largeCopies() {
  const small = (/** @type {any} */ all) => [all ?? []].flat().filter((it) => sizeOf(it) <= LARGE);
  const holders = { replaced: "list", own: "edits" };
  return Object.entries(holders)
    .flatMap(([kind, key]) =>
      readAll(kind).map(([name, record]) => {
        const left = small(record[key]);
        const rest = left.length || kind === "own" ? { ...record, [key]: left } : {};
        return { kind, name, record, rest, size: sizeOf(record) - sizeOf(rest) };
      }),
    )
    .filter(({ size }) => size > LARGE)
    .sort((a, b) => b.size - a.size);
}

/**
 * Writes a record, and makes room for it if that helps.
 * @param {string} kind @param {string} name @param {Stored} record
 * @returns {"kept" | "crowded" | "unkept"} crowded if copies had to go
 */
export function store(kind, name, record) {
  if (write(kind, name, record)) return "kept";
  const least = kind === "replaced" ? sizeOf(record) : 0; // no copy gives way to a larger copy
  const copies = largeCopies().filter(({ size }) => size >= least);
  for (const copy of copies) {
    const own = copy.kind === kind && copy.name === name;
    if (own) record = copy.rest;
    else write(copy.kind, copy.name, copy.rest);
    if (write(kind, name, record)) return "crowded";
  }
  for (const copy of copies) write(copy.kind, copy.name, copy.record); // it did not help
  return "unkept";
}
