import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkSize,
  decode,
  MAX_BYTES,
  MAX_ROWS,
  pickRides,
  ReadError,
  readTable,
} from "../../src/nnbook/figures/own_rides/csv/read.js";
import { readNumber } from "../../src/nnbook/kit/typed.js";

function finish(generator) {
  for (;;) {
    const step = generator.next();
    if (step.done) return step.value;
  }
}

/** The rides in the last two numeric columns of text or bytes. */
function read(input, options) {
  const table = finish(
    readTable(typeof input === "string" ? input : decode(input, options?.encoding), options),
  );
  if (table.trouble) throw table.trouble;
  const plain = table.columns.filter((column) => column.plain);
  const [x, y] = (plain.length > 1 ? plain : table.columns).slice(-2);
  return finish(pickRides(table, x.index, y.index));
}

const pairs = ({ x, y }) => x.map((value, i) => [value, y[i]]);
const join = (rows, separator = ",", end = "\n") =>
  rows.map((row) => row.join(separator) + end).join("");
const inQuotes = (cell) => `"${cell.replaceAll('"', '""')}"`;
const refusal = (message) => (error) => {
  assert.ok(error instanceof ReadError, error.stack);
  assert.match(error.message, message);
  return true;
};

const asks =
  (option, message = /./) =>
  (error) =>
    refusal(message)(error) && error.question?.option === option;

/** A number with the given decimal mark and thousands separator. */
function spell(value, mark = ".", thousands = "", decimals = undefined) {
  const [whole, fraction] = (decimals === undefined ? `${value}` : value.toFixed(decimals)).split(
    ".",
  );
  return whole.replace(/\B(?=(\d{3})+$)/g, thousands) + (fraction ? mark + fraction : "");
}

const NAMES = ["distance", "fare €"];
const RIDES = [
  [1.5, 7.25],
  [2, -9.5],
  [1250.75, 1234567.5],
  [0.125, 3000],
];
const cells = (format = spell) => RIDES.map((ride) => ride.map((value) => format(value)));
const sheet = (format) => [NAMES, ...cells(format)];
const PLAIN = join(sheet());
const utf16 = (text) => Buffer.from(text, "utf16le");
const signed = (negative, positive = (digits) => digits) =>
  join(sheet((value) => (value < 0 ? negative : positive)(spell(Math.abs(value)))));

