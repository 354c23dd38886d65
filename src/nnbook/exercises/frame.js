/** The frame of every exercise: a place for the answer, a verdict, and its keeping. */
import { html, update, widgetRoot } from "../kit/dom.js";
import { Piece, recall } from "../kit/keeping/keeper.js";
import { still } from "./saved-still.js";

/** @import {Host} from "../kit/figure.js" @import {Stored} from "../kit/keeping/records.js" */

const UNKEPT = "This browser will not keep your answer after a reload.";

export class Exercise {
  /** Shows `stored`, after another tab or a file has changed it. */
  show = () => {};
  #following = false;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.spec = host.spec;
    this.verdict = html("output", { name: "verdict", class: "nn-verdict" });
    this.notice = html("p", { class: "nn-help", hidden: "" });
    this.piece = new Piece(host, "answer", this.spec.name, UNKEPT);
    this.piece.isWork = ({ code }) => code === undefined || code !== this.spec.starter;
    this.piece.show = () => {
      this.#following = true; // or this tab's verdict would write over what is being typed there
      this.show();
      this.#following = false;
    };
  }

  /** The answer as it stands. `passed` holds the praise that it earned. */
  get stored() {
    return this.piece.record;
  }

  /**
   * @param {string} message @param {boolean} [passed] left out while there is no verdict
   * @param {string} [on] what a pass was built on: see ticks.js
   */
  say(message, passed, on = this.stored.on) {
    const words = passed ? `✓ ${message}` : message;
    if (this.verdict.value !== words) update(this.verdict, [words]); // a screen reader says each one
    this.verdict.dataset.passed = String(passed ?? "");
    const earned = passed ? message : this.#lasting();
    if (passed === undefined || this.#following) return;
    if (earned === this.stored.passed && on === this.stored.on) return;
    // Numbers are marked again as they open, and opening a notebook must not change it.
    if (this.host.model && !("code" in this.stored)) return;
    this.#store("keep", { ...this.stored, passed: earned, on });
  }

  /** A changed answer loses its tick. @param {Stored} answer @param {"keep" | "replace"} how replace, if a button changed it */
  keep(answer, how = "keep") {
    if (this.verdict.dataset.passed === "true") this.say("");
    this.#store(how, { ...answer, passed: this.#lasting() });
  }

  /** The present answer to another exercise. @param {string} name */
  answerTo(name) {
    return recall(this.host.model, "answer", name);
  }

  /** An exercise that poses new questions stays passed while the reader tries another. */
  #lasting() {
    return this.spec.repeats ? this.stored.passed : undefined;
  }

  /** @param {"keep" | "replace"} how @param {Stored} answer */
  #store(how, { passed, on, ...answer }) {
    this.piece[how](passed ? { ...answer, passed, on } : answer);
    this.notice.textContent = this.piece.notice;
    this.notice.hidden = !this.piece.notice;
  }
}

/** @param {(exercise: Exercise) => Node[]} build */
export const liveExercise = (build) =>
  Object.assign((/** @type {Host} */ host) => mount(build, host), { still });

/** @param {(exercise: Exercise) => Node[]} build @param {Host} host */
function mount(build, host) {
  const exercise = new Exercise(host);
  const { name, title } = exercise.spec;
  const root = widgetRoot({
    class: "nn-widget nn-exercise",
    id: !host.model && `exercise-${name}`,
    "data-exercise": name,
    "aria-label": title,
  });
  root.append(...build(exercise), exercise.notice);
  host.el.append(root);
}
