/** The box for the reader's own text. What it holds outlives Reset, a reload and the tab. */
import { button, enable, html, row } from "../../kit/dom.js";
import { Piece } from "../../kit/keeping/keeper.js";
import { LONGEST, prepare } from "./text.js";

/** @param {import("../../kit/figure.js").Figure} figure @returns {(own: string) => void} shows which text is in use */
export function pasteBox(figure) {
  const piece = new Piece(
    figure,
    "text",
    "letters",
    "This browser cannot keep your text, so keep a copy.",
  );
  const box = html("textarea", { rows: 4, spellcheck: "false", dir: "auto" });
  const message = html("div", { role: "status", class: "nn-notice" });
  piece.show = () => {
    box.value = String(piece.record.text ?? "");
  };
  piece.show();
  box.addEventListener("input", () => {
    // One more than is read, so that the text is still known to be cut.
    piece.keep({ text: box.value.slice(0, LONGEST + 1) });
    message.textContent = piece.notice;
  });

  const mine = button("Train on my text", () => {
    const { text, message: words } = prepare(box.value);
    message.textContent = words;
    if (!text) return;
    figure.set({ text, typed: [...text].slice(0, figure.given.rungs[0].seen).join(""), steps: 0 });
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
