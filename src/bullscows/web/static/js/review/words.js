/** What is said of one guess, in a review and when it is tried again.
 * @import { Shapes } from "../lib/types.js" */
import { el } from "../lib/dom.js";

/** The pocket edition has only the light one. @typedef {Shapes["Move"] | Shapes["LightMove"]} AnyMove */

/** @param {AnyMove} move */
export const gradeOf = (move) => ("grade" in move ? move.grade : move.hinted ? "hinted" : "");

/** @param {string} grade */
export const badge = (grade) => grade && el("span", { class: "grade", "data-grade": grade }, grade);

/** What tells a guess that could not be the code from one that was only weak. @param {AnyMove} move */
export function verdictOn(move) {
  if (move.contradicts) return `It contradicts row ${move.contradicts.row}.`;
  return ["loose", "mistake"].includes(gradeOf(move)) ? "It fits the scores, but is weak." : "";
}

/** @param {AnyMove} move */
export function codesLeftBy({ guess, bulls, before, after }) {
  if (bulls === guess.length) return "It was the code!";
  const [was, now] = [before, after].map((count) => count.toLocaleString("en-GB"));
  return after < before ? `It left ${now} of ${was} codes.` : "It ruled out no codes.";
}
