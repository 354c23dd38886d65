/** What each rung writes, side by side. */
import { button, html, output, update } from "../../kit/dom.js";
import { fixed } from "../../kit/format.js";

/** @import {Model, Rung} from "./model.js" */

/** The letters that a rung writes. */
const WRITTEN = 200;

/** Marks each word that the text holds too. @param {string} typed @param {string} written @param {Set<string>} words */
function marked(typed, written, words) {
  const begun = typed.split(" ").pop();
  // All that lies between two marked words is one node, since each node costs a redraw time.
  /** @type {(Node | string)[]} */
  const parts = [];
  let plain = "";
  for (const [i, part] of written.split(/( )/).entries()) {
    const word = i ? part : begun + part;
    if (word.length > 1 && words.has(word)) {
      parts.push(plain, html("span", { class: "nn-word" }, part));
      plain = "";
    } else plain += part;
  }
  return [...parts, plain];
}

export class Card {
  #start = html("b");
  #sample = output("");
  #share = html("span");
  /** All that its writing depends on, so that a rung which has finished is not written again. @type {unknown[]} */
  #basis = [];

  /** @param {Rung} rung @param {() => void} choose */
  constructor(rung, choose) {
    this.name = rung.name.replaceAll(" ", "-");
    this.head = button(rung.name, choose);
    const written = html("div", { class: "nn-written", dir: "auto" }, this.#start, this.#sample);
    const header = html("header", {}, this.head, this.#share);
    this.element = html("div", { class: "nn-rung" }, header, written);
  }

  /** @param {Model | undefined} model @param {boolean} chosen @param {string} typed @param {number} seed */
  write(model, chosen, typed, seed) {
    this.head.ariaPressed = String(chosen);
    this.#sample.name = chosen ? "sample" : `sample-${this.name}`;
    const basis = [model, model?.steps, typed, seed];
    if (basis.every((each, k) => each === this.#basis[k])) return;
    this.#basis = basis;
    if (!model || model.overflowed) {
      this.#start.textContent = "";
      return update(this.#sample, [model ? "Its loss blew up." : "Not trained yet."]);
    }
    const known = model.text.decode(model.text.encode(typed));
    this.#start.textContent = known;
    update(this.#sample, marked(known, model.write(typed, WRITTEN, seed), model.text.words));
  }

  /** @param {Model | undefined} model */
  showScore(model) {
    const known = model && !model.overflowed && model.scored.steps >= 0;
    this.#share.textContent = known ? `${fixed(100 * model.scored.share, 0)}% right` : "";
  }
}
