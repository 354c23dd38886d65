/** The diagram of a small network: a weight on each edge, a bias and an activation by each node. */
import { svg } from "../dom.js";
import { fixed } from "../format.js";
import { widthOf } from "./labels.js";
import { box, stroke, text, through } from "./picture.js";

/**
 * @import {Picture} from "./picture.js"
 * @import {Network} from "../maths/nn.js"
 * @typedef {{name: string, tone: string, column: number, row: number, x: number, y: number,
 *   width: number, height: number}} Node x and y are its middle. Column 0 holds the inputs
 * @typedef {{from: Node, to: Node, tone: string, weight: number, at: (share: number) => number[]}} Edge
 * @typedef {{name: string, value: number, layer: number, part: "W" | "b", index: number,
 *   at: number[], size: number[]}} Tag where a weight or a bias is written
 */

/** @type {Record<string, string>} */
const ACTIVATIONS = { identity: "no activation", relu: "ReLU", gelu: "GELU", silu: "SiLU" };
/** The height of a row of words. */
const LINE = 24;

/** The name and colour of each node, column by column. Units are numbered through. @param {Network} net */
export function namesOf(net) {
  let units = 0;
  return [net[0].inputs, ...net.map((layer) => layer.outputs)].map((length, column) =>
    Array.from({ length }, (_, row) => {
      const number = length > 1 ? row + 1 : "";
      if (column === 0) return { name: `x${number}`, tone: "ink" };
      if (column === net.length) return { name: `y${number}`, tone: "network" };
      return { name: `h${++units}`, tone: units > 2 ? "unit" : `h${units}` };
    }),
  );
}

/** How far along these edges their tags stand furthest apart. @param {Edge[]} edges */
function clearest(edges) {
  const room = (/** @type {number} */ share) => {
    const heights = edges.map((edge) => edge.at(share)[1]).sort((a, b) => a - b);
    return Math.min(LINE, ...heights.slice(1).map((height, k) => height - heights[k]));
  };
  return [0.5, 0.42, 0.58, 0.35, 0.65].reduce((best, next) =>
    room(next) > room(best) ? next : best,
  );
}

/** Where everything stands in a picture, and the marks for it. Draw `lines`, `cards`, then `words`. */
export class Diagram {
  /** @type {Edge[]} */ edges = [];
  /** @type {Tag[]} */ tags = [];
  /** @type {Element[]} */ words = [];

  /** @param {Picture} picture @param {Network} net @param {number} tallest the most that a node's height may be */
  constructor(picture, net, tallest) {
    const names = namesOf(net);
    const width = Math.min(1.45 * tallest, (0.64 * picture.width) / names.length);
    /** The bias and the activation stand side by side under a wide node, and otherwise stacked. */
    this.stacked = width < 130;
    const under = (this.stacked ? 2 : 1) * LINE + 6;
    const rows = Math.max(...names.map((column) => column.length));
    const height = Math.min(tallest, picture.height / rows - under - 8);
    const margin = Math.max(width / 2 + 2, 30);
    /** @type {Node[][]} */
    this.columns = names.map((nodes, column) =>
      nodes.map((node, row) => {
        const x = margin + ((picture.width - 2 * margin) * column) / net.length;
        const y = ((row + 0.5) * picture.height) / nodes.length - under / 2;
        return { ...node, column, row, x, y, width, height };
      }),
    );
    this.nodes = this.columns.flat();
    for (const [l, layer] of net.entries()) {
      this.#join(l, layer.W);
      for (const node of this.columns[l + 1])
        this.#describe(node, layer.b[node.row], ACTIVATIONS[layer.f.name], picture.width);
    }
    const said = this.tags.map(({ name, value }) => `${name}, ${fixed(value)}`);
    this.alt = `The network: ${said.join("; ")}.`;
  }

