/** The reader's own part of a figure: it outlives Reset, a reload and the tab. */
import { html } from "../dom.js";
import { FLUSH, Piece } from "./keeper.js";
import { sizeOf } from "./room.js";
import { only, same, Undo } from "./undo.js";

/** @import {Figure, State} from "../figure.js" */

/** Milliseconds without a redraw before anything is written. */
const QUIET = 300;
/** The stored steps of undo take at most this many characters of JSON. */
const ROOM = 200_000;

/**
 * Calls `write` some time after each call of the result: once the figure rests, or the reader leaves.
 * @param {Figure} figure @param {() => void} write @param {() => unknown} held true while it must wait
 */
function whenQuiet(figure, write, held) {
  const { root, signal } = figure;
  let [due, timer] = [false, 0];
  function flush() {
    if (!due) return;
    due = false;
    write();
  }
  function wait() {
    clearTimeout(timer);
    const later = () => (held() || root.ariaBusy === "true" ? wait() : flush());
    if (due) timer = window.setTimeout(later, QUIET);
  }
  figure.addEventListener("draw", wait);
  for (const type of ["pagehide", FLUSH]) addEventListener(type, flush, { signal });
  document.addEventListener("visibilitychange", flush, { signal });
  signal.addEventListener("abort", flush);
  return () => {
    due = true;
    wait();
  };
}

/** Each edit is measured once, since it may hold a whole file. @type {WeakMap<State, number>} */
const sizes = new WeakMap();
/** @param {State} edit */
const measured = (edit) => sizes.get(edit) ?? Number(sizes.set(edit, sizeOf(edit)).get(edit));

/** The last edit, and of the others the smallest that fit: copies of a file must not push out typed rides. @param {State[]} past */
function fitting(past) {
  const kept = new Set(past.slice(-1));
  let size = 0;
  for (const edit of past.slice(0, -1).sort((a, b) => measured(a) - measured(b))) {
    size += measured(edit);
    if (size <= ROOM) kept.add(edit);
  }
  return past.filter((edit) => kept.has(edit));
}

/**
 * Makes these keys of the state undoable, and stores them with their last edits.
 * @param {Figure} figure @param {string[]} keys the first holds what the reader makes
 * @param {string} warning if they cannot be stored
 * @param {() => unknown[]} samples values of the first key that are the book's, and not the reader's
 */
export function ownPart(figure, keys, warning, samples = () => []) {
  const { start, before } = figure.spec;
  const [made] = keys;
  const undo = new Undo(figure, keys);
  const notice = html("div", { class: "nn-notice", role: "status" });
  /** @type {Piece | undefined} */
  let piece;
  /** Whether Reset, a link, a sample or a file has acted since the last write. */
  let replaced = false;

  /** @param {any} values */
  const sound = (values) => values?.constructor === Object && figure.accepts(values);
  /** @param {State} state */
  const whole = (state) => only({ ...start, ...before, ...state }, keys);

  /** @param {Piece} piece */
  function write(piece) {
    const state = only(figure.state, keys);
    const untouched = !undo.past.length && same(state, only(start, keys));
    const record = untouched ? {} : { when: Date.now(), state, edits: fitting(undo.past) };
    if (replaced && !same(piece.record.state?.[made], state[made])) piece.replace(record);
    else piece.keep(record);
    replaced = false;
    notice.textContent = piece.notice;
  }

  /** @param {Piece} piece */
  function show({ record: { version, state, edits } }) {
    if (version && !sound(state)) return;
    const kept = version ? whole(state) : only(start, keys);
    if (!same(kept, only(figure.state, keys))) figure.restore({ ...figure.state, ...kept });
    undo.begin(Array.isArray(edits) && edits.every(sound) ? edits : []);
    replaced = false;
    notice.textContent = "";
  }

  /** Back to the start, with nothing stored and nothing to undo. */
  function clear() {
    figure.actions.reset();
    undo.begin([]);
    piece?.clear();
    notice.textContent = "";
  }

  figure.addEventListener("recall", () => {
    // A figure that a cell has given rides of its own is kept apart from the book's.
    const own = new Piece(figure, "own", figure.given.keptAs ?? figure.spec.name, warning);
    piece = own;
    own.show = () => show(own);
    own.isWork = ({ state }) => ![start[made], ...samples()].some((it) => same(it, state[made]));
    if (own.record.version) show(own);
    figure.keptSince = (when) => (own.record.when > when ? only(figure.state, keys) : {});
    undo.changed = whenQuiet(
      figure,
      () => write(own),
      () => undo.gesture,
    );
    for (const type of ["restore", "restart"])
      figure.addEventListener(type, () => {
        if (undo.moving) return; // Redo is the way back from Undo
        dispatchEvent(new Event(FLUSH));
        replaced = true;
      });
  });

  return { buttons: undo.buttons, notice, clear };
}
