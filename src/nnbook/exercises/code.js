/** An exercise whose answer is Python. Nothing runs until the reader presses Run. */

import { editor } from "../cells/editor.js";
import { showOutputs } from "../cells/outputs.js";
import { runInPage } from "../cells/python.js";
import { button, enable, html, row } from "../kit/dom.js";
import { listed } from "../kit/format.js";
import { toldBeside } from "../kit/frame/words.js";
import { NEWS } from "../kit/keeping/keeper.js";
import { liveExercise } from "./frame.js";
import { runInKernel } from "./kernel.js";
import { basisOf, stands } from "./ticks.js";

/** @import {Result} from "../cells/python.js" */

/** What the reader knows an earlier answer by: the function that it defines. @param {string} name @param {string} starter */
const known = (name, starter) => /^def (\w+)/m.exec(starter)?.[1].concat("()") ?? name;

/** The views of a result's pictures, in a notebook. @param {Result["shown"]} shown @param {import("../kit/figure.js").Host} host */
async function viewsOf(shown = [], { load }) {
  const modules = shown.flatMap(({ module }) => module ?? []);
  return Object.fromEntries(modules.map((module) => [module, load?.(module)]));
}

export default liveExercise((exercise) => {
  /** @type {{name: string, starter: string, earlier: [name: string, starter: string][], borrows: boolean}} */
  const { name, starter, earlier, borrows } = exercise.spec;
  const box = editor({
    label: "Your Python code",
    code: String(exercise.stored.code ?? starter),
    onChange(code) {
      if (exercise.stored.passed && !running) exercise.say(""); // that was said of other code
      exercise.keep({ code });
      back.hidden = true;
    },
    onRun: () => run.click(),
  });
  exercise.verdict.classList.add("nn-verbatim"); // it quotes the reader's code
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

  /** @param {Result} result @param {boolean} busy @param {string} [on] what it was built on */
  function show(result, busy = false, on) {
    const { message, passed, output = "", shown } = result;
    running = busy;
    enable(run, !busy);
    enable(halt, busy);
    exercise.say(message, passed, on);
    printed.textContent = output;
    printed.hidden = !output;
    // The last drawing stays while the code runs, so that the page does not jump.
    if (!busy)
      showOutputs(drawing, shown, exercise.host.load && (() => viewsOf(shown, exercise.host)));
  }

  const answersAbove = () => earlier.map(([other]) => exercise.answerTo(other));

  /** A stored tick, for as long as the answers above stay as they were. */
  function showTick() {
    const { stored } = exercise;
    if (!stored.passed || running) return;
    if (stands(stored, answersAbove())) exercise.say(stored.passed, true);
    else exercise.say("This passed, but an earlier answer has changed since. Run it again.");
  }

  /** The reader's present code for the exercises that this one builds on, or null to borrow the book's. */
  function foundations() {
    const answers = earlier.map(([other, code]) => {
      const answer = exercise.answerTo(other);
      return { called: known(other, code), code: answer.code ?? code, passed: answer.passed };
    });
    const open = answers.filter((each) => !each.passed).map((each) => each.called);
    const [list, has] = [listed(open), open[1] ? "have" : "has"];
    const warning = borrows
      ? `Your ${list} ${has} not passed yet in this browser, so this borrows the book’s.`
      : `This builds on your ${list} above, which ${has} not passed yet. Start there.`;
    caution.value = open.length ? warning : "";
    return answers.map(({ code, passed }) => (borrows && !passed ? null : String(code)));
  }

  function start() {
    const code = box.get();
    if (code !== exercise.stored.code) exercise.keep({ code });
    show({ message: "Running…" }, true);
    const on = basisOf(answersAbove());
    const job = {
      name,
      code,
      earlier: foundations(),
      told: toldBeside(run),
      /** @param {string} message @param {string} [output] */
      progress: (message, output) => show({ message, output }, true),
      /** @param {Result} result */
      finish(result) {
        const message = "Your code changed while it ran. Press Run again.";
        show(box.get() === code ? result : { ...result, message, passed: undefined }, false, on);
        if (result.passed) showTick();
      },
    };
    const { model } = exercise.host;
    stop = model ? runInKernel(model, job) : runInPage(job);
  }

  const run = button("Run", start, true);
  const halt = button("Stop", () => show({ message: "Stopped.", output: stop?.() }));
  /** @param {string} code */
  function replace(code) {
    box.focus();
    box.set(code);
    exercise.keep({ code }, "replace");
    if (!running) show({ message: "" });
    offerWayBack();
  }
  const again = button("Start again", () => replace(starter));
  const back = button("Bring back my code", () => replace(exercise.piece.earlier?.code ?? starter));
  function offerWayBack() {
    back.hidden = !(exercise.stored.code === starter && exercise.piece.earlier);
  }

  exercise.show = () => {
    box.set(String(exercise.stored.code ?? starter));
    if (!running) show({ message: "" });
    showTick();
    offerWayBack();
  };
  exercise.show();
  const { signal } = exercise.host;
  signal.addEventListener("abort", () => running && stop?.());
  if (earlier.length) for (const type of NEWS) addEventListener(type, showTick, { signal });
  return [box.element, row(run, halt, again, back), caution, exercise.verdict, printed, drawing];
});
