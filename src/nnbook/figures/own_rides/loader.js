/** Taking rides from a file or from pasted text. Whatever goes wrong, the present rides stay. */

import { button, html, row } from "../../kit/dom.js";
import { field, menu, offer, WORDS } from "./choices.js";
import { checkSize, decode, pickRides, ReadError, readTable } from "./csv/read.js";
import { garbled, newsOf } from "./news.js";
import { preview } from "./preview.js";

/**
 * @import {Rides} from "./data.js"
 * @typedef {ReturnType<typeof pickRides> extends Generator<void, infer R> ? R : never} Picked
 *
 * @typedef {object} Reading One way to read a file, as far as it got. Never changed in place.
 * @property {Uint8Array | string} source A file's bytes, or pasted text.
 * @property {import("./csv/read.js").Choices & {encoding?: string}} choices
 * @property {(number | undefined)[]} pair The columns for x and y.
 * @property {string} [text] Readings share it, since it may be large.
 * @property {import("./csv/read.js").Table} [table]
 * @property {Picked} [picked] Only while its rides are the ones on show.
 */

const READING = "Reading…";
/** So many readings of a file are remembered, for Undo to come back to. */
const REMEMBERED = 30;

/** @param {unknown[]} a @param {unknown[]} b */
const alike = (a, b) => a.length === b.length && a.every((each, k) => each === b[k]);

