/** The rides as dots: axes that hold them, and a pointer or keys that choose, add, move and delete them. */

import { inside } from "../../kit/drawing/labels.js";
import { short } from "../../kit/format.js";
import { MAX_ROWS } from "./csv/read.js";
import { isHeld, remembered } from "./data.js";
import { axisOf, readAs, write } from "./written.js";

/** @import {Rides} from "./data.js" @import {Axis, Plot} from "../../kit/drawing/plot.js" */

/** Up to this many rides are drawn one by one. */
const FEW = 300;
/** Up to this many have a handle each. */
const HANDFUL = 20;
/** In the picture's units: how near a press must be to a ride, and how far it must go to move it. */
const [REACH, SLACK] = [18, 4];

/** @param {number[]} values @param {string} label @param {any} how as they were written @returns {Axis} */
function axisFor(values, label, how) {
  let [low, high] = values.length ? [Infinity, -Infinity] : [0, 8];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  if (low >= 0 && low <= high / 2 && !["date", "clock"].includes(how?.kind)) low = 0;
  const margin =
    (high - low > 1e-12 * Math.abs(high) + 1e-100 ? high - low : Math.abs(high) + 1) /
    (values.length > FEW ? 20 : 4);
  return { from: low === 0 ? 0 : low - margin, to: high + margin, label, ...axisOf(how) };
}

/** One ride per cell of a fine grid: the rest would be drawn on top of it. @param {Rides} rides @param {Axis[]} axes */
function visible({ x, y }, [across, up]) {
  if (x.length <= FEW) return [...x.keys()];
  const [columns, rows] = [120, 80];
  const taken = new Uint8Array((columns + 1) * (rows + 1));
  const shown = [];
  for (let k = 0; k < x.length; k++) {
    const column = Math.round((columns * (x[k] - across.from)) / (across.to - across.from));
    const cell = column * (rows + 1) + Math.round((rows * (y[k] - up.from)) / (up.to - up.from));
    if (!taken[cell]) shown.push(k);
    taken[cell] = 1;
  }
  return shown;
}

export class Cloud {
  /** Rides placed by the pointer keep the axes that they were placed on. @type {WeakMap<Rides, Axis[]>} */
  #axes = new WeakMap();
  #visible = remembered(visible);
  /** The choice holds until the rides change from elsewhere. @type {{k: number, rides?: Rides}} */
  #chosen = { k: -1 };

  /** @param {import("../../kit/figure.js").Figure} figure @param {Plot} plot */
  constructor(figure, plot) {
    this.plot = plot;
    this.figure = figure;
    figure.addEventListener("restore", () => this.choose(-1));
    /** The ride that a mouse holds, and its way from the press. @type {{k: number, from: number[], drag: (to: number[], moved: number[]) => void} | undefined} */
    let grip;
    plot.onDrag(
      (event) => {
        const [k, from] = [this.#near(event), plot.locate(event)];
        grip = k < 0 ? undefined : { k, from, drag: this.#dragOf(k) };
        if (grip) this.choose(k);
      },
      (event) => {
        const [[across, down], from] = [plot.locate(event), grip?.from ?? []];
        grip?.drag(plot.valueAt(event), [across - from[0], down - from[1]]);
      },
    );
    plot.onTap((event) => {
      const [k, count] = [grip?.k ?? this.#near(event), figure.state.rides.x.length];
      grip = undefined;
      if (k < 0 && inside(plot.frame, plot.locate(event)) && count < MAX_ROWS)
        this.#place(count, plot.valueAt(event));
      else this.choose(k);
      this.#focus();
    });
    plot.element.addEventListener("keydown", (event) => {
      const [k, count] = [this.chosen, figure.state.rides.x.length];
      if (k < 0) return;
      if (event.key === "Enter") this.choose((k + (event.shiftKey ? count - 1 : 1)) % count);
      else if (["Delete", "Backspace"].includes(event.key)) this.remove(k);
      else return;
      event.preventDefault();
      this.#focus();
    });
  }

  /** The selected ride, or −1. */
  get chosen() {
    return this.#chosen.rides === this.figure.state.rides ? this.#chosen.k : -1;
  }

  /** @param {number} k −1 for none */
  choose(k) {
    if (k === this.chosen) return;
    this.#chosen = { k, rides: this.figure.state.rides };
    this.figure.redraw();
  }

  /** Changes the numbers, and selects ride k. @param {Partial<Rides>} columns @param {number} k @returns {Rides} */
  edit(columns, k) {
    const rides = { ...this.figure.state.rides, ...columns };
    this.#chosen = { k, rides };
    this.figure.set({ rides });
    return rides;
  }

  /** @param {number} k */
  remove(k) {
    const { x, y } = this.figure.state.rides;
    this.edit({ x: x.toSpliced(k, 1), y: y.toSpliced(k, 1) }, -1);
  }

  /** After the next draw, the keys go to the selected ride, or else to the figure. */
  #focus() {
    queueMicrotask(() => {
      const handle = this.plot.element.querySelector(
        `[data-handle="${this.#nameOf(this.chosen)}"]`,
      );
      const holder = this.chosen >= 0 && handle instanceof HTMLElement ? handle : this.figure.root;
      holder.focus({ preventScroll: true });
    });
  }

  /** Many rides share one handle. @param {number} k */
  #nameOf(k) {
    return this.figure.state.rides.x.length > HANDFUL ? "ride" : `ride-${k + 1}`;
  }

  /** The ride nearest to a place, by any measure of the way there, or −1. @param {number[]} from @param {(right: number, up: number) => number} measure @param {number} least */
  #nearest([across, down], measure, least) {
    const { x, y } = this.figure.state.rides;
    let nearest = -1;
    for (let k = 0; k < x.length; k++) {
      const gap = measure(this.plot.toX(x[k]) - across, down - this.plot.toY(y[k]));
      if (gap < least) [least, nearest] = [gap, k];
    }
    return nearest;
  }

