/**
 * The one keeper of a reader's work. Each answer, edited cell, pasted text and figure's own part is
 * a Piece. A piece follows other tabs, and whatever replaces it sets the old work aside first.
 */
import { KINDS } from "./kinds.js";
import { notebookOf, notebookShelf } from "./notebook-records.js";
import { keyOf, read } from "./records.js";
import { asidesOf, discard, setAside } from "./replaced.js";
import { store } from "./room.js";

/** @import {Stored} from "./records.js" */

/** The window's event after work has changed in this page. Its `detail` is the key, if only one has. */
export const CHANGED = "nn-work";
/** The window's event that asks for any work that is still waiting to be kept. */
export const FLUSH = "nn-flush";

/** Work may have changed after each of these. The last ends a page's sleep in the history. */
export const NEWS = [CHANGED, "storage", "pageshow"];

const CROWDED = "The browser ran out of room, so a large copy of your earlier work is gone.";
/** An edit that removes more characters than this, and most of the text, is a replacement. */
const WIPE = 40;

/** As when all is selected, and typed or pasted over. @param {string} old @param {string} now */
function wipes(old, now) {
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, now.length);
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  return old.length - start - end > Math.max(WIPE, old.length / 2);
}

let asked = false;
/** A browser may erase a site's storage, unless it has agreed to let it last. */
function askToLast() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

/** A notebook's own record wins over the browser's. @param {any} model of a widget, in a notebook @param {string} kind @param {string} name @returns {Stored} */
export const recall = (model, kind, name) =>
  notebookShelf(model, kind).recall(name) ?? read(kind, name);

export class Piece {
  /** Shows `record`, after something other than this piece has changed it. It must keep nothing. */
  show = () => {};
  /** What to tell the reader about the last `keep`. */
  notice = "";
  /** Whether a record is worth setting aside. The book's own starter is not. @type {(record: Stored) => boolean} */
  isWork = () => true;
  #unkept = false;

  /**
   * @param {{model?: any, signal: AbortSignal}} host @param {string} kind @param {string} name
   * @param {string} warning if the work cannot be stored
   */
  constructor({ model, signal }, kind, name, warning) {
    this.kind = kind;
    this.name = name;
    this.warning = warning;
    this.notebook = notebookShelf(model, kind);
    this.record = recall(model, kind, name);
    if (this.record.version && !this.notebook.recall(name)) this.notebook.keep(name, this.record);
    // Two notebooks are two files, and neither may change the other.
    if (!notebookOf(model))
      for (const type of NEWS) addEventListener(type, (event) => this.#follow(event), { signal });
  }

  /** After an edit. One that ends a passed answer, or wipes a text, sets that aside. @param {Stored} record */
  keep(record) {
    const { made } = KINDS[this.kind];
    const wiped = this.kind !== "own" && wipes(made(this.record), made(record));
    this.#put(record, wiped || (this.record.passed && !record.passed));
  }

  /** After a button or a file has put something else in its place. @param {Stored} record */
  replace(record) {
    this.#put(record, true);
  }

  /** What was last set aside of this piece. @returns {Stored | undefined} */
  get earlier() {
    return asidesOf(this.kind, this.name)[0]?.entries[0][2];
  }

  /** Forgets it, and all that was set aside of it. */
  clear() {
    this.#put({}, false);
    asidesOf(this.kind, this.name).forEach(discard);
  }

  /** @param {Stored} next @param {boolean} replacing */
  #put(next, replacing) {
    const { kind, name, record: old } = this;
    const { made } = KINDS[kind];
    const stored = read(kind, name); // another tab's, if its news has not arrived yet
    this.record = Object.keys(next).length ? { version: 1, ...next } : {};
    const inNotebook = this.notebook.keep(name, this.record);
    const outcomes = [store(kind, name, this.record)];
    if (replacing) outcomes.push(this.setAside(old));
    if (made(stored) !== made(old)) outcomes.push(this.setAside(stored));
    this.#unkept = outcomes[0] === "unkept" && !inNotebook;
    this.notice = outcomes.every((each) => each === "kept") || inNotebook ? "" : CROWDED;
    if (this.#unkept) this.notice = this.warning;
    if (!inNotebook) askToLast();
    const news = new CustomEvent(CHANGED, { detail: keyOf(kind, name) });
    dispatchEvent(Object.assign(news, { from: this }));
  }

  /** Unless it is no work, or the work on show. @param {Stored} record */
  setAside(record) {
    const { made } = KINDS[this.kind];
    const lost = made(record) && made(record) !== made(this.record) && this.isWork(record);
    return lost ? setAside([[this.kind, this.name, record]]).outcome : "kept";
  }

  /** @param {Event & {key?: string | null, detail?: string, from?: Piece}} event */
  #follow({ key, detail, from }) {
    const [changed, own] = [key ?? detail, keyOf(this.kind, this.name)];
    if (from === this || (changed && changed !== own)) return;
    dispatchEvent(new Event(FLUSH));
    const [old, stored] = [this.record, read(this.kind, this.name)];
    // Storage that the reader has emptied is no reason to empty the box too.
    if (JSON.stringify(stored) === JSON.stringify(old) || !(stored.version || changed)) return;
    this.record = stored;
    if (this.#unkept) this.setAside(old); // the other tab never saw it
    [this.#unkept, this.notice] = [false, ""];
    this.show();
  }
}
