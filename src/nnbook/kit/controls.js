/** A figure's controls as native inputs. `ipywidgets.js` offers the same interface in a notebook. */
import { html, typeset } from "./dom.js";
import { onDrag } from "./drawing/dragging.js";
import { fixed } from "./format.js";
import { readNumber } from "./typed.js";

/**
 * @typedef {{kind: string, label: string, value: any, min: number, max: number, step: number,
 *   options?: [string, any][], tone?: string}} ControlSpec
 * @typedef {{element: HTMLElement, get: () => any, set: (value: any) => void, changed: () => void}} Control
 *   The control calls `changed` when the reader has moved it.
 */

/** Drops the noise of a slider's own arithmetic. @param {number} value */
export const tidy = (value) => Number(value.toFixed(9)) + 0;

/** The nearest value that a slider can hold. @param {ControlSpec} spec @param {number} value */
export const nearest = ({ min, max, step }, value) =>
  tidy(min + step * Math.round((Math.min(Math.max(value, min), max) - min) / step));

/** @param {ControlSpec} spec @param {any} value */
export function accepts(spec, value) {
  if (spec.options) return spec.options.some(([, each]) => each === value);
  if (typeof value !== typeof spec.value) return false;
  return typeof value === "boolean" || nearest(spec, value) === tidy(value);
}

/**
 * Works a slider from the track around it. A browser's own slider, and ipywidgets', moves as soon
 * as a finger lands, so on a touch screen the styles pass every press through it to the track.
 * @param {HTMLElement} track @param {HTMLElement} slider takes the focus
 * @param {ControlSpec} spec @param {(value: any) => void} choose
 */
export function slideFrom(track, slider, spec, choose) {
  const { options, min, max } = spec;
  const follow = (/** @type {PointerEvent} */ { clientX }) => {
    const { left, width, height: thumb } = track.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left - thumb / 2) / (width - thumb), 0), 1);
    if (options) choose(options[Math.round(share * (options.length - 1))][1]);
    else choose(nearest(spec, min + share * (max - min)));
  };
  track.classList.add("nn-track");
  // A press on what cannot take the focus would take it from the slider.
  track.addEventListener("mousedown", (event) => event.target === track && event.preventDefault());
  onDrag(track, (press) => {
    slider.focus({ preventScroll: true });
    follow(press);
    return follow;
  });
  return track;
}

/**
 * Each kind makes its inputs, and returns them with a function that shows a value in them.
 * @typedef {(spec: ControlSpec, choose: (value: any) => void) => [(Node | string)[], (value: any) => void]} Kind
 */

const named = (/** @type {string} */ label) => typeset(html("span", {}, label));

/** @type {Kind} */
function slider(spec, choose) {
  const { label, min, max, step } = spec;
  const range = html("input", { type: "range", min, max, step, "aria-label": label });
  const box = html("input", {
    type: "text",
    class: "nn-readout",
    tabindex: -1,
    autocomplete: "off",
    "aria-label": `${label}, typed`,
  });
  const written = (/** @type {number} */ value) => fixed(value, 9).replaceAll(",", "");
  let [shown, edited] = ["", false];
  const showInBox = () => {
    box.value = shown;
    box.ariaInvalid = null;
    edited = false;
  };
  const take = () => {
    const typed = readNumber(box.value);
    if (typed === null) box.ariaInvalid = "true";
    else {
      choose(nearest(spec, typed));
      showInBox();
    }
  };
  range.addEventListener("input", () => choose(tidy(range.valueAsNumber)));
  box.addEventListener("input", () => {
    edited = true;
  });
  box.addEventListener("keydown", ({ key }) => key === "Enter" && take());
  box.addEventListener("blur", () => (edited ? take() : showInBox()));
  return [
    [named(label), slideFrom(html("div", {}, range), range, spec, choose), box],
    (value) => {
      shown = written(value);
      range.value = String(value);
      range.setAttribute("aria-valuetext", shown);
      if (document.activeElement !== box) showInBox(); // the reader may be typing there
    },
  ];
}

/** @type {Kind} */
function ladder(spec, choose) {
  const { label, options = [] } = spec;
  const range = html("input", { type: "range", max: options.length - 1, "aria-label": label });
  const readout = html("span", { class: "nn-readout", "aria-hidden": "true" });
  range.addEventListener("input", () => choose(options[range.valueAsNumber][1]));
  return [
    [named(label), slideFrom(html("div", {}, range), range, spec, choose), readout],
    (value) => {
      const place = options.findIndex(([, each]) => each === value);
      range.value = String(place);
      readout.textContent = options[place][0];
      range.setAttribute("aria-valuetext", options[place][0]);
    },
  ];
}

/** @type {Kind} */
function menu({ label, options = [] }, choose) {
  const items = options.map(([words]) => html("option", {}, words));
  const select = html("select", { "aria-label": label }, ...items);
  select.addEventListener("change", () => choose(options[select.selectedIndex][1]));
  return [
    [named(label), select],
    (value) => {
      select.selectedIndex = options.findIndex(([, each]) => each === value);
    },
  ];
}

/** @type {Kind} */
function toggle({ label }, choose) {
  const box = html("input", { type: "checkbox" });
  box.addEventListener("change", () => choose(box.checked));
  return [
    [box, named(label)],
    (value) => {
      box.checked = value;
    },
  ];
}

/** @type {Record<string, Kind>} */
const KINDS = { slider, counter: slider, ladder, menu, switch: toggle };

/** @param {ControlSpec} spec @returns {Control} */
export function nativeControl(spec) {
  let value = spec.value;
  const [parts, show] = KINDS[spec.kind](spec, (chosen) => {
    control.set(chosen);
    control.changed();
  });
  const look = { class: `nn-control nn-native nn-${spec.tone ?? "ink"}` };
  const control = {
    element: html(spec.kind === "switch" ? "label" : "div", look, ...parts),
    get: () => value,
    set(/** @type {any} */ next) {
      value = next;
      show(value);
    },
    changed() {},
  };
  show(value);
  return control;
}
