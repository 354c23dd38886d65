/** The frame of every exercise: a place for the answer, a verdict, and storage. */
import { html, widgetRoot } from "../kit/dom.js";
import { shelfFor } from "../kit/keeping/records.js";
import { CHANGED } from "./browser-answers.js";
import { still } from "./saved-still.js";

/** @import {Host} from "../kit/figure.js" */

/** The exercises of this page of the site, whose answers the browser may refuse to store. @type {Map<string, Exercise>} */
const onPage = new Map();

export class Exercise {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.spec = host.spec;
    this.answers = shelfFor(host.model, "answer", 1);
    /** The answer as it stands. `passed` holds the praise that it earned. @type {Record<string, any>} */
    this.stored = this.answers.recall(this.spec.name);
    if (!host.model) onPage.set(this.spec.name, this);
    this.verdict = html("output", { name: "verdict", class: "nn-verdict" });
    this.warning = html(
      "p",
      { class: "nn-help", hidden: "" },
      "This browser will not keep your answer after a reload.",
    );
  }

  /** @param {string} message @param {boolean} [passed] left out while there is no verdict */
  say(message, passed) {
    const words = passed ? `✓ ${message}` : message;
    if (this.verdict.value !== words) this.verdict.value = words; // a screen reader says each one
    this.verdict.dataset.passed = String(passed ?? "");
    const earned = passed ? message : this.#lasting();
    if (passed === undefined || earned === this.stored.passed) return;
    // Numbers are marked again as they open, and opening a notebook must not change it.
    if (this.host.model && !("code" in this.stored)) return;
    this.#store({ ...this.stored, passed: earned });
  }

  /** A changed answer loses its tick. @param {object} answer */
  keep(answer) {
    if (this.verdict.dataset.passed === "true") this.say("");
    this.#store({ ...answer, passed: this.#lasting() });
  }

  /** The present answer to another exercise. @param {string} name @returns {Record<string, any>} */
  answerTo(name) {
    return onPage.get(name)?.stored ?? this.answers.recall(name);
  }

  /** An exercise that poses new questions stays passed while the reader tries another. */
  #lasting() {
    return this.spec.repeats ? this.stored.passed : undefined;
  }

  /** @param {Record<string, any>} answer */
  #store({ passed, ...answer }) {
    this.stored = passed ? { ...answer, passed } : answer;
    this.warning.hidden = this.answers.keep(this.spec.name, this.stored);
    dispatchEvent(new Event(CHANGED));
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
  root.append(...build(exercise), exercise.warning);
  host.el.append(root);
}
