/** Timers that figures.py runs inside the page. */

/** @param {string} selector @param {ParentNode} within */
const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));
const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

/** @param {Element} figure @param {string} words */
const press = (figure, words) =>
  [...figure.querySelectorAll("button")].find((each) => each.textContent === words)?.click();

/** @param {Element} input @param {string | number} value */
function enter(input, value) {
  Object.assign(input, { value: String(value) });
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** One notch, turning back at either end. @param {HTMLInputElement} slider @param {boolean} up */
function notch(slider, up) {
  const stuck = slider.valueAsNumber === Number(up ? slider.max : slider.min);
  slider.stepUp(up === stuck ? -1 : 1);
  enter(slider, slider.value);
}

/** @param {HTMLElement} figure @param {() => boolean} also */
function finished(figure, also = () => true) {
  return new Promise((resume) => {
    const look = () => figure.ariaBusy !== "true" && also() && resume(observer.disconnect());
    const observer = new MutationObserver(look);
    observer.observe(figure, { attributes: true, subtree: true, childList: true });
    queueMicrotask(look);
  });
}

/** How long some work takes, and the longest that it keeps a timer waiting. @param {() => Promise<unknown>} work */
async function timed(work) {
  const start = performance.now();
  let [last, longest] = [start, 0];
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const heart = setInterval(beat, 4);
  await work();
  const time = performance.now() - start;
  await frame();
  clearInterval(heart);
  return { time, longest };
}

const MOVES = 120;
/** Milliseconds that a move waits for the training or the motion that the one before set off. */
const PATIENCE = 100;
/** Chromium's mouse, with its button down. */
const MOUSE = { pointerId: 1, pointerType: "mouse", buttons: 1, bubbles: true };

/**
 * Milliseconds from each move to the end of the frame that shows it: script, style, layout and
 * paint. A move is made as a frame begins, so that no wait for the display counts. Moves go four
 * one way, and four back. One that changes nothing is not counted.
 * @param {HTMLElement} figure @param {number} count @param {(forth: boolean) => void} move
 */
async function redraws(figure, count, move) {
  const channel = new MessageChannel();
  const times = [];
  let changed = false;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(figure, { attributes: true, subtree: true, childList: true });
  for (let k = 0; k < count; k++) {
    await Promise.race([finished(figure), new Promise((resume) => setTimeout(resume, PATIENCE))]);
    await frame();
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const painted = new Promise((resume) => {
      channel.port1.onmessage = resume;
    });
    channel.port2.postMessage(null);
    changed = false;
    move(k % 8 < 4);
    await painted;
    if (changed) times.push(performance.now() - start);
  }
  observer.disconnect();
  return times;
}

/** @param {string} name @param {string[]} [only] labels */
export async function slides(name, only) {
  const figure = find(`[data-figure=${name}]`);
  figure.scrollIntoView({ behavior: "instant" });
  const sliders = [...figure.querySelectorAll(".nn-control:not([hidden]) [type=range]")]
    .filter((slider) => slider instanceof HTMLInputElement)
    .filter((slider) => !only || only.includes(slider.ariaLabel ?? ""));
  const count = Math.ceil(MOVES / sliders.length);
  const times = [];
  for (const slider of sliders)
    times.push(...(await redraws(figure, count, (up) => notch(slider, up))));
  return times;
}

/**
 * Drags a handle to and fro, towards its picture's middle. The real mouse must be holding it:
 * a script's press captures no pointer.
 * @param {string} name @param {number} clientX @param {number} clientY where it was pressed
 */
export function drags(name, clientX, clientY) {
  const figure = find(`[data-figure=${name}]`);
  const handles = [...figure.querySelectorAll("[data-handle]")];
  const held = handles.find((handle) => handle.hasPointerCapture(MOUSE.pointerId));
  if (!held?.parentElement) throw new Error(`The mouse holds no handle of ${name}.`);
  const { x, y, width, height } = held.parentElement.getBoundingClientRect();
  const right = (width / 16) * (clientX < x + width / 2 ? 1 : -1);
  const down = (height / 16) * (clientY < y + height / 2 ? 1 : -1);
  return redraws(figure, Math.max(8, MOVES / handles.length), (forth) => {
    clientX += forth ? right : -right;
    clientY += forth ? down : -down;
    held.dispatchEvent(new PointerEvent("pointermove", { ...MOUSE, clientX, clientY }));
  });
}

export async function trainWall() {
  const figure = find("[data-figure=wall]");
  const steps = find("[type=range][aria-label=steps]", figure);
  enter(steps, steps.getAttribute("min") ?? 0);
  await frame();
  await finished(figure);
  return timed(async () => {
    enter(steps, steps.getAttribute("max") ?? 0);
    await finished(figure, () => figure.textContent.includes("After 1,000 steps"));
  });
}

/** From the start to the last step, by this button. @param {string} words @param {string} size @param {string} steps as the figure writes them */
export async function trainLetters(words, size, steps) {
  const figure = find("[data-figure=letters]");
  enter(find("[type=range][aria-label=steps]", figure), 0);
  press(figure, size);
  await frame();
  await finished(figure);
  return timed(async () => {
    press(figure, words);
    await finished(figure, () => figure.textContent.includes(`After ${steps} steps`));
  });
}

/** @param {number} count */
export async function loadRides(count) {
  const figure = find("[data-figure]");
  await new Promise((resume) => figure.addEventListener("change", resume, { capture: true }));
  return timed(() =>
    finished(figure, () => find("output[name=rides]").textContent === String(count)),
  );
}

/** @param {number} steps */
export function trainRides(steps) {
  const box = find("[aria-label='steps, typed']");
  return timed(async () => {
    box.focus();
    enter(box, steps);
    box.blur();
    const figure = find("[data-figure]");
    await finished(figure, () => figure.textContent.includes(`After ${steps} steps`));
  });
}

/** From "To the end" until the figure shows a loss below the best line's. */
export async function beatLine() {
  const figure = find("[data-figure]");
  const loss = (/** @type {string} */ name) =>
    Number(find(`output[name=${name}]`).textContent.replaceAll(",", ""));
  await finished(figure);
  return timed(
    () =>
      new Promise((resume) => {
        const look = () => loss("error") < loss("line-error") && resume(observer.disconnect());
        const observer = new MutationObserver(look);
        observer.observe(figure, { characterData: true, subtree: true, childList: true });
        press(figure, "To the end");
      }),
  );
}
