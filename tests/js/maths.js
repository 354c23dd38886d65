// Answers the cases that test_javascript.py sends, with the browser's arithmetic.
import { readFileSync } from "node:fs";
import { fixed, short } from "../../src/nnbook/kit/format.js";
import { ride, trace } from "../../src/nnbook/kit/maths/capped.js";
import * as nn from "../../src/nnbook/kit/maths/nn.js";
import { Examples, Run } from "../../src/nnbook/kit/maths/training.js";

const flat = (records) => records.flatMap(({ W, b }) => [...W, ...b]);
const tasks = {
  step({ layers, x, target }) {
    const net = layers.map(({ W, b, f }) => nn.layer(W, b, nn.activations[f]));
    const derivatives = nn.backward(net, nn.forward(net, new Float64Array(x)), target);
    const y = nn.predict(net, x);
    return [...y, nn.mse(y, target), ...flat(derivatives), ...flat(nn.step(net, derivatives, 0.1))];
  },
  train({ sizes, f, seed, x, target, steps }) {
    const run = new Run(
      nn.randomNetwork(sizes, nn.activations[f], seed),
      new Examples(x, target, false),
      0.05,
    );
    while (!run.advance(steps));
    return [...flat(run.net), ...run.losses, ...flat([nn.bestLine(x, target)])];
  },
  print: ([text, digits]) => [fixed(Number(text), digits), short(Number(text), digits + 1)],
  trace: ({ p, km, fare }) =>
    trace(ride(p, km, fare)).map(({ name, factors, value }) => [name, [factors], value]),
};
const { task, cases } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(tasks[task])));
