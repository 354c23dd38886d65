/** The graph from x to the loss. Values and nudges travel along its arrows, derivatives against them. */
import { svg } from "../../kit/dom.js";
import { arrow, box, stroke, text, through } from "../../kit/drawing/picture.js";
import { bracketed } from "../../kit/format.js";
import { trace } from "../../kit/maths/capped.js";
import { along, layout, legsOf, routesOf } from "./layout.js";
import { brief, gate, named, toneOf, way } from "./marks.js";
import { FORWARD, focusOf, origin, outset, pathsToX, SUM, VALUES } from "./steps.js";

/** @import {Point} from "./layout.js" @import {Ride} from "./steps.js" */

/**
 * @param {{width: number, height: number}} area @param {Ride} n
 * @param {number} step between two whole steps, a number is on its way
 * @param {{moves: Record<string, number>, share: number}} [nudge] what it moves, and how far it has come
 * @param {Ride} [before] the numbers before the step of gradient descent that led to these
 * @returns {{marks: Element[], at: Record<string, Point>}}
 */
export function graph(area, n, step, nudge, before) {
  const { wide, half, at, edges } = layout(area);
  const { found, needed } = focusOf(n, Math.ceil(step));
  const loud = (/** @type {string} */ key) => needed.includes(key);
  /** The tones of a part's words and of its outline. @param {string} key */
  const tonesOf = (key) => (loud(key) ? [toneOf(key), toneOf(key)] : ["muted", "grid"]);
  const rows = trace(n).slice(0, Math.max(0, Math.floor(step) - FORWARD));
  const rowOf = (/** @type {string} */ key) => rows.find((row) => row.key === key);
  const moves = Object.entries(nudge?.moves ?? {});
  const arrived = moves.slice(0, 1 + Math.floor((nudge?.share ?? 0) * (moves.length - 1)));
  const [one, two] = pathsToX(n);

  /** The words and tone of what has reached a part: a move, or its derivative. @param {string} key */
  function news(key) {
    const stepped = before && key in n.p ? n.p[key] - before.p[key] : undefined;
    const move = stepped ?? arrived.find(([name]) => name === key)?.[1];
    if (move !== undefined) return [`${move > 0 ? "+" : ""}${brief(move)}`, "unit"];
    const value = key === "x" && step >= SUM ? one + two : rowOf(key)?.value;
    const tone = found.includes(key) ? "accent" : loud(key) && !(key in n.p) ? "ink" : "muted";
    return value === undefined ? [] : [`∂${wide ? " = " : "="}${brief(value, 4)}`, tone];
  }

  const routes = routesOf({ at, edges });
  const legs = legsOf({ at, edges }, Object.keys(nudge?.moves ?? {}));
  const back = (/** @type {Point[]} */ route) => [...route].reverse();

  /** @type {Element[]} */
  const marks = [
    ...legs.slice(0, arrived.length).map((leg) => stroke(through(leg), "unit", "trail")),
    ...routes
      .slice(Math.max(FORWARD, outset(step)) + 1, Math.floor(step) + 1)
      .flat()
      .map((route) => stroke(through(route), "accent", "trail")),
    ...Object.entries(edges).map(([key, edge]) => {
      const turned = { loss: "y", v1: "h1", v2: "h2" }[key];
      if (found.includes(turned ?? (key[0] === "w" ? "x" : ""))) return arrow(back(edge), "accent");
      return step > FORWARD
        ? stroke(through(edge), toneOf(key), "faint")
        : arrow(edge, toneOf(key));
    }),
    named("fare", area.width - 2, at.fare[1], `fare ${brief(n.fare)}`, tonesOf("loss")[0], "end"),
  ];

  for (const [i, z] of [n.z1, n.z2].entries()) {
    const [unit, inward, [x, y]] = [`h${i + 1}`, i ? -1 : 1, at[`gate${i + 1}`]];
    const off = step >= i + 1 && z <= 0;
    const status = wide && step >= i + 1 ? `ReLU ${off ? "off" : "on"}` : "ReLU";
    const crossed = step <= SUM && [`w${i + 1}`, `b${i + 1}`].some(loud);
    const tone = crossed ? unit : "muted";
    marks.push(...gate([x, y], off, tone), text(x - (wide ? 0 : 2), y + 21 * inward, status, tone));
    if (crossed && step > FORWARD)
      marks.push(
        text(
          x,
          y - (off && !i ? 21 : 18) * inward,
          off ? "stops" : `passes${wide ? ` ${brief(n.d[unit], 4)}` : ""}`,
          "accent",
        ),
      );
  }
  const first = rowOf("y");
  if (first && found.includes("y") && wide && origin(n, first).length < 15)
    marks.push(text((at.y[0] + at.loss[0]) / 2 + 8, at.y[1] - 36, origin(n, first), "accent"));
  if (step === SUM)
    for (const [i, part] of [
      brief(one, 4),
      `+ ${bracketed(two).length < 7 ? bracketed(two) : brief(two, 4)}`,
    ].entries())
      marks.push(text(at.x[0] + half + 6, at.x[1] - 8 + 16 * i, part, "accent", "start"));

  for (const [key, value] of Object.entries(n.p)) {
    const [[x, y], [tone, outline], [words, shade]] = [at[key], tonesOf(key), news(key)];
    const weight = /[wv]/.test(key);
    const sign = weight ? "×" : value < 0 ? "−" : "+";
    const label = `${sign}${wide || brief(value).length < 4 ? " " : ""}${brief(weight ? value : Math.abs(value))}`;
    const side = wide ? Math.max(31, 4 * label.length + 2) : 24;
    marks.push(
      svg("rect", {
        x: x - side,
        y: y - 11,
        width: 2 * side,
        height: 22,
        rx: 11,
        class: `nn-node nn-pill nn-${outline}`,
      }),
      named(key, x, y, label, tone),
    );
    // On the way back, only the present step's parameters show their derivatives.
    if (!words || (step > FORWARD && !found.includes(key))) continue;
    const outward = key.endsWith("1") ? -1 : 1;
    const aside = key[0] === "w" ? [x + side + 3, y - 3 * outward] : [x + 4, y + 22 * outward];
    const over = [x + (weight ? (key[0] === "w" ? -20 : 26) : 0), y + 21 * outward];
    const [[across, level], anchor] = weight && !wide ? [aside, "start"] : [over, "middle"];
    marks.push(named(`at ${key}`, across, level, words, shade, anchor));
    const slope = before?.d[key] ?? (step > SUM ? n.d[key] : 0);
    const end = across + (wide ? 8 : 6) * words.length * (anchor === "start" ? 1 : 0.5);
    if (slope) marks.push(way(key, end + 8, level, slope < 0));
  }

  const values = [n.x, n.h1, n.h2, n.y, n.loss];
  for (const [k, key] of VALUES.entries()) {
    const [[x, y], [tone, outline], [words, shade]] = [at[key], tonesOf(key), news(key)];
    const top = y - (words ? 17 : 9);
    marks.push(
      box(x - half, y - 25, 2 * half, 50, `nn-node nn-${outline}`),
      text(x, top, key, tone),
      named(
        `value ${key}`,
        x,
        top + (words ? 17 : 18),
        k <= step ? brief(values[k], 6) : "?",
        tone,
      ),
    );
    if (words && loud(key)) marks.push(box(x - half, y + 8, 2 * half, 17, `nn-tint nn-${shade}`));
    if (words) marks.push(named(`at ${key}`, x, y + 16, words, shade));
  }

  const leg = (nudge?.share ?? 1) * legs.length;
  const [ways, share, tone] = nudge
    ? [legs.slice(leg, leg + 1), leg % 1, "unit"]
    : [routes[Math.ceil(step)] ?? [], step % 1, step > FORWARD ? "accent" : "ink"];
  for (const route of share ? ways : []) {
    const [cx, cy] = along(tone === "accent" ? back(route) : route, share);
    marks.push(svg("circle", { cx, cy, r: 7, class: `nn-solid nn-${tone}` }));
  }
  return { marks, at };
}
