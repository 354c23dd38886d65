/** The cells of a page, as one notebook. Every run starts from the top, in a clean Python. */

import { toldBeside } from "../kit/frame/words.js";
import { runInPage } from "./python.js";
import { Result } from "./result.js";

/**
 * @import {Result as Ending} from "./python.js"
 * @typedef {{id: string, code: string, shows: string, folded: boolean, slow: boolean}} Cell
 * @typedef {Record<string, string>} Codes by cell
 * @typedef {{progress: (message: string) => void, finish: (ending: Ending) => void}} Asker
 */

const SLOW = "It is slow, so it waits until you run it.";

/** What each visible cell's box holds now. @type {Record<string, () => string>} */
export const boxes = {};
/** @type {Map<string, Result>} */
const results = new Map();
/** The code, down to each cell, that its output came from. @type {Map<string, string>} */
const bases = new Map();
/** The code of the latest run. @type {Codes | undefined} */
let ran;
/** @type {(() => void) | undefined} */
let halt;

/** @returns {{page: string, cells: Cell[]}} the book's own, hidden ones too */
export const notebook = () => JSON.parse(document.getElementById("nn-cells")?.textContent ?? "");

/** @param {string} id */
function resultOf(id) {
  const name = CSS.escape(id);
  const cell = document.querySelector(`[data-cell="${name}"], [data-output-of="${name}"]`);
  if (cell instanceof HTMLElement && !results.has(id)) results.set(id, new Result(cell));
  return results.get(id);
}

/** @param {Cell[]} cells @param {string} id */
const basis = (cells, id) =>
  JSON.stringify(cells.slice(0, 1 + cells.findIndex((cell) => cell.id === id)));

/** The cells with this code. @param {Codes} [codes] unless given, what the boxes hold */
const withCodes = (codes) =>
  notebook().cells.map((cell) => ({
    ...cell,
    code: (codes ? codes[cell.id] : boxes[cell.id]?.()) ?? cell.code,
  }));

/** Once a run has replaced the book's outputs, each says so if it is not of this code. @param {Codes} [codes] */
export function markOld(why = "Press Run to bring it up to date.", codes = undefined) {
  if (!ran) return; // every key in a cell comes here
  const [book, cells] = [notebook().cells, withCodes(codes)];
  for (const { id } of cells) {
    const behind = (bases.get(id) ?? basis(book, id)) !== basis(cells, id);
    resultOf(id)?.say(behind ? `This is from before your change. ${why}` : "");
  }
}

export const stop = () => halt?.();

/** @param {string} asked @param {Asker} asker @param {Codes} [codes] unless given, what the boxes hold */
export function run(asked, { progress, finish }, codes) {
  stop();
  const cells = withCodes(codes);
  /** The cell that is running, if any. */
  let current = "";
  let [begun, over, failed] = [false, false, false];
  /** @type {Promise<void>[]} */
  const showing = [];

  /** @param {Ending} ending */
  async function end(ending) {
    [over, halt] = [true, undefined];
    if (current && ending.output) showing.push(show(current, { output: ending.output }));
    await Promise.all(showing);
    const why = ending.passed ? SLOW : "The run ended before it.";
    const edited = !codes && JSON.stringify(withCodes()) !== JSON.stringify(cells);
    if (edited) markOld();
    else if (begun) markOld(why, codes);
    const other = failed && ending.passed ? "Another cell has failed, and says why." : "";
    finish({ ...ending, message: ending.message || other });
  }

  /** @param {string} id @param {Parameters<Result["show"]>[0]} outputs */
  async function show(id, outputs) {
    bases.set(id, basis(cells, id));
    await resultOf(id)?.show(outputs);
  }

  const terminate = runInPage({
    cells,
    asked,
    told: toldBeside(document.body),
    progress(message, output) {
      progress(message);
      if (output && current === asked) show(asked, { output });
    },
    hear(event) {
      begun = true;
      ran = Object.fromEntries(cells.map(({ id, code }) => [id, code]));
      current = event.started ?? "";
      if (!event.ended) return;
      failed ||= Boolean(event.error && resultOf(event.ended));
      showing.push(show(event.ended, event));
    },
    finish: end,
  });
  if (!over) halt = () => end({ message: "Stopped.", output: terminate() });
}

/** Takes a cell's edit out of the outputs. Python is needed only if other edits have run. @param {string} id @returns {Codes | undefined} what must run again, if anything */
export function withdraw(id) {
  const book = notebook().cells;
  const own = book.find((cell) => cell.id === id)?.code ?? "";
  if (!ran) return;
  stop();
  const codes = { ...ran, [id]: own };
  if (book.some((cell) => codes[cell.id] !== cell.code)) return codes;
  for (const result of results.values()) result.restore();
  bases.clear();
  ran = undefined;
}
