/** "Your answers" in the site's sidebar: what has passed, and the file that holds it all. */

import { button, download, html, row } from "../kit/dom.js";
import { count } from "../kit/format.js";
import {
  asFile,
  asides,
  discard,
  isEmpty,
  open,
  present,
  Refusal,
  read,
} from "../kit/keeping/work-file.js";
import { answers, CHANGED } from "./browser-answers.js";

/**
 * @import {Aside, Work} from "../kit/keeping/work-file.js"
 * @typedef {{page: string, title: string, names: string[]}} Page
 */

/** The tab's key for what to say once the page has loaded again. */
const OPENED = "nn-book:opened";

const passed = (/** @type {string} */ name) => Boolean(answers.recall(name).passed);

/** @param {Work} work */
function amount({ answers, cells }) {
  const parts = Object.entries({ answer: answers, "edited cell": cells })
    .filter(([, records]) => Object.keys(records).length)
    .map(([noun, records]) => count(Object.keys(records).length, noun));
  return parts.join(" and ");
}

/** @param {Page} page */
function line({ page, title, names }) {
  const links = names.map((name, i) => {
    const done = passed(name);
    const attributes = {
      href: `${document.documentElement.dataset.content_root}${page}#exercise-${name}`,
      "aria-label": `${title}, exercise ${i + 1}: ${done ? "passed" : "not passed yet"}`,
      "data-passed": String(done),
    };
    return html("a", attributes, `${i + 1}${done ? " ✓" : ""}`);
  });
  return html("li", {}, html("span", {}, title), ...links);
}

/** @param {Page[]} pages */
export function showProgress(pages) {
  const names = pages.flatMap((page) => page.names);
  const [list, back] = [html("ul"), html("div")];
  const notice = html("output", { name: "notice", class: "nn-notice" });
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: "" });

  /** The page is loaded again, so that every box shows what is stored. @param {Work | Promise<Work>} coming */
  async function take(coming) {
    try {
      const work = await coming;
      if (isEmpty(work)) throw new Refusal("This file holds no answers.");
      open(work);
      sessionStorage.setItem(OPENED, `Opened ${amount(work)}.`);
      location.reload();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice.value = `${error.message} Nothing was changed.`;
    }
  }

  function save() {
    const work = present();
    if (!isEmpty(work)) download("neural-networks-answers.json", asFile(work), "application/json");
    notice.value = isEmpty(work) ? "There is nothing to save yet." : `Saved ${amount(work)}.`;
  }

  /** @param {Aside} aside */
  function wayBack(aside) {
    const when = new Date(aside.when).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const drop = () => {
      if (!confirm(`Discard ${amount(aside)} for good?`)) return;
      discard(aside);
      refresh();
      close.focus();
    };
    return row(
      html("span", {}, `Replaced on ${when}: ${amount(aside)}.`),
      button("Bring back", () => take(aside)),
      button("Discard", drop),
    );
  }

  function refresh() {
    opener.textContent = `Your answers:\n${names.filter(passed).length} of ${names.length} passed`;
    if (!dialog.open) return;
    list.replaceChildren(...pages.map(line));
    back.replaceChildren(...asides().map(wayBack));
  }

  function show(message = "") {
    dialog.showModal();
    refresh();
    notice.value = message;
  }

  const opener = button("", show);
  const close = button("Close", () => dialog.close());
  const help =
    "Your answers and edited cells stay in this browser. Save them as one file, to hand in or to open on another machine.";
  const dialog = html(
    "dialog",
    { class: "nn-widget nn-progress", "aria-label": "Your answers" },
    html("header", {}, html("h2", {}, "Your answers"), close),
    list,
    html("p", { class: "nn-help" }, help),
    row(
      button("Save as a file", save),
      button("Open a file", () => chooser.click()),
      chooser,
    ),
    notice,
    back,
  );
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await take(read(chooser.files[0]));
    chooser.value = "";
  });
  list.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    // On a phone, the sidebar is a dialog too.
    for (const each of document.querySelectorAll("dialog")) each.close();
  });
  opener.className = "nn-progress-opener";
  document.querySelector("nav.bd-links")?.after(opener);
  document.body.append(dialog);
  for (const event of [CHANGED, "storage", "pageshow"]) addEventListener(event, refresh);
  refresh();
  try {
    const message = sessionStorage.getItem(OPENED);
    sessionStorage.removeItem(OPENED);
    if (message) show(message);
  } catch {
    // No storage, so no file was opened.
  }
}
