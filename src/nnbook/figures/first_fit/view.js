import { button, output, row } from "../../kit/dom.js";
import { distances, drawErrors, drawNetwork } from "../../kit/drawing/fares.js";
import { grid, Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { fixed } from "../../kit/format.js";
import { mse, predict } from "../../kit/maths/nn.js";
import { calm, Motion } from "../../kit/motion.js";
import { drawInset } from "./inset.js";
import { networksAt } from "./training.js";

const REPLAY_MS = 4000;

export default liveFigure((figure) => {
  /** @type {{km: number[], dearest: number}} */
  const { km, dearest } = figure.given;
  const keys = km.map((_, i) => `fare${i}`);
  const fares = () => keys.map((key) => figure.state[key]);
  const rungs = (figure.spec.controls.steps.options ?? []).map(([, steps]) => steps);
  const last = Math.max(...rungs);
  const plot = figure.main(new Plot(370, 290));
  const replay = new Motion(figure);

  figure.actions.play = () => {
    figure.set({ steps: last });
    replay.run(REPLAY_MS);
  };
  // It opens trained, so the first click goes back to the start, and the next ones train it.
  figure.advance = (way) => {
    replay.finish();
    figure.set({ steps: rungs.at((rungs.indexOf(figure.state.steps) + way) % rungs.length) });
  };
  // Without motion there is no replay, so the button goes between the start and the end.
  const undoes = () => calm() && figure.state.steps === last;
  const train = button(
    "Train again",
    () => (undoes() ? figure.set({ steps: 0 }) : figure.actions.play()),
    true,
  );
  figure.side.append(row(train));
  figure.more.append(...figure.control("steps", ...keys));
  figure.network = () => networksAt(figure.given, fares(), [figure.state.steps])[0];
  figure.controls.steps.element.addEventListener("input", () => replay.finish());

  // Training plays on arrival, and starts over when the picture is first seen: a page may open
  // in a tab behind. A link shows its state at once.
  let arrived = false;
  const firstSight = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    firstSight.disconnect();
    replay.run(REPLAY_MS);
  });
  figure.addEventListener("restore", () => firstSight.disconnect());
  figure.signal.addEventListener("abort", () => firstSight.disconnect());

  return ({ steps }) => {
    if (!arrived) {
      arrived = true;
      replay.run(REPLAY_MS);
      firstSight.observe(plot.element);
    }
    // The first steps change the most, so they go slowest.
    const playing = replay.progress < 1;
    const now = playing ? (steps + 1) ** (replay.progress ** 1.5) - 1 : steps;
    const [fare, xs] = [fares(), grid(0, 10, 100)];
    const earlier = networksAt(figure.given, fare, [...rungs.filter((n) => n < now), now]);
    const [net] = earlier.splice(-1);
    const y = predict(net, km);

    plot.begin(distances(10), { from: 0, to: dearest, label: "fare (dollars)" });
    const trail = earlier.map((each) => predict(each, xs));
    if (trail.length) plot.lines(xs, trail, { tone: "network", look: "thin faint trail" });
    if (now > 5) {
      plot.line(xs, trail[0], { tone: "muted", look: "thin dashed" });
      plot.pin([1, trail[0][0] + 0.5], "start", "muted");
    }
    drawInset(plot, net);
    drawErrors(plot, { km, fare }, y);
    drawNetwork(plot, net, { label: undefined });
    plot.name([9.3, Math.min(Math.max(predict(net, [9.3])[0], 0), dearest)], "network", "network");
    plot.dots(km, fare, { tone: "ink" });
    plot.name([km[1], fare[1] + 0.5], "drag a ride", "ink nn-hint");
    for (const [i, key] of keys.entries()) {
      plot.handle(key, {
        at: [km[i], fare[i]],
        label: `the ride of ${km[i]} km, at ${fixed(fare[i])} dollars`,
        tone: "ink",
        along: "y",
        drag: ([, to]) => figure.adjust({ [key]: to }),
        step: (right, up) => figure.adjust({ [key]: fare[i] + (right + up) / 2 }),
      });
    }
    plot.end("Taxi rides, and the line that a network draws. Fainter lines are its earlier steps.");

    train.textContent = undoes() ? "Undo the training" : steps < last ? "Train" : "Train again";
    figure.result.ariaLive = playing ? "off" : "polite";
    figure.say(
      "Training step ",
      output("steps", fixed(Math.floor(now))),
      ". How wrong the network is (its loss): ",
      output("loss", fixed(mse(y, fare), 2)),
      ".",
    );
  };
});
