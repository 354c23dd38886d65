/** The page's host: it shows a slot's JSON with the view that the slot names. */

/** @param {Element} slot */
export const specOf = (slot) =>
  JSON.parse(slot.querySelector(':scope > script[type="application/json"]')?.textContent ?? "");

/** @param {Record<string, (host: import("../figure.js").Host) => void>} views by module path */
export const mounter = (views) => (/** @type {HTMLElement} */ el) => {
  const life = new AbortController();
  el.addEventListener("nn-close", () => life.abort(), { once: true });
  views[el.dataset.view ?? ""]({ spec: specOf(el), el, signal: life.signal });
};

/** Ends the views in this part of a page. Their slots can be mounted again. @param {Element} part */
export function closeSlots(part) {
  for (const slot of part.querySelectorAll(".nn-slot")) {
    slot.dispatchEvent(new Event("nn-close"));
    slot.querySelector(":scope > .nn-widget")?.remove();
  }
}
