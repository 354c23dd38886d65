/** Answers in a notebook's own metadata: `nnbook` holds `{version: 1, answers: {NAME: …}}`. */
import { html } from "../kit/dom.js";
import { notebookOf } from "../kit/hosts/saved-stills.js";

/** @param {any} model @returns {Record<string, any> | undefined} nothing if we cannot keep any */
function answers(model) {
  const notebook = notebookOf(model);
  if (!notebook) return undefined;
  const saved = notebook.getMetadata("nnbook") ?? { version: 1, answers: {} };
  return saved.version === 1 ? saved.answers : undefined;
}

/** @param {any} model of the box @param {string} [name] of another exercise @returns {Record<string, any> | undefined} */
export const savedAnswer = (model, name) => answers(model)?.[name ?? model.get("_spec").name];

/** @param {any} model of the box @param {object} answer @returns {boolean} false if it is not kept */
export function saveAnswer(model, answer) {
  const others = answers(model);
  if (!others) return false;
  const all = { ...others, [model.get("_spec").name]: { version: 1, ...answer } };
  notebookOf(model).setMetadata("nnbook", { version: 1, answers: all });
  return true;
}

/** What the saved notebook shows of an answer. @param {any} model @returns {Record<string, string>} */
export function still(model) {
  const answer = savedAnswer(model);
  if (!answer) return {};
  const rows = Object.entries(answer.rows ?? {}).map(([name, typed]) => `${name}: ${typed}`);
  const table = [`${answer.km} km, ${answer.fare} dollars`, ...rows].join("\n");
  const typed = String(answer.text ?? answer.code ?? table);
  const words = "Your answer (run the cells to check or change it):";
  const shown = html("div", {}, html("p", {}, words), html("pre", {}, typed));
  return { "text/html": shown.outerHTML, "text/plain": `${words}\n${typed}` };
}
