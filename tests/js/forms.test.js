import assert from "node:assert/strict";
import { test } from "node:test";
import { findCodes } from "../../src/nnbook/figures/own_rides/csv/codes.js";
import { pickRides, readTable } from "../../src/nnbook/figures/own_rides/csv/read.js";
import { readForm } from "../../src/nnbook/figures/own_rides/csv/times.js";
import {
  axisOf,
  isWritten,
  readAs,
  spellOut,
  unitOf,
  write,
} from "../../src/nnbook/figures/own_rides/written.js";
import { widthOf } from "../../src/nnbook/kit/drawing/labels.js";
import { ticksAcross } from "../../src/nnbook/kit/drawing/plot.js";

function finish(generator) {
  for (;;) {
    const step = generator.next();
    if (step.done) return step.value;
  }
}

/** Reads a column whose cells are separated by bars, or gives the question that it raises. */
function column(text, { holds, decimal } = {}, name = "when") {
  const cells = text.split("|");
  const choices = { separator: "\t", header: 1, holds: { 0: holds }, decimal };
  const file = [`${name}\tn`, ...cells.map((cell) => `${cell}\t1`)].join("\n");
  try {
    const { written, judge } = finish(pickRides(finish(readTable(file, choices)), 0, 1));
    const fates = cells.map((cell, k) => judge({ cells: [cell, "1"], quoted: [], line: k + 2 }));
    return { written: written[0], values: fates.map((it) => (Array.isArray(it) ? it[0] : it)) };
  } catch (error) {
    if (!error.question) throw error;
    return { question: { ...error.question, text: error.message } };
  }
}

// The cells, their values, and how they are shown if that differs from the cells.
const CLEAN = [
  ["2020-03-01|2020-02-27|2021-02-27", [3, 0, 366]],
  ["2020/03/01|2020/03/04", [0, 3]],
  ["2020-03-01 06:00:00|2020-03-02 18:00:00", [0.25, 1.75]],
  ["2020-03-01T06:00:00.000Z", [0.25], "2020-03-01 06:00:00.000Z"],
  [
    "2020-03-01T06:00+01:00|2020-03-01T06:00-0500",
    [0.25, 0.5],
    "2020-03-01 06:00+01:00|2020-03-01 12:00+01:00",
  ],
  ["01.02.2015|13.02.2015", [0, 12]],
  ["03.06.2022|03.20.2022", [0, 14]],
  ["5-Feb|5-Mar", [0, 28]],
  ["Feb 7|Feb 29|Mar 1", [0, 22, 23]],
  ["2019063018|2019070100", [0.75, 1], "2019-06-30 18:00|2019-07-01 00:00"],
  ["28.2.15|1.3.15", [0, 1]],
  ["02/03/2015|14/03/2015", [0, 12]],
  ["3/2/2015 6:00 am|3/14/2015 12:00 pm", [0.25, 12.5]],
  ["01/01/2015|01/01/2016", [0, 365]],
  ["12/31/99|1/1/00", [0, 1]],
  ["31-Dec-68|01-Jan-69", [0, 1]],
  ["March 9, 2021|April 10, 2021", [0, 32]],
  ["Tue, 9th Mar 2021", [0], "9 Mar 2021"],
  ["9. März 2021|1. Oktober 2021", [0, 206], "9. March 2021|1. October 2021"],
  ["1958-01|1958-03", [0, 59]],
  ["01/1958|03/1958", [0, 59]],
  ["Jan-58|Mar-58", [0, 59]],
  ["Jan 1958|Mar 1958", [0, 59]],
  ["20200301|20200304", [0, 3], "2020-03-01|2020-03-04"],
  ["12:30 am|9:15 am|12:00 pm|11:45 pm", [0.5, 9.25, 12, 23.75]],
  ["9 AM|5 p.m.", [9, 17], "9:00 am|5:00 pm"],
  ["00:22:30|01:15:00|130:00:00|-00:30:00", [0.375, 1.25, 130, -0.5]],
  ["1:07.5|30:00.0", [0.01875, 0.5]],
  ["1 day, 2:30:00", [26.5], "26:30:00"],
  ["12%|-0.5%|140%", [12, -0.5, 140]],
  ["12,5 %|1,125 %", [12.5, 1.125], "12.5%|1.125%"],
];

