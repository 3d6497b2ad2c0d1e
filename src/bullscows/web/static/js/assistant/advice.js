/** Drawing the assistant's answers. @import { Rules, Shapes } from "../lib/types.js" */
import { code } from "../board/pieces.js";
import { button, el } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { scoreWords } from "../lib/words.js";

/**
 * @typedef {Shapes["Advice"]} Advice
 * @typedef {Shapes["Clash"]} Clash
 * @typedef {Shapes["Correction"]} Correction
 */

/** @param {Rules} rules @param {Advice} advice */
export function suggestion(rules, { solved, remaining, guess, summary, codes }) {
  const listed = codes.map((text) => el("li", {}, code(rules, text)));
  return [
    el(
      "h2",
      {},
      solved
        ? t("Solved")
        : remaining === 1
          ? tc("a heading, above the only code that fits", "It must be")
          : t("Try this"),
    ),
    el("p", { class: "suggestion" }, code(rules, guess)),
    el("p", {}, summary),
    listed.length > 1 && el("ul", { class: "codes", "aria-label": t("Codes that fit") }, ...listed),
  ];
}

/**
 * The nearest correction of each row is on show, and the rest unfold.
 * @param {Clash} clash @param {(chosen: Correction) => void} mend
 */
export function conflict({ fault, corrections, remedy }, mend) {
  const nearest = corrections.filter((each, at) => each.row !== corrections[at - 1]?.row);
  const others = corrections.filter((each) => !nearest.includes(each));
  /** @param {Correction[]} some */
  const buttons = (some) =>
    el("div", { class: "fixes" }, ...some.map((each) => fixButton(each, mend)));
  return [
    el("h2", {}, t("These scores cannot all be right")),
    el("p", {}, fault),
    corrections.length ? buttons(nearest) : el("p", {}, remedy),
    others.length > 0 &&
      el("details", {}, el("summary", {}, t("Other ways to mend it")), buttons(others)),
  ];
}

export const thinking = () => [
  el("h2", {}, t("Thinking…")),
  el("progress", { "aria-label": t("Thinking…") }),
];

/** What the real code shows. @param {Correction[]} wrong @param {(chosen: Correction) => void} mend */
export function verdict(wrong, mend) {
  if (!wrong.length) return [t("Every row was scored correctly.")];
  return wrong.flatMap((each) => [el("p", {}, each.text), fixButton(each, mend)]);
}

/** @param {Correction} correction @param {(chosen: Correction) => void} mend */
const fixButton = (correction, mend) =>
  button(
    t("Change row {row} to {score}", { row: correction.row, score: scoreWords(correction) }),
    () => mend(correction),
  );
