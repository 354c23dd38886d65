/** What a reader keeps in the browser. Each copy of the site on a host has keys of its own. */
import { notebookShelf } from "./notebook-records.js";

/** The path of this copy of the site, from the mark that Sphinx leaves. A notebook has none. */
function copy() {
  const root = document.documentElement.dataset.content_root;
  return root === undefined ? "" : `${new URL(root, location.href).pathname}:`;
}

/**
 * Records of one kind: the local storage key `nn-book:PATH:KIND:NAME` holds `{version, …}`.
 * Until a copy has its own record, it reads the first release's, whose key has no path.
 * @param {string} kind @param {number} version
 */
export const shelf = (kind, version) => ({
  /** @param {string} name @returns {Record<string, any>} empty if there is nothing readable */
  recall(name) {
    try {
      const read = (/** @type {string} */ path) =>
        localStorage.getItem(`nn-book:${path}${kind}:${name}`);
      const stored = JSON.parse(read(copy()) ?? read("") ?? "null");
      return stored?.version === version ? stored : {};
    } catch {
      return {};
    }
  },

  /** @returns {[string, Record<string, any>][]} every record, after its name */
  all() {
    try {
      const starts = [copy(), ""].map((path) => `nn-book:${path}${kind}:`);
      const names = Object.keys(localStorage).flatMap((key) =>
        starts.filter((start) => key.startsWith(start)).map((start) => key.slice(start.length)),
      );
      return [...new Set(names)].sort().map((name) => [name, this.recall(name)]);
    } catch {
      return [];
    }
  },

  /** @param {string} name */
  forget(name) {
    try {
      localStorage.removeItem(`nn-book:${copy()}${kind}:${name}`);
    } catch {
      // a browser that keeps nothing has nothing to forget
    }
  },

  /** @param {string} name @param {object} record @returns {boolean} false if the browser keeps nothing */
  keep(name, record) {
    try {
      const text = JSON.stringify({ version, ...record });
      localStorage.setItem(`nn-book:${copy()}${kind}:${name}`, text);
      return true;
    } catch {
      return false;
    }
  },
});

/**
 * Where a view keeps its records. In a notebook that is the notebook itself, with the browser
 * behind it: a record that only the browser has is copied in.
 * @param {any} model of a widget, in a notebook @param {string} kind @param {number} version
 */
export function shelfFor(model, kind, version) {
  const browser = shelf(kind, version);
  const notebook = notebookShelf(model, kind === "answer" ? "answers" : kind, version);
  return {
    /** @param {string} name @returns {Record<string, any>} */
    recall(name) {
      const saved = notebook.recall(name);
      const record = saved ?? browser.recall(name);
      if (!saved && record.version) notebook.keep(name, record);
      return record;
    },
    /** @param {string} name */
    forget(name) {
      notebook.keep(name);
      browser.forget(name);
    },
    /** @param {string} name @param {object} record */
    keep: (name, record) => [notebook, browser].map((it) => it.keep(name, record)).includes(true),
  };
}
