/**
 * A phrase must not cost the reader their place. So on the site, a picture that is out of sight
 * comes to the phrase that works it, and leaves when they read on or close it.
 */
import { button } from "../dom.js";
import { calm } from "../motion.js";

/** @import {Figure} from "../figure.js" */

/** Sends back the figure that was called last. */
let called = new AbortController();

/** The part of the window that shows the page. @param {Element} element */
function room(element) {
  const notebook = element.closest(".jp-Notebook")?.getBoundingClientRect();
  const header = document.querySelector(".bd-header-article")?.getBoundingClientRect();
  return notebook ?? { top: header?.bottom ?? 0, bottom: innerHeight };
}

/** Whether the top `height` pixels of this element can be seen. @param {Element} element @param {number} height */
function inSight(element, height) {
  const [{ top }, seen] = [element.getBoundingClientRect(), room(element)];
  return top >= seen.top - 1 && top + height <= seen.bottom + 1;
}

/** Whether the figure's whole picture can be seen. @param {Figure} figure */
export const isSeen = ({ stage }) => inSight(stage, stage.offsetHeight);

/** Whether the figure stands beside its text, and not above it. @param {Figure} figure */
export function isBeside({ root }) {
  const pin = root.closest(".nn-pin");
  return Boolean(pin && getComputedStyle(pin).position === "sticky");
}

/**
 * JupyterLab clips each cell, so there the notebook has to scroll. If that takes the phrase out of
 * sight, a button leads back to it.
 * @param {Figure} figure @param {HTMLElement} words
 */
function scrollTo({ root, stage }, words) {
  const behavior = calm() ? "instant" : "smooth";
  const back = button("Back to the text", () => {
    called.abort();
    words.scrollIntoView({ behavior, block: "center" });
    words.focus({ preventScroll: true });
  });
  back.classList.add("nn-close");
  const watcher = new IntersectionObserver((changes) => {
    if (!changes.at(-1)?.isIntersecting) stage.append(back);
    else if (back.isConnected) called.abort(); // the reader has found their own way back
  });
  watcher.observe(words);
  called = new AbortController();
  called.signal.addEventListener("abort", () => {
    watcher.disconnect();
    back.remove();
  });
  // From below, go to the figure's top: a sticky stage has slid down over what follows it.
  if (stage.getBoundingClientRect().top < room(root).top)
    root.scrollIntoView({ behavior, block: "start" });
  else stage.scrollIntoView({ behavior, block: "nearest" });
}

/** @param {Figure} figure @param {Element} words */
function bring(figure, words) {
  const { root, stage } = figure;
  const home = /** @type {HTMLElement} */ (root.parentElement);
  const { left, width, height } = home.getBoundingClientRect();
  called = new AbortController();
  const [mine, { signal }] = [called, called];
  const leave = () => mine.abort();
  const close = button("Hide picture", () => {
    leave();
    /** @type {HTMLElement} */ (words).focus({ preventScroll: true });
  });
  close.classList.add("nn-close");
  // In one column it takes the edge of the screen that is further from the phrase.
  const far = words.getBoundingClientRect().top < innerHeight / 2 ? "nn-below" : "nn-above";
  const looks = ["nn-called", isBeside(figure) ? "nn-beside" : far];
  home.style.cssText = `min-height: ${height}px; --left: ${left}px; --width: ${width}px`;
  root.classList.add(...looks);
  root.append(close);

  // Beside the text it covers what belongs to the next scene, so there it leaves sooner.
  const until = scrollY + (looks.includes("nn-beside") ? innerHeight / 4 : Infinity);
  const readOn = () => {
    if (scrollY > until || !inSight(words, 0) || inSight(home, stage.offsetHeight)) leave();
  };
  addEventListener("scroll", readOn, { signal, passive: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { signal });
  // A phone's address bar slides away, and that changes only the height.
  const wide = innerWidth;
  addEventListener("resize", () => innerWidth === wide || leave(), { signal });
  figure.signal.addEventListener("abort", leave, { signal });
  figure.addEventListener("enlarge", leave, { signal });
  signal.addEventListener("abort", () => {
    root.classList.remove(...looks);
    close.remove();
    home.style.cssText = "";
  });
}

/** Puts the picture in sight of these words. @param {Figure} figure @param {Element} words */
export function call(figure, words) {
  const { root, model } = figure;
  if (root.matches(".nn-full")) return;
  const { top } = words.getBoundingClientRect();
  called.abort();
  root.closest("details")?.setAttribute("open", "");
  // A figure that has just gone home may have a longer caption than it left with.
  if (!model) scrollBy({ top: words.getBoundingClientRect().top - top, behavior: "instant" });
  if (isSeen(figure)) return;
  if (model) scrollTo(figure, /** @type {HTMLElement} */ (words));
  else bring(figure, words);
}