for (const [cells, expected, shown = cells] of CLEAN) {
  test(`${cells} is read with no question, shown, and read back`, () => {
    const { values, question, written } = column(cells);
    assert.deepEqual(values, expected);
    assert.equal(question, undefined);
    assert.ok(isWritten(JSON.parse(JSON.stringify(written))));
    assert.equal(values.map((value) => write(value, written)).join("|"), shown);
    assert.deepEqual(
      shown.split("|").map((text) => readAs(text, written)),
      expected,
    );
    if (written.kind === "percent") return;
    const saved = column(
      values.map((it) => write(it, { ...written, pattern: undefined })).join("|"),
    );
    assert.deepEqual([saved.values, saved.question], [expected, undefined]);
  });
}

test("a column with two readings asks, and follows the answer", () => {
  for (const [cells, option, readings] of [
    ["01/02/2015|01/03/2015", "holds", { DMY: [0, 28], MDY: [0, 1] }],
    ["01.02.2015|01.03.2015", "holds", { DMY: [0, 28], MDY: [0, 1] }],
    [
      "13/01/2015|5-Mar",
      "holds",
      { DMY: [0, "an impossible date"], DM: ["an impossible date", 0] },
    ],
    ["Mar-03|Mar-04", "holds", { MD: [0, 1], MY: [0, 366] }],
    ["21-Mar|22-Mar", "holds", { DM: [0, 1], YM: [0, 365] }],
    ["15/01/02|15/01/03", "holds", { DMY: [0, 365], YMD: [0, 1] }],
    [
      "13/02/2015|02/14/2015",
      "holds",
      { DMY: [0, "an impossible date"], MDY: ["an impossible date", 0] },
    ],
    ["22:30|45:00", "holds", { minutes: [0.375, 0.75], hours: [22.5, 45] }],
    ["07:30|15:00", "holds", { hours: [7.5, 15], minutes: [0.125, 0.25] }],
    ["45:00|1:15:00", "holds", { minutes: [0.75, 1.25], hours: [45, 1.25] }],
    ["1,250%|3%", "decimal", { ".": [1250, 3], ",": [1.25, 3] }],
  ]) {
    const { question } = column(cells);
    assert.equal(question.option, option);
    assert.deepEqual(question.values, Object.keys(readings));
    assert.match(question.text, /“when”.* on line 2/);
    for (const [answer, expected] of Object.entries(readings)) {
      const { values, question, written } = column(cells, { [option]: answer });
      assert.deepEqual([values, question], [expected, undefined]);
      for (const value of values.filter(Number.isFinite))
        assert.equal(readAs(write(value, written), written), value);
    }
  }
});

test("a name can say what the fields of a time are", () => {
  const { values, question, written } = column("7:30", {}, "lap (mm:ss)");
  assert.deepEqual([values, question, write(0.125, written)], [[0.125], undefined, "7:30"]);
  assert.equal(column("7:30", {}, "time of day").question, undefined);
});

test("two-digit years stay together, and in the past", () => {
  assert.equal(column("1.1.49|1.1.60").written.origin, "1949-01-01");
  assert.equal(column("1.1.24|1.1.60|1.1.90").written.origin, "1960-01-01");
  assert.equal(column("1.1.24").written.origin, "2024-01-01");
});

test("a cell with no value gets its true cause", () => {
  const impossible = Array(5).fill("an impossible date");
  const { values } = column(
    "2023-02-28|2023-02-29|1900-02-29|2023-13-01|0001-01-01|2023-03-01 25:00|n/a|soon",
  );
  assert.deepEqual(values, [0, ...impossible, "a missing value", "not a date"]);
  assert.deepEqual(
    column("1:00:00|1:61:00|13:00 pm").values.slice(1),
    Array(2).fill("an impossible time"),
  );
  assert.match(column("1.5%|2,5%").question.text, /two ways/);
});

test("the reader says what a column holds", () => {
  for (const [cells, holds, expected] of [
    ["2:01.25|1:00|58.4|1:00:01|fast", "seconds", [121.25, 60, 58.4, 3601, "not a time"]],
    [
      "<2|7.5*|ca. 4 km|~-3|-$6*|2 of 3|",
      "marked",
      [2, 7.5, 4, -3, -6, "not a number", "a missing value"],
    ],
    ["<2,5|1,250 kg", "marked", [2.5, 1.25]],
    ["20200301|20200401", "numbers", [20200301, 20200401]],
    ["1/2|1/3", "DM", [0, 28]],
    ["24.01.30|24.02.01", "YMD", [0, 2]],
    ["2024-01-30|01/02/2024", "DMY", [0, 2]],
  ]) {
    assert.deepEqual(column(cells, { holds }).values, expected, cells);
  }
});

