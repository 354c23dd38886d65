/**
 * Phrases whose orders end in `follow` tell a story: each is obeyed as its paragraph comes into
 * reading position. Scrolling leads only while the figure is as a phrase, or Reset, left it.
 * So it undoes nothing that a hand or a link has set, and offers a button instead.
 */
import { button } from "../dom.js";
import { isBeside, isSeen } from "./call.js";
import { readLink } from "./links.js";
import { notebookAround, obey, PHRASES } from "./words.js";

/** Reading position, as a share of the room that the picture leaves for the text. */
const LINE = 0.4;

/** @param {import("../figure.js").Figure} figure */
export function tellStory(figure) {
  const { root, stage, spec, signal, actions } = figure;
  const print = (state = figure.state) => JSON.stringify(Object.entries(state).sort());
  /** A cell's run can put a figure with another start here, whose story begins anew. */
  const key = `story ${print(spec.start)}`;
  /** The site's history keeps it through Back and reload. A notebook's figure starts afresh. */
  const past = figure.model ? undefined : history;
  /** @type {string | undefined} */
  let left = past?.state?.[key] ?? (readLink(location.hash) ? undefined : print(spec.start));
  /** @type {Element[]} */
  let cues = [];
  /** The place among them of the one in reading position. */
  let current = -1;
  const paragraphs = () => cues.map((words) => words.closest("p") ?? words);
  /** Since any phrase was pressed, the reader has not touched the figure. It may still be training. */
  let untouched = false;
  const leading = () => untouched || left === print();
  const resume = button("Follow the text again", () => obey(figure, cues[current]));
  resume.classList.add("nn-resume");

  /** The paragraph that the picture shows. @type {Element | null | undefined} */
  let told;
  /** @param {Element} [words] */
  function mark(words) {
    told?.classList.remove("nn-told");
    told = words?.closest("p");
    told?.classList.add("nn-told");
  }
  /** @param {Element} [words] */
  function lead(words) {
    if (!cues.length) return;
    left = print();
    past?.replaceState({ ...past.state, [key]: left }, "");
    resume.remove();
    mark(words);
  }
  const { reset } = actions;
  actions.reset = () => {
    reset();
    lead();
  };
  actions.follow = (words) => {
    lead(words);
    figure.dispatchEvent(new Event("follow"));
  };
  figure.addEventListener("phrase", (event) => {
    if (cues.length) mark(/** @type {CustomEvent} */ (event).detail);
    // A scroll is reported a frame late, and one from before the press must not undo it.
    current = position() ?? current;
    // In a notebook a phrase scrolls to a picture that is out of sight, and that must not undo it.
    untouched = !figure.model || isSeen(figure);
    if (untouched) resume.remove();
  });
  for (const touch of ["click", "pointerdown", "keydown", "input"])
    root.addEventListener(touch, () => (untouched = false), { capture: true });
  const yieldToLink = () => {
    if (readLink(location.hash)?.name !== spec.name) return;
    [left, untouched] = [history.state?.[key], false];
  };
  addEventListener("hashchange", yieldToLink, { signal });

  /**
   * In one column the picture rides down over its paragraphs, so it must know their length. A fold
   * or an output between them changes that unobserved, so each scroll measures it too.
   */
  function measure() {
    const last = paragraphs().at(-1);
    if (root.matches(".nn-full, .nn-called") || !last) return;
    const length = last.getBoundingClientRect().bottom - root.getBoundingClientRect().bottom;
    root.style.setProperty("--story", `${Math.max(0, length)}px`);
    root.classList.toggle("nn-story", !isBeside(figure));
  }
  const sizes = new ResizeObserver(measure);

  /** A notebook may draw the paragraphs later than the figure, and again after an edit. */
  function find() {
    if (!root.isConnected) return;
    const selector = `[data-do^="${spec.name} "][data-do$=" follow"]`;
    const found = [...(notebookAround(root) ?? document).querySelectorAll(selector)];
    if (found.length === cues.length && found.every((words, k) => words === cues[k])) return;
    cues = found;
    root.classList.remove("nn-story");
    sizes.disconnect();
    for (const each of [root, ...paragraphs()]) sizes.observe(each);
    const cell = root.closest(".jp-Cell");
    for (let box = root.parentElement; box && cell?.contains(box); box = box.parentElement)
      box.classList.add("nn-unclipped");
  }

  /** How far down the window the reader is taken to be, if the picture stays in sight at all. */
  function readingLine() {
    if (isBeside(figure)) return LINE * innerHeight;
    const { position, top } = getComputedStyle(stage);
    if (position !== "sticky" || !stage.offsetHeight) return;
    const above = notebookAround(root)?.getBoundingClientRect().top ?? 0;
    const under = above + Number.parseFloat(top) + stage.offsetHeight;
    return under + LINE * (innerHeight - under);
  }

  /** The place among the cues of the last one that has passed the reading line, if there is a line. */
  function position() {
    const line = cues.length && !root.matches(".nn-full") && readingLine();
    if (line) return paragraphs().filter((p) => p.getBoundingClientRect().top < line).length - 1;
  }

  function read() {
    measure();
    const now = position();
    if (now === undefined || now === current) return;
    current = now;
    // Run All scrolls past the whole story, so above it the picture goes back to its beginning.
    if (leading()) return now < 0 ? actions.reset() : obey(figure, cues[now]);
    mark();
    if (now < 0) resume.remove();
    else stage.append(resume);
  }

  addEventListener("scroll", read, { signal, passive: true, capture: true });
  for (const type of ["DOMContentLoaded", PHRASES])
    document.addEventListener(type, find, { signal });
  queueMicrotask(find); // once the figure is in its place
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    mark();
  });
}
