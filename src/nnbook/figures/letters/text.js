/** From whatever was pasted to a text that the network can train on. */
import { count, fixed } from "../../kit/format.js";

/** The fewest letters, the most characters that are read, and the largest alphabet. */
export const [SHORTEST, LONGEST, MOST_LETTERS] = [200, 100_000, 120];

/** In the order of Python's `sorted`. @param {string} text */
export const alphabetOf = (text) =>
  [...new Set(text)].sort((a, b) => Number(a.codePointAt(0)) - Number(b.codePointAt(0)));

/** Small letters of any script, and single spaces for all else. @param {string} raw */
export const plain = (raw) =>
  raw
    .toLowerCase()
    .normalize()
    .replace(/['’\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/[^\p{L}\p{M}]+/gu, " ");

/** Why the network cannot train on a plain text, or "" if it can. @param {string} text */
export function objection(text) {
  const [length, kinds] = [[...text].length, new Set(text).size];
  if (length < SHORTEST)
    return `This text has ${count(length, "letter")}, spaces included. Training needs at least ${SHORTEST}.`;
  if (text.length > LONGEST) return `Training takes at most ${fixed(LONGEST)} letters.`;
  if (kinds < 2) return "This text repeats one letter, so there is nothing to guess.";
  if (kinds > MOST_LETTERS)
    return `This text has ${fixed(kinds)} different letters, and the limit is ${MOST_LETTERS}. Each needs its own inputs and its own score, so with more the network would train too slowly in a page. Scripts with a sign for each syllable or word have too many.`;
  return "";
}

/** @param {string} raw @returns {{text: string, message: string}} no text if it will not do */
export function prepare(raw) {
  const text = plain(raw.slice(0, LONGEST))
    .slice(0, LONGEST)
    .replace(/\p{Cs}$/u, "")
    .trim();
  const refusal = objection(text);
  if (refusal) return { text: "", message: refusal };
  const length = [...text].length;
  const parts = [`Your text has ${fixed(length)} letters, of ${new Set(text).size} kinds.`];
  const signs = raw.slice(0, LONGEST).match(/[^\p{L}\p{M}\s\p{Cf}]/gu)?.length;
  if (signs)
    parts.push(
      `It reads only letters, so it drops ${count(signs, "digit or sign", "digits and signs")}.`,
    );
  if (raw.length > LONGEST) parts.push(`Only its first ${fixed(LONGEST)} characters are used.`);
  if (length < 5000) parts.push("That is short, so expect it to be learnt by heart.");
  return { text, message: parts.join(" ") };
}
