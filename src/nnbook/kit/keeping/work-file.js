/** All of a reader's work, as one file. docs/architecture.md has the format. */
import { CHANGED, FLUSH } from "./keeper.js";
import { entriesOf, isTable, KINDS, partsOf } from "./kinds.js";
import { read, readAll, write } from "./records.js";
import { discard, setAside } from "./replaced.js";
import { store } from "./room.js";

/** @import {Entry} from "./kinds.js" */

const [FORMAT, VERSION] = ["nn-book-answers", 2];
/** The parts that a file of each version must have. @type {Record<number, string[]>} */
const PARTS = { 1: ["answers", "cells"], 2: ["answers", "cells", "texts", "own"] };
/** More than a browser's storage holds, so whatever was stored can be opened. */
const MEGABYTES = 20;

/** Its message tells the reader why nothing was changed. */
export class Refusal extends Error {}

/** What the reader has now: on this page as it is on screen, and on the others as it was stored. @returns {Entry[]} */
export function present() {
  dispatchEvent(new Event(FLUSH));
  return Object.entries(KINDS).flatMap(([kind, { sound, made }]) =>
    readAll(kind)
      .filter(([, record]) => sound(record) && (made(record) || record.passed))
      .map((entry) => /** @type {Entry} */ ([kind, ...entry])),
  );
}

/** @param {Entry[]} entries @param {string} name the reader's, which may be empty */
export const asFile = (entries, name) =>
  JSON.stringify({ format: FORMAT, version: VERSION, name, ...partsOf(entries) });

/** @param {Blob} file @returns {Promise<{entries: Entry[], name: string}>} only if all of it is sound */
export async function readFile(file) {
  if (file.size > MEGABYTES * 1e6)
    throw new Refusal(`This file is too large. A file of answers has at most ${MEGABYTES} MB.`);
  let data;
  try {
    data = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    throw new Refusal("This file cannot be read. It is damaged, or it is not a file of answers.");
  }
  if (data?.format !== FORMAT) throw new Refusal("This is not a file of answers from this book.");
  if (data.version > VERSION)
    throw new Refusal("This file comes from a newer edition of the book. Open it there.");
  if (!PARTS[+data.version]?.every((part) => isTable(data[part])))
    throw new Refusal("This file is damaged: a part of it is missing.");
  const entries = entriesOf(data);
  const bad = entries.find(([kind, , it]) => it?.version !== 1 || !KINDS[kind].sound(it));
  if (bad) throw new Refusal(`This file is damaged, at “${bad[1].slice(0, 60)}”.`);
  if (!entries.length) throw new Refusal("This file holds no answers.");
  return { entries, name: typeof data.name === "string" ? data.name : "" };
}

/** Puts work in place, and sets aside what that replaces. @param {Entry[]} entries @param {typeof store} put */
function exchange(entries, put) {
  const lost = present().filter(([kind, name, old]) => {
    const { made } = KINDS[kind];
    const coming = entries.find(([k, n]) => k === kind && n === name);
    return coming && made(old) && made(old) !== made(coming[2]);
  });
  const outcomes = entries.map(([kind, name, record]) =>
    // A figure's record is dated, so that it wins over what a tab remembers of the figure.
    put(kind, name, kind === "own" ? { ...record, when: Date.now() } : record),
  );
  const { outcome, aside } = lost.length ? setAside(lost, put) : { outcome: "kept" };
  return { whole: ![...outcomes, outcome].includes("unkept"), aside };
}

/** Opens a file's work, whole or not at all. No copy is dropped for it. @param {Entry[]} entries */
export function open(entries) {
  dispatchEvent(new Event(FLUSH));
  const before = entries.map(([kind, name]) => read(kind, name));
  const { whole, aside } = exchange(entries, (...entry) => (write(...entry) ? "kept" : "unkept"));
  if (whole) return void dispatchEvent(new Event(CHANGED));
  if (aside) discard(aside);
  for (const [kind, name] of entries) write(kind, name, {});
  for (const [k, [kind, name]] of entries.entries()) write(kind, name, before[k]);
  throw new Refusal("This browser has no room for these answers, or it keeps nothing.");
}

/** @param {import("./replaced.js").Aside} aside @returns {boolean} whether it will outlive the page */
export function bringBack(aside) {
  const { whole } = exchange(aside.entries, store);
  if (whole) discard(aside);
  dispatchEvent(new Event(CHANGED));
  return whole;
}
