/** The notebook's host: it shows a view with the real ipywidgets controls. */
import { html } from "../dom.js";
import { adoptPhrases } from "../frame/words.js";
import { notebookOf } from "../keeping/notebook-records.js";
import { connect } from "./ipywidgets.js";
import { revive, saveAsStill } from "./saved-stills.js";

/**
 * @typedef {((host: import("../figure.js").Host) => void) & {still?: (model: any) => Record<string, string>}} View
 * @typedef {{load: (path: string) => any, styles: string}} Library
 */

/** One sheet has the styles of every figure, so none depends on what ran before it. @param {Library} library */
function addStyles({ styles }) {
  const id = "nnbook-styles";
  const sheet = document.getElementById(id) ?? document.head.appendChild(html("style", { id }));
  if (sheet.textContent !== styles) sheet.textContent = styles;
}

/**
 * JupyterLab reads keys as shortcuts unless their very element is marked. Ours keep every key but
 * Ctrl+S, so the mark is set as each key goes down, before JupyterLab looks.
 * @param {KeyboardEvent} event
 */
function claimKey({ target, key, ctrlKey, metaKey }) {
  if (!(target instanceof Element && target.closest(".nn-widget, [data-do]"))) return;
  const saves = (ctrlKey || metaKey) && key?.toLowerCase() === "s";
  target.toggleAttribute("data-lm-suppress-shortcuts", !saves);
}

addEventListener("keydown", claimKey, { capture: true });
adoptPhrases();

/** Ties a widget to the notebook's file. @param {View} view @param {any} model its line to Python */
export function join(view, model) {
  const notebook = notebookOf(model);
  if (!notebook) return;
  saveAsStill(notebook, model.get("shell_id"), () => view.still?.(model) ?? {});
  revive(notebook, model.get("shell_id"));
}

/** @param {View} view @param {{library: Library, model: any, el: HTMLElement, signal: AbortSignal}} widget */
export async function render(view, { library, model, el, signal }) {
  const spec = model.get("spec");
  const load = (/** @type {string} */ module) => library.load(module).default;
  addStyles(library);
  const connected = Object.entries(model.get("control_ids")).map(async ([key, id]) => [
    key,
    await connect(model.widget_manager, id, spec.controls[key], signal),
  ]);
  const controls = Object.fromEntries(await Promise.all(connected));
  if (!signal.aborted) view({ spec, el, signal, model, controls, load });
}
