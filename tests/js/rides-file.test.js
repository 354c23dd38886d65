import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, pickRides, readTable } from "../../src/nnbook/figures/own_rides/csv/read.js";
import { asCsv } from "../../src/nnbook/figures/own_rides/rides-file.js";

function finish(generator) {
  for (;;) {
    const step = generator.next();
    if (step.done) return step.value;
  }
}

function readText(text) {
  const table = finish(readTable(decode(new TextEncoder().encode(text))));
  const picked = finish(pickRides(table, 0, 1));
  const { x, y, names, written } = picked.rides ?? picked;
  return { x, y, names, kinds: [0, 1].map((i) => written?.[i]?.kind), written };
}

function assertReadsBack(rides) {
  const { x, y, names, kinds } = readText(asCsv(rides));
  assert.deepEqual({ x, y, names }, { x: rides.x, y: rides.y, names: rides.names });
  assert.deepEqual(kinds, rides.kinds ?? [undefined, undefined]);
}

const FORMULAS = ["=SUM(A1)", "+1", "-2+3", "@x", "=a'"];
const NAMES = [
  ...FORMULAS,
  ...[
    "2019",
    "1,5",
    "'a'",
    'say "hi"',
    "a;b;c",
    "a,b",
    "a|b",
    "# of seats",
    "sep=;",
    "Höhe",
    "距離",
  ],
  ...["Total", "May", "NaN", "n/a", "CHF 5", "Jan 2024", "12:30", "5%", "<img src=x>", "s"],
];

test("any two names read back", () => {
  for (const a of NAMES)
    for (const b of NAMES)
      if (a !== b) assertReadsBack({ x: [1, 2.5, 4], y: [3, 5, 9], names: [a, b] });
});

test("no name starts a formula in a spreadsheet", () => {
  for (const name of FORMULAS)
    assert.ok(asCsv({ x: [], y: [], names: [name, "y"] }).startsWith(`\ufeff"'${name}",`));
});

test("numbers read back to the last digit", () => {
  for (const [x, y] of [
    [[1], [500]],
    [
      [1, 2, 3],
      [234, 345, 456],
    ],
    [
      [1.234, 2.345],
      [1.001, 100.125],
    ],
    [
      [0.1 + 0.2, -1e100, 5e-324],
      [1e21, 1 / 3, -1e-7],
    ],
    [
      [2, 3, 5, 10],
      [4, 6, 8, 18],
    ],
    [
      [20190323, 20190324, 20190401],
      [1, 2, 3],
    ],
  ])
    assertReadsBack({ x, y, names: ["a", "b"] });
});

test("dates, times and percentages read back", () => {
  for (const cells of [
    ["13.01.2024", "02.02.2024", "01.03.2025"],
    ["Jan 2024", "Feb 2024", "Jun 2024"],
    ["2024-01-01 00:00", "2024-01-01 07:30", "2024-01-02 23:59"],
    ["2024-01-01T10:00:00+02:00", "2024-01-01T11:00:00.250+02:00"],
    ["9:15 am", "1:30 pm", "11:00 pm"],
    ["0:27:30", "1:46:05", "26:00:00"],
    ["35%", "1.5%", "-2%"],
  ])
    assertReadsBack(readText(`when\tb\n${cells.map((cell, k) => `${cell}\t${k}`).join("\n")}`));
});

test("a percentage with three decimals raises no question", () => {
  const [written, kinds] = [
    [{ kind: "percent" }, null],
    ["percent", undefined],
  ];
  assertReadsBack({ x: [1.234, 2.345], y: [1, 2], names: ["a", "b"], written, kinds });
});
