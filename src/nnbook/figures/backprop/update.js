/** The step of gradient descent: where Update would move the network's line. */
import { html, output } from "../../kit/dom.js";
import { BLEW_UP, beginFares, drawNetwork } from "../../kit/drawing/fares.js";
import { Plot } from "../../kit/drawing/plot.js";
import { fixed } from "../../kit/format.js";
import { ride } from "../../kit/maths/capped.js";
import { mse, predict } from "../../kit/maths/nn.js";
import { lossOf } from "./steps.js";

/** @import {Ride} from "./steps.js" */

/** @param {import("../../kit/figure.js").Figure} figure */
export function updatePanel(figure) {
  const { rides } = figure.given;
  const plot = figure.add(new Plot(220, 180));
  const outlook = output("outlook");
  figure.panel(plot.element, ...figure.control("rate"), html("p", { class: "nn-help" }, outlook));

  /** @param {Ride} n @param {Ride} [after] */
  function draw(n, after) {
    beginFares(plot, rides, { line: false, top: 22 });
    drawNetwork(plot, n.net);
    if (after)
      drawNetwork(plot, after.net, { tone: "accent", label: "after Update", look: "dashed" });
    plot.dots(rides.km, rides.fare, { tone: "ink", look: "small" });
    plot.dots([n.x], [n.fare], { tone: "ink", label: "this ride", look: "ring" });
    plot.end("The network's line now, and where Update would move it.");
  }

  /** @param {Ride} n @param {Record<string, number> | undefined} next none if it blows up */
  return (n, next) => {
    const after = next && ride(next, n.x, n.fare);
    if (figure.unfolded) draw(n, after);
    if (!after) {
      outlook.value = `${BLEW_UP} Lower the rate, or reset.`;
      return;
    }
    const overshoot = (after.y - n.fare) * (n.y - n.fare) < 0 ? " That overshoots the fare." : "";
    const onFirst = fixed(mse(predict(after.net, rides.km), rides.fare));
    outlook.value = `Update takes y from ${fixed(n.y)} to ${fixed(after.y)}, and the loss from ${lossOf(n.loss)} to ${lossOf(after.loss)}.${overshoot} On the first rides the loss becomes ${onFirst}.`;
  };
}
