/**
 * Things in a picture that the reader can take hold of. They are HTML, laid over the drawing, so
 * that each takes the keyboard's focus, and a finger's swipe up or down still scrolls the page,
 * except from a ring that moves that way.
 */
import { html } from "../dom.js";
import { onDrag } from "./dragging.js";

/**
 * @typedef {object} Handle
 * @property {number[]} at its middle
 * @property {string} label what it is and where it stands, for a screen reader
 * @property {string} [tone] draws a ring in this colour. Without one it marks what lies under it
 * @property {number[]} [size] its width and height, in the picture's units
 * @property {"x" | "y"} [along] the one direction in which it moves
 * @property {(to: number[], moved: number[]) => void} [drag] `moved` is the way from the press, in
 *   the picture's units. A whole drag goes to the function that the handle had when it was pressed
 * @property {(right: number, up: number) => void} [step] an arrow key: each is −1, 0 or 1
 * @property {() => void} [choose] on a press or on focus, before any move
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** A drag of this many of the picture's units moves a number by one step. */
const NOTCH = 8;

/**
 * Makes a number that is drawn in a picture draggable: up or right raises it.
 * @param {number} value @param {number} step @param {(value: number) => void} set
 * @returns {Pick<Handle, "drag" | "step">}
 */
export const scrub = (value, step, set) => ({
  drag: (_, [right, down]) => set(value + step * Math.round((right - down) / NOTCH)),
  step: (right, up) => set(value + step * (right + up)),
});

export class Handles {
  /** @type {Map<string, Handle>} */ #wanted = new Map();
  /** @type {Map<string, {element: HTMLElement, handle: Handle, look: string}>} */
  #shown = new Map();

  /** @param {import("./picture.js").Picture} picture */
  constructor(picture) {
    this.picture = picture;
  }

  /** @param {string} name @param {Handle} handle in the picture's units */
  add(name, handle) {
    this.#wanted.set(name, handle);
  }

  /** Shows those added since the last call. Each keeps its element, and so its focus and its drag. */
  show() {
    for (const [name, { element }] of this.#shown) {
      if (this.#wanted.has(name)) continue;
      this.#shown.delete(name);
      element.remove();
    }
    const { width, height } = this.picture;
    for (const [name, handle] of this.#wanted) {
      const entry = this.#shown.get(name) ?? this.#make(name, handle);
      const { at, size = [32, 32], tone, along = "xy", label } = handle;
      const shares = [at[0] / width, at[1] / height, size[0] / width, size[1] / height];
      const [left, top, across, down] = shares.map((share) => `${(100 * share).toFixed(2)}%`);
      const look = [left, top, across, down, tone, along, label].join();
      if (look !== entry.look) {
        Object.assign(entry.element.style, { left, top, width: across, height: down });
        entry.element.className = `nn-handle nn-along-${along} ${tone ? `nn-knob nn-${tone}` : ""}`;
        entry.element.ariaLabel = label;
      }
      Object.assign(entry, { handle, look });
    }
    this.#wanted = new Map();
  }

  /** @param {string} name @param {Handle} handle */
  #make(name, handle) {
    const element = html("div", {
      "data-handle": name,
      role: "application",
      "aria-roledescription": "handle for the arrow keys",
      tabindex: 0,
    });
    const entry = { element, handle, look: "" };
    onDrag(element, (press) => {
      const [{ at, drag, choose }, from] = [entry.handle, this.picture.locate(press)];
      choose?.();
      return (move) => {
        const moved = this.picture.locate(move).map((now, axis) => now - from[axis]);
        drag?.([at[0] + moved[0], at[1] + moved[1]], moved);
      };
    });
    element.addEventListener("focus", () => entry.handle.choose?.());
    element.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key] || !entry.handle.step || event.altKey || event.metaKey) return;
      event.preventDefault();
      entry.handle.step(...ARROWS[event.key]);
    });
    this.picture.element.append(element);
    this.#shown.set(name, entry);
    return entry;
  }
}
