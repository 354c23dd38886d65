import { button, enable, html, output, row } from "../../kit/dom.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { equals, fixed, product, short } from "../../kit/format.js";
import { Motion } from "../../kit/motion.js";
import { drawLine, drawValley, measure } from "./pictures.js";

const STEP_MS = 600;

export default liveFigure((figure) => {
  const { given, spec } = figure;
  const [line, valley] = [figure.add(new Plot(370, 200)), figure.add(new Plot(370, 200))];
  figure.stage.prepend(html("div", { "data-main": "" }, line.element, valley.element));
  const motion = new Motion(figure);
  /** The step at which the motion began. */
  let from = 0;

  /** a at the start, and after each step. @param {number} steps */
  function path(steps) {
    const { a, rate } = figure.state;
    const places = [a];
    for (let k = 0; k < steps; k++)
      places.push(places[k] - rate * measure(given, places[k]).derivative);
    return places;
  }
  figure.network = () => measure(given, path(figure.state.steps)[figure.state.steps]).net;

  figure.advance = (way) => {
    from = figure.state.steps;
    figure.adjust({ steps: from + way });
    if (figure.state.steps > from) motion.run(STEP_MS);
    else motion.finish();
  };
  figure.actions.step = () => figure.advance(1);
  figure.actions.play = () => {
    from = 0;
    motion.run(STEP_MS * figure.state.steps);
  };
  const step = button("Step downhill", figure.actions.step, true);
  const again = button("Back to the start", () => {
    motion.finish();
    figure.set({ steps: 0 });
  });
  figure.side.append(row(step, again), ...figure.control("rate"));
  figure.more.append(...figure.control("a", "steps"));

  /** A hand on the line or the point chooses a new start. @param {number} a */
  const set = (a) => {
    motion.finish();
    figure.adjust({ a, steps: 0 });
  };

  return ({ rate, steps }) => {
    const moving = motion.progress < 1 && from < steps;
    const now = moving ? from + (steps - from) * motion.progress : steps;
    const [done, part] = [Math.floor(now), now % 1];
    const places = path(done + 1);
    const [next] = places.splice(-1);
    const here = places[done];
    if (moving) places.push(here + (next - here) * part ** 2 * (3 - 2 * part));
    const a = places[places.length - 1];

    /** @type {import("./pictures.js").Hand} */
    const hand = { set, step: (right, up) => set(a + (right + up) / 10) };
    drawLine(line, given, a, hand);
    // The text comes to the slope first. So the next step is told once a step or the rate has been tried.
    const stepping = steps > 0 || rate !== spec.start.rate;
    drawValley(valley, given, spec.controls.a, places, stepping && !steps ? next : null, hand);
    enable(step, steps < spec.controls.steps.max);
    enable(again, steps > 0);

    const { loss, derivative } = measure(given, here);
    const [before, after] = [here - given.best, next - given.best];
    let remark = "";
    if (Math.abs(derivative) < 0.005) remark = " This is the bottom.";
    else if (before * after < -1e-9)
      remark = after / before < -1 - 1e-9 ? " It overshoots, and climbs." : " It overshoots.";
    figure.result.ariaLive = moving ? "off" : "polite";
    figure.say(
      `${done ? `After step ${done}` : "At the start"} the loss is `,
      output("loss", short(loss)),
      " and its slope is ",
      output("derivative", fixed(derivative)),
      ".",
      html(
        "div",
        { hidden: !stepping },
        `Next a = a − rate · slope = ${fixed(here)} − ${product([rate, derivative])}${equals(next, [here, derivative]).slice(0, 3)}`,
        output("next", fixed(next)),
        `.${remark}`,
      ),
    );
  };
});
