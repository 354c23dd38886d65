import assert from "node:assert/strict";
import { test } from "node:test";
import { mark, rowsOf } from "../../src/nnbook/exercises/marking.js";
import { readAnswer } from "../../src/nnbook/exercises/read-answer.js";
import { ride } from "../../src/nnbook/kit/maths/capped.js";

const p = { w1: 1, w2: 1, b1: 0, b2: -5, v1: 2, v2: -2, c: 0 };

test("an answer may have a name and a unit", () => {
  for (const text of ["6", "x = 6", "x=6 km", "6 dollars", "6 Dollars.", "$6", "y = $6", "18/3"])
    assert.equal(readAnswer(text), 6, text);
  for (const text of ["", "x =", "6 thousand", "6x", "6 or 7", "2x = 6", "6/0", "dollars"])
    assert.equal(readAnswer(text), null, text);
});

test("y's own value in the first row is called that, on every ride", () => {
  for (const km of [3, 4, 6, 8, 9])
    for (let fare = 3; fare < 14; fare++) {
      const n = ride(p, km, fare);
      if (n.y !== n.d.y) assert.match(mark(n, { y: String(n.y) })[0].message, /^That is y itself/);
    }
});

test("any wrong number behind a unit that is off is told that it is off", () => {
  const n = ride(p, 3, 8);
  const right = Object.fromEntries(rowsOf(n).map(({ key, value }) => [key, String(value)]));
  for (let typed = -30; typed <= 30; typed++) {
    const { message } = mark(n, { ...right, w2: String(typed) })[6];
    assert.match(message, typed ? /h2 is off/ : /^Right/);
    assert.doesNotMatch(message, /multipl/i);
  }
});