const SAVED = {
  commas: PLAIN,
  semicolons: join(sheet(), ";"),
  tabs: join(sheet(), "\t"),
  bars: join(sheet(), "|"),
  "aligned columns": `# a test run\n#  distance   fare €\n${join(
    cells().map((row) => row.map((cell) => cell.padStart(12))),
    "",
    " \n",
  )}`,
  "a # before the header": `# ${PLAIN}`,
  "a row of units, and a comment above": `# by hand, in March\n${join([NAMES, ["[km]", "EUR"], ...cells()])}`,
  "a row of units": join([NAMES, ["m", "€"], ...cells()]),
  "R's row names": join(
    [NAMES.map(inQuotes), ...cells().map((row, k) => [`"${k + 7}"`, ...row])],
    " ",
  ),
  "spaces around cells": join(sheet(), " , "),
  "a sep= line": `sep=;\r\n${join(sheet(), ";")}`,
  CRLF: join(sheet(), ",", "\r\n"),
  CR: join(sheet(), ",", "\r"),
  "no last line end": PLAIN.trimEnd(),
  "Ctrl-Z at the end": `${PLAIN}\x1a`,
  "UTF-8": Buffer.from(PLAIN),
  "UTF-8 with a BOM": Buffer.from(`\ufeff${PLAIN}`),
  "decimal commas": join(
    sheet((value) => spell(value, ",")),
    ";",
  ),
  "quoted decimal commas": join(sheet((value) => inQuotes(spell(value, ",")))),
  "thousands with commas": join(sheet((value) => inQuotes(spell(value, ".", ",")))),
  "thousands with points": join(
    sheet((value) => spell(value, ",", ".")),
    ";",
  ),
  ...Object.fromEntries(
    [..." \u00a0\u2009\u202f'’"].map((gap) => [
      `thousands with U+${gap.charCodeAt(0).toString(16)}`,
      join(
        sheet((value) => spell(value, ",", gap)),
        "\t",
      ),
    ]),
  ),
  exponents: join(sheet((value) => value.toExponential().toUpperCase())),
  "full-width digits": PLAIN.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
  "a currency sign before": signed(
    (n) => `-$${n}`,
    (n) => `$${n}`,
  ),
  "a currency sign before the minus": join(sheet((value) => `R$ ${value}`)),
  "a currency sign after": join(
    sheet((value) => `${spell(value, ",")}\u00a0€`),
    ";",
  ),
  "a currency code before": join(sheet((value) => `CHF ${value}`)),
  "a currency word after": join(sheet((value) => `${value} kr.`)),
  "a true minus": signed((n) => `−${n}`),
  "a minus after": signed((n) => `${n}-`),
  "accounting brackets": signed((n) => `($${n})`),
  titles: `Rides, March 2019\nExported,2019\nBy,Ann\n\n${PLAIN}`,
  "a padded title": `Rides;\n;\n${join(sheet(), ";")}`,
  "empty rows": `\n\n${join(sheet(), ",", "\n,\n \n")}`,
  "empty columns": join(sheet().map(([x, y]) => ["", x, "", y, "", ""])),
  "trailing separators": join(sheet(), ",", ",\n"),
  "trailing separators below the header": join([NAMES]) + join(cells(), ",", ",\n"),
  "more columns": join(
    sheet().map((row, i) =>
      i ? [i, `0${i}.03.2019`, "12:30", ...row, 20190301] : ["id", "day", "time", ...row, "date"],
    ),
  ),
  "quotes with separators and line ends": join(
    sheet().map((row) => ['a,"b";\t\r\n1,2', ...row].map(inQuotes)),
  ),
  "stray quotes": join(sheet().map((row, i) => [i === 2 ? '"Big' : 'a 5" tip', ...row])),
  "semicolons in a text column": join(sheet().map((row, i) => [i ? "1;2;3" : "stops", ...row])),
  "an empty last cell left out": join([[...NAMES, "note"], ...cells()]),
};

for (const [way, saved] of Object.entries(SAVED)) {
  test(`reads a file saved with ${way}`, () => {
    const rides = read(saved);
    assert.deepEqual([pairs(rides), rides.names, rides.skipped], [RIDES, NAMES, []]);
  });
}

test("a file is read in the encoding that the reader picks", () => {
  for (const text of [PLAIN, `\ufeff${PLAIN}`]) {
    for (const [encoding, bytes] of [
      ["utf-16le", utf16(text)],
      ["utf-16be", utf16(text).swap16()],
    ]) {
      assert.throws(() => read(bytes), asks("encoding"));
      const rides = read(bytes, { encoding });
      assert.deepEqual([pairs(rides), rides.names], [RIDES, NAMES]);
    }
  }
  const polish = Buffer.from("dzie\xf1;ilo\x9c\xe6\n1;2", "latin1");
  assert.deepEqual(pairs(read(polish)), [[1, 2]]);
  assert.deepEqual(read(polish, { encoding: "windows-1250" }).names, ["dzień", "ilość"]);
});

test("the names are found above remarks on the columns, and behind a label", () => {
  for (const top of [
    "id,depth,flow\n,cm,litres",
    "Probe,A,v2,on\nid,depth,flow\nno,cms,lps\n,Max,Max",
  ]) {
    const rides = read(`${top}\n1,2,3\n2,4,5`);
    assert.deepEqual([rides.names, rides.skipped], [["depth", "flow"], []]);
  }
  assert.deepEqual(read("Old notes   New notes\n\nValues:  t   v\n 1 2\n 3 4").names, ["t", "v"]);
  assert.deepEqual(read("left,,right,\nx,y,u,v\n1,2,3,4").names, ["u", "v"]);
});

test("names may look like a day of a month, or take two lines", () => {
  assert.deepEqual(read("Set 1,Set 2\n1,2").names, ["Set 1", "Set 2"]);
  assert.deepEqual(read('"top\nspeed",mass\nm/s,kg\n1,2').names, ["top speed", "mass"]);
});

