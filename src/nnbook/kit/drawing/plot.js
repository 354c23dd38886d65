/** Axes with lines and dots. Call `begin`, add marks in the data's units, then `end`. */
import { svg } from "../dom.js";
import { power, short } from "../format.js";
import { inside, placeLabels, widthOf } from "./labels.js";
import { Picture, stroke, text, through } from "./picture.js";

/**
 * @typedef {(from: number, to: number, most: number) => [number, string][]} Ticks An axis's own, such as dates.
 * @typedef {{from: number, to: number, label: string, log?: boolean, suffix?: string, ticks?: Ticks}} Axis
 * @typedef {{tone: string, label?: string, look?: string}} Style
 */

/** From the y axis to its numbers: enough for a ring that sits on the axis. */
export const CLEAR = 15;

/** Evenly spaced numbers, both ends included. @param {number} from @param {number} to */
export const grid = (from, to, gaps = 200) =>
  Array.from({ length: gaps + 1 }, (_, k) => from + ((to - from) * k) / gaps);

/** @param {Axis} axis @param {number} most @returns {[number, string][]} */
function ticks({ from, to, log, suffix = "", ticks: own }, most) {
  if (own) return own(from, to, most);
  const [low, high] = log ? [Math.log10(from), Math.log10(to)] : [from, to];
  const least = Math.max((high - low) / most, log ? 1 : 0);
  const decade = 10 ** Math.floor(Math.log10(least));
  const gap = decade * ([1, 2, 5].find((factor) => factor * decade >= least * 0.999) ?? 10);
  const first = Math.ceil(low / gap - 1e-9);
  const length = Math.min(20, Math.floor(high / gap + 1e-9) - first + 1);
  const digits = Math.min(15, 2 + Math.ceil(Math.log10(Math.max(-low, high) / gap)));
  return Array.from({ length }, (_, k) => {
    const at = (first + k) * gap;
    if (!log) return [at, short(at, digits) + suffix];
    return [10 ** at, Math.abs(at) > 2 ? power(at) : short(10 ** at)];
  });
}

/** @param {Axis} axis @param {number} start @param {number} end @returns {(value: number) => number} */
function scale({ from, to, log }, start, end) {
  const bend = log ? (/** @type {number} */ v) => Math.log10(Math.max(v, 1e-300)) : Number;
  const [low, high] = [bend(from), bend(to)];
  return (value) => {
    const share = (bend(value) - low) / (high - low);
    return start + (end - start) * (share < 1000 ? Math.max(share, -1000) : 1000);
  };
}

/**
 * The ticks under a picture, as many as stand clear of each other, each with the middle of its words.
 * @param {Axis} axis @param {number} left @param {number} right @param {number} width
 * @returns {[number, string, number][]}
 */
export function ticksAcross(axis, left, right, width) {
  const toX = scale(axis, left, right);
  const longest = axis.ticks ? 0 : Math.max(...ticks(axis, 5).map(([, words]) => widthOf(words)));
  for (let most = Math.max(2, (right - left) / Math.max(40, longest + 14)); ; most *= 0.85) {
    /** @type {[number, string, number][]} */
    const placed = ticks(axis, most).map(([at, words]) => {
      const half = widthOf(words) / 2;
      return [at, words, Math.min(Math.max(toX(at), half), width - half)];
    });
    const clear = placed.slice(1).every(([, words, middle], k) => {
      const [, before, from] = placed[k];
      return middle - from >= (widthOf(words) + widthOf(before)) / 2 + (axis.ticks ? 4 : 0);
    });
    if (clear || most < 1) return placed;
  }
}

/** The pixels that a line or a dot needs outside the axes, to lie on one of them and stay whole. */
const [HALF_LINE, HALF_DOT] = [1.5, 6];

export class Plot extends Picture {
  /** @type {Element[]} */ #axes = [];
  /** @type {Element[]} */ #marks = [];
  /** @type {import("./labels.js").Label[]} */ #labels = [];
  /** @type {number[][]} */ #ink = [];
  frame = { left: 0, right: 1, top: 0, bottom: 1 };
  /** @type {Axis} */ x = { from: 0, to: 1, label: "" };
  y = this.x;
  toX = scale(this.x, 0, 1);
  toY = this.toX;

