/** How big does it get? The weights of a layer from length d to length d, as a square to scale. */
import { output } from "../../kit/dom.js";
import { Picture, stroke, text } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed, short } from "../../kit/format.js";
import { Motion } from "../../kit/motion.js";
import { Table } from "../../kit/table.js";

/** @param {number} bytes */
function memory(bytes) {
  const thousands = Math.floor(Math.log10(bytes) / 3);
  return `${short(bytes / 1000 ** thousands)} ${["bytes", "kB", "MB", "GB"][thousands]}`;
}

/**
 * A square that stands on its lower left corner, ruled into tiles.
 * @param {number[]} corner @param {number} side @param {string} tone @param {number} tile
 */
function square([x, y], side, tone, tile = side) {
  const outline = `M${x} ${y}h${side}v${-side}h${-side}z`;
  const rules = Array.from({ length: Math.ceil(side / tile - 1e-9) - 1 }, (_, k) => {
    const at = (k + 1) * tile;
    return `M${x + at} ${y}v${-side}M${x} ${y - at}h${side}`;
  });
  return [
    stroke(outline, tone, "tint"),
    stroke(rules.join(""), tone, "thin faint"),
    stroke(outline, tone),
  ];
}

/** A name, and a count of weights, under a square. @param {number[]} corner @param {string} name @param {number} d @param {string} tone */
const caption = ([x, y], name, d, tone) => [
  text(x, y + 17, name, `${tone} nn-label`, "start"),
  text(x, y + 33, count(d * d, "weight"), tone, "start"),
];

/** A square too small to see, drawn large in the room above it. @param {number[]} corner @param {number} room @param {number} d */
function magnified([x, y], room, d) {
  const [side, left, bottom] = [0.6 * room, x + 0.25 * room, y - 0.25 * room];
  return [
    stroke(`M${left} ${bottom - side}L${x} ${y}L${left + side} ${bottom}`, "muted", "thin faint"),
    ...square([left, bottom], side, "network", side / d > 2 ? side / d : side),
    text(left + side / 2, bottom - side - 12, "magnified", "muted"),
  ];
}

/** An arrow from the corner into the room that is left. @param {number[]} corner @param {number} side @param {number} room */
const invitation = ([x, y], side, room) => [
  stroke(
    `M${x + side + 16} ${y - side - 16}L${x + 0.8 * room} ${y - 0.8 * room}m-9 0h9v9`,
    "network",
    "faint hint",
  ),
  text(x + room, y - 0.8 * room - 14, "drag the corner", "muted nn-hint", "end"),
];

export default liveFigure((figure) => {
  /** @type {[string, number][]} */
  const models = Object.entries(figure.given.models);
  const [largest, reference] = models[models.length - 1];
  /** @type {number[]} */
  const lengths = (figure.spec.controls.d.options ?? []).map(([, length]) => length);
  const picture = figure.main(new Picture(350, 290));
  const table = new Table("One layer from length d to length d");
  const motion = new Motion(figure);
  figure.side.append(...figure.control("d"));
  figure.more.append(...figure.control("bytes"), table.element);
  /** The square grows from one length to the next. */
  let [from, to, shown] = [0, 0, 0];

  return ({ d, bytes }) => {
    if (d !== to) {
      if (to) motion.run(300);
      [from, to] = [shown || d, d];
    }
    shown = motion.progress < 1 ? from * (d / from) ** motion.eased : d;

    // There is room to double the largest model. Past that, the whole picture zooms out.
    const { width, height } = picture;
    const [wide, floor] = [width > 520, height - 46];
    const room = Math.min(floor - 18, wide ? (width - 230) / 1.5 : (width - 38) / 1.5);
    const scale = room / Math.max(2 * reference, shown);
    const corners = wide
      ? [4, 70, 188].map((x) => [x, floor])
      : [floor - room / 2 - 126, floor - room / 2 - 52, floor].map((y) => [4, y]);
    const corner = [corners[2][0] + room / 2 + (wide ? 24 : 18), floor];
    const side = shown * scale;

    picture.handle("corner", {
      at: [corner[0] + side, floor - side],
      label: `the square's corner, at d = ${fixed(d)}`,
      tone: "network",
      drag(_, [right, down]) {
        const away = (/** @type {number} */ length) =>
          Math.abs(d + (right - down) / 2 / scale - length);
        figure.set({ d: lengths.reduce((best, each) => (away(each) < away(best) ? each : best)) });
      },
      step: (right, up) => figure.advance(right + up),
    });
    picture.show(
      `A square of ${fixed(d)} by ${fixed(d)} weights, to scale beside those of ${models.map(([name]) => name).join(", ")}.`,
      [
        ...models.flatMap(([name, length], k) => [
          ...square(corners[k], length * scale, "line"),
          ...(length * scale < 1 ? [stroke(`M${corners[k]}h0`, "muted", "dots small")] : []),
          ...caption(corners[k], name, length, "muted"),
          ...(wide
            ? [
                text(
                  corners[k][0],
                  floor - length * scale - 13,
                  `d = ${fixed(length)}`,
                  "muted",
                  "start",
                ),
              ]
            : []),
        ]),
        ...(shown === reference ? invitation(corner, side, room) : []),
        ...square(corner, side, "network", reference * scale),
        ...caption(corner, `yours: ${fixed(d)} × ${fixed(d)}`, d, "network"),
        ...(side < 8 ? magnified(corner, room, d) : []),
      ],
    );

    const rows = {
      weights: fixed(d * d),
      biases: fixed(d),
      memory: memory((d * d + d) * bytes),
      multiplications: fixed(d * d),
    };
    table.show(
      ["what", "how much"],
      Object.entries(rows).map(([name, words]) => [name, output(name, words)]),
    );
    const times =
      d > reference
        ? ` It is ${fixed((d / reference) ** 2)} times as large as ${largest}'s layer.`
        : "";
    figure.say(
      `Each square is one layer. With d = ${fixed(d)}, yours has ${count(d * d, "weight")} and ${count(d, "bias", "biases")}.${times}`,
    );
  };
});
