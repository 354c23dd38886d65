/**
 * The frame of every live figure. Its state is the values of its controls plus the extra values
 * that no control holds. Any change redraws it. In a notebook, Python sees all of it.
 */
import { accepts, nativeControl, nearest } from "./controls.js";
import { html, update, widgetRoot } from "./dom.js";
import { scrub } from "./drawing/handles.js";
import { drawToSize } from "./drawing/sizing.js";
import { isAlone, standAlone } from "./frame/alone.js";
import { footer } from "./frame/footer.js";
import { tellStory } from "./frame/story.js";
import { wireWords } from "./frame/words.js";
import { followLinks, remember } from "./keeping/figure-state.js";

/**
 * @import {Control, ControlSpec} from "./controls.js"
 * @typedef {Record<string, any>} State
 * @typedef {{name: string, title: string, start: State, before: State, given: any,
 *   controls: Record<string, ControlSpec>}} Spec
 * @typedef {object} Host where a view is shown
 * @property {any} spec
 * @property {HTMLElement} el
 * @property {AbortSignal} signal
 * @property {any} [model] in a notebook, the model of its line to Python (`Line` in hosts/widget.py)
 * @property {(module: string) => any} [load] gives another view, in a notebook
 * @property {Record<string, Control>} [controls] the real ones, in a notebook
 */

export class Figure extends EventTarget {
  /** @type {import("./drawing/picture.js").Picture[]} */
  pictures = [];
  /** @type {Record<string, Control>} */
  controls = {};
  /** A test for each extra value that a link may carry. @type {Record<string, (value: any) => boolean>} */
  valid = {};
  /** False if no page holds what it shows, so that a link could not bring it back. */
  linked = true;
  /** The network on show, for "Copy as Python". @type {(() => import("./maths/nn.js").Network | null) | undefined} */
  network;
  /** What code that the reader runs beside it finds in `figure.told`. @type {(() => State) | undefined} */
  toCode;
  /** The reader's own values, if they were stored after this time. @type {(when: number) => State} */
  keptSince = () => ({});
  /** @type {(state: State) => void} */
  draw = () => {};
  /** What words in the text can ask for, by name. @type {Record<string, (words?: Element) => unknown>} */
  actions = {
    reset: () => {
      this.restore();
      this.notice.replaceChildren();
    },
  };
  /** What a clicker does, forward (1) or back (−1): unless replaced, it moves the first slider in view. @type {(way: number) => void} */
  advance = (way) => {
    const { controls } = this.spec;
    const elementOf = (/** @type {string} */ key) => this.controls[key].element;
    const sliders = Object.keys(controls).filter(
      (key) => !["menu", "switch"].includes(controls[key].kind),
    );
    const [key = Object.keys(controls)[0]] = [...this.side.querySelectorAll("*")].flatMap(
      (element) => sliders.filter((each) => elementOf(each) === element),
    );
    const { options, step } = controls[key];
    const [now, choices] = [this.state[key], options?.map(([, value]) => value)];
    if (choices) this.set({ [key]: choices[choices.indexOf(now) + way] ?? now });
    else this.adjust({ [key]: now + way * step });
  };
  /** Whether it has been drawn yet. */
  drawn = false;
  #working = new Set();
  #due = false;
  /** @type {State} */
  #extra;

  /** @param {Host} host */
  constructor({ spec, model, controls, signal }) {
    super();
    this.model = model;
    this.signal = signal;
    /** @type {Spec} */
    this.spec = spec;
    for (const [key, each] of Object.entries(this.spec.controls)) {
      this.controls[key] = controls?.[key] ?? nativeControl(each);
      this.controls[key].changed = this.redraw;
    }
    this.#extra = model?.get("extra") ?? this.#beyondControls(this.spec.start);
    const hear = () => {
      this.#extra = model.get("extra");
      this.redraw();
    };
    model?.on("change:extra", hear);
    signal.addEventListener("abort", () => model?.off("change:extra", hear));
    this.given = this.spec.given;
    this.result = html("output", { name: "result", class: "nn-result" });
    this.notice = html("div", { class: "nn-notice", role: "status" });
    /** The main picture and the result. They stay in view while the controls scroll. */
    this.stage = html("div", { class: "nn-stage" }, this.result);
    /** The few controls that the figure's question needs. */
    this.side = html("div", { class: "nn-side" });
    /** Everything else, folded under "More". */
    this.more = html("div", { class: "nn-folded" });
    this.root = widgetRoot({
      class: "nn-widget nn-figure",
      "data-figure": this.spec.name,
      "aria-label": this.spec.title,
    });
    this.busy(this, true); // until it is drawn
  }

