/** Things to take away: a network as Python, a line of HTML, and pictures as one SVG file. */
import { download, html, svg } from "../dom.js";

/** @param {import("../maths/nn.js").Network & {remarks?: string[]}} net Its remarks become comments. */
export function asPython(net) {
  const list = (/** @type {Float64Array} */ values) => `[${values.join(", ")}]`;
  const layers = net.map(({ W, b, f, inputs }) => {
    const rows = Array.from(b, (_, i) => list(W.subarray(i * inputs, (i + 1) * inputs)));
    return `    nn.Layer(W=[${rows.join(", ")}], b=${list(b)}, f=nn.${f.name}),\n`;
  });
  const comments = (net.remarks ?? []).map((remark) => `# ${remark}\n`);
  return `import nn\n\n${comments.join("")}net = [\n${layers.join("")}]\n`;
}

/** The line that shows a figure's own page inside another. @param {string} src @param {string} title */
export function asFrame(src, title) {
  const size = { width: 960, height: 600, style: "max-width: 100%; border: 0" };
  return html("iframe", { src, title, ...size, allow: "fullscreen; clipboard-write" }).outerHTML;
}

/** Faces as narrow as the book's, by names that drawing programs know too. */
const FACES = '"Source Sans 3", "Source Sans Pro", Calibri, Helvetica, Arial, sans-serif';
const LOOKS =
  "fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity paint-order font-size font-weight".split(
    " ",
  );

/** A copy that looks the same without the page's style sheet, less its hints on what to drag. @param {SVGSVGElement} picture */
function standalone(picture) {
  const clone = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const copies = clone.querySelectorAll("path, rect, circle, line, polygon, text, tspan");
  picture.querySelectorAll("path, rect, circle, line, polygon, text, tspan").forEach((mark, i) => {
    const style = getComputedStyle(mark);
    for (const look of LOOKS) copies[i].setAttribute(look, style.getPropertyValue(look));
    copies[i].removeAttribute("class");
    if (mark.matches(".nn-hint")) copies[i].remove();
  });
  for (const name of ["class", "style", "tabindex", "role"]) clone.removeAttribute(name);
  return clone;
}

/** Downloads the pictures, one under the other. @param {string} name @param {string} title @param {import("../drawing/picture.js").Picture[]} pictures @param {string} paper */
export function saveSvg(name, title, pictures, paper) {
  const gap = 12;
  let height = gap;
  const parts = pictures.map((picture) => {
    const part = standalone(picture.svg);
    const place = { x: gap, y: height, width: picture.width, height: picture.height };
    for (const [key, value] of Object.entries(place)) part.setAttribute(key, String(value));
    height += picture.height + gap;
    return part;
  });
  const width = 2 * gap + Math.max(...pictures.map((picture) => picture.width));
  const file = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FACES },
    svg("title", {}, title),
    svg("rect", { width, height, fill: paper }),
    ...parts,
  );
  download(`${name}.svg`, new XMLSerializer().serializeToString(file), "image/svg+xml");
}
