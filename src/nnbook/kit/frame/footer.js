/** What every figure offers: More, Reset, the full screen, and a menu of ways to take it away. */
import { button, html } from "../dom.js";
import { asFrame, asPython, saveSvg } from "./export.js";
import { fullScreenButton } from "./fullscreen.js";
import { writeLink } from "./links.js";

/** @import {Figure} from "../figure.js" */

/** Where `serve` puts the site. A link made in a notebook leads there. */
const LOCAL_SITE = "http://127.0.0.1:8000/";

/** @param {Figure} figure */
function shareMenu(figure) {
  const { root, spec, notice } = figure;

  /** The text is shown as well, since a browser may refuse the clipboard. @param {string} text @param {string} what */
  async function copy(text, what, remark = "") {
    const shown = html("textarea", { readonly: "", rows: 2, "aria-label": what }, text);
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    notice.replaceChildren(
      `${what}${copied ? " copied." : ": copy it from here."}${remark}`,
      shown,
    );
    if (!copied) shown.select();
  }

  /** @param {string} what @param {(hash: string) => string} write */
  function copyWithState(what, write) {
    const hash = writeLink(spec.name, figure.state);
    const remark = figure.model ? " It opens on the site, while you serve it." : "";
    if (hash) copy(write(hash), what, remark);
    else notice.textContent = "This data is too large for a link. Share the file instead.";
  }

  function copyLink() {
    const page = figure.model
      ? `${LOCAL_SITE}chapters/${figure.model.get("page")}.html`
      : location.href.replace(/[?#].*/, "");
    copyWithState("Link", (hash) => page + hash);
  }

  function copyEmbedding() {
    const site = figure.model ? LOCAL_SITE : (document.documentElement.dataset.content_root ?? "");
    const page = new URL(`${site}figures/${spec.name}.html`, location.href);
    copyWithState("HTML for your page", (hash) => asFrame(page + hash, spec.title));
  }

  function copyPython() {
    const net = figure.network?.();
    if (net) copy(asPython(net), "Python");
    else notice.textContent = "There is no working network to copy just now.";
  }

  function savePictures() {
    const shown = figure.pictures.filter(
      ({ element }) => !element.closest("details:not([open]), [hidden]"),
    );
    saveSvg(spec.name, spec.title, shown, getComputedStyle(root).backgroundColor);
  }

  const items = html(
    "div",
    {},
    ...(figure.linked
      ? [button("Copy link", copyLink), button("Embed in a page", copyEmbedding)]
      : []),
    button("Save SVG", savePictures),
    ...(figure.network ? [button("Copy as Python", copyPython)] : []),
  );
  const summary = html("summary", {}, "Share");
  const menu = html("details", { class: "nn-menu" }, summary, items);
  const close = () => {
    menu.open = false;
    summary.focus({ preventScroll: true });
  };
  items.addEventListener("click", close);
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  for (const away of ["pointerdown", "focusin"]) {
    const leave = (/** @type {Event} */ event) => {
      if (!event.composedPath().includes(menu)) menu.open = false;
    };
    document.addEventListener(away, leave, { signal: figure.signal });
  }
  return menu;
}

/** @param {Figure} figure */
export function footer(figure) {
  const tools = html(
    "div",
    { class: "nn-tools" },
    button("Reset", () => figure.actions.reset()),
    fullScreenButton(figure),
    shareMenu(figure),
  );
  const more = html("details", { class: "nn-more" }, html("summary", {}, "More"), figure.more);
  more.addEventListener("toggle", figure.redraw);
  more.hidden = !figure.more.hasChildNodes();
  return html("div", { class: "nn-footer" }, tools, more, figure.notice);
}
