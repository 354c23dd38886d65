/** The editor as CodeMirror. publish/site/editor.py bundles it into a file of its own. */

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

const STEP = "    ";
/** The classes of kit/styles/colours.css. */
const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: "nn-unit" },
  { tag: tags.string, class: "nn-h2" },
  { tag: [tags.number, tags.bool, tags.null], class: "nn-h1" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nn-network" },
  { tag: tags.comment, class: "nn-muted" },
]);

/** @param {EditorState} state @param {string} insert */
const replaced = (state, insert) =>
  state.update({
    changes: state.doc.toString() === insert ? [] : { from: 0, to: state.doc.length, insert },
    annotations: isolateHistory.of("full"),
  });

/**
 * @param {string[]} texts it shows the last, and undo goes back through the others
 * @param {{anchor: number, head: number}} selection
 * @param {Record<string, string>} attributes @param {() => void} edited
 * @returns {import("./editor.js").Surface}
 */
export function richBox([first, ...later], selection, attributes, edited) {
  let state = EditorState.create({
    doc: first,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(COLOURS),
      highlightSpecialChars(),
      indentUnit.of(STEP),
      indentOnInput(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && edited()),
    ],
  });
  for (const text of later) state = replaced(state, text).state;
  const view = new EditorView({ state: state.update({ selection }).state });
  return {
    element: view.dom,
    get: () => view.state.doc.toString(),
    set: (text) => view.dispatch(replaced(view.state, text)),
    focus: () => view.focus(),
    indent(back) {
      if (back) indentLess(view);
      else if (view.state.selection.main.empty) view.dispatch(view.state.replaceSelection(STEP));
      else indentMore(view);
    },
  };
}
