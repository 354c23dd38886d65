/** Building elements. Strings always become text, never markup. */

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @template {Element} T @param {T} element @param {Attributes} attributes @param {(Node | string)[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A numbered unit, input, sum or output. format.py has the same rule. */
const SYMBOL = /\b([hxyz]\d{1,2})\b/;
/** Code, and what a reader wrote, stay as typed. Give the class to whatever shows such text. */
const VERBATIM = ".nn-verbatim, .nn-code, code, pre, textarea, option";

/** What stands for a node once it is typeset. @param {Node} node @param {boolean} drawn in a picture @returns {Node[]} */
function written(node, drawn) {
  if (node instanceof Element)
    return [node.firstChild && !node.matches(VERBATIM) ? typeset(node) : node];
  const parts = (node.nodeValue ?? "").split(SYMBOL);
  if (parts.length === 1) return [node];
  return parts.flatMap((part, i) => {
    if (!part) return [];
    // Not every browser has `baseline-shift`, so a picture's text steps down, and up again.
    if (i % 2 === 0) return drawn && i ? svg("tspan", { dy: -3 }, part) : new Text(part);
    const look = { class: /^h[12]$/.test(part) && `nn-${part}` };
    return drawn
      ? svg("tspan", look, part[0], svg("tspan", { dy: 3, "font-size": "75%" }, part.slice(1)))
      : html("span", look, part[0], html("sub", {}, part.slice(1)));
  });
}

/**
 * Writes each h1 within an element as the book does: with a subscript, and in its colour. The text,
 * and so the name that a screen reader says, is still "h1".
 * @template {Element} T @param {T} element
 */
export function typeset(element) {
  for (const child of [...element.childNodes]) {
    const parts = written(child, element instanceof SVGElement);
    if (parts[0] !== child) child.replaceWith(...parts);
  }
  return element;
}

/**
 * Like `replaceChildren`, but typesets the symbols, and changes only what differs, which spares the
 * browser most of its styling and layout. Not for new elements that have listeners: the old elements
 * would stay.
 * @param {Element} parent @param {(Node | string)[]} children
 */
export function update(parent, children) {
  const nodes = children.map((child) => (typeof child === "string" ? new Text(child) : child));
  const drawn = parent instanceof SVGElement;
  patch(parent, parent.closest(VERBATIM) ? nodes : nodes.flatMap((node) => written(node, drawn)));
}

/** @param {Element} parent @param {Node[]} children */
function patch(parent, children) {
  const present = [...parent.childNodes];
  children.forEach((next, i) => {
    const old = present[i];
    if (!old) parent.append(next);
    else if (old.nodeName !== next.nodeName) old.replaceWith(next);
    else if (old.isEqualNode(next)) return;
    else if (old instanceof Element && next instanceof Element) {
      for (const name of old.getAttributeNames()) {
        if (!next.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const name of next.getAttributeNames()) {
        const value = next.getAttribute(name) ?? "";
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      patch(old, [...next.childNodes]);
    } else old.nodeValue = next.nodeValue;
  });
  for (const extra of present.slice(children.length)) extra.remove();
}

/** Text in the colour of a thing, as named in colours.css. @param {string} tone @param {string} text */
export const toned = (tone, text) => html("span", { class: `nn-${tone}` }, text);

/** @param {string} label @param {() => unknown} action */
export function button(label, action, primary = false) {
  const element = html("button", { type: "button", class: primary && "nn-primary" }, label);
  typeset(element);
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return element;
}

/** Unlike `disabled`, this keeps the keyboard's focus. @param {Element} element @param {boolean} on */
export const enable = (element, on) => element.setAttribute("aria-disabled", String(!on));

/** @param {(Node | string)[]} children */
export const row = (...children) => html("div", { class: "nn-row" }, ...children);

/** Hands the reader a file. @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A readout. Only a figure's result is read aloud on every change. @param {string} name */
export const output = (name, text = "") => html("output", { name, "aria-live": "off" }, text);

/** The outermost element of a widget. @param {Attributes} attributes */
export const widgetRoot = (attributes) => html("div", { role: "group", ...attributes });
