/** Keeping the rides and settings: in the browser, and as a file. */
import { button, download, html, row } from "../../kit/dom.js";
import { ownPart } from "../../kit/keeping/own-part.js";
import { asCsv } from "./rides-file.js";
import { SAMPLES } from "./samples.js";

/** @param {import("../../kit/figure.js").Figure} figure */
export function keeping(figure) {
  const settings = Object.keys(figure.controls).filter((key) => key !== "steps");
  const samples = () => Object.values(SAMPLES).map(({ rides }) => rides());
  const warning = "This browser cannot keep these rides. Save them as CSV, under More.";
  const { buttons, notice, clear } = ownPart(figure, ["rides", ...settings], warning, samples);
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
