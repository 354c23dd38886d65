/** Running the reader's code on the site, in a worker. */

/**
 * @typedef {{text?: string, html?: string, module?: string, spec?: any}} Shown
 * @typedef {{passed?: boolean, message: string, output?: string, shown?: Shown[]}} Result
 * @typedef {object} Listener
 * @property {(message: string, output?: string) => void} progress with what has been printed so far
 * @property {(result: Result) => void} finish
 * @property {(event: any) => void} [hear] each cell's start and end, as cells/page.py tells them
 * @typedef {Listener & {name: string, code: string, earlier: (string | null)[], told: object}} Job
 *   an exercise's, as `run` in exercises/runner.py takes it
 * @typedef {Listener & {cells: object[], asked: string, told: object}} PageJob
 */

const ELSEWHERE = "this page's notebook and run the code there. Your code stays here.";
const RETRY = "Press Run to try again.";
const RELOAD = "The book has a new edition: reload this page, and press Run again.";

/** Seconds without a sign of life before loading is given up. The reader's code has no limit. */
let patience = 60;

/** One idle Python is kept for the next run. @type {Worker | undefined} */
let spare;
/** What a spare that is still loading said last. */
let news = "";
/** Whether an edit should start Python: not while one runs, nor again after such a start has failed. */
let wanted = true;

/** The worker's address. Empty if the site was built without Python. */
export const workerAddress = () =>
  document.querySelector("meta[name=nn-python]")?.getAttribute("content") ?? "";

/** Why there can be no Python in this page, or "" if there can. */
export function noPython() {
  if (!workerAddress()) return "Python cannot load in this copy of the site.";
  return location.protocol === "file:" ? "Python cannot load in a page opened from a file." : "";
}

/** What to do after a file of Python's has failed to load. Each edition has its own folder of them. */
export async function remedy() {
  const reply = await fetch(workerAddress(), { method: "HEAD", cache: "no-store" }).catch(() => {});
  return reply?.status === 404 ? RELOAD : RETRY;
}

const newWorker = () => new Worker(workerAddress(), { type: "module" });

/** Starts Python ahead of Run, unless the browser asks to save data. If that fails, Run starts anew. */
export function prepare() {
  if (!wanted || spare || noPython() || Reflect.get(navigator, "connection")?.saveData) return;
  wanted = false;
  const worker = newWorker();
  const drop = () => {
    worker.terminate();
    if (spare === worker) spare = undefined;
  };
  worker.onerror = drop;
  worker.onmessage = ({ data }) => {
    news = data.progress ?? "";
    if (data.failure) drop();
  };
  spare = worker;
}

/** @param {Job | PageJob} job @returns {() => string} stops, and gives what was printed */
export function runInPage({ progress, finish, hear, ...job }) {
  if (noPython()) {
    finish({ message: `${noPython()} Download ${ELSEWHERE}` });
    return () => "";
  }
  const worker = spare ?? newWorker();
  let [told, output, over] = [news, "", false];
  [spare, news, wanted] = [undefined, "", false];
  if (told) progress(told);
  const giveUp = () => {
    patience *= 2; // perhaps the machine is only slow
    end("Python has stopped loading.", RETRY);
  };
  const watch = () => setTimeout(giveUp, 1000 * patience);
  let stall = watch();
  const stop = () => {
    clearTimeout(stall);
    if (!over) worker.terminate();
    wanted ||= !over;
    over = true;
    return output;
  };
  /** @param {string} cause @param {string} advice */
  function end(cause, advice) {
    if (!over) finish({ output: stop(), message: `${cause} ${advice} Or download ${ELSEWHERE}` });
  }
  /** @param {string} cause */
  async function fail(cause) {
    clearTimeout(stall);
    stall = watch(); // the site may not answer this question either
    end(cause, await remedy());
  }
  worker.onerror = () => over || fail("Python could not load.");
  worker.onmessage = ({ data }) => {
    if (over) return;
    clearTimeout(stall);
    if (data.running) progress("Running…");
    else if (data.progress) {
      stall = watch();
      if (data.progress !== told) progress(data.progress); // a screen reader says each one
      told = data.progress;
    } else if (data.event?.printed) {
      output += data.event.printed;
      progress("Running…", output);
    } else if (data.event) {
      output = "";
      hear?.(data.event);
    } else if (data.failure) fail(data.failure);
    else if (data.result) {
      over = wanted = true;
      (data.spent ? worker : spare)?.terminate();
      if (!data.spent) [spare, news] = [worker, ""];
      finish(data.result);
    }
  };
  worker.postMessage(job);
  return stop;
}
