/** What each unit adds to y, in a small graph of its own. */
import { box, stroke, text, through } from "../../kit/drawing/picture.js";
import { fixed } from "../../kit/format.js";
import { END } from "./curves.js";

/** @import {Picture} from "../../kit/drawing/picture.js" @import {Network} from "../../kit/maths/nn.js" */

/** The height of a line of words, and the room between two graphs. */
const [WORDS, GAP] = [20, 6];

/** Where the ring runs that takes ramps out of the sum. @param {Picture} strip */
export const trackOf = ({ width, height }) => ({
  from: 14,
  length: width - 28,
  level: height - WORDS - 12,
});

/**
 * All the graphs have one scale, so that their slopes can be compared.
 * @param {Picture} strip @param {Network} net with every ramp @param {number} joined how many are in the sum
 */
export function drawRamps(strip, [hidden, last], joined) {
  const [track, units] = [trackOf(strip), hidden.b.length];
  const rows = Math.ceil(Math.sqrt(units / 8));
  const columns = Math.ceil(units / rows);
  const pitch = track.length / columns;
  const labelled = rows === 1 && pitch > 48;
  const rise = (track.level - 12 - WORDS * (labelled ? 2 : 1)) / rows;
  const [width, height] = [pitch - GAP, rise - GAP];
  const ends = Array.from(last.W, (weight, i) => weight * (END + hidden.b[i]));
  const reach = 1.1 * Math.max(1, ...ends.map(Math.abs));

  const graphs = ends.map((end, i) => {
    const left = track.from + GAP / 2 + pitch * (i % columns);
    const top = WORDS + rise * Math.floor(i / columns);
    const zero = top + height / 2;
    const bend = [left - (width * hidden.b[i]) / END, zero];
    const ramp = through([[left, zero], bend, [left + width, zero - (end / reach) * (height / 2)]]);
    const slope = `${pitch > 84 ? "slope " : ""}${fixed(last.W[i], 2)}`;
    const label = text(left + width / 2, top + height + 12, slope, i < joined ? "unit" : "muted");
    return { left, top, bend, ramp, label };
  });
  const [used, waiting] = [graphs.slice(0, joined), graphs.slice(joined)];
  strip.show(`The ramp of each unit. The sum holds ${joined} of the ${units}.`, [
    text(0, 8, "the ramps, each in a small graph of its own", "muted", "start"),
    ...graphs.map(({ left, top }) => box(left, top, width, height, "nn-outline nn-grid")),
    stroke(waiting.map(({ ramp }) => ramp).join(""), "muted", "thin faint"),
    stroke(used.map(({ ramp }) => ramp).join(""), "unit"),
    stroke(used.map(({ bend }) => `M${bend}h0`).join(""), "unit", rows > 1 ? "thin" : "dots small"),
    ...(labelled ? graphs.map(({ label }) => label) : []),
    stroke(`M${track.from} ${track.level}h${track.length}`, "muted", "faint wide"),
    text(
      strip.width / 2,
      strip.height - 10,
      "drag left to leave ramps out of the sum",
      "muted nn-hint",
    ),
  ]);
}
