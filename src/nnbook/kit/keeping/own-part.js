/** The reader's own part of a figure: it outlives Reset, a reload and the tab. */
import { html } from "../dom.js";
import { SAVING } from "./notebook-records.js";
import { shelfFor } from "./records.js";
import { only, same, Undo } from "./undo.js";

/** @import {Figure, State} from "../figure.js" */

/** Milliseconds without a redraw before anything is written. */
const QUIET = 300;
/** Characters of JSON. A browser gives a site about five million, and the answers need room too. */
const ROOM = 3_000_000;
/** Edits but the last are stored only while the record stays this small. */
const SMALL = 200_000;

/**
 * Calls `write` some time after each call of the result: once the figure rests, or the reader leaves.
 * @param {Figure} figure @param {() => void} write @param {() => unknown} [held] true while it must wait
 */
export function whenQuiet(figure, write, held = () => false) {
  const { root, signal } = figure;
  let [due, timer] = [false, 0];
  function flush() {
    if (due) write();
    due = false;
  }
  function wait() {
    clearTimeout(timer);
    const later = () => (held() || root.ariaBusy === "true" ? wait() : flush());
    if (due) timer = window.setTimeout(later, QUIET);
  }
  figure.addEventListener("draw", wait);
  for (const type of ["pagehide", SAVING]) addEventListener(type, flush, { signal });
  document.addEventListener("visibilitychange", flush, { signal });
  signal.addEventListener("abort", flush);
  return () => {
    due = true;
    wait();
  };
}

/** The last edits that fit beside so many characters. @param {State[]} past @param {number} size */
function fitting(past, size) {
  const kept = [];
  for (const edit of past.toReversed()) {
    if (kept.length && size > SMALL) break;
    size += JSON.stringify(edit).length;
    if (size > ROOM) break;
    kept.unshift(edit);
  }
  return kept;
}

/**
 * Makes these keys of the state undoable, and stores them with their last edits.
 * @param {Figure} figure @param {string[]} keys @param {string} warning if they cannot be stored
 */
export function ownPart(figure, keys, warning) {
  const { start, before } = figure.spec;
  /** A figure that a cell has given rides of its own is kept apart from the book's. */
  const name = figure.given.keptAs ?? figure.spec.name;
  const records = shelfFor(figure.model, "own", 1);
  const undo = new Undo(figure, keys);
  const notice = html("div", { class: "nn-notice", role: "status" });
  /** When the record that this tab knows was written. @type {unknown} */
  let known;

  /** @param {any} values */
  const sound = (values) => values?.constructor === Object && figure.accepts(values);
  /** @param {State} state */
  const whole = (state) => only({ ...start, ...before, ...state }, keys);

  function write() {
    const [state, other] = [only(figure.state, keys), records.recall(name)];
    // What another tab has stored since is not written over: it becomes this tab's oldest edit.
    if (other.when !== known && sound(other.state)) undo.past.unshift(whole(other.state));
    known = other.when;
    notice.textContent = "";
    if (!undo.past.length && same(state, only(start, keys))) return records.forget(name);
    const [when, size] = [Date.now(), JSON.stringify(state).length];
    const keep = (/** @type {State[]} */ edits) => records.keep(name, { when, state, edits });
    if (size <= ROOM && (keep(fitting(undo.past, size)) || keep([]))) known = when;
    else notice.textContent = warning;
  }

  /** Back to the start, with nothing stored and nothing to undo. */
  function clear() {
    figure.actions.reset();
    undo.begin([]);
    records.forget(name);
    notice.textContent = "";
  }

  figure.addEventListener("recall", () => {
    const { when, state, edits } = records.recall(name);
    known = when;
    if (sound(state)) {
      figure.set(whole(state));
      undo.begin(Array.isArray(edits) && edits.every(sound) ? edits : []);
    }
    undo.changed = whenQuiet(figure, write, () => undo.gesture);
  });

  return { buttons: undo.buttons, notice, clear };
}
