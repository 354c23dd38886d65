/** Where a figure on the site starts: at a link's state, or as the reader left it in this tab. */
import { isAlone } from "../frame/alone.js";
import { readLink } from "../frame/links.js";

/** @import {Figure} from "../figure.js" */

/** The tab's storage holds `{version: 1, of, when, state}`. `of` tells one edition's figure from another's. @param {Figure} figure */
export function remember(figure) {
  const { name, start, given } = figure.spec;
  const [key, of] = [`nn-book:figure:${location.pathname}:${name}`, JSON.stringify([start, given])];
  try {
    const left = JSON.parse(sessionStorage.getItem(key) ?? "null");
    if (left?.version === 1 && left.of === of && figure.accepts(left.state))
      figure.restore({ ...left.state, ...figure.keptSince(left.when) }); // by another tab
  } catch {
    // No storage, or not ours: the figure shows its start.
  }
  const keep = () => {
    try {
      sessionStorage.removeItem(key); // or an older state would outlive one that has no room
      const left = { version: 1, of, when: Date.now(), state: figure.state };
      sessionStorage.setItem(key, JSON.stringify(left));
    } catch {
      // No storage, or no room in it.
    }
  };
  addEventListener("pagehide", keep, { signal: figure.signal });
  document.addEventListener("visibilitychange", keep, { signal: figure.signal });
}

/** Opens the folds around a figure, and scrolls until all of it is in view. @param {HTMLElement} root */
function land(root) {
  const closed = "details:not([open])";
  while (root.closest(closed)) root.closest(closed)?.setAttribute("open", "");
  const pin = root.closest(".nn-pin");
  const style = pin && getComputedStyle(pin);
  if (style?.position !== "sticky") return root.scrollIntoView({ behavior: "instant" });
  // Where a pinned figure stands depends on the scrolling. At its scene's top, it is whole.
  const { top } = /** @type {Element} */ (root.closest(".nn-scene")).getBoundingClientRect();
  scrollBy({ top: top - Number.parseFloat(style.top), behavior: "instant" });
}

/**
 * In the book a link is followed once: Back and reload return to its entry in the history, not to
 * its state. A figure that is alone follows it every time, since its frame may have no storage.
 * @param {Figure} figure
 */
export function followLinks(figure) {
  const { root, spec, signal } = figure;
  function follow() {
    const link = readLink(location.hash);
    if (!link || history.state?.followed === location.hash) return;
    const slots = [...document.querySelectorAll(".nn-slot[data-holds]")];
    const meant = slots.find((slot) => slot.getAttribute("data-holds") === link.name) ?? slots[0];
    if (!meant?.contains(root)) return;
    if (!isAlone()) history.replaceState({ ...history.state, followed: location.hash }, "");
    const whole = link.name === spec.name && link.state && figure.accepts(link.state);
    const cause = link.newer ? "comes from a newer edition" : "is damaged";
    if (whole) figure.restore({ ...spec.before, ...link.state });
    figure.notice.textContent = whole ? "" : `This link ${cause}, so it has changed nothing.`;
    if (isAlone()) return; // scrolling would move the page around its frame
    const arrive = () => {
      land(root);
      if (!whole) figure.notice.scrollIntoView({ behavior: "instant", block: "nearest" });
    };
    arrive();
    // The book's fonts may come later, and change the length of the text above.
    const place = scrollY;
    if (document.fonts.status === "loading")
      document.fonts.ready.then(() => scrollY === place && arrive());
  }
  addEventListener("hashchange", follow, { signal });
  follow();
}
