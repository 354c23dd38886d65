/**
 * A figure on a page of its own, which publish/site/alone.py writes. That page may be framed by a
 * course page, or by the teachers' lesson (publish/site/lesson.js).
 */
import { writeLink } from "./links.js";

export const isAlone = () => document.documentElement.classList.contains("nn-alone");

const inLesson = () => isAlone() && location.search === "?lesson" && parent !== window;

/**
 * In a lesson, it is the lesson that decides what a click does.
 * @param {number} way forward (1), back (−1), or out (0) @returns {boolean} whether there is one
 */
export function passToLesson(way) {
  // Pages that are opened from files have no origin to name.
  if (inLesson()) parent.postMessage({ click: way }, "*");
  return inLesson();
}

/** Fills the window, and keeps the link back to the book at the present state. @param {import("../figure.js").Figure} figure */
export function standAlone(figure) {
  const { root, spec } = figure;
  const caption = /** @type {HTMLElement} */ (document.querySelector(".nn-caption"));
  const back = /** @type {HTMLAnchorElement} */ (caption.querySelector("a"));
  const point = () => {
    back.hash = writeLink(spec.name, figure.state) ?? "";
  };
  point();
  figure.addEventListener("draw", point);
  root.classList.add("nn-full");
  root.prepend(caption);
  if (!inLesson()) return;
  root.classList.add("nn-in-lesson");
  addEventListener("message", ({ source, data }) => {
    if (source === parent && Math.abs(data?.advance) === 1) figure.advance(data.advance);
  });
}