  /** @param {number} layer @param {Float64Array} W */
  #join(layer, W) {
    const sources = this.columns[layer];
    const edges = this.columns[layer + 1].flatMap((to) =>
      sources.map((from) => {
        const port = (from.row + 0.5) / sources.length - 0.5; // so that arrowheads stay apart
        const start = [from.x + from.width / 2, from.y];
        const end = [to.x - to.width / 2, to.y + 0.7 * port * to.height];
        const at = (/** @type {number} */ share) => start.map((a, k) => a + share * (end[k] - a));
        const { tone } = layer ? from : to;
        return { from, to, tone, weight: W[to.row * sources.length + from.row], at };
      }),
    );
    const share = clearest(edges);
    edges.forEach(({ from, to, tone, weight: value, at }, index) => {
      const name = `weight ${from.name} → ${to.name}`;
      this.#tag({ name, value, layer, part: "W", index, at: at(share) }, "×", tone);
    });
    this.edges.push(...edges);
  }

  /** @param {Node} node @param {number} value its bias @param {string} activation @param {number} right */
  #describe({ name, tone, column, row, x, y, height }, value, activation, right) {
    const below = y + height / 2 + 4 + LINE / 2;
    const [tag, words] = [widthOf(`bias ${fixed(value, 2)}`) + 10, widthOf(activation) + 6];
    const beside = !this.stacked && tag + words < 140 + LINE;
    const at = [beside ? Math.min(x, right - (tag + words) / 2) - words / 2 : x, below];
    this.#tag(
      { name: `bias of ${name}`, value, layer: column - 1, part: "b", index: row, at },
      "bias",
      tone,
    );
    this.words.push(
      beside
        ? text(at[0] + (tag + words) / 2, below, activation, tone)
        : text(Math.min(x, right - words / 2), below + LINE - 3, activation, tone),
    );
  }

  /** @param {Omit<Tag, "size">} tag @param {string} prefix @param {string} tone */
  #tag(tag, prefix, tone) {
    const words = `${prefix} ${fixed(tag.value, 2)}`;
    const [[x, y], width, height] = [tag.at, widthOf(words) + 8, LINE - 2];
    const place = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
    this.words.push(
      svg("rect", { ...place, class: `nn-node nn-thin nn-${tone}` }),
      text(x, y, words, tone),
    );
    this.tags.push({ ...tag, size: [width, LINE] });
  }

  /** Arrows: wider for a larger weight, dashed for a negative one. @param {(edge: Edge) => boolean} idle drawn faint */
  lines(idle = () => false) {
    return this.edges.flatMap((edge) => {
      const [start, end] = [edge.at(0), edge.at(1)];
      const angle = Math.atan2(end[1] - start[1], end[0] - start[0]);
      const back = (/** @type {number} */ by, turn = 0) => [
        end[0] - by * Math.cos(angle + turn),
        end[1] - by * Math.sin(angle + turn),
      ];
      const look = `${edge.weight < 0 ? "dashed" : ""} ${idle(edge) ? "faint" : ""}`;
      const shaft = stroke(through([start, back(9)]), edge.tone, look);
      shaft.style.strokeWidth = String(1 + Math.min(4, Math.abs(edge.weight)));
      const d = `M${end}L${back(12, 0.45)}L${back(12, -0.45)}Z`;
      const head = `nn-solid nn-${edge.tone} ${idle(edge) ? "nn-faint" : ""}`;
      return [shaft, svg("path", { d, class: head })];
    });
  }

  cards() {
    return this.nodes.map(({ x, y, width, height, tone }) =>
      box(x - width / 2, y - height / 2, width, height, `nn-node nn-${tone}`),
    );
  }
}

/** The diagram alone, with each node's name. @param {Picture} picture @param {Network} net */
export function drawDiagram(picture, net) {
  const diagram = new Diagram(picture, net, 36);
  const names = diagram.nodes.map(({ x, y, name, tone }) => text(x, y, name, tone));
  picture.show(diagram.alt, [...diagram.lines(), ...diagram.cards(), ...names, ...diagram.words]);
}