  /** The ride under the pointer, or −1. @param {MouseEvent} event */
  #near(event) {
    return this.#nearest(this.plot.locate(event), Math.hypot, REACH);
  }

  /** Selects the next ride that lies visibly in this direction. @param {number[]} at @param {number} right @param {number} up */
  #walk([x, y], right, up) {
    const measure = (/** @type {number} */ a, /** @type {number} */ b) => {
      const [ahead, aside] = [a * right + b * up, Math.abs(a * up + b * right)];
      return ahead < SLACK ? Infinity : ahead + 2 * aside;
    };
    const k = this.#nearest([this.plot.toX(x), this.plot.toY(y)], measure, Infinity);
    if (k >= 0) this.choose(k);
  }

  /** One drag of ride k. A hand that only trembles leaves it where it is. @param {number} k */
  #dragOf(k) {
    let loose = false;
    return (/** @type {number[]} */ to, /** @type {number[]} */ moved) => {
      loose ||= Math.hypot(...moved) > SLACK;
      if (loose) this.#place(k, to);
    };
  }

  /** Moves or adds ride k, inside the axes. @param {number} k @param {number[]} values */
  #place(k, values) {
    const { x, y, written } = this.figure.state.rides;
    const columns = { x: [...x], y: [...y] };
    const axes = [this.plot.x, this.plot.y];
    [columns.x[k], columns.y[k]] = axes.map(({ from, to }, i) => {
      const wholeDays = written?.[i]?.kind === "date" && to - from > 30;
      const decimals = wholeDays ? 0 : 2 - Math.floor(Math.log10(to - from));
      const value = Math.min(Math.max(values[i], from), to);
      if (value === [x, y][i][k]) return value; // a key leaves the other number as it was typed
      const round = Number(`${Math.round(value * 10 ** decimals)}e${-decimals}`);
      return written?.[i] ? (readAs(write(round, written[i]), written[i]) ?? round) : round;
    });
    this.#axes.set(this.edit(columns, k), axes);
  }

  /** @param {Rides} rides @param {number} every */
  begin(rides, every) {
    const axes =
      this.#axes.get(rides) ??
      [rides.x, rides.y].map((values, i) => axisFor(values, rides.names[i], rides.written?.[i]));
    this.#axes.set(rides, axes);
    this.plot.begin(axes[0], axes[1]);
    const many = rides.x.length > FEW;
    for (const held of [false, true]) {
      const some = this.#visible(rides, axes).filter((k) => isHeld(k, every) === held);
      const look = many ? "small faint" : held ? "ring" : "";
      const style = held ? { tone: "accent", label: "held back", look } : { tone: "ink", look };
      this.plot.dots(
        some.map((k) => rides.x[k]),
        some.map((k) => rides.y[k]),
        style,
      );
    }
    this.#offerHandles(rides, axes, every);
  }

  /** @param {Rides} rides @param {Axis[]} axes @param {number} every */
  #offerHandles({ x, y, written }, axes, every) {
    const [{ chosen }, shared] = [this, x.length > HANDFUL];
    const [dx, dy] = axes.map(({ from, to }) => (to - from) / 50);
    for (const k of shared ? [Math.max(chosen, 0)] : x.keys()) {
      const at = [x[k], y[k]];
      const words = at.map((value, i) =>
        written?.[i] ? write(value, written[i]) : short(value, 6),
      );
      const plain = isHeld(k, every) ? "accent" : "ink";
      if (k === chosen) this.plot.name(at, `ride ${k + 1}`, "unit");
      this.plot.handle(this.#nameOf(k), {
        at,
        label: `ride ${k + 1}, at ${words.join(" and ")}`,
        tone: k === chosen ? "unit" : shared ? undefined : plain,
        size: shared ? [24, 24] : undefined,
        choose: () => this.choose(k),
        drag: this.#dragOf(k),
        step: (right, up) =>
          shared
            ? this.#walk(at, right, up)
            : this.#place(k, [at[0] + right * dx, at[1] + up * dy]),
      });
    }
  }
}
