/** Where a figure on the site starts: at a link's state, or as the reader left it in this tab. */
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

/** A link is followed once. Back and reload return to its entry in the history, not to its state. @param {Figure} figure */
export function followLinks(figure) {
  const { root, spec, signal } = figure;
  function follow() {
    const link = readLink(location.hash);
    if (!link || history.state?.followed === location.hash) return;
    const slots = [...document.querySelectorAll(".nn-slot[data-holds]")];
    const meant = slots.find((slot) => slot.getAttribute("data-holds") === link.name) ?? slots[0];
    if (!meant?.contains(root)) return;
    history.replaceState({ ...history.state, followed: location.hash }, "");
    const whole = link.name === spec.name && link.state && figure.accepts(link.state);
    const cause = link.newer ? "comes from a newer edition" : "is damaged";
    if (whole) figure.restore({ ...spec.before, ...link.state });
    figure.notice.textContent = whole ? "" : `This link ${cause}, so it has changed nothing.`;
    root.closest("details")?.setAttribute("open", "");
    const [part, block] = whole ? [root, "start"] : [figure.notice, "center"];
    part.scrollIntoView({ behavior: "instant", block: /** @type {"start" | "center"} */ (block) });
  }
  addEventListener("hashchange", follow, { signal });
  follow();
}
