/** An exercise whose answer is one number. */

import { button, html, row } from "../kit/dom.js";
import { liveExercise } from "./frame.js";
import { readAnswer } from "./read-answer.js";

export default liveExercise((exercise) => {
  /** @type {{answer: number, praise: string, wrong: [number, string][]}} */
  const { answer, praise, wrong } = exercise.spec;
  const input = html("input", { type: "text", autocomplete: "off" });
  input.value = String(exercise.stored.text ?? "");

  function check() {
    const value = readAnswer(input.value);
    if (value === null)
      return exercise.say("Type one number: a whole number, a decimal or a fraction.", false);
    if (Math.abs(value - answer) < 1e-6) return exercise.say(praise, true);
    const usual = wrong.find(([each]) => Math.abs(value - each) < 0.005);
    exercise.say(usual?.[1] ?? "Not yet. The hint below may help.", false);
  }
  input.addEventListener("input", () => {
    exercise.keep({ text: input.value });
    exercise.say("");
  });
  input.addEventListener("keydown", (event) => event.key === "Enter" && check());
  if (input.value) check();
  exercise.show = () => {
    input.value = String(exercise.stored.text ?? "");
    if (exercise.stored.passed) check();
    else exercise.say("");
  };
  return [
    row(html("label", { class: "nn-answer" }, "Your answer", input), button("Check", check, true)),
    exercise.verdict,
  ];
});
