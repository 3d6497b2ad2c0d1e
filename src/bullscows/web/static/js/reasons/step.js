/** @import { Mark, Step } from "../lib/types.js" */
import { el } from "../lib/dom.js";

/** A step's sentence, with the chain of a supposition under it. @param {Step} step */
export const stepWords = (step) => [
  el("span", {}, step.text),
  "steps" in step &&
    el("span", { class: "chain" }, ...step.steps.map(({ text }) => el("span", {}, text))),
];

/** For the button that takes a nudge's notes. @param {Mark[]} notes */
export function noteLabel(notes) {
  if (notes.some(({ note }) => note)) return "Add to my notes";
  return notes.length === 1 ? "Remove this note" : "Remove the unproved notes";
}

/** Mark these rows of a list, counted from 1, and no others. @param {Element} list @param {number[]} rows */
export function lightRows(list, rows) {
  [...list.children].forEach((row, at) => {
    row.toggleAttribute("data-lit", rows.includes(at + 1));
  });
}
