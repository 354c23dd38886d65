/** Gradient descent for rides that nobody has seen: a start and a rate that suit themselves. */
import { activations, randomNetwork } from "../../kit/maths/nn.js";
import { Run } from "../../kit/maths/training.js";
import { byPieces, sorted } from "./pieces.js";

/** @import {Network} from "../../kit/maths/nn.js" @import {Examples} from "../../kit/maths/training.js" */

/** Up to this many rides are gone through one by one, which keeps the last digits of a tiny loss. */
const FEW = 1000;

/**
 * The spread start of start.py, which gives the reasons.
 * @param {Network} net with weights of deviation 1 @param {Float64Array} x standardised
 */
function spread(net, x) {
  for (const each of net) each.W = each.W.map((w) => w * Math.sqrt(2 / each.inputs));
  const [first, last, order] = [net[0], net[net.length - 1], sorted(x)];
  const [low, high] = [order[0], order[order.length - 1]];
  for (let i = 0; i < first.outputs; i++) {
    const side = i < first.outputs / 2 ? -1 : 1;
    const share = (i - side / 2) / Math.max(first.outputs - 1, 1);
    const bend = 0.8 * order[Math.floor(share * order.length)] + 0.2 * (low + share * (high - low));
    let squares = 0;
    for (let k = 0; k < order.length; k++) squares += Math.max(side * (order[k] - bend), 0) ** 2;
    const size = Math.max(Math.sqrt(squares / order.length), 0.05, 2 / order.length);
    first.W[i] = (side * (1 + Math.abs(first.W[i]) / 3)) / size;
    first.b[i] = -first.W[i] * bend;
  }
  last.W = last.W.map((w) => w / 10);
  return net;
}

/** The rate grows while the loss falls, and halves when it rises. A step that raised it by over 2% is dropped. */
class AdjustedRun extends Run {
  /** @param {number} loss */
  judge(loss) {
    this.rate *= loss <= this.loss ? 1.05 : 0.5;
    return loss <= 1.02 * this.loss;
  }
}

/** The training that a state of the figure names. @param {Record<string, any>} state @param {Examples} examples */
export function runOf({ width, depth, f, seed, start, rate, adjust }, examples) {
  const sizes = [1, ...Array(depth).fill(width), 1];
  const net =
    start === "spread"
      ? spread(randomNetwork(sizes, activations[f], seed, 1), examples.x)
      : randomNetwork(sizes, activations[f], seed);
  const quick = depth === 1 && f === "relu" && examples.x.length > FEW;
  return new (adjust ? AdjustedRun : Run)(
    net,
    examples,
    rate,
    quick ? byPieces(examples) : undefined,
  );
}
