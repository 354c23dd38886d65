/** The notebook's host: what anywidget calls, with the real ipywidgets controls. */
import { connect } from "./ipywidgets.js";
import { notebookOf, revive, saveAsStill } from "./saved-stills.js";

/**
 * @typedef {(host: import("../figure.js").Host) => void} View
 * @param {View & {still?: (model: any) => Record<string, string>}} view
 */
export const inNotebook = (view) => ({
  /** Runs even if the cell is out of sight. @param {{model: any}} widget */
  initialize({ model }) {
    const notebook = notebookOf(model);
    if (!notebook) return;
    saveAsStill(notebook, model.get("_id"), () => view.still?.(model) ?? {});
    revive(notebook, model.get("_id"));
  },

  /** @param {{model: any, el: HTMLElement, signal: AbortSignal}} widget */
  async render({ model, el, signal }) {
    // JupyterLab's shortcuts match the focused element itself, before they see its parent's mark.
    el.addEventListener("focusin", ({ target }) =>
      /** @type {Element} */ (target).setAttribute("data-lm-suppress-shortcuts", "true"),
    );
    const spec = model.get("_spec");
    /** @type {Record<string, import("../controls.js").Control>} */
    const controls = {};
    for (const [key, id] of Object.entries(model.get("_ids") ?? {}))
      controls[key] = await connect(model.widget_manager, id, spec.controls[key], signal);
    if (!signal.aborted) view({ spec, el, signal, model, controls });
  },
});
