import { button, html, output } from "../../kit/dom.js";
import { Picture } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { Player } from "../../kit/player.js";
import { Card } from "./cards.js";
import { drawInside } from "./inside.js";
import { Model, Text } from "./model.js";
import { pasteBox } from "./paste.js";
import { objection } from "./text.js";

/** @import {State} from "../../kit/figure.js" */

/** The most letters that can be typed. */
const TYPED = 24;
/** Milliseconds that a sample stays while the model trains, so that the eye can catch a word. */
const GLANCE = 80;
/** Milliseconds for which a slider must rest before the held-back letters are scored again. */
const REST = 60;
/** The values that choose each rung. */
const CHOICES = [
  { hidden: false },
  { hidden: true, size: "small" },
  { hidden: true, size: "large" },
];

export default liveFigure((figure) => {
  figure.root.classList.add("nn-verbatim"); // it shows the reader's text
  /** @type {import("./model.js").Settings & {text: string}} */
  const given = figure.given;
  const [, small, large] = given.rungs;
  /** The rungs train together. The large one is slow, so it joins when chosen, or past the others' last step. */
  const withLarge = (/** @type {State} */ { size, steps }) =>
    size === "large" || steps > small.steps;
  let text = new Text(given.text, given);
  /** @type {Model[]} */ let models = [];
  function chosen() {
    const { hidden, size } = figure.state;
    return models[hidden ? (size === "large" ? 2 : 1) : 0];
  }
  const player = new Player(figure, ["large", "text"], (state) => {
    const source = state.text || given.text;
    if (source !== text.source) text = new Text(source, given);
    const rungs = given.rungs.filter((rung) => rung !== large || state.large);
    models = rungs.map((rung) => new Model(text, rung, given));
    return /** @type {any[]} */ (models);
  });
  player.lastStep = () => (withLarge(figure.state) ? large : small).steps;
  figure.network = () => (chosen().overflowed ? null : chosen().network());
  figure.toCode = () => ({ text: figure.state.text });
  figure.valid = {
    typed: (value) => typeof value === "string" && value.length <= 2 * TYPED,
    seed: (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 32,
    text: (value) => typeof value === "string" && (!value || !objection(value)),
  };

  const picture = figure.main(new Picture(236, 205));
  const cards = given.rungs.map((rung, k) => new Card(rung, () => figure.set(CHOICES[k])));
  figure.stage.prepend(html("div", { class: "nn-rungs" }, ...cards.map((card) => card.element)));

  const typing = html("input", {
    type: "text",
    maxlength: TYPED,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    dir: "auto",
  });
  const inBox = () => typing.value.toLowerCase().normalize();
  typing.addEventListener("input", () => figure.set({ typed: inBox() }));
  const again = button("Write again", () =>
    figure.set({ seed: (figure.state.seed + 1) % 2 ** 32 }),
  );
  player.buttons.append(again);
  figure.side.append(
    ...player.elements,
    html("label", { class: "nn-native nn-typing" }, "type here", typing),
  );
  figure.more.append(...figure.control("size", "hidden"));
  const showText = pasteBox(figure);

  let [drawn, timer] = [-Infinity, 0];
  /** The rungs whose score is out of date, the oldest score first. */
  const unscored = () =>
    models
      .filter((model) => model.scored.steps !== model.steps)
      .sort((a, b) => a.scored.steps - b.scored.steps);

  /** Scoring a rung costs about as much as a redraw, so each has a task of its own. */
  function scoreNext() {
    unscored()[0]?.score();
    sayScores();
    if (unscored().length && !player.running) timer = window.setTimeout(scoreNext);
  }

  /** Until a new score is ready the last one stays, which is still true of the step that it names. */
  function sayScores() {
    const model = chosen();
    figure.busy(sayScores, unscored().length > 0);
    for (const [k, card] of cards.entries()) card.showScore(models[k]);
    if (model.overflowed)
      return figure.say("On this text the loss blew up. Try a more varied one.");
    if (model.scored.steps < 0) model.score();
    const parameters = model.net.reduce((sum, { W, b }) => sum + W.length + b.length, 0);
    const stranger = [...figure.state.typed].find((letter) => !text.places.has(letter));
    figure.say(
      `After ${count(model.scored.steps, "step")}, its ${fixed(parameters)} parameters guess `,
      output("accuracy", fixed(100 * model.scored.share, 0)),
      ` per cent of ${fixed(text.held)} held-back letters right.`,
      stranger ? ` It skips “${stranger}”, which its text lacks.` : "",
    );
  }

  return (state) => {
    const { typed, seed } = state;
    const before = models;
    player.follow({ ...state, large: withLarge(state) });
    if (before.length && models !== before) {
      // Making the rungs anew is work enough for one task, so drawing them gets the next.
      figure.busy(sayScores, true);
      clearTimeout(timer);
      timer = window.setTimeout(figure.redraw);
      return;
    }
    if (player.running && performance.now() - drawn < GLANCE) return;
    drawn = performance.now();
    showText(state.text);
    if (inBox() !== typed) typing.value = typed;
    const model = chosen();
    for (const [k, card] of cards.entries())
      card.write(models[k], models[k] === model, typed, seed);
    if (model.overflowed) picture.show("No network.", []);
    else
      drawInside(picture, model, model.context(typed), (codes) =>
        figure.set({ typed: text.decode(codes) }),
      );
    sayScores();
    clearTimeout(timer);
    if (unscored().length) timer = window.setTimeout(scoreNext, player.running ? 0 : REST);
  };
});
