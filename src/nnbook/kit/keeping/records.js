/**
 * The browser's storage. The key `nn-book:PATH:KIND:NAME` holds `{version: 1, …}`, where PATH is
 * that of this copy of the site. Views do not come here: they go through keeper.js.
 */

/** @typedef {Record<string, any>} Stored a record. It is empty if there is none */

/** Characters of one record. A browser gives a site about five million, and all work needs room. */
const LONGEST = 3_000_000;
const UNKEPT = Symbol.for("nnbook.unkept");
/**
 * What the browser has refused, by key. It is read as if it were stored, until the page closes.
 * Each of a page's scripts has its own copy of this module, so they share it on the window.
 * @type {Map<string, string>}
 */
const unkept = Reflect.get(globalThis, UNKEPT) ?? new Map();
Reflect.set(globalThis, UNKEPT, unkept);
globalThis.addEventListener?.("storage", ({ key }) => unkept.delete(key ?? ""));

/** This copy's keys begin with the first. The first release's, and a notebook's, have no path. @param {string} kind */
function starts(kind) {
  const root = document.documentElement.dataset.content_root;
  const path = root === undefined ? "" : `${new URL(root, location.href).pathname}:`;
  return [`nn-book:${path}${kind}:`, `nn-book:${kind}:`];
}

/** @param {string} kind @param {string} name */
export const keyOf = (kind, name) => starts(kind)[0] + name;

/** Storage throws if it is blocked or full. @template T @param {() => T} action @returns {T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} kind @param {string} name @returns {Stored} */
export function read(kind, name) {
  const [own, old] = starts(kind).map((start) => start + name);
  const text = unkept.get(own) ?? attempt(() => localStorage[own] ?? localStorage[old]);
  const record = attempt(() => JSON.parse(text));
  return record?.version === 1 ? record : {};
}

/** @param {string} kind @returns {[name: string, record: Stored][]} */
export function readAll(kind) {
  const keys = [...unkept.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])];
  const names = starts(kind).flatMap((start) =>
    keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length)),
  );
  return [...new Set(names)].sort().map((name) => [name, read(kind, name)]);
}

/** @param {string} kind @param {string} name @param {Stored} record an empty one removes it @returns {boolean} whether it will outlive the page */
export function write(kind, name, record) {
  const key = keyOf(kind, name);
  unkept.delete(key);
  if (!Object.keys(record).length) {
    attempt(() => localStorage.removeItem(key));
    return true;
  }
  const text = JSON.stringify({ version: 1, ...record });
  const kept =
    text.length <= LONGEST &&
    (attempt(() => localStorage.setItem(key, text) === undefined) ?? false);
  if (!kept) unkept.set(key, text);
  return kept;
}
