/** The kinds of work that a reader makes. docs/architecture.md has the format of each. */

/**
 * @import {Stored} from "./records.js"
 * @typedef {object} Kind
 * @property {string} part its name in a file of answers
 * @property {string} noun
 * @property {(record: Stored) => boolean} sound whether a record from outside has the right form
 * @property {(record: Stored) => string} made what the reader made, as text. Empty if nothing
 * @typedef {[kind: string, name: string, record: Stored]} Entry
 */

const isText = (/** @type {unknown} */ value) => typeof value === "string";
export const isTable = (/** @type {any} */ value) => value?.constructor === Object;

/** @param {Stored} answer to the derivative table */
function filledRows({ km, fare, rows = {} }) {
  const lines = Object.entries(rows).flatMap(([name, typed]) => (typed ? `${name}: ${typed}` : []));
  return lines.length ? [`${km} km, ${fare} dollars`, ...lines].join("\n") : "";
}

/** @type {Record<string, Kind>} */
export const KINDS = {
  answer: {
    part: "answers",
    noun: "answer",
    sound: ({ text, code, km, fare, rows, passed = "" }) =>
      isText(passed) &&
      (rows === undefined
        ? isText(text ?? code) && isText(code ?? text)
        : [km, fare].every(Number.isFinite) && isTable(rows) && Object.values(rows).every(isText)),
    made: (record) => String(record.text ?? record.code ?? filledRows(record)),
  },
  cell: {
    part: "cells",
    noun: "edited cell",
    sound: ({ code, original, aside }) => [code, original, aside ?? ""].every(isText),
    made: ({ code, original, aside }) => String((code === original ? aside : code) ?? ""),
  },
  text: {
    part: "texts",
    noun: "pasted text",
    sound: ({ text }) => isText(text),
    made: ({ text }) => String(text ?? ""),
  },
  own: {
    part: "own",
    noun: "picture",
    sound: ({ state }) => isTable(state),
    made: ({ state }) => JSON.stringify(state) ?? "",
  },
};

/** The records in a file of answers, or in replaced work. @param {Stored} parts @returns {Entry[]} */
export const entriesOf = (parts) =>
  Object.entries(KINDS).flatMap(([kind, { part }]) =>
    Object.entries(parts[part] ?? {}).map((entry) => /** @type {Entry} */ ([kind, ...entry])),
  );

/** The way back. A figure's steps of undo stay behind, since they are copies. @param {Entry[]} entries @returns {Stored} */
export function partsOf(entries) {
  const named = (/** @type {string} */ wanted) =>
    entries.flatMap(([kind, name, { edits, ...rest }]) => (kind === wanted ? [[name, rest]] : []));
  const parts = Object.entries(KINDS).map(([kind, { part }]) => [
    part,
    Object.fromEntries(named(kind)),
  ]);
  return Object.fromEntries(parts);
}
