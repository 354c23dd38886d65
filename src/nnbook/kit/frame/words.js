/**
 * Words in the text that work a figure: `<span data-do="bent-line reset relu=false">`. After the
 * figure's name come values to set and actions to take, in order. A notebook shows plain words.
 */
import { calm } from "../motion.js";

/** JSON, or else a bare word. @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {import("../figure.js").Figure} figure @param {Element} words */
export function obey(figure, words) {
  for (const order of (words.getAttribute("data-do") ?? "").split(" ").slice(1)) {
    const [key, text] = order.split("=");
    const changes = { [key]: parse(text) };
    if (text === undefined && figure.actions[key]) figure.actions[key]();
    else if (figure.accepts(changes)) figure.set(changes);
    else throw new Error(`The figure ${figure.spec.name} cannot do "${order}".`);
  }
}

/** @param {import("../figure.js").Figure} figure */
export function wireWords(figure) {
  const { signal } = figure;
  for (const words of document.querySelectorAll(`[data-do^="${figure.spec.name} "]`)) {
    const act = () => {
      obey(figure, words);
      const { top, bottom } = figure.stage.getBoundingClientRect();
      const behavior = calm() ? "instant" : "smooth";
      // From below, go to the figure's top: a sticky stage has slid down over what follows it.
      if (top < 0) figure.root.scrollIntoView({ behavior, block: "start" });
      else if (bottom > innerHeight) figure.stage.scrollIntoView({ behavior, block: "nearest" });
    };
    words.setAttribute("role", "button");
    words.setAttribute("tabindex", "0");
    signal.addEventListener("abort", () => {
      if (document.querySelectorAll(`[data-figure="${figure.spec.name}"]`).length > 1) return;
      words.removeAttribute("role"); // with no figure to work, they are plain words again
      words.removeAttribute("tabindex");
    });
    words.addEventListener("click", act, { signal });
    words.addEventListener(
      "keydown",
      (event) => {
        if (![" ", "Enter"].includes(/** @type {KeyboardEvent} */ (event).key)) return;
        event.preventDefault();
        act();
      },
      { signal },
    );
  }
}
