/** A visible cell of the site: its box, Run, and the notice that it is no longer the book's. */

import { button, html, row, widgetRoot } from "../kit/dom.js";
import { Piece } from "../kit/keeping/keeper.js";
import { editor } from "./editor.js";
import * as page from "./page.js";
import { noPython } from "./python.js";

const UNKEPT = "This browser will not keep it after a reload.";

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : undefined);

/** The build's coloured code, laid over the plain box until the first edit. @param {Element} still @param {HTMLElement} box */
function colour(still, box) {
  const code = html("div", {}, ...still.cloneNode(true).childNodes);
  const cover = html("div", { class: "highlight nn-coloured", "aria-hidden": "true" }, code);
  box.append(cover);
  box.addEventListener(
    "scroll",
    ({ target }) => {
      code.style.translate = `${-(/** @type {Element} */ (target).scrollLeft)}px`;
    },
    { capture: true },
  );
  return cover;
}

/** @param {import("../kit/figure.js").Host} host */
export default function cell(host) {
  const {
    spec: { id, number },
    el,
  } = host;
  const book = page.notebook();
  const original = book.cells.find((each) => each.id === id)?.code ?? "";
  const piece = new Piece(host, "cell", `${book.page}:${id}`, UNKEPT);
  /** The book's code that the edit began from. */
  let base = original;
  /** Takes that from the record, and gives the code for the box. */
  function stored() {
    const { record } = piece;
    const edit = record.code === record.original ? undefined : text(record.code);
    base = edit === undefined ? original : (text(record.original) ?? original);
    return edit ?? original;
  }
  /** The edit that Restore put aside. The second release kept it inside the record. */
  const aside = () => piece.record.version && text(piece.record.aside ?? piece.earlier?.code);
  let unrun = true;
  /** Tells a run's end from that of the run before it. */
  let turn = 0;

  const box = editor({
    label: `Python code, cell ${number}`,
    code: stored(),
    onChange: () => keep("keep"),
    onRun: () => start(),
  });
  const still = /** @type {HTMLElement} */ (el.querySelector(".nn-still pre"));
  const coloured = [...still.childNodes];
  const cover = colour(still, box.element);
  const onPaper = html("p", { class: "nn-cell-note" });
  still.closest(".nn-still")?.append(onPaper);
  const status = html("output", { name: "status", class: "nn-help" }, noPython());
  const words = html("span", { class: "nn-help" });
  const run = button("Run", () => start());
  const halt = button("Stop", page.stop);
  const restore = button("Restore", () => {
    replace(original, back);
    const codes = page.withdraw(id);
    if (codes) start(codes);
    else status.value = noPython();
  });
  const back = button("Bring back my edit", () => replace(aside() ?? original, restore));
  const notice = row(words, restore, back);

  /** @param {string} code @param {HTMLElement} next takes the focus from a button that goes */
  function replace(code, next) {
    box.set(code);
    base = original;
    keep("replace");
    next.focus();
  }

  /** @param {"keep" | "replace"} how */
  function keep(how) {
    const { aside: code } = piece.record;
    piece[how]({ code: box.get(), original: base });
    if (code) piece.setAside({ version: 1, code, original });
    changed();
  }

  function changed() {
    unrun = true;
    cover.remove();
    if (halt.hidden) status.value = noPython();
    page.markOld();
    describe();
  }

  piece.show = () => {
    box.set(stored());
    changed();
  };

  function describe() {
    const same = box.get() === original;
    const sentences = [
      base === original
        ? "You have changed this cell. The text describes the original."
        : "This is your edit. The book's cell has changed since, and the text describes that one.",
      unrun && !noPython() && "Press Run to see what yours gives.",
      piece.notice,
    ];
    words.textContent = same ? "" : sentences.filter(Boolean).join(" ");
    restore.hidden = same;
    back.hidden = !same || (aside() ?? original) === original;
    notice.hidden = restore.hidden && back.hidden;
    still.replaceChildren(...(same ? coloured : [box.get()])); // what a printer gets
    onPaper.textContent = same ? "" : sentences[0] || "";
  }

  /** @param {boolean} on */
  function busy(on) {
    if (!on && document.activeElement === halt) run.focus({ preventScroll: true });
    halt.hidden = !on;
    run.setAttribute("aria-busy", String(on));
  }

  /** @param {import("./page.js").Codes} [codes] */
  function start(codes) {
    const mine = ++turn;
    const progress = (/** @type {string} */ message) => {
      if (status.value !== message) status.value = message;
    };
    busy(true);
    progress("Running…");
    unrun = false;
    describe();
    /** @param {import("./python.js").Result} ending */
    const finish = ({ message, passed }) => {
      if (mine !== turn) return;
      busy(false);
      progress(message || (passed ? "Done." : "It failed. The cells below have not run."));
    };
    page.run(id, { progress, finish }, codes);
  }

  const root = widgetRoot({ class: "nn-widget nn-cell", "aria-label": `Cell ${number}` });
  root.append(box.element, html("div", { class: "nn-run" }, run, halt), status, notice);
  page.boxes[id] = box.get;
  if (box.get() !== original) cover.remove();
  halt.hidden = true;
  describe();
  el.append(root);
}
