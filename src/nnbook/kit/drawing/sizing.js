/** When a figure is first drawn, and keeping its pictures at the size that the page gives them. */

/** Pixels that a pinned picture must leave for the page's header and for a few controls. */
const ROOM = 160;

/**
 * The first drawing waits for the next frame, when the pictures' sizes are known. JupyterLab lays
 * out no cell that is far from the screen, so a figure there waits until the browser is idle, or
 * until it comes near.
 * @param {import("../figure.js").Figure} figure
 */
export function drawToSize(figure) {
  const { root, stage, pictures, signal } = figure;
  let begun = false;
  function begin() {
    if (!begun) figure.redraw();
    begun = true;
  }
  function fit() {
    if (pictures.filter((picture) => picture.measure()).length) figure.redraw();
    begin();
  }
  requestAnimationFrame(() => {
    if (root.checkVisibility?.({ contentVisibilityAuto: true }) ?? true) fit();
  });
  (globalThis.requestIdleCallback ?? setTimeout)(begin);
  // A link scrolls to its figure once the page is read, so those above it must have their heights.
  document.addEventListener("DOMContentLoaded", begin, { signal });

  const observer = new ResizeObserver(() => {
    root.classList.toggle("nn-tall", stage.offsetHeight > innerHeight - ROOM);
    fit();
  });
  for (const picture of pictures) observer.observe(picture.element);
  signal.addEventListener("abort", () => observer.disconnect());
}
