/** What a saved notebook shows of an answer, until its cells run again. */
import { html } from "../kit/dom.js";
import { KINDS } from "../kit/keeping/kinds.js";
import { notebookShelf } from "../kit/keeping/notebook-records.js";

/** @param {any} model @returns {Record<string, string>} */
export function still(model) {
  const answer = notebookShelf(model, "answer").recall(model.get("spec").name);
  const typed = KINDS.answer.made(answer ?? {});
  if (!typed) return {};
  const words = "Your answer (run the cells to check or change it):";
  const shown = html("div", {}, html("p", {}, words), html("pre", {}, typed));
  return { "text/html": shown.outerHTML, "text/plain": `${words}\n${typed}` };
}
