/** The editor of cells and exercises: a plain box, which on the site becomes CodeMirror once edited. */

import { html } from "../kit/dom.js";
import { plainBox } from "./editor-plain.js";
import { prepare } from "./python.js";

/**
 * What the plain box and CodeMirror both offer.
 * @typedef {object} Surface
 * @property {HTMLElement} element
 * @property {() => string} get
 * @property {(text: string) => void} set as one step that can be undone
 * @property {(back: boolean) => void} indent
 * @property {() => void} focus
 * @typedef {typeof import("./editor-rich.js")} Rich
 */

const KEYS = "Shift+Enter runs. Esc, then Tab, leaves.";
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** @type {Promise<Rich | undefined> | undefined} */
let loading;

/** Nothing, if the page has no CodeMirror or its download fails. It is asked for once. */
function load() {
  const src = document.querySelector("meta[name=nn-editor]")?.getAttribute("content");
  loading ??= new Promise((done) => {
    if (!src) return done(undefined);
    const script = html("script", { src });
    script.onload = script.onerror = () => done(Reflect.get(globalThis, "nnbookEditor"));
    document.head.append(script);
  });
  return loading;
}

/**
 * @param {{label: string, code: string, onChange: (code: string) => void, onRun: () => void}} options
 * `onChange` hears the reader's edits, and not `set`.
 */
export function editor({ label, code, onChange, onRun }) {
  const attributes = {
    "aria-label": label,
    "aria-description": KEYS,
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  };
  const plain = plainBox(code, attributes, edited);
  /** @type {Surface} */
  let surface = plain;
  const keys = html("span", { class: "nn-keys", "aria-hidden": "true", hidden: "" }, KEYS);
  const element = html("div", { class: "nn-editor" }, plain.element, keys);
  /** The texts that undo goes back through, once CodeMirror has come. */
  const past = [code];
  let [setting, composing] = [false, false];

  function edited() {
    if (setting) return;
    onChange(surface.get());
    upgrade();
    prepare();
  }

  async function upgrade() {
    const rich = await load();
    if (!rich || composing || surface !== plain) return;
    const [box, hidden] = [plain.element, keys.hidden];
    const [focused, { scrollLeft }] = [document.activeElement === box, box];
    const ends = [box.selectionStart, box.selectionEnd];
    const [anchor, head] = box.selectionDirection === "backward" ? ends.reverse() : ends;
    surface = rich.richBox([...past, box.value], { anchor, head }, attributes, edited);
    box.replaceWith(surface.element);
    surface.element.querySelector(".cm-scroller")?.scrollTo(scrollLeft, 0);
    if (focused) surface.focus();
    keys.hidden = hidden;
  }

  /**
   * Tab indents only while the keys are on show: after a click or another key, and until Esc.
   * So a reader who tabs through the page passes straight through.
   * @param {KeyboardEvent} event
   */
  function pressed(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (event.isComposing || MODIFIERS.includes(key)) return;
    if (key === "Enter" && (shiftKey || ctrlKey || metaKey)) {
      event.preventDefault();
      event.stopPropagation();
      onRun();
    } else if (key !== "Tab") keys.hidden = key === "Escape";
    else if (!(keys.hidden || ctrlKey || metaKey || altKey)) {
      event.preventDefault();
      surface.indent(shiftKey);
    }
  }

  element.addEventListener("keydown", pressed, { capture: true });
  // Sphinx takes "/" and the arrows for itself, unless they are pressed in a form's field.
  // A key with Ctrl goes on, so that Ctrl+S saves a notebook.
  element.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  });
  element.addEventListener("click", () => {
    keys.hidden = !element.contains(document.activeElement);
  });
  element.addEventListener("focusout", () => {
    keys.hidden = true;
  });
  // A letter that is being composed would be lost with its box.
  plain.element.addEventListener("compositionstart", () => {
    composing = true;
  });
  plain.element.addEventListener("compositionend", () => {
    composing = false;
    setTimeout(upgrade);
  });

  return {
    element,
    get: () => surface.get(),
    focus: () => surface.focus(),
    /** @param {string} text */
    set(text) {
      if (text === surface.get()) return;
      if (surface === plain) past.push(plain.get(), text);
      setting = true;
      surface.set(text);
      setting = false;
    },
  };
}
