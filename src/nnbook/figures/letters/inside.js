/** One forward pass, from the top down: the letters, the units that are on, and the scores. */
import { svg } from "../../kit/dom.js";
import { scrub } from "../../kit/drawing/handles.js";
import { widthOf } from "../../kit/drawing/labels.js";
import { box, stroke, text } from "../../kit/drawing/picture.js";
import { fixed } from "../../kit/format.js";
import { best } from "./model.js";

/** The side of a letter's tile, the least room for a score, and the most wires into the top one. */
const [TILE, COLUMN, WIRES] = [32, 11, 6];
/** The units in a row, and the room for the words before the tiles. */
const [UNITS_ACROSS, LABEL] = [32, 68];

/** A space needs a sign to be seen. @param {string} letter */
const visible = (letter) => (letter === " " ? "␣" : letter);

/** The places of the largest values, in their own order. @param {Float64Array} values @param {number} most */
const largest = (values, most) =>
  [...values.keys()]
    .sort((a, b) => values[b] - values[a])
    .slice(0, most)
    .sort((a, b) => a - b);

/** @param {number[]} from @param {number[]} to */
function wire([x, y], [toX, toY]) {
  const middle = (y + toY) / 2;
  return `M${x} ${y}C${x} ${middle} ${toX} ${middle} ${toX} ${toY}`;
}

/** @param {number} y @param {string} words @param {string} tone */
function heading(y, words, tone) {
  const label = text(0, y, words, tone, "start");
  label.classList.add("nn-label");
  return label;
}

/**
 * @param {import("../../kit/drawing/picture.js").Picture} picture @param {import("./model.js").Model} model
 * @param {number[]} codes the letters that go in @param {(codes: number[]) => void} retype
 */
export function drawInside(picture, model, codes, retype) {
  const { width, height } = picture;
  const { alphabet } = model.text;
  const scores = model.forward(codes, 0);
  const units = model.net.length > 1 ? model.numbers[0].h : new Float64Array();
  const top = best(scores);

  const firstX = Math.max(LABEL + TILE / 2, (width - (codes.length - 1) * (TILE + 6)) / 2);
  const tileX = (/** @type {number} */ k) => firstX + k * (TILE + 6);
  const tiles = codes.flatMap((code, k) => {
    picture.handle(`letter-${k + 1}`, {
      at: [tileX(k), 2 + TILE / 2],
      size: [TILE, TILE],
      label: `letter ${k + 1}: ${alphabet[code].trim() || "space"}`,
      ...scrub(code, 1, (to) => {
        const turned = ((to % alphabet.length) + alphabet.length) % alphabet.length;
        retype(codes.map((each, i) => (i === k ? turned : each)));
      }),
    });
    const letter = text(tileX(k), 4 + TILE / 2, visible(alphabet[code]));
    letter.classList.add("nn-tile");
    return [box(tileX(k) - TILE / 2, 2, TILE, TILE, "nn-node nn-ink"), letter];
  });

  const rows = Math.ceil(units.length / UNITS_ACROSS);
  const [unitsY, gap] = [height * 0.42, Math.min(width / UNITS_ACROSS, height / 18)];
  const unitAt = (/** @type {number} */ i) => [
    (((i % UNITS_ACROSS) + 0.5) * width) / UNITS_ACROSS,
    unitsY + (Math.floor(i / UNITS_ACROSS) - (rows - 1) / 2) * gap,
  ];
  const brightest = Math.max(...units);
  const dots = [...units].map((h, i) => {
    const [cx, cy] = unitAt(i);
    const r = (gap * (h > 0 ? 0.2 + 0.27 * Math.sqrt(h / brightest) : 0.13)).toFixed(1);
    return svg("circle", { cx, cy, r, class: h > 0 ? "nn-solid nn-unit" : "nn-outline nn-muted" });
  });

  const shown = largest(scores, Math.floor(width / COLUMN));
  const [column, floor, tall] = [width / shown.length, height - 40, height * 0.24];
  const barTop = (/** @type {number} */ code) =>
    floor - Math.max(1, (tall * scores[code]) / Math.max(0.5, scores[top]));
  const bars = shown.flatMap((code, k) => {
    const [x, y] = [(k + 0.5) * column, barTop(code)];
    const [tone, wide] = [code === top ? "accent" : "network", Math.min(0.7 * column, 30)];
    return [
      box(x - wide / 2, y, wide, floor - y, `nn-solid nn-${tone}`),
      text(x, floor + 9, visible(alphabet[code]), code === top ? "accent" : "ink"),
    ];
  });

  // Wires run through the units that add most to the top score.
  const goal = [(shown.indexOf(top) + 0.5) * column, barTop(top) - 3];
  const { W, outputs } = model.net[model.net.length - 1];
  const votes = units.map((h, i) => h * W[i * outputs + top]);
  const voters = largest(votes, WIRES).filter((i) => votes[i] > 0);
  const into = (units.length ? voters.map(unitAt) : [goal]).flatMap((end) =>
    codes.map((_, k) => wire([tileX(k), TILE + 2], end)),
  );
  const out = voters.map((i) => wire(unitAt(i), goal));

  const awake = units.filter((h) => h > 0).length;
  const middle = units.length ? `${awake} of ${units.length} units on` : "no hidden layer";
  const middleY = unitsY - (rows * gap) / 2 - 11;
  const guess = `${alphabet[top].trim() || "space (␣)"} has ${fixed(scores[top], 2)}`;
  const which = shown.length < scores.length ? "top scores" : "scores";
  picture.show(`After “${model.text.decode(codes)}”: ${middle}, and ${guess}.`, [
    stroke(into.join(""), "unit", "thin faint"),
    stroke(out.join(""), "accent", "thin"),
    ...tiles,
    ...bars,
    ...dots,
    heading(2 + TILE / 2, "letters in", "ink"),
    box(0, middleY - 9, widthOf(middle), 18, "nn-solid nn-paper"), // the wires pass behind it
    heading(middleY, middle, "unit"),
    heading(height - 11, `${which} for the next letter: ${guess}`, "network"),
  ]);
}