test("any label below a summary is a summary, unless the rides have labels", () => {
  assert.deepEqual(read("n,x,y\n1,2,3\n2,4,5\nMean,3,4\nRange,2,2").x, [2, 4]);
  assert.deepEqual(read("n,x,y\nAnn,2,3\nMax,3,4\nZoe,5,2").x, [2, 3, 5]);
});

test("the reader leaves any row out, or takes it back", () => {
  const text = "who,x,y\nAnn,1,2\nBob,2,-999\nCy,3,4,late\nDi,4,-999\nMax,5,6";
  assert.deepEqual(read(text).x, [1, 2, 4]);
  const rides = read(text, { rows: { 2: false, 4: true, 5: true, 6: true }, codes: { 2: [-999] } });
  assert.deepEqual(rides.x, [3, 4, 5]);
  assert.deepEqual(rides.skipped.map(Object.values), [
    ["your choice", 1, 2],
    ["a code for a missing value", 1, 3],
  ]);
  assert.deepEqual(read(text, { holds: { 2: "marked" } }).x, [1, 2, 3, 4]);
  // A row that is left out has no say in how the others are read.
  assert.deepEqual(read("x;y\n1.5;2\n2,5;3", { rows: { 2: false } }).x, [2.5]);
});

test("keeps the first ride where there is no header", () => {
  const european = join(
    cells((value) => spell(value, ",")),
    ";",
  );
  for (const text of [
    join(cells()),
    join(cells(), "\t"),
    european,
    `Rides, March, Ann\n${european}`,
  ]) {
    const rides = read(text);
    assert.deepEqual([pairs(rides), rides.names], [RIDES, ["column 1", "column 2"]]);
  }
  assert.deepEqual(pairs(read("1,5\t7,25")), [[1.5, 7.25]]);
  assert.deepEqual(read("Ann,Soho,1,5\nBob,Noho,1,8").x, [1, 1]);
  assert.deepEqual(read("0,1\n1,3\n2,5").x, [0, 1, 2]);
  assert.deepEqual(read("2019,5\n2020,7").x, [2019, 2020]);
  for (const first of ["Ann,Soho,,", "Ann,Soho,1.5,n/a", "Ann,Soho,?,?", "Ann,Soho,1.5,free"]) {
    const { skipped } = read(`${first}\nBob,Noho,1,8\nCy,Noho,2,9`);
    assert.deepEqual(
      skipped.map(({ count, firstLine }) => [count, firstLine]),
      [[1, 1]],
      first,
    );
  }
});

test("says so when it takes numbers as column names", () => {
  for (const text of ["city,2019,2020\nRome,1,2", "km,2019\n1,2", ",0,1\n0,1,2"]) {
    const rides = read(text);
    assert.deepEqual(pairs(rides), [[1, 2]]);
    assert.deepEqual(rides.skipped, [
      { reason: "numbers taken as column names", count: 1, firstLine: 1 },
    ]);
  }
});

test("says so when it takes a row with numbers as a title", () => {
  const rides = read("Report;2019;3\nday;distance;fare\nMonday;1,5;7");
  assert.deepEqual([pairs(rides), rides.names], [[[1.5, 7]], ["distance", "fare"]]);
  assert.deepEqual(rides.skipped, [{ reason: "above the header", count: 1, firstLine: 1 }]);
});

test("names are distinct plain text", () => {
  const { columns } = finish(readTable('a,a,a (2),,"<b>x\ny</b>",__proto__\n1,2,3,4,5,6'));
  assert.deepEqual(
    columns.map(({ name }) => name),
    ["a", "a (2)", "a (2) (2)", "column 4", "<b>x y</b>", "__proto__"],
  );
  assert.deepEqual(read("distance,fare\nkm,USD\n1,2").names, ["distance", "fare"]);
});

