/** When a figure is first drawn, and keeping its pictures at the size that the page gives them. */

/** Pixels that a pinned picture must leave for the page's header and for a few controls. */
const ROOM = 160;

/**
 * A figure in sight is first drawn in the next frame, when its pictures' sizes are known. Any other
 * waits until it comes near or the browser is idle, so that the rest of the page need not wait for it.
 * @param {import("../figure.js").Figure} figure
 */
export function drawToSize(figure) {
  const { root, stage, pictures, signal } = figure;
  const measure = () => pictures.filter((picture) => picture.measure()).length > 0;
  let begun = false;
  function begin() {
    if (!begun) figure.redraw();
    begun = true;
    nearness.disconnect();
  }

  requestAnimationFrame(() => {
    // JupyterLab lays out no cell that is far from the screen, unless it is asked for its place.
    if (root.checkVisibility?.({ contentVisibilityAuto: true }) === false) return;
    if (root.getBoundingClientRect().top > innerHeight) return;
    if (measure()) figure.redraw();
    begin();
  });
  const nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && begin(),
    { rootMargin: "25%" },
  );
  nearness.observe(root);
  (globalThis.requestIdleCallback ?? setTimeout)(begin);
  // Links scroll to their places once the page is read, so by then each figure needs its height.
  document.addEventListener("readystatechange", begin, { signal });

  const sizes = new ResizeObserver(() => {
    root.classList.toggle("nn-tall", stage.offsetHeight > innerHeight - ROOM);
    if (measure() && figure.drawn) figure.redraw();
  });
  for (const picture of pictures) sizes.observe(picture.element);
  signal.addEventListener("abort", () => sizes.disconnect());
}
