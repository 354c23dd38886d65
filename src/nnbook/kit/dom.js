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

/**
 * Like `replaceChildren`, but changes only what differs, which spares the browser most of its
 * styling and layout. Not for new elements that have listeners: their old twins would stay.
 * @param {Element} parent @param {(Node | string)[]} children
 */
export function update(parent, children) {
  const present = [...parent.childNodes];
  children.forEach((child, i) => {
    const [old, next] = [present[i], typeof child === "string" ? new Text(child) : child];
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
      update(old, [...next.childNodes]);
    } else old.nodeValue = next.nodeValue;
  });
  for (const extra of present.slice(children.length)) extra.remove();
}

/** Text in the colour of a thing, as named in colours.css. @param {string} tone @param {string} text */
export const toned = (tone, text) => html("span", { class: `nn-${tone}` }, text);

/** @param {string} label @param {() => unknown} action */
export function button(label, action, primary = false) {
  const element = html("button", { type: "button", class: primary && "nn-primary" }, label);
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