/** @param {import("../../kit/figure.js").Figure} figure */
export function loader(figure) {
  const file = html("input", { type: "file", accept: ".csv,.tsv,.txt,.dat,.data,text/*" });
  const pasted = html("textarea", { rows: 3, spellcheck: "false" });
  const menus = [html("select"), html("select")];
  const holds = [menu("holds"), menu("holds")];
  const columns = html(
    "div",
    { class: "nn-columns" },
    field("Column for x", menus[0]),
    field("Column to predict", menus[1]),
    field("x holds", holds[0]),
    field("y holds", holds[1]),
  );
  const notice = html("output", { name: "load", class: "nn-notice" });
  /** The buttons that answer the notice. */
  const answers = row();
  const rows = preview(choose);
  /** What the menus and the preview show. @type {Reading} */
  let now;
  /** The readings of this file that gave rides. @type {Reading[]} */
  let past = [];
  /** The rides that `now` was last checked against. @type {Rides | undefined} */
  let seen;
  let latest = 0;

  /** @param {string} words @param {Node[]} buttons */
  function say(words, ...buttons) {
    notice.value = words;
    if (answers.contains(document.activeElement)) menus[0].focus({ preventScroll: true });
    answers.replaceChildren(...buttons);
  }

  function putAway() {
    latest++;
    columns.hidden = rows.element.hidden = true;
    say("");
  }

  /** @param {Reading} reading */
  function show(reading) {
    now = reading;
    const { table, pair, choices } = now;
    const all = [...(table?.columns ?? []), ...(table?.unused ?? [])];
    menus.forEach((select, i) => {
      const index = pair[i];
      offer(select, [["", "choose…"], ...all.map(({ index, name }) => [index, name])]);
      select.value = String(index ?? "");
      holds[i].value = choices.holds?.[index ?? -1] ?? "";
      holds[i].disabled = index === undefined;
    });
    columns.hidden = all.length < 2 || Boolean(table?.layout.doubt);
    rows.show(now);
  }

  /** @type {import("./choices.js").Choose} */
  function choose(option, value, key) {
    const old = /** @type {Record<string, any>} */ (now.choices);
    const choices = {
      ...old,
      [option]: key === undefined ? value : { ...old[option], [key]: value },
    };
    // Another separator makes other columns, so what was said of the old ones goes.
    const fresh = option === "separator" && {
      choices: { ...choices, holds: {}, codes: {} },
      pair: [],
    };
    const text = option === "encoding" ? undefined : now.text;
    attempt({ source: now.source, text, pair: now.pair, choices, ...fresh });
  }

  /** Reads, and lets the page breathe. A newer reading ends it. @param {Reading} reading */
  async function attempt(reading) {
    const mine = ++latest;
    now = { ...reading, picked: undefined };
    seen = figure.state.rides;
    say(READING);
    try {
      let since = performance.now();
      for (const urgent of read()) {
        if (!urgent && performance.now() - since < 15) continue;
        await new Promise((resume) => setTimeout(resume));
        since = performance.now();
        if (mine !== latest || figure.signal.aborted) return;
      }
    } catch (error) {
      show(now);
      refuse(error, garbled(now.table));
    }
  }

  /** @param {unknown} error @param {string} [remark] */
  function refuse(error, remark = "") {
    if (!(error instanceof ReadError || error instanceof DOMException)) throw error;
    const question = error instanceof ReadError ? error.question : undefined;
    const buttons = question?.values.map((value, i) =>
      button(question.labels?.[i] ?? WORDS[question.option][value], () =>
        choose(question.option, value, question.column),
      ),
    );
    say(`${error.message} The rides are unchanged. ${remark}`.trim(), ...(buttons ?? []));
  }

  /** Takes `now` as far as it goes. Yields true where the page has to draw. */
  function* read() {
    const { source, choices } = now;
    if (!now.table) {
      const text =
        now.text ?? (typeof source === "string" ? source : decode(source, choices.encoding));
      yield true; // decoding a large file has just taken its share of time
      const table = yield* readTable(text, choices);
      const all = [...table.columns, ...table.unused];
      const plain = all.filter((column) => column.plain);
      const two = [table.columns, plain, all.toSorted((a, b) => a.index - b.index)].find(
        (some) => some.length === 2,
      );
      const kept = (/** @type {number} */ i) => all.find(({ index }) => index === now.pair[i]);
      now = { ...now, text, table, pair: [0, 1].map((i) => (kept(i) ?? two?.[i])?.index) };
    }
    const [table, [across, up]] = [
      /** @type {import("./csv/read.js").Table} */ (now.table),
      now.pair,
    ];
    if (table.trouble) throw table.trouble;
    if (across === undefined || up === undefined || across === up) {
      show(now);
      return say(
        `There are ${table.columns.length} columns of numbers. Choose two different ones. ${garbled(table)}`.trim(),
      );
    }
    const picked = yield* pickRides(table, across, up);
    yield true;
    const news = newsOf(table, [across, up], picked, choose);
    yield true; // the figure's first look at many rides is a task of its own
    const { x, y, names, written } = picked;
    seen = { x, y, names, ...(written.some(Boolean) && { written }) };
    show({ ...now, picked });
    past = [...past, now].slice(-REMEMBERED);
    say(...news);
    figure.dispatchEvent(new Event("restart"));
    figure.set({ rides: seen, steps: 0 });
  }

  /** Keeps the menus and the preview true of the rides, when Undo, an edit or another tab changes those. */
  function follow() {
    /** @type {Rides} */
    const rides = figure.state.rides;
    if (rides === seen || !now) return;
    seen = rides;
    if (notice.value === READING) return;
    const named = past.filter(({ picked }) => picked && alike(picked.names, rides.names));
    const exact = named.findLast(
      ({ picked }) =>
        picked &&
        alike(picked.x, rides.x) &&
        alike(picked.y, rides.y) &&
        JSON.stringify(picked.written) === JSON.stringify(rides.written ?? [null, null]),
    );
    if (exact?.table && exact.picked) {
      show(exact);
      say(...newsOf(exact.table, exact.pair.map(Number), exact.picked, choose));
    } else if (past.length && !columns.hidden) {
      const edited = named.find(({ table }) => table === now.table) ?? named.at(-1);
      const words = `The rides on show ${edited ? "have changed since they were read" : "are not"} from this table.`;
      // A drag changes the rides in every frame, and this is said once.
      if (notice.value === words && alike(now.pair, edited?.pair ?? [])) return;
      show({ ...(edited ?? { ...now, pair: [] }), picked: undefined });
      say(
        words,
        button("Read the table again", () => attempt(edited ?? past[past.length - 1])),
      );
    }
  }

  /** @param {number} size @param {() => Promise<Uint8Array> | string} fetch */
  async function open(size, fetch) {
    putAway();
    const mine = latest;
    say(READING);
    try {
      checkSize(size);
      const source = await fetch();
      if (mine !== latest) return;
      past = [];
      await attempt({ source, choices: { pasted: typeof source === "string" }, pair: [] });
    } catch (error) {
      refuse(error);
    }
  }

  file.addEventListener("click", () => {
    file.value = ""; // so that a mended file of the same name loads again
  });
  /** @param {File} [chosen] */
  const openFile = (chosen) =>
    chosen && open(chosen.size, async () => new Uint8Array(await chosen.arrayBuffer()));
  file.addEventListener("change", () => openFile(file.files?.[0]));
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    figure.root.addEventListener(type, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation(); // a notebook has its own use for dropped files
      if (type === "dragover") return;
      file.value = "";
      await openFile(event.dataTransfer.files[0]);
      notice.scrollIntoView({ block: "nearest" });
    });
  }
  menus.forEach((select, i) => {
    select.addEventListener("change", () =>
      attempt({ ...now, pair: menus.map(({ value }) => (value ? Number(value) : undefined)) }),
    );
    holds[i].addEventListener("change", () =>
      choose("holds", holds[i].value || undefined, now.pair[i]),
    );
  });
  figure.addEventListener("draw", follow);
  figure.addEventListener("sample", putAway);
  figure.addEventListener("restore", () => {
    if (!past.length) return putAway(); // nothing of this file is among the rides
    // A reading that is under way would replace the rides that are being brought back.
    // The notice goes too, and the next draw says what is true of those rides.
    latest++;
    seen = undefined;
    say("");
  });
  putAway();
  const paste = () => open(pasted.value.length, () => pasted.value);
  return [
    field("Open a CSV file, or drop one", file),
    field("Or paste from a spreadsheet", pasted),
    row(button("Use the pasted rides", paste)),
    columns,
    notice,
    answers,
    rows.element,
  ];
}