test("the preview's forms have one reading each", () => {
  for (const [cell, holds, spelt, unit] of [
    ["01/05/24", "MDY", "5 Jan 2024", "days from 5 Jan 2024"],
    ["Jan-05", "MY", "1 Jan 2005", "days from 1 Jan 2005"],
    ["Jan-05", "MD", "5 Jan", "days from 5 Jan, all within one year"],
    ["1/5/24 6:00 pm", "DMY", "1 May 2024 18:00", "days from 1 May 2024 00:00"],
    ["07:30", "hours", "7 h 30 min", "hours"],
    ["07:05", "minutes", "0 h 7 min 5 s", "hours"],
  ]) {
    const { values, written } = column(cell, { holds });
    assert.deepEqual([spellOut(values[0], written), unitOf(written)], [spelt, unit]);
  }
});

test("other text is no date", () => {
  for (const cell of [
    "100m time",
    "3-5",
    "1/2",
    "3:1",
    "555-123-4567",
    "10.0.0.1",
    "1 2 2020",
    "Room 2020",
    "19500000",
    "May",
    "5",
    "% of 5",
    "1,2,2020",
  ]) {
    assert.equal(readForm(cell), null, cell);
  }
});

test("a moved ride shows the fields that it needs", () => {
  const how = { kind: "date", origin: "2020-01-01", pattern: "MMM YYYY" };
  assert.equal(write(3.5, how), "2020-01-04 12:00");
  assert.equal(write(1.01, { kind: "clock", pattern: "h:mm" }), "1:00:36");
  for (const text of ["7", "2020-02-30", "7:30"]) assert.equal(readAs(text, how), null);
});

test("a damaged description is not accepted", () => {
  for (const how of [
    undefined,
    3,
    {},
    { kind: "date" },
    { kind: "date", origin: "2020-19-01" },
    { kind: "clock", pattern: 5 },
  ]) {
    assert.equal(isWritten(how), false);
  }
});

const ticksOf = (how, from, to) =>
  ticksAcross({ from, to, label: "", ...axisOf(how) }, 40, 316, 328);

test("ticks are at round dates and times", () => {
  const words = (...axis) =>
    ticksOf(...axis)
      .map(([, text]) => text)
      .join("|");
  const dates = { kind: "date", origin: "2020-01-20", pattern: "DD.MM.YYYY" };
  assert.equal(words(dates, 0, 1200), "2021|2022|2023");
  assert.equal(words(dates, 0, 85), "01.02.2020|01.03.2020|01.04.2020");
  assert.equal(words(dates, 0.6, 1.4), "18:00|21.01.2020|06:00");
  assert.equal(words({ kind: "duration" }, 0.4, 1.1), "00:30:00|00:40:00|00:50:00|01:00:00");
  assert.equal(words({ kind: "percent" }, 0, 100), "0%|20%|40%|60%|80%|100%");
});

test("on a phone, ticks tell the truth and never overlap", () => {
  for (const [cells] of CLEAN) {
    const { written } = column(cells);
    for (let span = 0.003; span < 30_000; span *= 1.7) {
      const ticks = ticksOf(written, 0.3 * span, 1.3 * span);
      assert.ok(ticks.length > 0, `${cells} over ${span}`);
      let edge = 0;
      for (const [at, words, middle] of ticks) {
        assert.ok(middle - widthOf(words) / 2 >= edge, `${words} over ${span}`);
        edge = middle + widthOf(words) / 2;
        if (written.kind === "duration") assert.ok(Math.abs(readAs(words, written) - at) < 1e-6);
      }
      assert.ok(edge <= 328);
    }
  }
});

test("codes are noticed", () => {
  for (const [values, codes] of [
    [[315, -99.99, 317, -99.99, 420], [-99.99]],
    [
      [-12, 30, -999, 4, 9999],
      [-999, 9999],
    ],
    [[0, 800, -99, 40], [-99]],
    [[1, 5, 3, 99], [99]],
  ]) {
    assert.deepEqual(findCodes(values, "level").values, codes);
  }
  assert.match(
    findCodes([3, 4, -99.99, -99.99], "level").text,
    /“level”, 2 rides have the value −99.99/,
  );
});

test("ordinary nines, zeros and repeated values are no codes", () => {
  for (const values of [
    [0, 0, 0, 5, 7, ...Array(131).fill(52)],
    [19.99, 49.99, 99.99],
    [199, 499, 999],
    [97, 98, 99],
    [99, 100, 101],
    [99.9, 300, 310],
    [-120, -99, -80],
    [-9, 0, 4, 12],
    [1, 2, 9],
  ]) {
    assert.equal(findCodes(values, "price"), undefined, String(values));
  }
});