test("counts each skipped row, with its reason and line", () => {
  const rides = read(
    join([
      ["note", "x", "y"],
      ['"two\nlines"', 1, 2],
      ["a", "", 2],
      [],
      ["b", 2, "N/A"],
      ["c", "12:30", 2],
      ["d", 1],
      ["e", 1, 5, 7],
      ["note", "x", "y"],
      ["f", "1e101", 2],
      ["g", 3, 4],
      ["Total", 4, 6],
    ]),
  );
  assert.deepEqual(pairs(rides), [
    [1, 2],
    [3, 4],
  ]);
  assert.deepEqual(rides.skipped.map(Object.values), [
    ["a missing value", 2, 4],
    ["not a number", 1, 7],
    ["wrong number of cells", 2, 8],
    ["a repeated header", 1, 10],
    ["a number beyond ±1e100", 1, 11],
    ["a summary row", 1, 13],
  ]);
});

test("leaves rows out for their labels, never for their numbers", () => {
  assert.deepEqual(read("1,5\n2,8\n4,14\n7,27").x, [1, 2, 4, 7]);
  assert.deepEqual(read("0\t1\n0.5\t1.5\n1.5\t2.5").x, [0, 0.5, 1.5]);
  const rides = read("who,x,y\nMax,1,2\nAnn,3,4\nMin,1,2\nMax,3,4\nCount,2,2\nSource: us");
  assert.deepEqual(rides.x, [1, 3]);
  assert.deepEqual(rides.skipped.map(Object.values), [
    ["a summary row", 3, 4],
    ["after the last line", 1, 7],
  ]);
});

test("reads columns between spaces", () => {
  for (const text of [
    "1.500000000000000000e+00 1.072500000000000000e+02\n2.5e+00 1.09e+02\n",
    "1,5 107,25\n2,5 109",
    "1,5 107,25\n2,5 109,0",
    '8   1.5   107.25\t"a b"\n6   2.5   109.\t"c, d"',
    "# one run of many\n1.5 107.25\n2.5 109",
  ]) {
    assert.deepEqual(
      pairs(read(text)),
      [
        [1.5, 107.25],
        [2.5, 109],
      ],
      text,
    );
  }
  assert.deepEqual(read("load (kg) sag (mm)\n1 2").names, ["load (kg)", "sag (mm)"]);
});

test("names may start with a digit, and a header may be one name short", () => {
  assert.deepEqual(read("60m time,2nd jump\n7.1,5.5").names, ["60m time", "2nd jump"]);
  const short = "year,depth\n1990,12.5,0.3\n1991,13.5,0.2";
  assert.deepEqual(read(short).names, ["depth", "column 3"]);
  assert.deepEqual(read(short, { unnamed: "first" }).names, ["year", "depth"]);
  assert.throws(() => read("x,y\n4,5,7\n6,5,9"), asks("unnamed"));
});

test("asks whether a pasted 4,5 is one number or two", () => {
  const text = "4,5\n6,25\n7";
  assert.throws(() => read(text, { pasted: true }), asks("separator"));
  assert.deepEqual(read(text, { pasted: true, separator: "," }).y, [5, 25]);
  assert.throws(() => read(text, { separator: "\t" }), refusal(/one cell/));
  assert.deepEqual(read("4, 5\n6, 25", { pasted: true }).y, [5, 25]);
});

test("the reader overrules each choice", () => {
  const text = "n;a;b\nn;c;d\nk;1;2\nl;3,5;4\nm;5.5;6\nTotal;7;8";
  const comma = (choices) => read(text, { decimal: ",", ...choices });
  assert.deepEqual(
    [comma().names, comma().x],
    [
      ["c", "d"],
      [1, 3.5],
    ],
  );
  assert.equal(comma().skipped[0].reason, "the other decimal mark");
  assert.deepEqual(comma({ decimal: "." }).x, [1, 5.5]);
  assert.deepEqual(comma({ header: 1 }).names, ["a", "b"]);
  assert.deepEqual(comma({ header: 0 }).names, ["column 2", "column 3"]);
  assert.deepEqual(comma({ header: 3 }).x, [3.5]);
  assert.deepEqual(comma({ first: 4, last: 6 }).x, [3.5, 7]);
  assert.deepEqual(comma({ last: 3 }).x, [1]);
  assert.throws(() => comma({ first: 5, last: 3 }), refusal(/between the first/));
});

