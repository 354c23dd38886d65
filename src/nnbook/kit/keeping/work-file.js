/** All of a reader's answers and edited cells, as one file. docs/architecture.md has the format. */

import { answers } from "../../exercises/browser-answers.js";
import { shelf } from "./records.js";

/**
 * @typedef {"answers" | "cells"} Part
 * @typedef {Record<Part, Record<string, Record<string, any>>>} Work
 * @typedef {Work & {when: number}} Aside what was replaced at that time
 */

const [FORMAT, VERSION] = ["nn-book-answers", 1];
/** More than a browser's storage holds, so whatever was saved can be opened. */
const MEGABYTES = 20;
const SHELVES = { answers, cells: shelf("cell", 1) };
const PARTS = /** @type {Part[]} */ (Object.keys(SHELVES));
const replaced = shelf("replaced", 1);

/** Its message tells the reader why nothing was changed. */
export class Refusal extends Error {}

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isTable = (/** @type {any} */ value) => value?.constructor === Object;

/** @type {Record<Part, (record: Record<string, any>) => boolean>} */
const SOUND = {
  answers: ({ text, code, km, fare, rows, passed = "" }) =>
    isText(passed) &&
    (rows === undefined
      ? isText(text ?? code) && isText(code ?? text)
      : [km, fare].every(Number.isFinite) && isTable(rows) && Object.values(rows).every(isText)),
  cells: ({ code, original, aside }) => [code, original, aside ?? ""].every(isText),
};

/** @param {Record<string, any>} record */
const holdsWork = ({ text, code, original, aside, rows, passed }) =>
  code !== original || [text, aside, passed, ...Object.values(rows ?? {})].some(Boolean);

/** @param {(part: Part) => [string, Record<string, any>][]} entries */
const gather = (entries) =>
  /** @type {Work} */ (
    Object.fromEntries(PARTS.map((part) => [part, Object.fromEntries(entries(part))]))
  );

/** What this browser holds. */
export const present = () =>
  gather((part) =>
    SHELVES[part].all().filter(([, record]) => SOUND[part](record) && holdsWork(record)),
  );

/** @param {Work} work */
export const isEmpty = (work) => PARTS.every((part) => !Object.keys(work[part]).length);

/** @param {Work} work */
export const asFile = (work) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...work }, null, 2);

/** @param {Blob} file @returns {Promise<Work>} only if all of it is sound */
export async function read(file) {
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
  if (data.version !== VERSION || !PARTS.every((part) => isTable(data[part])))
    throw new Refusal("This file is damaged: a part of it is missing.");
  return gather((part) => {
    const entries = Object.entries(data[part]);
    const bad = entries.find(([, record]) => record?.version !== 1 || !SOUND[part](record));
    if (bad) throw new Refusal(`This file is damaged, at “${bad[0].slice(0, 60)}”.`);
    return entries;
  });
}

/** @returns {Aside[]} */
export const asides = () => replaced.recall("all").list ?? [];

/** @param {number} [when] */
const asidesBut = (when) => asides().filter((each) => each.when !== when);

/** @param {Aside} aside */
export const discard = ({ when }) => replaced.keep("all", { list: asidesBut(when) });

/**
 * Puts this work in place, whole or not at all. What it replaces is set aside first.
 * @param {Work & {when?: number}} work from a file, or one of the asides
 */
export function open(work) {
  const [before, list] = [present(), asides()];
  const typed = (/** @type {object} */ record) => JSON.stringify({ ...record, passed: undefined });
  const lost = gather((part) =>
    Object.entries(before[part]).filter(
      ([name, old]) => Object.hasOwn(work[part], name) && typed(old) !== typed(work[part][name]),
    ),
  );
  const changes = PARTS.flatMap((part) =>
    Object.entries(work[part]).map(([name, record]) => {
      const place = SHELVES[part];
      return { place, name, record, old: place.recall(name) };
    }),
  );
  const aside = isEmpty(lost) ? [] : [{ when: Date.now(), ...lost }];
  if (
    replaced.keep("all", { list: [...asidesBut(work.when), ...aside] }) &&
    changes.every(({ place, name, record }) => place.keep(name, record))
  )
    return;
  for (const { place, name } of changes) place.forget(name);
  replaced.keep("all", { list });
  for (const { place, name, old } of changes) if (old.version) place.keep(name, old);
  throw new Refusal("This browser has no room for these answers, or it keeps nothing.");
}
