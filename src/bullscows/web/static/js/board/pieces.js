/** @import { Row, Rules, Score } from "../lib/types.js" */
import { el, spoken } from "../lib/dom.js";
import { codeWords, HAS_SHORT_SCORES, scoreWords, shortScore } from "../lib/words.js";

/** A digit's tile, or a colour's peg with its letter. With no symbol, an empty place. */
export const peg = (symbol = "") =>
  el("span", { class: /[A-Z]/.test(symbol) ? "peg colour" : "peg", "data-symbol": symbol }, symbol);

/** @param {Rules} rules @param {string} text */
export function code(rules, text) {
  const pegs = el("span", { class: "pegs", "aria-hidden": "true" }, ...[...text].map(peg));
  return el("span", { class: "code" }, pegs, spoken(codeWords(rules, text)));
}

/** Studs first and then rings, so that their order gives nothing away.
 * @param {number} length @param {Score} [score] */
export function marks(length, { bulls, cows } = { bulls: 0, cows: 0 }) {
  const kinds = Array.from({ length }, (_, at) =>
    at < bulls ? "bull" : at < bulls + cows ? "cow" : "blank",
  );
  const drawn = kinds.map((kind) => el("span", { class: `mark ${kind}` }));
  return el("span", { class: "marks", "aria-hidden": "true" }, ...drawn);
}

/** A score in the language's own notation. With no score, the room for one. @param {Score} [score] */
export const notation = (score) =>
  el(
    "span",
    { class: "notation", "aria-hidden": "true", translate: "no" },
    score && shortScore(score),
  );

/** A guess and its score, outside a board. @param {Rules} rules @param {Row} row */
export const scored = (rules, row) =>
  el(
    "span",
    { class: "scored" },
    code(rules, row.guess),
    marks(rules.length, row),
    HAS_SHORT_SCORES && notation(row),
    spoken(`: ${scoreWords(row)}`),
  );

/** A bar whose length is a share of the room it has. @param {number} share */
export function bar(share) {
  const made = el("span", { class: share ? "bar" : "bar empty" });
  made.style.setProperty("--share", String(share));
  return made;
}
