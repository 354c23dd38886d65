/** The network itself, small, in the plot's lower right corner. */
import { svg } from "../../kit/dom.js";
import { box, stroke, text } from "../../kit/drawing/picture.js";
import { grid } from "../../kit/drawing/plot.js";
import { predict } from "../../kit/maths/nn.js";

/**
 * It pales where the network's line would cross it.
 * @param {import("../../kit/drawing/plot.js").Plot} plot @param {import("../../kit/maths/nn.js").Network} net
 */
export function drawInset(plot, net) {
  const { left, right, top, bottom } = plot.frame;
  const [width, height] = [Math.min(230, 0.48 * (right - left)), 0.34 * (bottom - top)];
  const [from, to, lid, foot] = [right - width, right - 8, bottom - height - 14, bottom - 22];
  const middle = (lid + foot) / 2;
  const [input, output, centre] = [from + 30, to - 38, (from + to) / 2 - 2];
  const line = predict(net, grid(plot.valuesOf([from, 0])[0], plot.x.to, 12));
  const gap = lid - plot.toY(Math.min(...line));

  const rows = grid(lid + 10, foot - 10, net[0].outputs - 1);
  const edges = rows.map((y) => `M${input} ${middle}L${centre} ${y}L${output} ${middle}`).join("");
  const node = (/** @type {number} */ cx, /** @type {number} */ cy, r = 6) =>
    svg("circle", { cx, cy, r, class: "nn-node nn-network" });
  plot.add(
    svg(
      "g",
      { opacity: Math.min(1, Math.max(0.25, 1 + gap / 24)).toFixed(2) },
      box(from - 6, lid, width + 3, height + 11, "nn-node nn-thin nn-muted"),
      stroke(edges, "network", "thin"),
      ...rows.map((y) => node(centre, y, Math.min(5, height / 26))),
      node(input, middle),
      node(output, middle),
      text(input - 10, middle, "km", "muted", "end"),
      text(output + 10, middle, "fare", "muted", "start"),
      ...[input, output].flatMap((end, l) => [
        stroke(`M${end} ${foot - 4}v4H${centre + (l ? 4 : -4)}v-4`, "muted", "thin"),
        text(
          centre + (l ? 1 : -1) * Math.max(26, (output - input) / 4),
          foot + 8,
          `layer ${l + 1}`,
          "muted",
        ),
      ]),
    ),
  );
}
