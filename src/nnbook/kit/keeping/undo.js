/** Undo and redo for a figure. It watches the state, so an edit may come from anywhere. */
import { button, enable } from "../dom.js";

/** @import {Figure, State} from "../figure.js" */

/** The edits that can be undone. Each may hold a whole file of rides. */
const DEPTH = 200;

/** Whether two pieces of JSON are equal. @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((each, i) => same(each, b[i]));
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** @param {State} state @param {string[]} keys @returns {State} */
export const only = (state, keys) => Object.fromEntries(keys.map((key) => [key, state[key]]));

/** Whether a key press belongs to a box of text. @param {Event} event */
const typed = ({ target }) =>
  target instanceof Element && target.matches("textarea, input[type=text]");

export class Undo {
  /** For each edit, oldest first, the values that it replaced. @type {State[]} */
  past = [];
  /** @type {State[]} */ #future = [];
  /** While a pointer or key is down, all changes are one edit. @type {{edit?: State} | undefined} */
  gesture;
  /** True while Undo or Redo itself changes the figure. */
  moving = false;
  /** Called after each edit, undo and redo. */
  changed = () => {};
  buttons = [
    button("Undo", () => this.#move(this.past, this.#future)),
    button("Redo", () => this.#move(this.#future, this.past)),
  ];
  /** @type {State} */ #seen;

  /** @param {Figure} figure @param {string[]} keys a change of any of these is an edit */
  constructor(figure, keys) {
    this.figure = figure;
    this.keys = keys;
    this.#seen = figure.state;
    this.#offer();
    figure.addEventListener("draw", () => this.#watch());

    const { root, signal } = figure;
    root.tabIndex = -1; // a click on the picture then brings the keys here
    const begin = (/** @type {Event} */ event) => {
      if (!(event instanceof KeyboardEvent && event.repeat)) this.gesture = {};
    };
    const end = () => {
      this.gesture = undefined;
    };
    for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, begin, true);
    for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
      addEventListener(type, end, { signal });
    // A press elsewhere ends the typing in a box, and then starts an edit of its own.
    root.addEventListener("change", (event) => {
      if (typed(event)) this.gesture &&= {};
      else if (event.target instanceof HTMLSelectElement) end();
    });
    root.addEventListener("keydown", (event) => {
      const way = ["z", "y"].indexOf(event.key.toLowerCase());
      if (way < 0 || !(event.ctrlKey || event.metaKey) || event.altKey || typed(event)) return;
      event.preventDefault();
      this.buttons[event.shiftKey ? 1 : way].click();
    });
  }

  /** Takes the present state as the outcome of these edits. @param {State[]} past */
  begin(past) {
    [this.past, this.#future, this.#seen] = [past, [], this.figure.state];
    this.#offer();
  }

  #watch() {
    const [before, now] = [this.#seen, this.figure.state];
    this.#seen = now;
    const changed = Object.keys(now).filter((key) => !same(before[key], now[key]));
    if (!changed.some((key) => this.keys.includes(key))) return;
    if (this.gesture?.edit && this.gesture.edit === this.past.at(-1)) this.past.pop();
    const edit = { ...only(before, changed), ...this.gesture?.edit };
    if (this.gesture) this.gesture.edit = edit;
    this.begin([...this.past, edit].slice(-DEPTH));
    this.changed();
  }

  /** @param {State[]} from @param {State[]} to */
  #move(from, to) {
    const values = from.pop();
    if (!values) return;
    const { figure } = this;
    to.push(only(figure.state, Object.keys(values)));
    this.moving = true;
    figure.restore({ ...figure.state, ...values });
    this.moving = false;
    this.#seen = figure.state;
    this.#offer();
    this.changed();
  }

  #offer() {
    enable(this.buttons[0], this.past.length > 0);
    enable(this.buttons[1], this.#future.length > 0);
  }
}