test("a comment does not displace the header, and a bare percentage has a point", () => {
  const rides = read("x,y\n# note, here\n1,1.125%");
  assert.deepEqual([rides.names, rides.y], [["x", "y"], [1.125]]);
});

test("dates are days, and an unclear order is asked for", () => {
  const text = "day,n\n01/02/2023,5\n01/03/2023,6";
  assert.throws(() => read(text), asks("holds"));
  const days = ["DMY", "MDY"].map((order) => read(text, { holds: { 0: order } }).x[1]);
  assert.deepEqual(days.sort(), [1, 28]);
  assert.deepEqual(read("day,n\n2023-02-27,5\n2023-03-01,6").x, [0, 2]);
});

test("asks about a decimal mark that nothing settles, and takes the answer", () => {
  for (const [text, point, comma] of [
    ["1,234;5", 1234, 1.234],
    ["1.234\t5", 1.234, 1234],
    ['"1,234",5', 1234, 1.234],
  ]) {
    assert.throws(() => read(text), asks("decimal", /1.234” on line 1/));
    assert.deepEqual(read(text, { decimal: "." }).x, [point]);
    assert.deepEqual(read(text, { decimal: "," }).x, [comma]);
  }
  for (const text of ["1.5;2,5;1,234;5", "01.03.2019;1.234;5"]) {
    assert.throws(() => read(text), asks("decimal"));
  }
});

test("settles the decimal mark from evidence", () => {
  for (const [text, x] of [
    ["1.234,5", 1.234],
    ["0,123;5", 0.123],
    ["1234,567;5", 1234.567],
    ["1,234;5,5", 1.234],
    ["1,234;5.5", 1234],
    ["1.234;5\n1.234.567;6", 1234],
    ["12,34,567;5", 1234567],
    ["5,-;2", 5],
    ["1,234;7;5", 7],
    [`1,234;5\n${"1;2\n".repeat(500)}1,5;2`, 1.234],
  ]) {
    assert.equal(read(text).x[0], x, text);
  }
  assert.deepEqual(read('m²,rent\n"40,5",800 €\n"99,5",1.400 €').y, [800, 1400]);
});

const REFUSED = {
  nothing: [" \n\n", /empty/],
  "a header alone": ["distance,fare\n", /no rides/],
  "one numeric column": ["name,fare\nAnn,5", /only “fare”.*line 2, “Ann”/],
  "an empty column": ["distance,fare\n1.5,\n2,", /only “distance”/],
  "a header alone, with tabs": ["distance\tfare\n", /a header, but no rides/],
  JSON: ['[\n {"a": 1, "b": 2},\n {"a": 3, "b": 4}\n]', /JSON/],
  "pairs in brackets": ["(2, 7)\n(3, 9)", /brackets/],
  "a web page": ["<!DOCTYPE html>\n<p>1,2", /web page/],
  "units in cells between tabs": ["x\ty\n5 km\t7 kg", /“5 km” is not a number/],
  "units in the cells": ["x,y\n5 km,7", /“5 km” is not a number/],
  "no complete row": ["x,y\n1,\n,2", /No row has/],
  "unquoted decimal commas": ["x,y\n1,5,7,25\n2,9,5", /Line 2 has 4 cells.*quotes/],
  "unquoted decimal commas, no header": ["1,5,7,25\n2,9,5", /Line 1 has 4 cells.*quotes/],
  "unquoted decimal commas before an empty cell": ["x,y,note\n1,5,7,\n2,5,9,", /Line 2 has 4/],
  "unquoted thousands": ["x,y\n1.5,1,234.50", /Line 2 has 3 cells/],
  "one column of decimal commas": ["fare\n7,25\n9,5", /one number or two/],
  "mixed decimal marks": ["x;y\n1.5;2\n2,5;3", /“1.5” on line 2 and “2,5” on line 3/],
  "mixed currencies": ["x,y\n1,$2\n2,€3", /mixes currencies/],
  "an endless line": ["1,".repeat(60_000), /Line 1 is longer/],
  "a workbook": [Buffer.from("PK\x03\x04"), /\.xlsx.*CSV/],
  "an old workbook": [Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), /\.xls\b/],
  "a PDF": [Buffer.from("%PDF-1.7"), /PDF/],
  "other binary data": [Uint8Array.from({ length: 512 }, (_, i) => i), /not a text file/],
};

