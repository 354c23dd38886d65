/** What code has displayed, on the site: text, the book's tables, and live figures. */

import { html } from "../kit/dom.js";
import { closeSlots, mounter } from "../kit/hosts/slot.js";
import { remedy, workerAddress } from "./python.js";

/** @import {Shown} from "./python.js" */

const TABLE = /** @type {const} */ ([
  "table",
  "caption",
  "thead",
  "tbody",
  "tr",
  "th",
  "td",
  "span",
  "sub",
]);

/** Built anew from a table's parts and text alone, whatever the code sent. @param {Node} node @returns {Node | string} */
function rebuilt(node) {
  const tag = TABLE.find((name) => name === node.nodeName.toLowerCase());
  if (!tag || !(node instanceof Element)) return node.textContent ?? "";
  const kept = { class: node.className || undefined, scope: node.getAttribute("scope") ?? false };
  return html(tag, kept, ...[...node.childNodes].map(rebuilt));
}

/** @param {string} markup */
export function tableFrom(markup) {
  const template = html("template");
  template.innerHTML = markup; // inert: nothing in a template loads or runs
  return html("div", { class: "output text_html" }, ...[...template.content.children].map(rebuilt));
}

/** @param {string} text @param {string} look */
export const textFrom = (text, look = "") =>
  html("pre", { class: `nn-shown ${look}`, tabindex: 0 }, text);

/** @type {Promise<Parameters<typeof mounter>[0]> | undefined} */
let loading;
let tries = 0;

/** Every figure's view and style. They lie beside Python, and load only when code shows one. */
function views() {
  const beside = (/** @type {string} */ name) =>
    new URL(name, new URL(workerAddress(), location.href)).href;
  loading ??= Promise.all([
    import(beside(`views.js?try=${tries++}`)), // a browser remembers an address that failed
    new Promise((onload, onerror) => {
      const link = html("link", { rel: "stylesheet", href: beside("views.css") });
      document.head.append(Object.assign(link, { onload, onerror }));
    }),
  ]).then(
    ([loaded]) => loaded.views,
    async () => {
      loading = undefined;
      throw new Error(`its script could not load. ${await remedy()}`);
    },
  );
  return loading;
}

/** The latest showing in each element. @type {WeakMap<Element, Shown[]>} */
const latest = new WeakMap();

/** Ends the figures in an element, and any showing that is on its way there. @param {Element} element */
export function closeOutputs(element) {
  latest.delete(element);
  closeSlots(element);
}

/** Shows these in place of what the element holds. @param {HTMLElement} element @param {Shown[]} shown @param {() => Promise<any>} load gives the views */
export async function showOutputs(element, shown = [], load = views) {
  latest.set(element, shown);
  const loaded = shown.some((each) => each.module) ? await load().catch((error) => error) : {};
  if (latest.get(element) !== shown) return;
  element.style.minHeight = `${element.offsetHeight}px`; // so that the page does not jump meanwhile
  closeSlots(element);
  element.replaceChildren();
  for (const { text, html: markup, module, spec } of shown) {
    if (!module) {
      element.append(markup ? tableFrom(markup) : textFrom(text ?? ""));
      continue;
    }
    const data = html("script", { type: "application/json" }, JSON.stringify(spec));
    const slot = html(
      "div",
      { class: "nn-slot", "data-holds": spec.name, "data-made": "", "data-view": module },
      data,
    );
    element.append(html("div", { class: "output text_html" }, slot));
    try {
      if (loaded instanceof Error) throw loaded;
      if (!Object.hasOwn(loaded, module)) throw new Error("only a figure can stand here.");
      mounter(loaded)(slot);
    } catch (error) {
      closeSlots(/** @type {Element} */ (slot.parentElement));
      const why = /** @type {Error} */ (error).message;
      slot.replaceWith(textFrom(`This cannot be shown: ${why}`, "nn-failed"));
    }
  }
  element.style.minHeight = "";
}
