/** What every page does around its figures: notes in place, and small repairs to the theme. */

/** A note's own words, or a citation's entry and its link. @param {HTMLAnchorElement} link */
function asideFor(link) {
  const aside = Object.assign(document.createElement("span"), { className: "nn-aside" });
  aside.setAttribute("role", "note");
  const note = link.title ? null : document.getElementById(link.hash.slice(1));
  const onward = Object.assign(document.createElement("a"), { href: link.href });
  onward.textContent = "See it in References";
  aside.append(...(note ? note.cloneNode(true).childNodes : [`${link.title} `, onward]));
  for (const copy of aside.querySelectorAll("[id]")) copy.removeAttribute("id");
  for (const open of aside.querySelectorAll(".nn-aside")) open.remove();
  openInPlace(aside);
  return aside;
}

/** Each note or citation opens under its line, and closes again. @param {ParentNode} text */
function openInPlace(text) {
  for (const link of text.querySelectorAll('a[href^="#note-"], .bibtex-citation > a[title]')) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const aside = asideFor(link);
    /** @param {boolean} open */
    const show = (open) => {
      link.setAttribute("aria-expanded", String(open));
      if (open) (link.closest(".bibtex-citation") ?? link).after(aside);
      else aside.remove();
    };
    /** @param {KeyboardEvent} event */
    const close = (event) => {
      if (event.key !== "Escape" || !aside.isConnected) return;
      event.stopPropagation();
      link.focus();
      show(false);
    };
    show(false);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(!aside.isConnected);
      aside.scrollIntoView({ block: "nearest" });
    });
    link.addEventListener("keydown", close);
    aside.addEventListener("keydown", close);
  }
}
openInPlace(document);

const [sidebar, drawer] = ["sidebar", "sidebar-modal"].map((name) =>
  document.getElementById(`pst-primary-${name}`),
);
drawer?.addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).closest("a"))
    /** @type {HTMLDialogElement} */ (drawer).close();
});

// The contents list this page's headings. They, and the header, name the one being read.
const headings = [...document.querySelectorAll("article h2")];
const entries = headings.map((heading) => {
  const href = heading.querySelector(".headerlink")?.getAttribute("href") ?? "#";
  const textContent = heading.textContent?.replace(/#$/, "");
  return Object.assign(document.createElement("a"), { href, textContent });
});
const outline = Object.assign(document.createElement("div"), { className: "nn-outline" });
outline.append(...entries);
sidebar?.querySelector("li.current")?.append(outline);
function showPlace() {
  const passed = headings.filter((each) => each.getBoundingClientRect().top < innerHeight / 2);
  const [now, name] = [entries[passed.length - 1], document.querySelector(".nn-heading")];
  if (!name || name.textContent === (now?.textContent ?? "")) return;
  name.textContent = now?.textContent ?? "";
  for (const entry of entries) entry.setAttribute("aria-current", String(entry === now));
}
addEventListener("scroll", showPlace, { passive: true });

const download = document.querySelector(".nn-download");
for (const type of ["click", "keydown"]) {
  addEventListener(type, (event) => {
    const done =
      event instanceof KeyboardEvent
        ? event.key === "Escape"
        : !(/** @type {Element} */ (event.target).closest(".nn-download > summary"));
    if (done) download?.removeAttribute("open");
  });
}

/** After a search: the first match on show, or else the first in a fold. */
function showMatch() {
  const matches = [...document.querySelectorAll("article span.highlighted")].filter(
    (each) => !each.closest("script, style, .nn-slot, .katex-mathml"),
  );
  const closed = "details:not([open])";
  const match = matches.find((each) => !each.closest(closed)) ?? matches[0];
  while (match?.closest(closed)) match.closest(closed)?.setAttribute("open", "");
  match?.scrollIntoView({ block: "center", behavior: "instant" });
}
// Sphinx's script has run before this one, and marks the matches on a timer of 10 ms.
if (!location.hash) setTimeout(showMatch, 20);

// Whatever scrolls sideways must be within the keyboard's reach.
const reach = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  }
});
for (const element of document.querySelectorAll("article :is(pre, div.math, .text_html)"))
  reach.observe(element);

// A printed page shows what is folded.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details.nn-deeper")) fold.setAttribute("open", "");
});
