/** What holds still on the map: its contours, its three places, and the end of every start. */
import { svg } from "../../kit/dom.js";
import { box, stroke, text, through } from "../../kit/drawing/picture.js";
import { fixed } from "../../kit/format.js";
import { contour, placeOf, rest } from "./descent.js";

/** @import {Plot} from "../../kit/drawing/plot.js" */

/** @type {Record<string, string>} */
const TONES = { pit: "network", valley: "accent", plateau: "glow" };
/** The pit, the two ends of the valley, and the corners of the plateau, as [w, b]. */
const PIT = [-1, 5];
const VALLEY = [
  [-1.5, 6],
  [-4, 11],
];
const PLATEAU = [
  [0, 0],
  [-9, 18],
  [-9, -9],
  [9 / 8, -9],
];
/** The contours that carry their loss, and the w at which they do. */
const HEIGHTS = { 20: 0.3, 100: 0.55, 400: 0.9 };

/** @param {number} x @param {number} y @param {string} words @param {string} tone */
export function label(x, y, words, tone, anchor = "middle") {
  const element = text(x, y, words, tone, anchor);
  element.classList.add("nn-label");
  return element;
}

export class Terrain {
  /** @type {Record<string, number[][]> | undefined} */ #starts;
  #drawn = { key: "", marks: svg("svg") };

  /** @param {any} given @param {Plot} plot */
  constructor(given, plot) {
    this.given = given;
    this.plot = plot;
    /** @type {[number, number[][]][]} */
    this.contours = given.levels.map((/** @type {number} */ at) => [at, contour(given, at)]);
  }

  /** The starts of the grid, by the place where they end. */
  get starts() {
    if (this.#starts) return this.#starts;
    const { ws, bs } = this.given;
    /** @type {Record<string, number[][]>} */
    const starts = { pit: [], valley: [], plateau: [] };
    for (const b of bs)
      for (const w of ws) starts[placeOf(this.given, rest(this.given, [w, b]))].push([w, b]);
    this.#starts = starts;
    return starts;
  }

  /** The per cent of starts that end there. @param {string} place */
  share(place) {
    return fixed(
      (100 * this.starts[place].length) / (this.given.ws.length * this.given.bs.length),
      0,
    );
  }

  /** @param {number[]} point @returns {[number, number]} */
  at = ([w, b]) => [this.plot.toX(w), this.plot.toY(b)];

  /** @param {boolean} all whether to colour every start */
  ground(all) {
    const { left: x, right, top: y, bottom } = this.plot.frame;
    const [width, height] = [right - x, bottom - y];
    const key = `${width} ${height} ${all}`;
    if (key !== this.#drawn.key) {
      const frame = { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
      const paper = box(x, y, width, height, "nn-solid nn-paper");
      this.#drawn = { key, marks: svg("svg", frame, paper, ...this.#marks(all)) };
    }
    return /** @type {Element} */ (this.#drawn.marks.cloneNode(true));
  }

  /** @param {boolean} all */
  #marks(all) {
    const path = (/** @type {number[][]} */ points) => through(points.map(this.at));
    const bands = this.contours.map(([level, points]) => {
      const low = level < this.given.places.plateau;
      const look = `nn-contour ${low ? "nn-network nn-low" : "nn-ink"} ${all ? "nn-bare" : ""}`;
      const seen = points.filter(([w, b]) => Math.abs(w) < 20 && Math.abs(b) < 60);
      return svg("path", { d: path(low ? seen : [...seen, [0, 99], [99, 0]]), class: look });
    });
    const cover = all
      ? Object.entries(this.starts).map(([place, starts]) => this.#cells(starts, place))
      : [svg("path", { d: path(PLATEAU), class: "nn-solid nn-glow nn-flat" })];
    const valley = stroke(path(VALLEY), TONES.valley, "halo faint");
    return [...cover, ...bands, valley, stroke(`${path([PIT])}h0`, TONES.pit, "dots")];
  }

  /** A cell around each of these starts. @param {number[][]} starts @param {string} place */
  #cells(starts, place) {
    const { ws, bs } = this.given;
    const [from, to] = [this.at([ws[0], bs[1]]), this.at([ws[1], bs[0]])];
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const cell = `h${across.toFixed(2)}v${down.toFixed(2)}h${(-across).toFixed(2)}z`;
    const corners = starts.map(this.at).map(([x, y]) => [x - across / 2, y - down / 2]);
    const d = corners.map(([x, y]) => `M${x.toFixed(2)} ${y.toFixed(2)}${cell}`).join("");
    return svg("path", { d, class: `nn-solid nn-basin nn-${TONES[place]}`, "data-place": place });
  }

  /** Each place's name where it lies, and the loss on a few contours. @param {boolean} all */
  names(all) {
    /** @param {string} place @param {number[]} point @param {string} anchor */
    const name = (place, [x, y], anchor) => {
      const fact = all ? `${this.share(place)}%` : `loss ${this.given.places[place]}`;
      const tone = place === "plateau" ? "ink" : TONES[place];
      return [label(x, y, place, tone, anchor), label(x, y + 15, fact, tone, anchor)];
    };
    const [[pitX, pitY], [valleyX, valleyY]] = [this.at(PIT), this.at([-2.95, 8.9])];
    const heights = Object.entries(all ? {} : HEIGHTS).map(([level, w]) => {
      const [, points = []] = this.contours.find(([at]) => at === Number(level)) ?? [];
      const [point] = points.filter(([across]) => across < w);
      return text(...this.at(point), level === "100" ? `loss ${level}` : level, "muted nn-label");
    });
    return [
      ...heights,
      ...name("pit", [pitX + 16, pitY - 16], "start"),
      ...name("valley", [valleyX - 6, valleyY + 26], "middle"),
      ...name("plateau", this.at([-2.2, 0]), "middle"),
    ];
  }
}
