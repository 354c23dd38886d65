import assert from "node:assert/strict";
import { test } from "node:test";
import { mark } from "../../src/nnbook/exercises/marking.js";
import { equals, fixed, listed, short } from "../../src/nnbook/kit/format.js";
import { readLink, writeLink } from "../../src/nnbook/kit/frame/links.js";
import { ride } from "../../src/nnbook/kit/maths/capped.js";

test("words are listed as British English lists them", () => {
  for (const words of [[], ["a"], ["a", "b"], ["a", "b", "c", "d"]])
    assert.equal(listed(words), new Intl.ListFormat("en-GB").format(words));
});

test("numbers are printed as in the book", () => {
  const values = [0, -0, -1e-9, 100, 1000, -1234.5, 0.45, 16777216];
  assert.deepEqual(
    values.map((v) => fixed(v)),
    ["0", "0", "0", "100", "1,000", "−1,234.5", "0.45", "16,777,216"],
  );
  assert.deepEqual(
    [0, 0.6666, 1200, 3.6e-20, -1e30, NaN].map((v) => short(v)),
    ["0", "0.667", "1,200", "3.6 × 10⁻²⁰", "−1 × 10³⁰", "too large"],
  );
  assert.deepEqual(
    [equals(0.1 + 0.2), equals(1 / 3), equals(1, [1 / 3])],
    [" = 0.3", " ≈ 0.3333", " ≈ 1"],
  );
});

test("a link gives back its state, and no damaged link gives another", () => {
  const state = { b2: -3.1, names: ["Größe <km>", "€"], relu: false };
  const link = writeLink("bent-line", state);
  assert.deepEqual(readLink(link), { name: "bent-line", state });
  for (let at = "#nn1_bent-line_".length; at < link.length - 1; at++) {
    const other = link[at] === "a" ? "b" : "a";
    assert.equal(readLink(link.slice(0, at)).state, undefined);
    assert.equal(readLink(link.slice(0, at) + other + link.slice(at + 1)).state, undefined);
  }
  assert.equal(readLink("#nn2_bent-line_x").newer, true);
  assert.equal(readLink("#notes"), null);
  assert.equal(writeLink("own-rides", { x: Array(5000).fill(1) }), null);
});

const p = { w1: 1, w2: 1, b1: 0, b2: -5, v1: 2, v2: -2, c: 0 };
const KEYS = ["y", "v1", "v2", "h1", "h2", "w1", "w2"];
const marks = (km, fare, typed) =>
  mark(ride(p, km, fare), Object.fromEntries(KEYS.map((key, i) => [key, String(typed[i] ?? "")])));

test("every spelling of a right table is right", () => {
  for (const y of ["-2", "−2", " -2.0 ", "-2,0"]) {
    assert.deepEqual(
      marks(7, 11, [y, -14, -4, -4, 4, -28, "+28"]).map((m) => m.status),
      Array(7).fill("right"),
    );
  }
});

test("a mistake is named", () => {
  assert.match(marks(7, 11, [-1])[0].message, /factor 2 is lost.* 2 times the error/);
  assert.match(marks(7, 11, [2])[0].message, /sign/);
  assert.match(marks(7, 11, [-2, 14])[1].message, /sign/);
  assert.match(marks(7, 11, [-2, -4])[1].message, /wrong input.*needs h1/);
  assert.match(marks(7, 11, [-2, -14, -4, -4, 4, -28, 8])[6].message, /wrong input: h2.*needs x/);
  assert.match(marks(3, 7, [-2, -6, 0, -4, 4, -12, 12])[6].message, /h2 is off.*slope is 0,/);
  assert.match(marks(7, 11, ["two"])[0].message, /not a number/);
});

test("where different slips give one number, each is named", () => {
  const last = (km, fare, rows) => marks(km, fare, rows)[rows.length - 1].message;
  assert.match(last(3, 8, [4]), /took h2 as −2.* Or: The sign is flipped/);
  assert.match(last(3, 5, [10]), /^You took h2 as −2[^:]*: the ReLU makes it 0.$/);
  assert.match(last(3, 8, [-4, -12, 8]), /took h2 as −2.* Or: .*the weight h2 → y/);
  assert.match(last(3, 8, [-4, -12, 0, -8, 0]), /h2 is off, but its ReLU comes in a later row/);
  assert.match(last(4, 6, [4, 8]), /the weight h1 → y.* Or: The factor 2 is lost/);
});

test("a wrong row does not count against those that follow from it", () => {
  const statuses = marks(7, 11, [-1, -7, -2, -2, 2, -14, 15]).map((m) => m.status);
  assert.deepEqual(statuses, ["wrong", ...Array(5).fill("follows"), "wrong"]);
});
