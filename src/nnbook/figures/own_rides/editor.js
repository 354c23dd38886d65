/** The rides as a table to type in, a page at a time. It turns to the ride selected on the picture. */

import { button, enable, html, row } from "../../kit/dom.js";
import { Table } from "../../kit/table.js";
import { readNumber } from "../../kit/typed.js";
import { MAX_MAGNITUDE, MAX_ROWS } from "./csv/read.js";
import { keeping } from "./kept-rides.js";
import { readAs, write } from "./written.js";

/** @import {Rides} from "./data.js" */

const PAGE = 5;

/** @param {import("../../kit/figure.js").Figure} figure @param {import("./cloud.js").Cloud} cloud */
export function editor(figure, cloud) {
  const table = new Table("The rides");
  const notice = html("p", { class: "nn-notice", role: "status" });
  const own = keeping(figure);
  let first = 0;
  /** The rides that the table shows. @type {Rides | undefined} */
  let shown;

  /** @param {Rides} rides @param {"x" | "y"} column @param {number} k */
  function cell(rides, column, k) {
    const i = column === "x" ? 0 : 1;
    const [how, now] = [rides.written?.[i], rides[column][k]];
    const input = html("input", {
      type: "text",
      value: how ? write(now, how) : now,
      "aria-label": `${rides.names[i]} of ride ${k + 1}`,
    });
    input.addEventListener("focus", () => cloud.choose(k));
    input.addEventListener("change", () => {
      const value = how ? readAs(input.value, how) : readNumber(input.value);
      const unclear = /^\s*[-−]?[1-9]\d{0,2},\d{3}\s*$/.test(input.value);
      const good = value !== null && Math.abs(value) <= MAX_MAGNITUDE && !unclear;
      const cause = how
        ? `is not written like ${write(now, how)}`
        : unclear
          ? "could be thousands or decimals. Write it without a comma"
          : "is not a number that fits here";
      input.ariaInvalid = String(!good);
      notice.textContent = good ? "" : `“${input.value}” ${cause}. Ride ${k + 1} stays as it was.`;
      // The table already shows this change, and redrawing it would take the focus away.
      if (good) shown = cloud.edit({ [column]: figure.state.rides[column].with(k, value) }, k);
    });
    return input;
  }

  /** @param {number} k */
  function remover(k) {
    const element = button("×", () => {
      cloud.remove(k);
      add.focus();
    });
    element.ariaLabel = `Remove ride ${k + 1}`;
    return element;
  }

  const turn = (/** @type {number} */ by) => () => {
    cloud.choose(-1);
    first += by;
    shown = undefined;
    figure.redraw();
  };
  const [earlier, later] = [button("Earlier", turn(-PAGE)), button("Later", turn(PAGE))];
  const add = button("Add a ride", () => {
    const { x, y } = figure.state.rides;
    cloud.edit({ x: [...x, (x.at(-1) ?? 0) + 1], y: [...y, y.at(-1) ?? 0] }, x.length);
  });
  const remove = button("Delete ride", () => cloud.remove(cloud.chosen));

  /** @param {Rides} rides */
  function fill(rides) {
    shown = rides;
    const total = rides.x.length;
    first = Math.max(0, Math.min(first, PAGE * Math.floor((total - 1) / PAGE)));
    const page = rides.x.slice(first, first + PAGE).map((_, i) => first + i);
    table.table.replaceChildren(); // the new inputs have listeners of their own
    table.show(
      ["ride", ...rides.names, "remove"],
      page.map((k) => [String(k + 1), cell(rides, "x", k), cell(rides, "y", k), remover(k)]),
    );
    notice.textContent = "";
    enable(earlier, first > 0);
    enable(later, first + PAGE < total);
    enable(add, total < MAX_ROWS);
  }

  /** @param {Rides} rides */
  function show(rides) {
    const { chosen } = cloud;
    const page = chosen - (chosen % PAGE);
    if (chosen >= 0 && page !== first) [first, shown] = [page, undefined];
    if (rides !== shown) fill(rides);
    for (const [i, line] of [...table.table.tBodies[0].rows].entries()) {
      line.className = first + i === chosen ? "nn-now" : "";
      line.ariaCurrent = String(first + i === chosen);
    }
    enable(remove, chosen >= 0);
  }

  return {
    buttons: [...own.buttons, remove],
    notice: own.notice,
    elements: [table.element, row(add, earlier, later), notice, ...own.elements],
    show,
  };
}
