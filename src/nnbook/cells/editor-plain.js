/** The editor as a text area, which needs no download. */

import { html } from "../kit/dom.js";

const STEP = "    ";

/** @param {string} code @param {Record<string, string>} attributes @param {() => void} edited */
export function plainBox(code, attributes, edited) {
  const box = html("textarea", { ...attributes, wrap: "off" });
  const grow = () => {
    box.rows = box.value.split("\n").length;
  };
  const lineStart = () => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;

  /** Types over the selection as the reader would, so that undo still works. @param {string} text */
  function type(text) {
    if (document.activeElement === box && document.execCommand("insertText", false, text)) return;
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  }

  /** @param {boolean} back */
  function indent(back) {
    const { selectionStart: from, selectionEnd: to, value } = box;
    if (from === to && !back) return type(STEP);
    const start = lineStart();
    const last = to > from && value[to - 1] === "\n" ? to - 1 : to;
    const end = `${value}\n`.indexOf("\n", last);
    const lines = value.slice(start, end);
    const moved = back ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^/gm, STEP);
    if (moved === lines) return;
    box.setSelectionRange(start, end);
    type(moved);
    const caret = Math.max(start, to + moved.length - lines.length);
    box.setSelectionRange(from === to ? caret : start, caret);
  }

  /** @param {string} text */
  function set(text) {
    const before = /** @type {HTMLElement | null} */ (document.activeElement);
    box.focus({ preventScroll: true });
    box.select();
    type(text);
    if (before === box) return;
    box.blur();
    before?.focus({ preventScroll: true });
  }

  box.addEventListener("input", () => {
    grow();
    edited();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const line = box.value.slice(lineStart(), box.selectionStart);
    type(`\n${/^[ \t]*/.exec(line)?.[0]}${line.trimEnd().endsWith(":") ? STEP : ""}`);
  });
  box.value = code;
  grow();
  return { element: box, get: () => box.value, set, indent, focus: () => box.focus() };
}
