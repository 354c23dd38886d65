/** A reader's work in the notebook's own metadata: `nnbook` holds `{version: 1, PART: {NAME: record}}`. */

/** JupyterLab's model of the open notebook. Other hosts have none. @param {any} model of a widget */
export const notebookOf = (model) => model?.widget_manager?.context?.model;

/** @param {any} model of a widget @param {string} kind of work */
export function notebookShelf(model, kind) {
  const part = kind === "answer" ? "answers" : kind;
  const notebook = notebookOf(model);
  /** Nothing if there is no notebook, or if a later edition wrote its metadata. */
  function whole() {
    const saved = notebook && (notebook.getMetadata("nnbook") ?? { version: 1, answers: {} });
    return saved?.version === 1 ? saved : undefined;
  }
  return {
    /** @param {string} name @returns {Record<string, any> | undefined} */
    recall(name) {
      const record = whole()?.[part]?.[name];
      return record?.version === 1 ? record : undefined;
    },

    /** @param {string} name @param {Record<string, any>} record an empty one forgets it @returns {boolean} false if it is not kept */
    keep(name, record) {
      const saved = whole();
      if (!saved) return false;
      const records = { ...saved[part], [name]: record.version && record };
      // Through JSON, since the file can hold nothing else.
      notebook.setMetadata("nnbook", JSON.parse(JSON.stringify({ ...saved, [part]: records })));
      return true;
    },
  };
}
