/** Which way should each weight move? One number at a time: forward, backward, then the step. */
import { button, enable, html, row } from "../../kit/dom.js";
import { scrub } from "../../kit/drawing/handles.js";
import { Picture } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { equals, fixed } from "../../kit/format.js";
import { ride, seven, trace } from "../../kit/maths/capped.js";
import { step as descend } from "../../kit/maths/nn.js";
import { Motion } from "../../kit/motion.js";
import { Table } from "../../kit/table.js";
import { graph } from "./graph.js";
import { missPlot } from "./miss.js";
import {
  FORWARD,
  LAST,
  lossOf,
  origin,
  outset,
  ripple,
  SUM,
  sayNudge,
  sayStep,
  WAYS,
  WEIGHTS,
} from "./steps.js";
import { updatePanel } from "./update.js";

/** @import {State} from "../../kit/figure.js" @import {Ride} from "./steps.js" */

/** The largest parameter, and the most changes that can be undone. */
const [LIMIT, UNDOS] = [1e4, 20];
/** The least height of the graph, and the height of the plot under it. */
const [GRAPH, PLOT] = [222, 160];
/** The asides of the steps from the last stage on. */
const ASIDES = ["", "x", "ways"];

/** An aside counts only at its own stage. @param {State} state @returns {number} */
const stepOf = ({ stage, aside }) =>
  stage + (stage === LAST ? Math.max(0, ASIDES.indexOf(aside)) : 0);
/** @param {State} state @returns {string} */
const nudgedIn = ({ stage, aside }) => (stage === FORWARD && WEIGHTS.includes(aside) ? aside : "");
/** @param {number} step */
const stateAt = (step) => ({ stage: Math.min(step, LAST), aside: ASIDES[step - LAST] ?? "" });

/**
 * The last change of the parameters, if the figure stands at the step where that left it.
 * @param {State} state
 * @returns {{p: State, step: number, dragged?: string, ride?: number[]} | undefined} the parameters
 *   and the step before it, with the weight that a hand moved or the ride that Update learned from
 */
function lastChange(state) {
  const last = state.earlier.at(-1);
  return stepOf(state) === (last?.dragged ? last.step : FORWARD) ? last : undefined;
}

/** The numbers at this share of a step. @param {Ride} from @param {Ride} to @param {number} share */
function between(from, to, share) {
  const p = Object.entries(to.p).map(([key, end]) => [
    key,
    end + (from.p[key] - end) * (1 - share),
  ]);
  return ride(Object.fromEntries(p), to.x, to.fare);
}

/** @param {Table} table @param {Ride} n @param {number} stage */
function fill(table, n, stage) {
  const rows = trace(n);
  const now = rows[stage - FORWARD - 1];
  const rounded = rows.some(({ value, factors }) => equals(value, factors).includes("≈"));
  table.caption.textContent = `Derivatives of the loss${rounded ? ", rounded" : ""}`;
  table.show(
    ["for", "from", "∂"],
    rows.map((each, i) =>
      i < stage - FORWARD ? [each.name, origin(n, each), fixed(each.value)] : [each.name, "", "·"],
    ),
    (i) => (rows[i] === now && "nn-now") || (rows[i].key === now?.uses && "nn-used"),
  );
}

