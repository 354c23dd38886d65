/** The box for the reader's own text. What it holds outlives Reset, a reload and the tab. */
import { button, enable, html, row } from "../../kit/dom.js";
import { whenQuiet } from "../../kit/keeping/own-part.js";
import { shelfFor } from "../../kit/keeping/records.js";
import { LONGEST, prepare } from "./text.js";

/** @param {import("../../kit/figure.js").Figure} figure @returns {(own: string) => void} shows which text is in use */
export function pasteBox(figure) {
  const drafts = shelfFor(figure.model, "text", 1);
  const box = html("textarea", { rows: 4, spellcheck: "false", dir: "auto" });
  const message = html("div", { role: "status", class: "nn-notice" });
  box.value = String(drafts.recall("letters").text ?? "");
  const keep = whenQuiet(figure, () => {
    // One more than is read, so that the text is still known to be cut.
    const kept = drafts.keep("letters", { text: box.value.slice(0, LONGEST + 1) });
    if (!kept) message.textContent = "This browser cannot keep your text, so keep a copy.";
  });
  box.addEventListener("input", () => {
    message.textContent = "";
    keep();
  });

  const mine = button("Train on my text", () => {
    const { text, message: words } = prepare(box.value);
    message.textContent = words;
    if (!text) return;
    figure.set({ text, typed: [...text].slice(0, figure.given.seen).join(""), steps: 0 });
    figure.actions.play();
  });
  const book = button("Back to the book’s text", () => {
    message.textContent = "";
    figure.set({ text: "", typed: figure.spec.start.typed });
  });
  figure.addEventListener("restore", () => message.replaceChildren());

  const field = html("label", { class: "nn-field" }, "Paste your own text. It stays here.", box);
  figure.panel(field, row(mine, book), message).classList.add("nn-across");
  return (own) => enable(book, own !== "");
}
