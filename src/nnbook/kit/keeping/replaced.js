/** Work that something has replaced. It is set aside until the reader brings it back or discards it. */
import { entriesOf, KINDS, partsOf } from "./kinds.js";
import { read, readAll, write } from "./records.js";
import { store } from "./room.js";

/**
 * @import {Entry} from "./kinds.js"
 * @typedef {{holder: string, when: number, entries: Entry[]}} Aside `holder` names its record
 */

/** @returns {Aside[]} the newest first */
export const asides = () =>
  readAll("replaced")
    .flatMap(([holder, { list = [] }]) =>
      list.map((/** @type {any} */ each) => ({
        holder,
        when: each.when,
        entries: entriesOf(each),
      })),
    )
    .sort((a, b) => b.when - a.when);

/** Those that hold this one piece of work, and no other. @param {string} kind @param {string} name */
export const asidesOf = (kind, name) =>
  asides().filter(({ entries }) => entries.every(([k, n]) => k === kind && n === name));

/** @param {Aside} aside */
export function discard({ holder, when }) {
  const { list = [] } = read("replaced", holder);
  const rest = list.filter((/** @type {any} */ each) => each.when !== when);
  write("replaced", holder, rest.length ? { list: rest } : {});
}

/** Each aside gets a record of its own, so that two tabs never write the same one. @param {Entry[]} entries @param {typeof store} put */
export function setAside(entries, put = store) {
  const [[kind, name, record], ...others] = entries;
  const { made } = KINDS[kind];
  const equal = asidesOf(kind, name).filter(({ entries }) => made(entries[0][2]) === made(record));
  const [when, holder] = [Date.now(), Math.random().toString(36).slice(2)];
  const outcome = put("replaced", holder, { list: [{ when, ...partsOf(entries) }] });
  if (outcome !== "unkept" && !others.length) equal.forEach(discard);
  return { outcome, aside: { holder, when, entries } };
}
