/** What a saved notebook shows of an answer, until its cells run again. */
import { html } from "../kit/dom.js";
import { notebookShelf } from "../kit/keeping/notebook-records.js";

/** @param {any} model @returns {Record<string, string>} */
export function still(model) {
  const answer = notebookShelf(model, "answers", 1).recall(model.get("spec").name);
  if (!answer) return {};
  const rows = Object.entries(answer.rows ?? {}).map(([name, typed]) => `${name}: ${typed}`);
  const table = [`${answer.km} km, ${answer.fare} dollars`, ...rows].join("\n");
  const typed = String(answer.text ?? answer.code ?? table);
  const words = "Your answer (run the cells to check or change it):";
  const shown = html("div", {}, html("p", {}, words), html("pre", {}, typed));
  return { "text/html": shown.outerHTML, "text/plain": `${words}\n${typed}` };
}
