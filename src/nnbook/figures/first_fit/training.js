/** `network_of` in JavaScript, which also keeps the networks on the way. */
import { backward, forward, layer, relu, step } from "../../kit/maths/nn.js";
import { Examples, Run } from "../../kit/maths/training.js";

/**
 * Trains up to each of these numbers of steps. A fraction is that share of the next step, so
 * that the line glides.
 * @param {any} given @param {number[]} fare @param {number[]} stops in rising order
 */
export function networksAt({ km, start: [hidden, last], across, up, rate }, fare, stops) {
  const [xScale, yScale] = [across, up].map(([middle, spread]) => ({ middle, spread }));
  const examples = Object.assign(new Examples([], [], false), {
    across: xScale,
    up: yScale,
    x: Float64Array.from(km, (/** @type {number} */ x) => (x - xScale.middle) / xScale.spread),
    target: Float64Array.from(fare, (y) => (y - yScale.middle) / yScale.spread),
  });
  const start = [layer(hidden[0], hidden[1], relu), layer(last[0], last[1])];
  const run = new Run(start, examples, rate);
  return stops.map((steps) => {
    while (!run.advance(Math.floor(steps)));
    const derivatives = backward(run.net, forward(run.net, examples.x), examples.target);
    return examples.inOwnUnits(step(run.net, derivatives, rate * (steps % 1)));
  });
}
