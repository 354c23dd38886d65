/** The real ipywidgets controls of a notebook, each given a name that screen readers find. */
import { nativeControl, slideFrom, tidy } from "../controls.js";
import { typeset } from "../dom.js";
import { readNumber } from "../typed.js";

/** @import {Control, ControlSpec} from "../controls.js" */

/** @param {any} manager @param {string} id @param {ControlSpec} spec @param {AbortSignal} signal @returns {Promise<Control>} */
export async function connect(manager, id, spec, signal) {
  const model = await manager?.get_model?.(id);
  if (!model) return nativeControl(spec); // the picture moves, though Python does not hear of it
  const choices = spec.options?.map(([, value]) => value);
  const attribute = choices ? "index" : "value";
  const get = () => {
    const value = model.get(attribute);
    return choices ? choices[value] : typeof value === "number" ? tidy(value) : value;
  };
  const set = (/** @type {any} */ value) => {
    model.set(attribute, choices ? choices.indexOf(value) : value);
    model.save_changes();
  };
  /** @type {Control} */
  const control = { element: document.createElement("div"), get, set, changed() {} };
  let refresh = () => {};
  try {
    const view = await manager.create_view(model, {});
    refresh = dress(view, spec, set);
    control.element = view.el;
    signal.addEventListener("abort", () => view.remove());
  } catch {
    // Colab has the models, and makes no views of them for us.
    const native = nativeControl({ ...spec, value: get() });
    native.changed = () => set(native.get());
    refresh = () => native.set(get());
    control.element = native.element;
  }
  const update = () => {
    refresh();
    control.changed();
  };
  model.on(`change:${attribute}`, update);
  signal.addEventListener("abort", () => model.off(`change:${attribute}`, update));
  return control;
}

/**
 * This reaches into ipywidgets' views, so pyproject.toml pins their version.
 * @param {any} view @param {ControlSpec} spec @param {(value: any) => void} set
 * @returns {() => void} to call after each change
 */
function dress(view, spec, set) {
  const { label, options, tone } = spec;
  view.readout_overflow = () => false; // it forces a layout on every move, and ours grow to fit
  view.trigger("displayed");
  view.el.classList.add("nn-control", "nn-real", `nn-${tone ?? "ink"}`);
  const [handle, readout] = [".noUi-handle", ".widget-readout"].map((part) =>
    view.el.querySelector(part),
  );
  typeset(view.el);
  if (handle) slideFrom(view.el.querySelector(".slider-container"), handle, spec, set);
  handle?.setAttribute("aria-label", label);
  readout?.setAttribute("tabindex", "-1");
  if (readout && !options) nameReadout(readout, label);
  // noUiSlider rewrites this on every move, and speaks a choice's position rather than its label.
  const speak = () => handle?.setAttribute("aria-valuetext", readout?.textContent ?? "");
  view.$slider?.noUiSlider.on("update.nn", speak);
  return () => queueMicrotask(speak);
}

/** A slider's readout takes typing. ipywidgets would read "−2" as nothing and "2,5" as 2. @param {Element} readout @param {string} name */
function nameReadout(readout, name) {
  readout.setAttribute("role", "textbox");
  readout.setAttribute("aria-label", `${name}, typed`);
  let before = "";
  readout.addEventListener("focus", () => {
    before = readout.textContent ?? "";
  });
  readout.addEventListener("keydown", (event) => {
    if (/** @type {KeyboardEvent} */ (event).key !== "Enter") return;
    readout.textContent = String(readNumber(readout.textContent ?? "") ?? "");
  });
  // ipywidgets listens for blur on a parent, where it never arrives. It does hear Enter.
  readout.addEventListener("blur", () => {
    const enter = { key: "Enter", keyCode: 13, bubbles: true, cancelable: true };
    if (readout.textContent !== before) readout.dispatchEvent(new KeyboardEvent("keydown", enter));
  });
}
