/** Where the two units bend the line, and which sliders must move for a bend to follow a hand. */

/** @import {Seven} from "../../kit/maths/capped.js" @import {Figure} from "../../kit/figure.js" */

/** The distance at which a unit switches. Not finite if its weight is 0. @param {Seven} p @param {number} unit */
export const bendOf = (p, unit) => -p[`b${unit}`] / p[`w${unit}`];

/** @param {Seven} p @param {number} unit @param {number} x */
const unitAt = (p, unit, x) => Math.max(0, p[`w${unit}`] * x + p[`b${unit}`]);

/**
 * A unit is 0 at its own bend, so the height there is up to the other unit. Where that one is
 * off, or barely on, only the bias of y can lift the line.
 * @param {Seven} p @param {number} unit @returns {string} the key of the slider that lifts the bend
 */
const lifter = (p, unit) => (unitAt(p, 3 - unit, bendOf(p, unit)) >= 1 ? `v${3 - unit}` : "c");

/**
 * Changes what lifts a bend. The line past the bend keeps its slope.
 * @param {Figure} figure @param {Seven} p @param {number} unit @param {string} key @param {number} change
 */
function lift(figure, p, unit, key, change) {
  figure.adjust({ [key]: p[key] + change });
  const ratio = p[`w${3 - unit}`] / p[`w${unit}`];
  if (key !== "c" && ratio > 0)
    figure.adjust({ [`v${unit}`]: p[`v${unit}`] - ratio * (figure.state[key] - p[key]) });
}

/**
 * @param {Figure} figure @param {Seven} p the numbers as the bend is taken hold of @param {number} unit
 * @returns {Pick<import("../../kit/drawing/handles.js").Handle, "drag" | "step">}
 */
export function moves(figure, p, unit) {
  const [bias, weight, other] = [`b${unit}`, p[`w${unit}`], 3 - unit];
  const { controls } = figure.spec;
  // Chosen once for a whole drag. Were the bias of y to take over on the way, it would leave the
  // line's start as high as the bend, and the next drag could only flatten the line.
  const key = lifter(p, unit);
  return {
    drag([x, y]) {
      figure.adjust({ v1: p.v1, v2: p.v2, c: p.c, [bias]: -weight * x });
      const now = { ...p, [bias]: figure.state[bias] };
      const h = unitAt(now, other, bendOf(now, unit));
      const [height, lever] = [p.c + p[`v${other}`] * h, key === "c" ? 1 : h];
      if (lever > 0) lift(figure, now, unit, key, (y - height) / lever);
    },
    step(right, up) {
      if (up) lift(figure, p, unit, key, up * controls[key].step);
      else figure.adjust({ [bias]: p[bias] - right * Math.sign(weight) * controls[bias].step });
    },
  };
}
