/** @import { Mark, Rules, Step } from "../lib/types.js" */
import { code, peg } from "../board/pieces.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** A reason, with a small peg for each symbol that is marked as in "[R]". A digit is its own name.
 * @param {Rules} rules @param {string} text */
export function withPegs(rules, text) {
  /** @param {string} symbol */
  const drawn = (symbol) =>
    rules.mode === "colours" ? code(rules, symbol) : el("span", { class: "code" }, peg(symbol));
  // A peg keeps the punctuation after it, which could otherwise start a line.
  const parts = text
    .split(/(\[[0-9A-Z]\][\p{Po}\p{Pe}\p{Pf}]*)/u)
    .map((part, at) =>
      at % 2 ? el("span", { class: "unbroken" }, drawn(part[1]), part.slice(3)) : part,
    );
  return el("span", { class: "reason" }, ...parts);
}

/** A step's sentences, with the chain of a supposition under them.
 * @param {Rules} rules @param {Step} step */
export const stepWords = (rules, step) => [
  withPegs(rules, step.text),
  "steps" in step &&
    el("span", { class: "chain" }, ...step.steps.map(({ text }) => withPegs(rules, text))),
];

/** For the button that takes a nudge's notes. @param {Mark[]} notes */
export function noteLabel(notes) {
  if (notes.some(({ note }) => note)) return t("Add to my notes");
  return notes.length === 1 ? t("Remove this note") : t("Remove the unproved notes");
}

/** Mark these rows of a list, counted from 1, and no others. @param {Element} list @param {number[]} rows */
export function lightRows(list, rows) {
  [...list.children].forEach((row, at) => {
    row.toggleAttribute("data-lit", rows.includes(at + 1));
  });
}
