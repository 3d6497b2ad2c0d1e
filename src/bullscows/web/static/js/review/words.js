/** What is said of one guess, in a review and when it is tried again.
 * @import { Shapes } from "../lib/types.js" */
import { el } from "../lib/dom.js";
import { t, tc, tn } from "../lib/messages.js";

/** @type {Record<string, string>} */
const GRADES = {
  best: tc("a guess's grade", "Best"),
  clever: tc("a guess's grade", "Clever"),
  good: tc("a guess's grade", "Good"),
  hinted: tc("a guess's grade", "Hinted"),
  loose: tc("a guess's grade", "Loose"),
  mistake: tc("a guess's grade", "Mistake"),
  wasted: tc("a guess's grade", "Wasted"),
};

/** The pocket edition has only the light one. @typedef {Shapes["Move"] | Shapes["LightMove"]} AnyMove */

/** @param {AnyMove} move */
export const gradeOf = (move) => ("grade" in move ? move.grade : move.hinted ? "hinted" : "");

/** @param {string} grade */
export const badge = (grade) =>
  grade && el("span", { class: "grade", "data-grade": grade }, GRADES[grade]);

/** What tells a guess that could not be the code from one that was only weak. @param {AnyMove} move */
export function verdictOn(move) {
  if (move.contradicts) return t("It contradicts row {row}.", { row: move.contradicts.row });
  return ["loose", "mistake"].includes(gradeOf(move)) ? t("It fits the scores, but is weak.") : "";
}

/** @param {AnyMove} move */
export function codesLeftBy({ guess, bulls, before, after }) {
  if (bulls === guess.length) return t("It was the code!");
  if (after === before) return t("It ruled out no codes.");
  return tn("It left {left} of {count} code.", "It left {left} of {count} codes.", before, {
    left: after,
  });
}
