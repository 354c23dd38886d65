/** The derivative table that the reader fills in, for one ride after another. */

import { button, html, output, row, typeset, update } from "../kit/dom.js";
import { count, fixed, product } from "../kit/format.js";
import { ride } from "../kit/maths/capped.js";
import { liveExercise } from "./frame.js";
import { mark, rowsOf } from "./marking.js";

export default liveExercise((exercise) => {
  /** @type {{p: import("../kit/maths/capped.js").Seven, rides: number[][]}} */
  const { p, rides } = exercise.spec;
  const question = output("ride");
  const working = html("div", { class: "nn-formula" });
  const fields = rowsOf(ride(p, 0, 0)).map(({ key, name }) => {
    const input = html("input", { type: "text", autocomplete: "off", name: key });
    const remark = output(`mark-${key}`);
    remark.className = "nn-verdict";
    return {
      key,
      input,
      remark,
      element: html(
        "div",
        { class: "nn-entry" },
        html(
          "label",
          { class: "nn-answer" },
          typeset(html("span", {}, `derivative for ${name}`)),
          input,
        ),
        remark,
      ),
    };
  });
  let [km, fare] = [0, 0];
  const typed = () => Object.fromEntries(fields.map(({ key, input }) => [key, input.value]));
  const answer = () => ({ km, fare, rows: typed() });

  function check() {
    const marks = mark(ride(p, km, fare), typed());
    marks.forEach(({ status, message }, i) => {
      update(fields[i].remark, [message]);
      fields[i].remark.dataset.passed = status === "empty" ? "" : String(status !== "wrong");
      fields[i].input.ariaInvalid = String(status === "wrong");
    });
    const [wrong, empty] = ["wrong", "empty"].map(
      (status) => marks.filter((each) => each.status === status).length,
    );
    if (wrong)
      exercise.say(
        `${count(wrong, "row")} to mend. The first is ${rowsOf(ride(p, km, fare))[marks.findIndex((each) => each.status === "wrong")].name}.`,
        false,
      );
    else if (empty) exercise.say(`${count(empty, "row")} to go.`);
    else exercise.say("Every row is right. Try a new ride.", true);
  }

  /** @param {number[]} next @param {Record<string, unknown>} rows */
  function pose(next, rows = {}) {
    [km, fare] = next;
    question.value = `This ride: ${fixed(km)} km, ${fixed(fare)} dollars.`;
    for (const { key, input } of fields) input.value = String(rows[key] ?? "");
    const n = ride(p, km, fare);
    const lines = rowsOf(n).map(
      ({ name, factors, value }) => `${name}: ${product(factors)} = ${fixed(value)}`,
    );
    const values = `h1 = ${fixed(n.h1)}, h2 = ${fixed(n.h2)}, y = ${fixed(n.y)}`;
    update(working, [[values, ...lines].join("\n")]);
    working.closest("details")?.removeAttribute("open");
    check();
  }

  function fresh() {
    const others = rides.filter(([each]) => each !== km);
    pose(others[Math.floor(Math.random() * others.length)]);
  }

  for (const { input, remark } of fields) {
    input.addEventListener("input", () => {
      remark.value = "";
      exercise.keep(answer());
    });
    input.addEventListener("keydown", (event) => event.key === "Enter" && check());
  }
  exercise.show = () => {
    const { stored } = exercise;
    if (Number.isFinite(stored.km) && Number.isFinite(stored.fare))
      pose([stored.km, stored.fare], stored.rows ?? {});
    else pose(rides[0]); // always the same, so nothing need be stored until the reader acts
  };
  exercise.show();
  const another = button("New ride", () => {
    fresh();
    exercise.keep(answer(), "replace");
  });
  return [
    html("p", {}, html("b", {}, question), " Give the derivatives of the loss."),
    ...fields.map(({ element }) => element),
    row(button("Check", check, true), another),
    exercise.verdict,
    html("details", {}, html("summary", {}, "This ride, worked out"), working),
  ];
});
