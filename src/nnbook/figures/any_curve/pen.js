/** Changing the curve: a mouse draws it, and a finger or the arrow keys pull it by its handles. */
import { fixed } from "../../kit/format.js";
import { curveOf, END, PIECES, POSTS, TOP } from "./curves.js";

/** @import {Figure} from "../../kit/figure.js" @import {Plot} from "../../kit/drawing/plot.js" */

/** Posts from one handle to the next. A pull fades out over as many. */
const REACH = 8;

/** @param {Figure} figure @param {Plot} plot @returns {() => void} offers the handles, in a draw */
export function pen(figure, plot) {
  figure.valid.drawn = (drawn) =>
    Array.isArray(drawn) &&
    drawn.length === POSTS.length &&
    drawn.every((y) => typeof y === "number" && Math.abs(y) <= TOP);
  const heights = () => POSTS.map(curveOf(figure.state));
  /** @param {number[]} ys */
  const keep = (ys) =>
    figure.set({
      curve: "drawn",
      drawn: ys.map((y) => +Math.min(Math.max(y, -TOP), TOP).toFixed(2)),
    });

  let last = 0;
  /** @param {PointerEvent} event */
  function follow(event) {
    const [[x, y], ys] = [plot.valueAt(event), heights()];
    const post = Math.round((x / END) * PIECES);
    if (event.type === "pointerdown") last = post;
    const from = ys[last];
    for (let k = Math.min(last, post); k <= Math.max(last, post); k++)
      ys[k] = post === last ? y : from + ((y - from) * (k - last)) / (post - last);
    last = post;
    keep(ys);
  }
  plot.onDrag(follow, follow);

  return () => {
    const ys = heights();
    for (let post = REACH; post < PIECES; post += REACH) {
      /** @param {number} k */
      const share = (k) => Math.cos((Math.PI / 2) * Math.min(Math.abs(k - post) / REACH, 1)) ** 2;
      /** @param {number} by */
      const pull = (by) => keep(ys.map((y, k) => y + by * share(k)));
      plot.handle(`curve-${post}`, {
        at: [POSTS[post], ys[post]],
        label: `the curve at x = ${fixed(POSTS[post], 1)}: ${fixed(ys[post], 2)}`,
        tone: "line",
        size: [28, 28],
        along: "y",
        drag: ([, y]) => pull(y - ys[post]),
        step: (right, up) => pull((right + up) / 10),
      });
    }
  };
}
