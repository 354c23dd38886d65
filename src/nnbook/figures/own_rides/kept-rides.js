/** Keeping the rides and settings: in the browser, and as a file. */
import { button, download, html, row } from "../../kit/dom.js";
import { ownPart } from "../../kit/keeping/own-part.js";
import { asCsv } from "./rides-file.js";

/** @param {import("../../kit/figure.js").Figure} figure */
export function keeping(figure) {
  const keys = Object.keys(figure.spec.start).filter((key) => key !== "steps");
  const warning = "This browser cannot keep these rides. Save them as CSV, under More.";
  const { buttons, notice, clear } = ownPart(figure, keys, warning);
  const save = button("Save as CSV", () =>
    download("rides.csv", asCsv(figure.state.rides), "text/csv"),
  );
  const forget = button("Clear stored rides", () => {
    if (confirm("Clear your stored rides and settings? This cannot be undone.")) clear();
  });
  const help = html(
    "p",
    { class: "nn-help" },
    "On the picture, Enter selects the next ride, and Delete removes it. Ctrl+Z undoes.",
  );
  return { buttons, notice, elements: [row(save, forget), help] };
}
