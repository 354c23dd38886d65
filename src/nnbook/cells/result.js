/** The place under a cell. It shows the book's own output, or a run's where that differs. */

import { html } from "../kit/dom.js";
import { specOf } from "../kit/hosts/slot.js";
import { closeOutputs, showOutputs, tableFrom, textFrom } from "./outputs.js";

/** @import {Shown} from "./python.js" */

/** Last digits differ between machines. @param {string} module @param {object} spec */
const viewPrint = (module, spec) =>
  module + JSON.stringify(spec, (_, x) => (typeof x === "number" ? +x.toPrecision(9) : x));

/** IPython breaks long lines, and the page's Python does not. @param {string[]} parts */
const print = (parts) => parts.join("").replace(/\s/g, "");

/** @param {Shown} each */
const printOf = ({ text, html, module, spec }) =>
  module ? viewPrint(module, spec) : (text ?? tableFrom(html ?? "").textContent ?? "");

export class Result {
  /** @param {HTMLElement} cell */
  constructor(cell) {
    this.cell = cell;
    this.book = cell.querySelector(":scope > .cell_output");
    const slots = [...(this.book?.querySelectorAll(".nn-slot") ?? [])];
    /** An answer box is the reader's own, and no run replaces it. */
    this.fixed = slots.some((slot) => !slot.hasAttribute("data-holds"));
    this.original = this.now = print(
      [...(this.book?.children ?? [])].map((part) => {
        const slot = part.querySelector(".nn-slot");
        if (slot) return viewPrint(slot.getAttribute("data-view") ?? "", specOf(slot));
        return (part.querySelector("pre, table") ?? part).textContent ?? "";
      }),
    );
    this.own = html("div", { class: "cell_output nn-yours" });
    this.note = html("p", { class: "nn-cell-note" });
  }

  /** A figure that would be the same stays as the reader left it. @param {{output?: string, shown?: Shown[], error?: string}} run */
  async show({ output = "", shown = [], error = "" }) {
    const now = print([output, ...shown.map(printOf), error]);
    this.say("");
    if (this.fixed || (now === this.now && !this.own.querySelector(".nn-failed"))) return;
    if (now === this.original) return this.restore();
    this.now = now;
    this.cell.append(this.own);
    await showOutputs(this.own, output ? [{ text: output }, ...shown] : shown);
    if (this.now !== now) return;
    if (this.book) closeOutputs(this.book);
    this.book?.remove();
    if (error) this.own.append(textFrom(error, "nn-failed"));
  }

  restore() {
    this.say("");
    this.now = this.original;
    closeOutputs(this.own);
    this.own.replaceChildren();
    this.own.remove();
    if (!this.book || this.book.isConnected) return;
    this.cell.append(this.book);
    for (const slot of this.book.querySelectorAll(".nn-slot"))
      Reflect.get(globalThis, "nnbook").mount(slot);
  }

  /** A line above the output. @param {string} words */
  say(words) {
    this.note.textContent = words;
    const output = this.cell.querySelector(":scope > .cell_output");
    if (words && !this.fixed) output?.before(this.note);
    else this.note.remove();
  }
}
