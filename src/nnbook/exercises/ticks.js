/** Whether a tick still stands. One that built on other answers stands only while those are the same. */
import { adler32 } from "../kit/frame/links.js";

/** @import {Stored} from "../kit/keeping/records.js" */

/** What a tick stores as `on`. @param {Stored[]} earlier the answers that it builds on */
export const basisOf = (earlier) =>
  earlier.length
    ? adler32(new TextEncoder().encode(JSON.stringify(earlier.map(({ code }) => code))))
    : undefined;

/** A tick with no `on` stands while those below it do. @param {Stored} answer @param {Stored[]} earlier */
export const stands = ({ passed, on }, earlier) =>
  Boolean(passed) && (on ? on === basisOf(earlier) : earlier.every((each) => each.passed));
