/** The wall itself: a small plot of each run over the rides, under the heading of its group. */
import { box, stroke, text, through } from "../../kit/drawing/picture.js";

/**
 * @typedef {{name: string, tone: string, members: number[]}} Group
 * @typedef {{seed: number, left: number, top: number}} Tile
 */

const [ACROSS, HEADING, GAP] = [12, 21, 2];

export class Tiles {
  /** In reading order. @type {Tile[]} */
  all = [];

  /** @param {Group[]} groups @param {number} width @param {number} height */
  constructor(groups, width, height) {
    const filled = groups.filter(({ members }) => members.length);
    const rowsOf = (/** @type {Group} */ { members }) => Math.ceil(members.length / ACROSS);
    const rows = filled.reduce((sum, group) => sum + rowsOf(group), 0);
    this.width = (width - GAP) / ACROSS;
    this.height = (height - GAP - HEADING * filled.length) / rows;
    let y = 0;
    this.groups = filled.map((group) => {
      const top = y + HEADING;
      y = top + rowsOf(group) * this.height;
      const tiles = group.members.map((seed, place) => ({
        seed,
        left: GAP + (place % ACROSS) * this.width,
        top: top + Math.floor(place / ACROSS) * this.height,
      }));
      this.all.push(...tiles);
      return { ...group, top, tiles };
    });
  }

  /** @param {Tile} tile */
  middle({ left, top }) {
    return [left + (this.width - GAP) / 2, top + (this.height - GAP) / 2];
  }

  /** @param {number[]} place @param {Tile[]} among @returns {Tile | undefined} */
  nearest([x, y], among = this.all) {
    const distance = (/** @type {Tile} */ tile) => {
      const [across, down] = this.middle(tile);
      return Math.hypot(across - x, down - y);
    };
    return [...among].sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Where an arrow key leads. @param {Tile} tile @param {number} right @param {number} up */
  beside(tile, right, up) {
    if (right) return this.all[this.all.indexOf(tile) + right];
    const beyond = this.all.filter(({ top }) => (tile.top - top) * up > 0);
    const row = beyond.at(up > 0 ? -1 : 0)?.top;
    return this.nearest(
      this.middle(tile),
      beyond.filter(({ top }) => top === row),
    );
  }

  /**
   * @param {{km: number[], fare: number[]}} rides
   * @param {number[]} xs from the shortest ride to the longest
   * @param {(number[] | null)[]} curves for each seed, unless it blew up
   * @param {Tile} chosen
   */
  marks({ km, fare }, xs, curves, chosen) {
    const [width, height] = [this.width - GAP, this.height - GAP];
    const [low, high] = [Math.min(...fare), Math.max(...fare)];
    /** @param {Tile} tile @param {number} x @param {number} y */
    const point = ({ left, top }, x, y) => {
      const across = (x - xs[0]) / (xs[xs.length - 1] - xs[0]);
      const up = 0.16 + (0.6 * (y - low)) / (high - low);
      return [
        left + width * (0.14 + 0.72 * across),
        top + height * (1 - Math.min(Math.max(up, 0), 1)),
      ];
    };
    const sketch = (/** @type {Tile} */ tile) => {
      const [curve, [x, y]] = [curves[tile.seed], this.middle(tile)];
      if (!curve) return `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`;
      return through(curve.map((value, k) => point(tile, xs[k], value)));
    };
    const ground = (/** @type {Tile} */ { left, top }) =>
      `M${left} ${top}h${width}v${height}h${-width}z`;
    const dots = this.all.flatMap((tile) =>
      km.map((x, i) => `${through([point(tile, x, fare[i])])}h0`),
    );
    return [
      ...this.groups.flatMap(({ name, tone, top, tiles }) => {
        const heading = text(GAP, top - HEADING / 2, `${tiles.length} ${name}`, tone, "start");
        heading.classList.add("nn-label");
        return [
          heading,
          stroke(tiles.map(ground).join(""), tone, "tint"),
          stroke(tiles.map(sketch).join(""), tone, "sketch"),
        ];
      }),
      stroke(dots.join(""), "ink", "dots tiny"),
      box(chosen.left, chosen.top, width, height, "nn-outline nn-wide nn-ink"),
    ];
  }
}