  /** @returns {State} */
  get state() {
    const values = Object.entries(this.controls).map(([key, control]) => [key, control.get()]);
    return { ...Object.fromEntries(values), ...this.#extra };
  }

  /** Whether "More" is open. While it is not, a costly panel need not be drawn. */
  get unfolded() {
    return Boolean(this.more.closest("details")?.open);
  }

  /** @param {State} state */
  #beyondControls(state) {
    return Object.fromEntries(Object.entries(state).filter(([key]) => !(key in this.controls)));
  }

  /** @param {State} changes */
  set(changes) {
    for (const [key, control] of Object.entries(this.controls)) {
      if (key in changes) control.set(changes[key]);
    }
    const extra = this.#beyondControls(changes);
    if (Object.keys(extra).length) {
      this.#extra = { ...this.#extra, ...extra };
      this.#send("extra", () => this.#extra);
    }
    this.redraw();
  }

  /** Sets sliders to the nearest values that they can hold. @param {Record<string, number>} values */
  adjust(values) {
    const held = Object.entries(values).map(([key, value]) => [
      key,
      nearest(this.spec.controls[key], value),
    ]);
    this.set(Object.fromEntries(held));
  }

  /** The label, drag and keys for a handle on the number of this slider. @param {string} key */
  scrub(key) {
    const [{ label, step }, value] = [this.spec.controls[key], this.controls[key].get()];
    return {
      label: `${label}: ${value}`,
      ...scrub(value, step, (to) => this.adjust({ [key]: to })),
    };
  }

  /** The figure is busy while any of its parts is. @param {object} part @param {boolean} working */
  busy(part, working) {
    this.#working[working ? "add" : "delete"](part);
    this.root.setAttribute("aria-busy", String(this.#working.size > 0));
  }

  /** Hands Python a result, as `figure.told`. Only a notebook asks for it. @param {() => State} result */
  tell(result) {
    this.#send("told", result);
  }

  /** @param {string} name @param {() => State} value */
  #send(name, value) {
    this.model?.set(name, value());
    this.model?.save_changes();
  }

  /** Goes back to the start, except for these values. @param {State} [state] */
  restore(state) {
    this.dispatchEvent(new Event("restore"));
    this.set({ ...this.spec.start, ...state });
  }

  /** @param {State} state */
  accepts(state) {
    return Object.entries(state).every(
      ([key, value]) =>
        Object.hasOwn(this.spec.start, key) &&
        (key in this.controls ? accepts(this.spec.controls[key], value) : this.valid[key](value)),
    );
  }

  /** Changes made together are drawn once. */
  redraw = () => {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (this.signal.aborted) return;
      this.dispatchEvent(new Event("draw"));
      if (this.drawn) this.draw(this.state);
      else this.#drawFirst();
    });
  };

  #drawFirst() {
    try {
      this.draw(this.state);
    } catch (error) {
      this.root.remove(); // so that the still shows again
      throw error;
    }
    this.drawn = true;
    this.busy(this, false);
  }

  /** The result, in words. @param {(Node | string)[]} parts */
  say(...parts) {
    update(this.result, parts);
  }

  /** The elements of these controls. @param {string[]} keys */
  control(...keys) {
    return keys.map((key) => this.controls[key].element);
  }

  /** @template {import("./drawing/picture.js").Picture} P @param {P} picture */
  add(picture) {
    this.pictures.push(picture);
    return picture;
  }

  /** @template {import("./drawing/picture.js").Picture} P @param {P} picture */
  main(picture) {
    picture.element.dataset.main = "";
    this.stage.prepend(this.add(picture).element);
    return picture;
  }

  /** A further panel, under "More". @param {Node[]} children */
  panel(...children) {
    return this.more.appendChild(html("div", { class: "nn-panel" }, ...children));
  }
}

/** @param {(figure: Figure) => (state: State) => void} build lays the figure out, and returns how to draw it */
export const liveFigure = (build) => (/** @type {Host} */ host) => {
  const figure = new Figure(host);
  figure.draw = build(figure);
  tellStory(figure);
  figure.root.append(figure.stage, figure.side, footer(figure));
  if (isAlone()) standAlone(figure);
  // A figure that the reader's code has just made shows what that code gave it.
  if (!host.el.hasAttribute("data-made")) figure.dispatchEvent(new Event("recall"));
  if (!host.model) remember(figure);
  host.el.append(figure.root);
  drawToSize(figure);
  const joinPage = () => {
    if (!host.model) followLinks(figure);
    wireWords(figure);
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", joinPage);
  else joinPage();
};
