/** Finding room for a label beside its line. */
import { text } from "./picture.js";

/**
 * @typedef {{words: string, tone: string, along: number[][], spots?: number[][]}} Label
 * @typedef {{left: number, right: number, top: number, bottom: number}} Box
 */

/** Where a label may stand, from a point of its line: in halves of its width, and in lines. */
const BESIDE = [
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [0, -2],
  [0, 2],
  [-1, -2],
  [1, 2],
  [1, -2],
  [-1, 2],
];

/** Roughly, without asking the browser for a layout. @param {string} words */
export const widthOf = (words) => 7 * words.length + 4;

/** @param {Box} box @param {number[]} point */
export const inside = (box, point) =>
  point[0] >= box.left - 0.5 &&
  point[0] <= box.right + 0.5 &&
  point[1] >= box.top - 0.5 &&
  point[1] <= box.bottom + 0.5;

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Puts each label where it covers least: no other label, then no ink, then furthest right.
 * A line that has left the frame is labelled at the edge, with an arrow.
 * @param {Label[]} labels @param {number[][]} ink @param {Box} frame
 */
export function placeLabels(labels, ink, frame) {
  /** @type {Box[]} */
  const taken = [];
  return labels.map(({ words, tone, along, spots = BESIDE }) => {
    let points = along.filter((point) => inside(frame, point));
    if (points.length === 0) {
      const above = along[0][1] < frame.top;
      words += above ? " ↑" : " ↓";
      points = along.map(([x]) => [x, above ? frame.top : frame.bottom]);
    }
    const half = 0.56 * widthOf(words); // bold type is wider
    const stride = Math.ceil(points.length / 14);
    let best = { cost: Infinity, x: 0, y: 0, box: frame };
    for (let k = points.length - 1; k >= 0; k -= stride) {
      for (const [dx, dy] of spots) {
        const [wantX, wantY] = [points[k][0] + dx * half, points[k][1] + dy * 14];
        const x = Math.min(Math.max(wantX, frame.left + half + 2), frame.right - half);
        const y = Math.min(Math.max(wantY, frame.top + 8), frame.bottom - 12);
        const box = { left: x - half, right: x + half, top: y - 9, bottom: y + 9 };
        let cost = 1 - k / points.length + Math.abs(dy) + Math.abs(x - wantX) / 40;
        if (taken.some((other) => overlap(box, other))) cost += 1000;
        for (let i = 0; i < ink.length && cost < best.cost; i++)
          cost += inside(box, ink[i]) ? 2 : 0;
        if (cost < best.cost) best = { cost, x, y, box };
      }
    }
    taken.push(best.box);
    const element = text(best.x, best.y, words, tone);
    element.classList.add("nn-label");
    return element;
  });
}