  /** @param {Axis} x @param {Axis} y */
  begin(x, y) {
    const [top, bottom, right] = [24, this.height - 38, this.width - 12];
    const rows = ticks(y, (bottom - top) / 24);
    const wide = y.suffix || y.ticks ? 8 : 0; // % and long runs of digits exceed the usual estimate
    const left = CLEAR + 1 + wide + Math.max(18, ...rows.map(([, words]) => widthOf(words)));
    const columns = ticksAcross(x, left, right, this.width);
    Object.assign(this, { x, y, frame: { left, right, top, bottom } });
    const [toX, toY] = [scale(x, left, right), scale(y, bottom, top)];
    Object.assign(this, { toX, toY });
    const fit = (/** @type {string} */ words) => {
      const most = Math.floor(this.width / 7.5);
      return words.length > most ? `${words.slice(0, most - 1)}…` : words;
    };
    this.#axes = [
      stroke(rows.map(([at]) => `M${left} ${toY(at)}H${right}`).join(""), "grid", "thin"),
      stroke(columns.map(([at]) => `M${toX(at)} ${top}V${bottom}`).join(""), "grid", "thin"),
      stroke(`M${left} ${top}V${bottom}H${right}`, "muted", "thin"),
      ...rows.map(([at, words]) => text(left - CLEAR, toY(at), words, "muted", "end")),
      ...columns.map(([, words, middle]) => text(middle, bottom + 14, words, "muted")),
      text(0, 7, fit(y.label), "muted", "start"),
      text(this.width / 2, bottom + 29, fit(x.label), "muted"),
    ];
    this.#marks = [];
    this.#labels = [];
    this.#ink = [];
  }

  /** @param {ArrayLike<number>} xs @param {ArrayLike<number>} ys */
  #points(xs, ys) {
    return Array.from(xs, (x, k) => [this.toX(x), this.toY(ys[k])]);
  }

  /** These marks, cut off so many pixels outside the axes. @param {number} margin @param {Element[]} marks */
  #clipped(margin, ...marks) {
    const { left, right, top, bottom } = this.frame;
    const [x, y] = [left - margin, top - margin];
    const [width, height] = [right + margin - x, bottom + margin - y];
    return svg("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, ...marks);
  }

  /** @param {ArrayLike<number>} xs @param {ArrayLike<number>} ys @param {Style} style */
  line(xs, ys, { tone, label, look }) {
    const points = this.#points(xs, ys);
    this.#marks.push(this.#clipped(HALF_LINE, stroke(through(points), tone, look)));
    const along = grid(0, points.length - 1, 70).map((at) => {
      const [a, b] = [points[Math.floor(at)], points[Math.ceil(at)]];
      return [a[0] + (b[0] - a[0]) * (at % 1), a[1] + (b[1] - a[1]) * (at % 1)];
    });
    this.#ink.push(...along);
    if (label) this.#labels.push({ words: label, tone, along });
  }

  /** Many lines as one background mark. @param {number[]} xs @param {ArrayLike<number>[]} lines @param {Style} style */
  lines(xs, lines, { tone, look }) {
    const all = lines.map((ys) => through(this.#points(xs, ys))).join("");
    this.#marks.push(this.#clipped(HALF_LINE, stroke(all, tone, look)));
  }

  /** Looks: ring, small. @param {ArrayLike<number>} xs @param {ArrayLike<number>} ys @param {Style} style */
  dots(xs, ys, { tone, label, look = "" }) {
    const points = this.#points(xs, ys);
    const d = points.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`).join("");
    this.#marks.push(stroke(d, tone, `dots ${look}`));
    if (look === "ring") this.#marks.push(stroke(d, "paper", "dots hole"));
    const some = points.filter((_, k) => k % Math.ceil(points.length / 100) === 0);
    for (const [x, y] of some)
      this.#ink.push([x - 4, y - 4], [x + 4, y + 4], [x - 4, y + 4], [x + 4, y - 4]);
    if (label && some.length) this.#labels.unshift({ words: label, tone, along: some.slice(0, 1) });
  }

  /** Words beside a point, wherever there is room. @param {number[]} at @param {string} words @param {string} tone */
  name([x, y], words, tone) {
    const along = [42, -18, 18, 0].map((dx) => [this.toX(x) + dx, this.toY(y)]);
    this.#labels.unshift({ words, tone, along });
  }

  /** Words right on a point. Earlier labels make room. @param {number[]} at @param {string} words @param {string} tone */
  pin([x, y], words, tone) {
    this.#labels.unshift({ words, tone, along: [[this.toX(x), this.toY(y)]], spots: [[0, 0]] });
  }

  /** @param {string} alt */
  end(alt) {
    const clipped = this.#clipped(HALF_DOT, ...this.#marks);
    const ink = this.#ink.filter((point) => inside(this.frame, point));
    this.show(alt, [...this.#axes, clipped, ...placeLabels(this.#labels, ink, this.frame)]);
  }

  /** Marks in the picture's own units, clipped like the dots. @param {Element[]} marks */
  add(...marks) {
    this.#marks.push(...marks);
  }

  /** A place in the picture as values on its axes, kept inside them. @param {number[]} place */
  valuesOf([across, down]) {
    const { left, right, top, bottom } = this.frame;
    /** @param {Axis} axis @param {number} share */
    const at = ({ from, to, log }, share) => {
      const inside = Math.min(Math.max(share, 0), 1);
      return log ? from * (to / from) ** inside : from + (to - from) * inside;
    };
    return [
      at(this.x, (across - left) / (right - left)),
      at(this.y, (bottom - down) / (bottom - top)),
    ];
  }

  /** @param {MouseEvent} event */
  valueAt(event) {
    return this.valuesOf(this.locate(event));
  }

  /**
   * Here `at`, and where a drag goes, are values on the axes. A handle beyond them waits at the edge.
   * @param {string} name @param {import("./handles.js").Handle} handle
   */
  handle(name, { at: [x, y], drag, ...rest }) {
    const { left, right, top, bottom } = this.frame;
    const across = Math.min(Math.max(this.toX(x), left), right);
    const down = Math.min(Math.max(this.toY(y), top), bottom);
    for (const dx of [-12, 0, 12])
      this.#ink.push([across + dx, down - 12], [across + dx, down + 12]);
    super.handle(name, {
      ...rest,
      at: [across, down],
      drag: (to, moved) => drag?.(this.valuesOf(to), moved),
    });
  }

  /** Drawing with a mouse or pen. A finger scrolls, so offer handles too. @param {(event: PointerEvent) => void} press @param {(event: PointerEvent) => void} move */
  onDrag(press, move) {
    const { svg: element } = this;
    element.classList.add("nn-drawable");
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || event.pointerType === "touch") return;
      element.setPointerCapture(event.pointerId);
      press(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch" && element.hasPointerCapture(event.pointerId)) move(event);
    });
  }
}
