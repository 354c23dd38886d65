/** The reader's answers, by the name of the exercise. */
import { shelf } from "../kit/keeping/records.js";

export const answers = shelf("answer", 1);

/** The window's event after an answer was kept. */
export const CHANGED = "nn-answer";
