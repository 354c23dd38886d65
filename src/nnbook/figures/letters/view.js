import { button, html, output, update } from "../../kit/dom.js";
import { Picture } from "../../kit/drawing/picture.js";
import { liveFigure } from "../../kit/figure.js";
import { count, fixed } from "../../kit/format.js";
import { Player } from "../../kit/player.js";
import { copy } from "../../kit/twin/nn.js";
import { drawInside } from "./inside.js";
import { Model, Text } from "./model.js";
import { pasteBox } from "./paste.js";
import { objection } from "./text.js";

/** The letters that it writes, and the most that can be typed. */
const [WRITTEN, TYPED] = [200, 24];
/** Milliseconds that a sample stays while the model trains, so that the eye can catch a word. */
const GLANCE = 80;
/** Milliseconds for which a slider must rest before the held-back letters are scored again. */
const REST = 60;

/** Marks each word that the text holds too. @param {string} typed @param {string} written @param {Set<string>} words */
function marked(typed, written, words) {
  const begun = typed.split(" ").pop();
  return written.split(/( )/).map((part, i) => {
    const word = i ? part : begun + part;
    return html("span", { class: word.length > 1 && words.has(word) && "nn-word" }, part);
  });
}

export default liveFigure((figure) => {
  figure.root.classList.add("nn-verbatim"); // it shows the reader's text
  const { given } = figure;
  let text = new Text(given.text, given);
  /** @type {Model} */ let model;
  const player = new Player(figure, ["hidden", "text"], (state) => {
    const source = state.text || given.text;
    if (source !== text.source) text = new Text(source, given);
    model = new Model(text, state.hidden, given);
    return [/** @type {any} */ (model)];
  });
  figure.network = () => (model.overflowed ? null : copy(model.net));
  figure.valid = {
    typed: (value) => typeof value === "string" && value.length <= 2 * TYPED,
    seed: (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 32,
    text: (value) => typeof value === "string" && (!value || !objection(value)),
  };

  const picture = figure.main(new Picture(282, 225));
  const [start, sample] = [html("b"), output("sample")];
  figure.stage.prepend(html("div", { class: "nn-written", dir: "auto" }, start, sample));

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
  figure.more.append(...figure.control("hidden"));
  const showText = pasteBox(figure);

  /** @param {string} typed */
  function sayScore(typed) {
    const parameters = model.net.reduce((sum, { W, b }) => sum + W.length + b.length, 0);
    const stranger = [...typed].find((letter) => !text.places.has(letter));
    figure.say(
      `After ${count(model.steps, "step")}, its ${fixed(parameters)} parameters guess `,
      output("accuracy", fixed(100 * model.accuracy(), 0)),
      ` per cent of ${fixed(text.examples - text.split)} held-back letters.`,
      stranger ? ` It skips “${stranger}”, which its text lacks.` : "",
    );
    figure.busy(sayScore, false);
  }

  let [drawn, timer] = [-Infinity, 0];
  return (state) => {
    const { typed, seed } = state;
    player.follow(state);
    if (player.running && performance.now() - drawn < GLANCE) return;
    drawn = performance.now();
    clearTimeout(timer);
    figure.busy(sayScore, false);
    showText(state.text);
    if (inBox() !== typed) typing.value = typed;
    const known = text.decode(text.encode(typed));
    start.textContent = known;
    if (model.overflowed) {
      sample.replaceChildren();
      picture.show("No network.", []);
      return figure.say("On this text the loss blew up. Try a more varied one.");
    }
    update(sample, marked(known, model.write(typed, WRITTEN, seed), text.words));
    drawInside(picture, model, model.context(typed), (codes) =>
      figure.set({ typed: text.decode(codes) }),
    );
    if (model.scored || player.running || !figure.result.hasChildNodes()) return sayScore(typed);
    // Scoring costs about as much as all the rest. Until then the last sentence stays, which is
    // still true of the step that it names.
    figure.busy(sayScore, true);
    timer = window.setTimeout(sayScore, REST, typed);
  };
});
