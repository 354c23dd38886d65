/** Can a straight line meet the rides? The reader tries, with each error in view. */
import { button, html, output, row } from "../../kit/dom.js";
import { beginFares, drawErrors, drawNetwork } from "../../kit/drawing/fares.js";
import { Plot } from "../../kit/drawing/plot.js";
import { liveFigure } from "../../kit/figure.js";
import { fixed } from "../../kit/format.js";
import { bestLine, identity, layer, mse, predict } from "../../kit/maths/nn.js";

export default liveFigure((figure) => {
  const { km, fare } = figure.given;
  const plot = figure.main(new Plot(340, 260));
  const best = bestLine(km, fare);
  const least = mse(predict([best], km), fare);
  /** The rings hold the line before the first ride and after the last. */
  const holds = [0.1, 1.15].map((share) => share * Math.max(...km));
  const network = () => [layer([figure.state.a], [figure.state.b], identity)];
  /** Moves the line to this height at one ring, and leaves it at the other. @param {number} ring @param {number} height */
  function lift(ring, height) {
    const [x, pivot] = [holds[ring], holds[1 - ring]];
    const [held] = predict(network(), [pivot]);
    figure.adjust({ a: (height - held) / (x - pivot) });
    figure.adjust({ b: held - figure.state.a * pivot });
  }
  figure.network = network;
  figure.actions.best = () => figure.adjust({ a: best.W[0], b: best.b[0] });
  figure.side.append(
    row(button("Show the best line", figure.actions.best, true)),
    ...figure.control("a", "b"),
  );

  return ({ a, b }) => {
    const y = predict(network(), km);
    const loss = mse(y, fare);
    beginFares(plot, { km, fare }, { line: false, top: 1.5 * Math.max(...fare) });
    drawErrors(plot, { km, fare }, y);
    const label = `y = ${fixed(a)} x ${b < 0 ? "−" : "+"} ${fixed(Math.abs(b))}`;
    drawNetwork(plot, network(), { label });
    plot.dots(km, fare, { tone: "ink", label: "rides" });
    predict(network(), holds).forEach((height, ring) => {
      plot.handle(ring ? "far" : "near", {
        at: [holds[ring], height],
        label: `the line at ${fixed(holds[ring])} km: ${fixed(height)} dollars`,
        tone: "network",
        along: "y",
        drag: ([, to]) => lift(ring, to),
        step: (right, up) => lift(ring, height + (right + up) / 2),
      });
    });
    plot.end(`The rides, and the line ${label}.`);
    const errors = Array.from(y, (asked, k) => fixed(asked - fare[k], 2)).join(", ");
    figure.say(
      "The errors are ",
      html("span", { class: "nn-accent" }, errors),
      ". The loss is ",
      html("b", {}, output("error", fixed(loss))),
      loss < least + 1e-9 ? ", and no straight line does better." : ".",
    );
  };
});
