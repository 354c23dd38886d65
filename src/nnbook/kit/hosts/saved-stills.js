/**
 * What JupyterLab saves of a widget. A saved view outlives its kernel, and then shows as an
 * error. So the file gets the still, and the view's id waits in the output's metadata.
 */
import { FLUSH } from "../keeping/keeper.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
/** Kept on the notebook, since an upgrade or an edit loads this module a second time. */
const STILLS = Symbol.for("nnbook.stills");

/** @typedef {() => Record<string, string>} Still what to save in place of the kernel's still */

/** @param {any} notebook @param {string} id @param {Still} still */
export function saveAsStill(notebook, id, still) {
  if (!notebook[STILLS]) {
    notebook[STILLS] = new Map();
    const whole = notebook.toJSON.bind(notebook);
    notebook.toJSON = () => {
      dispatchEvent(new Event(FLUSH)); // an error in a listener does not reach this line
      try {
        return withStills(whole(), notebook[STILLS]);
      } catch (error) {
        console.warn("nnbook: the notebook is saved without its stills.", error);
        return whole();
      }
    };
  }
  notebook[STILLS].set(id, still);
}

/** @param {any} file @param {Map<string, Still>} stills */
function withStills(file, stills) {
  const saved = (/** @type {any} */ output) => {
    const { [VIEW]: view, ...data } = output.data ?? {};
    const still = stills.get(view?.model_id);
    if (!still) return output;
    const metadata = { ...output.metadata, nnbook: view };
    return { ...output, data: { ...data, ...still() }, metadata };
  };
  const cells = file.cells.map((/** @type {any} */ cell) =>
    cell.outputs ? { ...cell, outputs: cell.outputs.map(saved) } : cell,
  );
  return { ...file, cells };
}

/** Puts the view back in a notebook reopened while its kernel runs. @param {any} notebook @param {string} id */
export function revive(notebook, id) {
  for (const { outputs } of notebook.cells)
    for (let i = 0; i < (outputs?.length ?? 0); i++) {
      const view = outputs.get(i).metadata?.nnbook;
      if (view?.model_id !== id) continue;
      const output = outputs.get(i).toJSON();
      outputs.set(i, { ...output, data: { ...output.data, [VIEW]: view } });
    }
}