for (const [what, [input, message]] of Object.entries(REFUSED)) {
  test(`refuses ${what}`, () => assert.throws(() => read(input), refusal(message)));
}

test("reads up to the limits, pausing often, and refuses more", () => {
  checkSize(MAX_BYTES);
  assert.throws(() => checkSize(MAX_BYTES + 1), refusal(/30 MB/));
  const full = `x,y\n${"1,2\n".repeat(MAX_ROWS)}`;
  assert.ok([...readTable(full)].length > 100);
  assert.throws(() => read(`${full}1,2`), refusal(/200,000 rows/));
});

test("reads a typed number", () => {
  for (const text of ["-2", "−2", " -2.0 ", "-2,0", "-2."]) assert.equal(readNumber(text), -2);
  assert.deepEqual(["+2", ".5", "1e-3", "1,234"].map(readNumber), [2, 0.5, 0.001, 1.234]);
  for (const text of [
    "",
    " ",
    "-",
    ".",
    "0x10",
    "Infinity",
    "NaN",
    "1e999",
    "1,2.3",
    "1 2",
    "$2",
    "2²",
  ]) {
    assert.equal(readNumber(text), null, text);
  }
});

/** Random whole numbers below a bound, and random choices, from a seed. */
function randomFrom(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

test("property: a table in any mix of conventions reads back, with every row accounted for", () => {
  const { below, pick } = randomFrom(1);
  for (let trial = 0; trial < 2000; trial++) {
    const [separator, mark, decimals] = [pick(",;\t"), pick(".,"), below(5)];
    const thousands = pick(["", "", " ", "'", mark === "." ? "," : "."]);
    const currency = pick(["", "", " €", " USD"]);
    const value = () => (below(10 ** (1 + below(8))) * pick([1, 1, -1]) || 0) / 10 ** decimals;
    const rides = Array.from({ length: 1 + below(8) }, () => [value(), value()]);
    const rows = rides.map((ride) =>
      ride.map((v) => spell(v, mark, thousands, decimals) + currency),
    );
    const gaps = below(3);
    for (let i = 0; i < gaps; i++) rows.splice(below(rows.length + 1), 0, ["n/a", pick(["", "-"])]);
    if (below(2))
      for (const row of rows) row.unshift(pick(["Ann", "a, b; c", 'a "b"\nc', "1.3.2019"]));
    if (below(2)) rows.unshift(["Rides, March"], [], ["note", "x", "y"].slice(-rows[0].length));
    // Unquoted between commas, a point is a decimal point and a space may separate columns.
    const quoteAll = below(4) === 0 || (separator === "," && /[. ]/.test(thousands));
    const write = (cell) =>
      quoteAll || cell.includes(separator) || /["\n]/.test(cell) ? inQuotes(cell) : cell;
    const text = join(
      rows.map((row) => row.map(write)),
      separator,
      pick(["\n", "\r\n", "\r"]),
    );
    let result;
    try {
      result = read(text);
    } catch (error) {
      if (error.question?.option !== "decimal")
        assert.fail(`${error.message} in ${JSON.stringify(text)}`);
      result = read(text, { decimal: mark });
    }
    const skipped = result.skipped.reduce((sum, { count }) => sum + count, 0);
    assert.deepEqual({ text, rides: pairs(result), skipped }, { text, rides, skipped: gaps });
  }
});

test("property: damaged text gives finite rides or a ReadError", () => {
  const { below, pick } = randomFrom(2);
  const texts = Object.values(SAVED).filter((saved) => typeof saved === "string");
  for (let trial = 0; trial < 2000; trial++) {
    const chars = [...pick(texts)];
    for (let i = below(12); i >= 0; i--)
      chars.splice(below(chars.length), below(9), pick('",;\t\n\r.-e(9a '));
    try {
      const { x, y } = read(chars.join(""));
      assert.ok(x.length > 0 && x.length === y.length && [...x, ...y].every(Number.isFinite));
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
    }
  }
});
