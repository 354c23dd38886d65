/**
 * The picture stays in view beside the paragraphs whose words end in the order
 * `follow`, and each obeys its words as it comes into reading position. Scrolling leads only while
 * the figure is as such words, or Reset, left it. So it undoes nothing that a hand or a link set.
 */
import { readLink } from "./links.js";
import { notebookAround, obey, PHRASES } from "./words.js";

/** Reading position, as a share of the room under the picture. */
const LINE = 0.4;

/** @param {import("../figure.js").Figure} figure @param {() => void} replay */
export function tellStory(figure, replay) {
  const { root, stage, spec, signal, actions } = figure;
  const print = (state = figure.state) => JSON.stringify(Object.entries(state).sort());
  /** A cell's run can put a figure with another start here, whose story begins anew. */
  const key = `story ${print(spec.start)}`;
  /** The site's history keeps it through Back and reload. A notebook's figure starts afresh. */
  const past = figure.model ? undefined : history;
  /** @type {string | undefined} */
  let left = past?.state?.[key] ?? (readLink(location.hash) ? undefined : print(spec.start));
  function lead() {
    left = print();
    past?.replaceState({ ...past.state, [key]: left }, "");
  }
  const { reset } = actions;
  actions.reset = () => {
    reset();
    lead();
  };
  actions.follow = () => {
    lead();
    replay();
  };
  const yieldToLink = () => {
    if (readLink(location.hash)?.name === spec.name) left = history.state?.[key];
  };
  addEventListener("hashchange", yieldToLink, { signal });

  /** @type {Element[]} */
  let cues = [];
  const paragraphs = () => cues.map((words) => words.closest("p") ?? words);
  const sizes = new ResizeObserver(() => {
    const last = paragraphs().at(-1);
    if (root.matches(".nn-full") || !last) return;
    const length = last.getBoundingClientRect().bottom - root.getBoundingClientRect().bottom;
    root.style.setProperty("--story", `${Math.max(0, length)}px`);
  });

  /** A notebook may draw the paragraphs later than the figure, and again after an edit. */
  function find() {
    if (!root.isConnected) return;
    const notebook = notebookAround(root);
    const selector = `[data-do^="${spec.name} "][data-do$=" follow"]`;
    const found = [...(notebook ?? document).querySelectorAll(selector)];
    if (found.length === cues.length && found.every((words, k) => words === cues[k])) return;
    cues = found;
    root.classList.toggle("nn-story", cues.length > 0);
    sizes.disconnect();
    for (const each of [root, ...paragraphs()]) sizes.observe(each);
    const cell = root.closest(".jp-Cell");
    for (let box = root.parentElement; box && cell?.contains(box); box = box.parentElement)
      box.classList.add("nn-unclipped");
  }

  let current = -1;
  function read() {
    const { position, top } = getComputedStyle(stage);
    if (position !== "sticky" || !stage.offsetHeight) return;
    const above = notebookAround(root)?.getBoundingClientRect().top ?? 0;
    const under = above + Number.parseFloat(top) + stage.offsetHeight;
    const line = under + LINE * (innerHeight - under);
    const now = paragraphs().filter((each) => each.getBoundingClientRect().top < line).length - 1;
    if (now === current) return;
    current = now;
    const leading = left === print();
    // Run All scrolls past the whole story, so above it the picture goes back to its beginning.
    if (leading) obey(figure, cues[Math.max(now, 0)]);
    for (const [k, each] of paragraphs().entries())
      each.classList.toggle("nn-reading", leading && k === now);
  }

  addEventListener("scroll", read, { signal, passive: true, capture: true });
  for (const type of ["DOMContentLoaded", PHRASES])
    document.addEventListener(type, find, { signal });
  queueMicrotask(find); // once the figure is in its place
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    for (const each of paragraphs()) each.classList.remove("nn-reading");
  });
}
