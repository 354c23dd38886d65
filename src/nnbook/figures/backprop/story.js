/**
 * On the site, the picture stays in view beside the paragraphs whose words end in the order
 * `follow`, and each obeys its words as it comes into reading position. Scrolling leads only while
 * the figure is as such words, or Reset, left it. So it undoes nothing that a hand or a link set.
 */
import { readLink } from "../../kit/frame/links.js";
import { obey } from "../../kit/frame/words.js";

/** Reading position, as a share of the room under the picture. */
const LINE = 0.4;

/** @param {import("../../kit/figure.js").Figure} figure @param {() => void} replay */
export function tellStory(figure, replay) {
  const { root, stage, spec, signal, actions } = figure;
  const print = (state = figure.state) => JSON.stringify(Object.entries(state).sort());
  /** A cell's run can put a figure with another start here, whose story begins anew. */
  const key = `story ${print(spec.start)}`;
  /** @type {string | undefined} */
  let left = history.state?.[key] ?? (readLink(location.hash) ? undefined : print(spec.start));
  /** The history keeps it through Back and reload. */
  function lead() {
    left = print();
    history.replaceState({ ...history.state, [key]: left }, "");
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

  function begin() {
    const cues = [...document.querySelectorAll(`[data-do^="${spec.name} "][data-do$=" follow"]`)];
    const paragraphs = cues.map((words) => words.closest("p") ?? words);
    if (!cues.length) return;
    root.classList.add("nn-story");
    const sizes = new ResizeObserver(() => {
      if (root.matches(".nn-full")) return;
      const end = paragraphs[paragraphs.length - 1].getBoundingClientRect().bottom;
      root.style.setProperty("--story", `${end - root.getBoundingClientRect().bottom}px`);
    });
    for (const each of [root, ...paragraphs]) sizes.observe(each);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      for (const each of paragraphs) each.classList.remove("nn-reading");
    });

    let current = -1;
    function read() {
      const { position, top } = getComputedStyle(stage);
      if (position !== "sticky") return;
      const under = Number.parseFloat(top) + stage.offsetHeight;
      const line = under + LINE * (innerHeight - under);
      const now = paragraphs.filter((each) => each.getBoundingClientRect().top < line).length - 1;
      if (now === current) return;
      current = now;
      const leading = left === print();
      if (leading && now >= 0) obey(figure, cues[now]);
      for (const [k, each] of paragraphs.entries())
        each.classList.toggle("nn-reading", leading && k === now);
    }
    addEventListener("scroll", read, { signal, passive: true });
  }
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", begin, { signal });
  else begin();
}
