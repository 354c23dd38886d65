/** An SVG drawn at its real width, so that its labels have the size of the text around it. */
import { html, svg, update } from "../dom.js";
import { Handles } from "./handles.js";

/** One unit of a picture is a pixel when the figure's text is this large. */
export const FONT = 14;

export class Picture {
  width = 320;
  #handles = new Handles(this);

  /** @param {number} height @param {number} [phoneHeight] in a narrow figure */
  constructor(height, phoneHeight = height) {
    this.height = height;
    const style = `--height: ${height / FONT}em; --phone-height: ${phoneHeight / FONT}em`;
    this.svg = svg("svg", { class: "nn-picture", role: "img" });
    this.element = html("div", { class: "nn-canvas", style }, this.svg);
  }

  /** Offers a handle in the next `show`. @param {string} name @param {import("./handles.js").Handle} handle */
  handle(name, handle) {
    this.#handles.add(name, handle);
  }

  /** A click or tap beside the handles. @param {(event: MouseEvent) => void} action */
  onTap(action) {
    this.svg.classList.add("nn-clickable");
    this.svg.addEventListener("click", action);
  }

  /** Reads the size that the page gives it. @returns {boolean} whether that changed */
  measure() {
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return false;
    const scale = Number.parseFloat(getComputedStyle(this.element).fontSize) / FONT;
    const before = `${this.width} ${this.height}`;
    this.width = Math.round(width / scale);
    this.height = Math.round(height / scale);
    return before !== `${this.width} ${this.height}`;
  }

  /** @param {string} alt @param {Element[]} marks */
  show(alt, marks) {
    const viewBox = `0 0 ${this.width} ${this.height}`;
    if (this.svg.getAttribute("viewBox") !== viewBox) this.svg.setAttribute("viewBox", viewBox);
    this.svg.setAttribute("aria-label", alt);
    update(this.svg, marks);
    this.#handles.show();
  }

  /** @param {MouseEvent} event @returns {[number, number]} in the picture's units */
  locate(event) {
    const box = this.element.getBoundingClientRect();
    const scale = this.width / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  }
}

/** @param {number} x @param {number} y the middle of the line @param {string} words */
export const text = (x, y, words, tone = "ink", anchor = "middle") =>
  svg("text", { x, y: y + 4.5, class: `nn-${tone}`, "text-anchor": anchor }, words);

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} look */
export const box = (x, y, width, height, look) =>
  svg("rect", { x, y, width, height, rx: 4, class: look });

/** Path data through points, less those inside a straight run. @param {number[][]} points */
export function through(points) {
  const corners = points.filter((here, k) => {
    const [before, after] = [points[k - 1], points[k + 1]];
    const turn = (/** @type {number} */ axis) =>
      Math.abs(before[axis] + after[axis] - 2 * here[axis]);
    return !before || !after || turn(0) + turn(1) > 1e-6;
  });
  return `M${corners.map(([x, y]) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`).join("L")}`;
}

/** @param {string} d @param {string} tone @param {string} look any of: thin wide dashed dotted faint */
export const stroke = (d, tone, look = "") =>
  svg("path", { d, class: `nn-stroke nn-${tone} ${look.replace(/\w+/g, "nn-$&")}` });

/** @param {number[][]} route @param {string} tone */
export function arrow(route, tone, look = "") {
  const [[fromX, fromY], [x, y]] = route.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const barb = (/** @type {number} */ turn) =>
    `${(x - 8 * Math.cos(angle + turn)).toFixed(1)} ${(y - 8 * Math.sin(angle + turn)).toFixed(1)}`;
  return stroke(`${through(route)}M${barb(0.55)}L${x} ${y}L${barb(-0.55)}`, tone, look);
}

/** Labelled bars, one under the other. @param {Picture} picture @param {{label: string, share: number, tone: string}[]} rows */
export function bars(picture, rows) {
  const marks = rows.flatMap(({ label, share, tone }, i) => [
    text(0, 10 + 42 * i, label, tone, "start"),
    box(0, 22 + 42 * i, Math.max(2, share * picture.width), 12, `nn-solid nn-${tone}`),
  ]);
  picture.show(rows.map(({ label }) => label).join(". "), marks);
}
