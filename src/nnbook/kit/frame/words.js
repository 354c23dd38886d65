/**
 * Phrases in the text that work a figure: `<span class="do bent-line reset relu=false">`. After the
 * figure's name come values to set and actions to take, in order. The site's build moves these
 * orders into `data-do`, and in a notebook `adoptPhrases` copies them there.
 */
import { call } from "./call.js";

/** JSON, or else a bare word. @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {import("../figure.js").Figure} figure @param {Element} words */
export function obey(figure, words) {
  for (const order of (words.getAttribute("data-do") ?? "").split(" ").slice(1)) {
    const [key, text] = order.split("=");
    const changes = { [key]: parse(text) };
    if (text === undefined && figure.actions[key]) figure.actions[key](words);
    else if (figure.accepts(changes)) figure.set(changes);
    else throw new Error(`The figure ${figure.spec.name} cannot do "${order}".`);
  }
}

/** The live figures. @type {Set<import("../figure.js").Figure>} */
const figures = new Set();

/** JupyterLab shows many notebooks in one page. The site has none. @param {Element} element */
export const notebookAround = (element) => element.closest(".jp-Notebook");

/** @param {Element} words */
const figuresFor = (words) =>
  [...figures].filter(
    ({ spec, root }) =>
      words.getAttribute("data-do")?.startsWith(`${spec.name} `) &&
      notebookAround(root) === notebookAround(words),
  );

/** What the figures on the same page as this element tell the reader's code, by name. @param {Element} element */
export const toldBeside = (element) =>
  Object.fromEntries(
    [...figures]
      .filter(({ toCode, root }) => toCode && notebookAround(root) === notebookAround(element))
      .map((figure) => [figure.spec.name, figure.toCode?.()]),
  );

/** A phrase is a button while it has a figure to work, and otherwise plain words. */
function offer() {
  for (const words of document.querySelectorAll("[data-do]")) {
    const live = figuresFor(words).length > 0;
    if (live === words.hasAttribute("role")) continue;
    for (const [name, value] of Object.entries({ role: "button", tabindex: "0" })) {
      if (live) words.setAttribute(name, value);
      else words.removeAttribute(name);
    }
  }
}

/** @param {import("../figure.js").Figure} figure */
export function wireWords(figure) {
  const { signal } = figure;
  /** @param {Event} event */
  function hear(event) {
    const words = event.target instanceof Element && event.target.closest("[data-do]");
    if (!words || !figuresFor(words).includes(figure)) return;
    if (event instanceof KeyboardEvent && ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    // Two quick presses are two presses, though JupyterLab would open the text for editing.
    if (event.type === "dblclick") return event.stopPropagation();
    const before = JSON.stringify(figure.state);
    obey(figure, words);
    // Scrolling may have done what the phrase asks. The picture then lights up, so the press is answered.
    if (JSON.stringify(figure.state) === before)
      figure.stage.animate({ backgroundColor: "var(--nn-glow)", offset: 0.2 }, 700);
    figure.dispatchEvent(new CustomEvent("phrase", { detail: words }));
    call(figure, words);
  }
  for (const type of ["click", "keydown", "dblclick"])
    addEventListener(type, hear, { signal, capture: true });
  figures.add(figure);
  signal.addEventListener("abort", () => {
    figures.delete(figure);
    offer();
  });
  offer();
}

/** The document's event after a notebook has drawn phrases or a figure. */
export const PHRASES = "nn-phrases";

const OURS = 'span[class^="do "], .nn-figure';
/** @param {Node} node */
const holdsOurs = (node) =>
  node instanceof Element && (node.matches(OURS) || node.querySelector(OURS));

/** A notebook draws its text and outputs late, and again after each edit, so this keeps watch. */
export function adoptPhrases() {
  let due = false;
  function adopt() {
    due = false;
    for (const words of document.querySelectorAll('span[class^="do "]:not([data-do])'))
      words.setAttribute("data-do", words.className.slice("do ".length));
    offer();
    document.dispatchEvent(new Event(PHRASES));
  }
  new MutationObserver((changes) => {
    if (due || !changes.some(({ addedNodes }) => [...addedNodes].some(holdsOurs))) return;
    due = true;
    requestAnimationFrame(adopt);
  }).observe(document.body, { childList: true, subtree: true });
  adopt();
}
