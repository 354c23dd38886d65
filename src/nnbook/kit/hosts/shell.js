/**
 * All that anywidget itself loads. It finds two plain widgets, which widget.py describes: the
 * library with every script and style, and this view's line to Python.
 */
import { linker } from "./linker.js";

/** Each widget gets its own copy of this module, so the libraries are kept on the window. */
const LOADED = Symbol.for("nnbook.libraries");

/** @param {any} shell the anywidget's model */
async function parts(shell) {
  const [sent, model] = await Promise.all(
    ["_library_id", "_line_id"].map((key) => shell.widget_manager.get_model(shell.get(key))),
  );
  const loaded = Reflect.get(globalThis, LOADED) ?? {};
  Reflect.set(globalThis, LOADED, loaded);
  const checksum = sent.get("checksum");
  loaded[checksum] ??= { load: linker(sent.get("scripts")), styles: sent.get("styles") };
  const library = loaded[checksum];
  const { default: view } = library.load(model.get("module"));
  return { host: library.load("kit/hosts/notebook.js"), view, library, model };
}

export default {
  /** Runs even if the cell is out of sight. anywidget must not wait for it. @param {{model: any}} widget */
  initialize({ model: shell }) {
    parts(shell).then(({ host, view, model }) => host.join(view, model));
  },

  /** @param {{model: any, el: HTMLElement, signal: AbortSignal}} widget */
  async render({ model: shell, el, signal }) {
    const { host, view, ...found } = await parts(shell);
    await host.render(view, { ...found, el, signal });
  },
};
