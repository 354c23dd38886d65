/** Filling the screen with a figure. The keyboard stays inside it, and a clicker steps it. */
import { button } from "../dom.js";
import { isAlone, passToLesson } from "./alone.js";

/** A clicker sends one of these pairs. @type {Record<string, number>} */
const CLICKS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };

/** Tab goes round. @param {HTMLElement} root @param {KeyboardEvent} event */
function keepFocus(root, event) {
  /** @type {HTMLElement[]} */
  const all = [
    ...root.querySelectorAll("button, input, select, textarea, summary, [tabindex]"),
  ].map((each) => /** @type {HTMLElement} */ (each));
  const stops = all.filter(
    (each) =>
      each.tabIndex >= 0 &&
      each.offsetWidth > 0 &&
      !each.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *"),
  );
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target !== from && root.contains(/** @type {Node} */ (event.target))) return;
  event.preventDefault();
  to?.focus();
}

/** @param {import("../figure.js").Figure} figure */
export function fullScreenButton(figure) {
  const { root, signal } = figure;
  let [isFull, place] = [false, 0];
  /** @param {boolean} full */
  function show(full) {
    const holder = /** @type {HTMLElement} */ (root.parentElement);
    if (full && !isFull) {
      figure.dispatchEvent(new Event("enlarge"));
      place = scrollY;
      holder.style.minHeight = `${holder.offsetHeight}px`; // so that the page behind stays put
    }
    isFull = full;
    root.classList.toggle("nn-full", full || isAlone());
    element.textContent = full ? "Leave full screen" : "Full screen";
    // The browser would follow the figure as it changes size, and so move the page.
    const page = document.documentElement.style;
    page.overflowAnchor = "none";
    if (full) return;
    setTimeout(() => isFull || page.removeProperty("overflow-anchor"), 1000);
    holder.style.minHeight = "";
    scrollTo({ top: place, behavior: "instant" });
  }
  const element = button("Full screen", () => {
    show(!isFull);
    // Where the browser refuses, as on an iPhone, the figure still covers the window.
    if (isFull) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  element.classList.add("nn-enlarge");
  root.addEventListener("fullscreenchange", () => show(document.fullscreenElement === root));
  /** @param {KeyboardEvent} event */
  function hear(event) {
    if (!isFull && !isAlone()) return;
    const target = /** @type {Element} */ (event.target);
    const taken = event.key.startsWith("Arrow")
      ? "input, select, textarea, [role=slider], [role=application]"
      : "textarea";
    if (event.key === "Escape" && !root.querySelector(".nn-menu[open]")) {
      if (isFull) element.click();
      else passToLesson(0);
    } else if (event.key === "Tab" && isFull) keepFocus(root, event);
    else if (event.key in CLICKS && !target.closest(taken)) {
      event.preventDefault();
      event.stopPropagation();
      if (!passToLesson(CLICKS[event.key])) figure.advance(CLICKS[event.key]);
    }
  }
  addEventListener("keydown", hear, { signal, capture: true });
  return element;
}
