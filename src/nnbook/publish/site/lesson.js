/**
 * The teachers' lesson: the page's demonstrations in order, each in a frame that shows its figure
 * alone. Nothing is fetched until it starts. The frame's side is kit/frame/alone.js.
 */
addEventListener("DOMContentLoaded", () => {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const dialog = /** @type {HTMLDialogElement} */ (part(".nn-lesson"));
  const [screen, line] = [part(".nn-lesson > div"), part(".nn-lesson [role=status]")];
  const resume = part("[data-lesson=resume]");

  const demos = [...document.querySelectorAll("[data-clicks]")].map((demo) => {
    const { hash } = /** @type {HTMLAnchorElement} */ (demo.querySelector("a"));
    const root = document.documentElement.dataset.content_root;
    return {
      address: `${root}figures/${hash.split("_")[1]}.html?lesson${hash}`,
      topic: demo.closest("td, li, p")?.querySelector("strong")?.textContent ?? "",
      words: (demo.textContent ?? "").replace(/^./, (first) => first.toUpperCase()),
      clicks: Number(demo.getAttribute("data-clicks")),
    };
  });
  /** The demonstration on show, and how many of its own clicks it has had. */
  let [now, clicked] = [0, 0];
  /** The frame of that demonstration, once it has loaded. @type {Window | null} */
  let ready = null;

  function describe() {
    const { topic, words, clicks } = demos[now];
    const make = (/** @type {string} */ tag, /** @type {string} */ textContent) =>
      Object.assign(document.createElement(tag), { textContent });
    const within = clicks ? `, click ${clicked} of ${clicks}` : "";
    const place = make("small", `${now + 1} of ${demos.length}${within}`);
    line.replaceChildren(make("strong", topic), ` ${words}. `, place);
  }

  /** A new frame each time, since a new address in the old one would fill the tab's history. */
  function show() {
    const { address, words } = demos[now];
    const frame = Object.assign(document.createElement("iframe"), { src: address, title: words });
    frame.style.opacity = "0"; // the last one stays until this one can be shown
    frame.addEventListener("load", () => {
      if (frame !== screen.lastElementChild) return;
      ready = frame.contentWindow;
      for (let k = 0; k < clicked; k++) ready?.postMessage({ advance: 1 }, "*");
      frame.style.opacity = "";
      ready?.focus();
      for (const old of screen.querySelectorAll("iframe:not(:last-child)")) old.remove();
    });
    ready = null;
    screen.append(frame);
    describe();
  }

  /** @param {number} way forward (1), back (−1), or out (0) */
  function click(way) {
    if (!way) dialog.close();
    else if (clicked + way >= 0 && clicked + way <= demos[now].clicks) {
      clicked += way;
      ready?.postMessage({ advance: way }, "*");
      describe();
    } else if (demos[now + way]) {
      now += way;
      clicked = way > 0 ? 0 : demos[now].clicks;
      show();
    }
  }

  function open() {
    dialog.showModal();
    // Where the browser refuses, as on an iPhone, the lesson still covers the window.
    screen.requestFullscreen?.().catch(() => {});
    show();
  }
  resume.addEventListener("click", open);
  part("[data-lesson=start]").addEventListener("click", () => {
    now = clicked = 0;
    open();
  });
  for (const button of dialog.querySelectorAll("button"))
    button.addEventListener("click", () => click(Number(button.value)));

  /** @type {Record<string, number>} */
  const ways = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };
  addEventListener("keydown", (event) => {
    if (!dialog.open || !(event.key in ways)) return;
    event.preventDefault();
    click(ways[event.key]);
  });
  addEventListener("message", ({ source, data }) => {
    const ours = [...screen.querySelectorAll("iframe")].map((frame) => frame.contentWindow);
    if (ours.some((frame) => frame === source)) click(data.click);
  });

  screen.addEventListener("fullscreenchange", () => document.fullscreenElement || dialog.close());
  dialog.addEventListener("close", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    for (const frame of screen.querySelectorAll("iframe")) frame.remove();
    resume.textContent = `Go on from “${demos[now].words}”`;
    resume.hidden = false;
  });
});