export default liveFigure((figure) => {
  const { start } = figure.spec;
  const picture = figure.main(new Picture(404, GRAPH));
  const table = new Table("Derivatives of the loss");
  const motion = new Motion(figure);
  const numbers = () => ride(figure.state.p, figure.state.km, figure.state.fare);
  const keys = Object.keys(start.p);
  const tame = (/** @type {any} */ p) =>
    keys.every((key) => typeof p?.[key] === "number" && Math.abs(p[key]) < LIMIT) &&
    Object.keys(p).length === keys.length;
  const moved = () => seven(descend(numbers().net, numbers().derivatives, figure.state.rate));
  const go = (/** @type {number} */ step) => figure.set(stateAt(Math.min(Math.max(step, 0), WAYS)));
  figure.advance = (way) => go(stepOf(figure.state) + way);

  const ahead = button("Forward", () => {
    if (stepOf(figure.state) < FORWARD) return figure.advance(1);
    go(FORWARD);
    replay();
  });
  const behind = button("Backward", () => go(Math.max(stepOf(figure.state), FORWARD) + 1), true);
  const nudge = button("Nudge", () => {
    const next = (WEIGHTS.indexOf(nudgedIn(figure.state)) + 1) % WEIGHTS.length;
    figure.set({ stage: FORWARD, aside: WEIGHTS[next] });
  });
  /** What can be undone after one more change. @param {State} cause */
  const remembering = (cause) => {
    const { p, earlier } = figure.state;
    return [...earlier, { p, step: stepOf(figure.state), ...cause }].slice(-UNDOS);
  };
  figure.actions.update = () => {
    const { km, fare } = figure.state;
    figure.set({ ...stateAt(FORWARD), p: moved(), earlier: remembering({ ride: [km, fare] }) });
  };
  const update = button("Update", () => figure.actions.update());
  const undo = button("Undo", () => {
    const [{ earlier }, last] = [figure.state, lastChange(figure.state)];
    if (nudgedIn(figure.state)) go(FORWARD);
    else if (!last) figure.advance(-1);
    else figure.set({ ...stateAt(last.step), p: last.p, earlier: earlier.slice(0, -1) });
  });
  const examples = Object.entries(figure.given.presets).map(([label, [km, fare]]) =>
    button(label, () => figure.set({ ...stateAt(0), km, fare, p: start.p, earlier: [] })),
  );
  const hint = html("span", { class: "nn-help" }, "Or drag a weight.");
  figure.side.append(row(behind, ahead, nudge, update, undo, hint));
  figure.panel(...figure.control("stage", "km", "fare"), row(...examples), table.element);
  const drawUpdate = updatePanel(figure);
  figure.network = () => numbers().net;
  figure.valid.p = tame;
  figure.valid.aside = (aside) => [...ASIDES, ...WEIGHTS].includes(aside);
  figure.valid.earlier = (all) =>
    Array.isArray(all) &&
    all.every(
      (each) => tame(each?.p) && Number.isInteger(each.step) && each.step >= 0 && each.step <= WAYS,
    );

  /** What the last draw was asked for, and the step from which the picture is on its way there. */
  let seen = { step: stepOf(start), nudged: "", updated: "", from: stepOf(start), state: "" };
  function replay() {
    seen = { ...seen, step: outset(stepOf(figure.state)), nudged: "", updated: "" };
    figure.redraw();
  }
  figure.addEventListener("follow", replay);

  return (state) => {
    const [{ p, km, fare }, last] = [state, lastChange(state)];
    const [n, step, nudged, by] = [numbers(), stepOf(state), nudgedIn(state), figure.given.nudge];
    const learned = last?.ride?.[0] === km && last?.ride?.[1] === fare && !nudged;
    const before = last && learned ? ride(last.p, km, fare) : undefined;
    const updated = before ? JSON.stringify(before.p) : "";
    if (step !== seen.step || nudged !== seen.nudged || updated !== seen.updated) {
      const from = nudged || updated ? step : Math.min(step, Math.max(seen.step, outset(step)));
      seen = { ...seen, step, nudged, updated, from };
      if (nudged || updated) motion.run(1600);
      else if (from < step) motion.run(600 * (step - from));
      else motion.finish();
    }
    const shown = step - (step - seen.from) * (1 - motion.progress);
    const moves = nudged ? { moves: ripple(n, nudged, by), share: motion.progress } : undefined;
    const now = before ? between(before, n, motion.eased) : n;

    // A phone has room for only one of the two, so there the plot stands in just after a step.
    const { width, height } = picture;
    const both = height >= GRAPH + PLOT;
    const top = both ? height - PLOT : before ? 0 : height;
    const { marks, at } = top
      ? graph({ width, height: top }, now, shown, moves, before)
      : { marks: /** @type {Element[]} */ ([]), at: undefined };
    if (top < height) {
      const plot = missPlot({ top, width, height: height - top }, now, n, before);
      plot.classList.toggle("nn-faint", step > FORWARD && step < SUM);
      marks.push(plot);
    }
    for (const { key, name } of trace(n)) {
      if (!at || !(key in p)) continue;
      const set = (/** @type {number} */ to) => {
        const next = { ...figure.state.p, [key]: Number(to.toFixed(9)) };
        if (!tame(next) || next[key] === figure.state.p[key]) return;
        // Moves of one weight in a row are undone as one.
        const again = lastChange(figure.state)?.dragged === key;
        figure.set(again ? { p: next } : { p: next, earlier: remembering({ dragged: key }) });
      };
      const label = `${name}: ${fixed(p[key])}`;
      picture.handle(key, { at: at[key], size: [54, 32], label, ...scrub(p[key], 0.1, set) });
    }
    let words = sayStep(n, step);
    if (nudged) words = sayNudge(n, nudged, by);
    else if (before)
      words = `${top ? "The purple moves" : "One step"} took y from ${fixed(before.y)} to ${fixed(n.y)}. The loss went from ${lossOf(before.loss)} to ${lossOf(n.loss)}.`;
    picture.show(`The graph from x, through h1 and h2, to y and the loss. ${words}`, marks);
    figure.say(words);

    if (seen.state === JSON.stringify(state) && motion.progress < 1) return;
    seen.state = JSON.stringify(state);
    const next = moved();
    fill(table, n, state.stage);
    drawUpdate(n, tame(next) ? next : undefined);
    enable(behind, step < WAYS);
    enable(undo, step > 0 || Boolean(last));
    enable(update, tame(next));
  };
});
