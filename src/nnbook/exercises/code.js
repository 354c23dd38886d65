/** An exercise whose answer is Python. Nothing runs until the reader presses Run. */

import { editor } from "../cells/editor.js";
import { showOutputs } from "../cells/outputs.js";
import { runInPage } from "../cells/python.js";
import { button, enable, html, row } from "../kit/dom.js";
import { liveExercise } from "./frame.js";
import { runInKernel } from "./kernel.js";

/** @import {Result} from "../cells/python.js" */

/** What the reader knows an earlier answer by: the function that it defines. @param {string} name @param {string} starter */
const known = (name, starter) => /^def (\w+)/m.exec(starter)?.[1].concat("()") ?? name;

/** The views of a result's pictures, in a notebook. @param {Result["shown"]} shown @param {import("../kit/figure.js").Host} host */
async function viewsOf(shown = [], { load }) {
  const modules = shown.flatMap(({ module }) => module ?? []);
  return Object.fromEntries(modules.map((module) => [module, load?.(module)]));
}

export default liveExercise((exercise) => {
  /** @type {{name: string, starter: string, earlier: [name: string, starter: string][]}} */
  const { name, starter, earlier } = exercise.spec;
  const box = editor({
    label: "Your Python code",
    code: String(exercise.stored.code ?? starter),
    onChange: (code) => exercise.keep({ code }),
    onRun: () => run.click(),
  });
  const caution = html("output", { name: "earlier", class: "nn-notice" });
  const printed = html("pre", {
    class: "nn-printed",
    tabindex: 0,
    role: "group",
    "aria-label": "What your code printed",
    hidden: "",
  });
  const drawing = html("div", { class: "nn-drawing" });
  /** @type {(() => string) | undefined} */
  let stop;
  let running = false;

  /** @param {Result} result @param {boolean} busy */
  function show(result, busy = false) {
    const { message, passed, output = "", shown } = result;
    running = busy;
    enable(run, !busy);
    enable(halt, busy);
    exercise.say(message, passed);
    printed.textContent = output;
    printed.hidden = !output;
    // The last drawing stays while the code runs, so that the page does not jump.
    if (!busy)
      showOutputs(drawing, shown, exercise.host.load && (() => viewsOf(shown, exercise.host)));
  }

  /** The reader's present code for the exercises that this one builds on. */
  function foundations() {
    const answers = earlier.map(([other, code]) => {
      const answer = exercise.answerTo(other);
      return { called: known(other, code), code: answer.code ?? code, passed: answer.passed };
    });
    const open = answers.filter((each) => !each.passed).map((each) => each.called);
    const [list, has] = [new Intl.ListFormat("en-GB").format(open), open[1] ? "have" : "has"];
    caution.value = open.length
      ? `This builds on your ${list} above, which ${has} not passed yet. Start there.`
      : "";
    return answers.map((each) => String(each.code));
  }

  function start() {
    const code = box.get();
    if (code !== exercise.stored.code) exercise.keep({ code });
    show({ message: "Running…" }, true);
    const job = {
      name,
      code,
      earlier: foundations(),
      /** @param {string} message @param {string} [output] */
      progress: (message, output) => show({ message, output }, true),
      /** @param {Result} result */
      finish(result) {
        const message = "Your code changed while it ran. Press Run again.";
        show(box.get() === code ? result : { ...result, message, passed: undefined });
      },
    };
    const { model } = exercise.host;
    stop = model ? runInKernel(model, job) : runInPage(job);
  }

  const run = button("Run", start, true);
  const halt = button("Stop", () => show({ message: "Stopped.", output: stop?.() }));
  const again = button("Start again", () => {
    box.focus();
    box.set(starter);
    exercise.keep({ code: starter });
    if (!running) show({ message: "Undo in the editor brings your code back." });
  });

  exercise.host.signal.addEventListener("abort", () => running && stop?.());
  const { passed } = exercise.stored;
  show(passed ? { message: passed, passed: true } : { message: "" });
  return [box.element, row(run, halt, again), caution, exercise.verdict, printed, drawing];
});
