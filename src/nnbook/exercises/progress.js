/** "Your answers" in the site's header: what has passed, what was replaced, and the file that holds it all. */

import { button, download, html, row } from "../kit/dom.js";
import { count, listed } from "../kit/format.js";
import { NEWS } from "../kit/keeping/keeper.js";
import { KINDS } from "../kit/keeping/kinds.js";
import { read } from "../kit/keeping/records.js";
import { asides, discard } from "../kit/keeping/replaced.js";
import { asFile, bringBack, open, present, Refusal, readFile } from "../kit/keeping/work-file.js";
import { stands } from "./ticks.js";

/**
 * @import {Entry} from "../kit/keeping/kinds.js"
 * @typedef {{name: string, label: string, earlier: string[]}} Exercise
 * @typedef {{page: string, title: string, exercises: Exercise[], cells: string[]}} Page
 */

const HELP =
  "Your work is kept in this browser, which may erase it: Safari does after a week away. So save it as a file, to keep, to hand in or to open on another machine.";
/** Characters that are shown of replaced work. */
const GLIMPSE = 2000;

const answerTo = (/** @type {string} */ name) => read("answer", name);
const passed = (/** @type {Exercise} */ it) => stands(answerTo(it.name), it.earlier.map(answerTo));

/** "2 answers and 1 edited cell". @param {Entry[]} entries */
const amount = (entries) =>
  listed(
    Object.entries(KINDS).flatMap(([kind, { noun }]) => {
      const { length } = entries.filter(([each]) => each === kind);
      return length ? count(length, noun) : [];
    }),
  );

/** What the reader calls each piece of work that this edition has a place for. @param {Page[]} pages */
function titlesIn(pages) {
  const titles = new Map([
    ["text:letters", "Your pasted text"],
    ["own:own-rides", "Your rides"],
    ["own:any-curve", "Your drawing"],
  ]);
  for (const { title, exercises, cells } of pages) {
    for (const { name, label } of exercises) titles.set(`answer:${name}`, `Exercise ${label}`);
    for (const [k, name] of cells.entries()) titles.set(`cell:${name}`, `${title}, cell ${k + 1}`);
  }
  return (/** @type {Entry} */ [kind, name]) => titles.get(`${kind}:${name}`);
}

/** @param {Page} page */
function line({ page, title, exercises }) {
  const links = exercises.map((exercise) => {
    const done = passed(exercise);
    const attributes = {
      href: `${document.documentElement.dataset.content_root}${page}#exercise-${exercise.name}`,
      "aria-label": `Exercise ${exercise.label}: ${done ? "passed" : "not passed yet"}`,
      "data-passed": String(done),
    };
    return html("a", attributes, `${exercise.label.split(".").at(-1)}${done ? " ✓" : ""}`);
  });
  return html("li", {}, html("span", {}, title), ...links);
}

/** @param {Entry} entry */
function glimpse([kind, , record]) {
  const { x, y, names } = record.state?.rides ?? {};
  const rides = Array.isArray(x) && [names, ...x.slice(0, GLIMPSE).map((at, k) => [at, y?.[k]])];
  const text = rides ? rides.join("\n") : KINDS[kind].made(record);
  return html("pre", { tabindex: 0 }, text.length > GLIMPSE ? `${text.slice(0, GLIMPSE)}…` : text);
}

/** @param {Page[]} pages */
export function showProgress(pages) {
  const [exercises, titleOf] = [pages.flatMap((page) => page.exercises), titlesIn(pages)];
  const [list, back] = [html("ul"), html("div", { class: "nn-replaced" })];
  const notice = html("output", { name: "notice", class: "nn-notice" });
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const reader = html("input", { type: "text", autocomplete: "name", maxlength: 60 });

  /** @param {File} file */
  async function take(file) {
    try {
      const { entries, name } = await readFile(file);
      open(entries);
      const [known, other] = [entries.filter(titleOf), entries.filter((each) => !titleOf(each))];
      const from = name && ` from ${name.slice(0, reader.maxLength)}`;
      const unplaced = ` This edition has no place for ${amount(other)}, which “Save as a file” still includes.`;
      notice.value = `Opened ${amount(known) || "nothing"}${from}.${other.length ? unplaced : ""}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice.value = `${error.message} Nothing was changed.`;
    }
  }

  function save() {
    const [entries, name] = [present(), reader.value.trim()];
    const words = ["neural-networks-answers", ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])];
    if (entries.length)
      download(`${words.join("-")}.json`, asFile(entries, name), "application/json");
    notice.value = entries.length ? `Saved ${amount(entries)}.` : "There is nothing to save yet.";
  }

  /** @param {import("../kit/keeping/replaced.js").Aside} aside */
  function wayBack(aside) {
    const { entries } = aside;
    const what = (entries.length === 1 && titleOf(entries[0])) || amount(entries);
    const when = new Date(aside.when).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const bring = () => {
      const warning = bringBack(aside) ? "" : " This browser will not keep it after a reload.";
      notice.value = `Brought back: ${what}.${warning}`;
      close.focus();
    };
    const drop = () => {
      if (!confirm(`Discard this for good? ${what}, replaced on ${when}.`)) return;
      discard(aside);
      refresh();
      close.focus();
    };
    const summary = html("summary", {}, `${what}, ${when}`);
    const shown = html("details", {}, summary, ...entries.map(glimpse));
    return row(shown, row(button("Bring back", bring), button("Discard", drop)));
  }

  function refresh() {
    const done = exercises.filter(passed).length;
    tally.textContent = `Your answers: ${done} of ${exercises.length} passed`;
    if (!dialog.open) return;
    list.replaceChildren(...pages.filter((page) => page.exercises.length).map(line));
    const rows = asides().map(wayBack);
    back.replaceChildren(...(rows.length ? [html("h3", {}, "Replaced work"), ...rows] : []));
  }

  const tally = html("span");
  const opener = button("", () => {
    present(); // so that work which was still waiting is kept, and what it replaced is listed
    dialog.showModal();
    refresh();
    notice.value = "";
  });
  const close = button("Close", () => dialog.close());
  const dialog = html(
    "dialog",
    { class: "nn-widget nn-progress", "aria-label": "Your answers" },
    html("header", {}, html("h2", {}, "Your answers"), close),
    list,
    html("p", { class: "nn-help" }, HELP),
    html("label", { class: "nn-field" }, "Your name, if the file should carry it", reader),
    row(
      button("Save as a file", save),
      button("Open a file", () => chooser.click()),
      chooser,
    ),
    notice,
    back,
  );
  chooser.addEventListener("change", async () => {
    if (chooser.files?.length) await take(chooser.files[0]);
    chooser.value = "";
  });
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) dialog.close();
  });
  opener.className = "btn btn-sm nn-progress-opener";
  opener.append(html("i", { class: "fa-solid fa-check", "aria-hidden": "true" }), tally);
  document.querySelector(".article-header-buttons")?.prepend(opener);
  document.body.append(dialog);
  for (const event of NEWS) addEventListener(event, refresh);
  refresh();
}
