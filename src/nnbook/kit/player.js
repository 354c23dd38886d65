/**
 * Live training. The `steps` slider says how far training has gone, and the runs catch up with
 * it a few milliseconds at a time. So a state names its networks exactly, and can be linked to.
 */
import { button, enable, row } from "./dom.js";
import { calm } from "./motion.js";

/** @import {Run} from "./maths/training.js" @import {Figure, State} from "./figure.js" */

/** Milliseconds of training inside a redraw, and in each slice after it. */
const [FIRST_SLICE, SLICE] = [3, 8];
/** Steps that each run takes before the next has its turn. */
const ROUND = 50;

export class Player {
  /** A run with a `last` of its own stops there. @type {(Run & {last?: number})[]} */
  runs = [];
  /** @type {unknown[]} */ #settings = [];
  #playing = false;
  #queued = false;
  #frame = 0;
  #drawn = 0;
  #round = 0;
  #turn = 0;
  #channel = new MessageChannel();
  busy = false;

  /**
   * @param {Figure} figure
   * @param {string[]} keys the parts of the state that, when changed, start training afresh
   * @param {(state: State) => Run[]} start
   */
  constructor(figure, keys, start) {
    this.figure = figure;
    this.keys = keys;
    this.start = start;
    /** Where training ends. A figure may replace this, if that depends on its state. @type {() => number} */
    this.lastStep = () => figure.given.last;
    this.play = button("Play", () => (this.running ? this.pause() : this.#begin()), true);
    const step = () => {
      this.pause();
      figure.set({ steps: Math.min(this.last, figure.state.steps + 1) });
    };
    const end = () => {
      this.#stop();
      figure.set({ steps: this.last });
    };
    // Not by way of the buttons: until the next draw, they are as an earlier state left them.
    Object.assign(figure.actions, { play: () => this.#begin(), step, end });
    this.step = button("Step", step);
    this.finish = button("To the end", end);
    /** The figure's first row. Its other buttons join these. */
    this.buttons = row(this.play, this.step, this.finish);
    this.elements = [this.buttons, ...figure.control("steps")];
    figure.advance = (way) => {
      this.pause();
      const { steps } = figure.state;
      figure.adjust({ steps: way > 0 ? Math.max(steps + 1, 2 * steps) : Math.floor(steps / 2) });
    };
    // A hand on the slider or in its box takes over from Play.
    // A finger may only be scrolling: once it takes hold, the slider gets the focus.
    const takeOver = (/** @type {Event & {pointerType?: string}} */ { pointerType }) =>
      pointerType !== "touch" && this.#playing && this.pause();
    for (const event of ["pointerdown", "focusin"])
      figure.controls.steps.element.addEventListener(event, takeOver);
    this.#channel.port1.onmessage = () => this.#carryOn();
    for (const event of ["restore", "restart"]) figure.addEventListener(event, () => this.#stop());
    figure.signal.addEventListener("abort", () => {
      this.#stop();
      this.#channel.port1.close();
    });
  }

  get last() {
    return this.lastStep();
  }

  /** The steps that every working run has taken. */
  get steps() {
    const working = this.runs.filter((run) => !run.overflowed);
    return Math.min(...(working.length ? working : this.runs).map((run) => run.steps), this.last);
  }

  /** Whether another draw is sure to come. */
  get running() {
    return this.#playing || this.busy;
  }

  /** Call on every draw. @param {State} state @returns {Run[]} */
  follow(state) {
    const until = performance.now() + FIRST_SLICE;
    const settings = this.keys.map((key) => state[key]);
    const changed = settings.some((value, i) => value !== this.#settings[i]);
    if (changed || this.runs.some((run) => run.steps > state.steps)) {
      this.#settings = settings;
      this.runs = this.start(state);
      this.#round = this.#turn = 0;
    }
    this.#work(state.steps, until);
    if (this.busy) this.#queue();
    this.#drawn = performance.now();
    if (this.runs.every((run) => run.overflowed)) this.#stop();
    const { running } = this;
    this.play.textContent = running ? "Pause" : state.steps < this.last ? "Play" : "Play again";
    enable(this.play, this.runs.length > 0);
    for (const each of [this.step, this.finish])
      enable(each, this.runs.length > 0 && state.steps < this.last);
    this.figure.result.ariaLive = running ? "off" : "polite";
    this.figure.busy(this, this.busy);
    return this.runs;
  }

  pause() {
    this.#stop();
    const reached = Math.max(0, ...this.runs.map((run) => run.steps));
    this.figure.set(this.busy ? { steps: reached } : {});
  }

  #stop() {
    this.#playing = false;
    cancelAnimationFrame(this.#frame);
  }

  #begin() {
    const { figure } = this;
    const ended = figure.state.steps >= this.last;
    if (calm()) return figure.set({ steps: ended ? 0 : this.last });
    this.#stop();
    this.#playing = true;
    figure.set(ended ? { steps: 0 } : {});
    const tick = () => {
      // The first steps change the most, so they go slowest.
      const [now, last] = [figure.state.steps, this.last];
      const steps = Math.min(last, now + 1 + Math.floor(now / 100));
      if (!this.busy && steps === last) this.#playing = false;
      else this.#frame = requestAnimationFrame(tick);
      if (!this.busy) figure.set({ steps });
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {number} steps @param {number} until a time on the page's clock */
  #work(steps, until) {
    const behind = () =>
      this.runs.some(
        (run) => run.losses.length <= Math.min(steps, run.last ?? steps) && !run.overflowed,
      );
    this.busy = behind();
    while (this.busy && performance.now() < until) {
      if (!this.runs[this.#turn].advance(Math.min(steps, this.#round))) continue;
      if (++this.#turn < this.runs.length) continue;
      this.#turn = 0;
      this.#round = Math.min(steps, this.#round + ROUND);
      this.busy = behind();
    }
  }

  #queue() {
    if (!this.#queued) this.#channel.port2.postMessage(null);
    this.#queued = true;
  }

  #carryOn() {
    this.#queued = false;
    // A turn trains or draws, never both. Drawing sets the next turn going.
    const due = !this.busy || performance.now() - this.#drawn > (calm() ? 1000 : 100);
    if (due) return this.figure.redraw();
    this.#work(this.figure.state.steps, performance.now() + SLICE);
    this.#queue();
  }
}
