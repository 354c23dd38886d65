/** Reads the answer to an exercise that asks for one number. */

import { readNumber, tidy } from "../kit/typed.js";

const NAME = /^[\p{L} ]*[=≈]/u;
/** Only the units that the questions use: any other word, such as "thousand", may change the number. */
const UNIT = /^\s*\$|(?:\$|dollars?|km|parameters?)\.?$/gi;

/** A number or a fraction such as 1/5, bare or as in "x = 3" and "6 dollars". @param {string} text */
export function readAnswer(text) {
  const parts = tidy(text).replace(NAME, "").replace(UNIT, "").split("/").map(readNumber);
  const [top, bottom = 1] = parts;
  return parts.length > 2 || top === null || !bottom ? null : top / bottom;
}
