/** One game of a guesser's, played back a guess at a time. */

import { el } from "../lib/dom.js";
import { figure, t, tc } from "../lib/messages.js";

/** As teach/judge/report.py has it.
 * @typedef {{code: string, turns: {guess: string, bulls: number, cows: number, fitted: boolean, left: number}[]}} ShownGame */

const SECONDS_PER_GUESS = 0.7;

/** `after` appears once the last guess has. @param {ShownGame} game @param {HTMLElement[]} after */
export function playBack({ code, turns }, ...after) {
  const headings = [
    tc("heading of a column", "Guess"),
    t("Bulls"),
    t("Cows"),
    t("Codes that still fit"),
  ];
  const rows = turns.map(({ guess, bulls, cows, fitted, left }, at) =>
    el(
      "tr",
      { class: guess === code && "won" },
      el("th", { scope: "row", translate: "no" }, el("small", {}, `${at + 1} `), guess),
      el("td", {}, String(bulls)),
      el("td", {}, String(cows)),
      el(
        "td",
        {},
        guess === code ? t("Found it!") : figure(left),
        !fitted && el("span", { class: "fine" }, t("Guess did not fit")),
      ),
    ),
  );
  const ending = el("div", { class: "ending" }, ...after);
  for (const [at, each] of [...rows, ending].entries()) {
    each.style.animationDelay = `${at * SECONDS_PER_GUESS}s`;
  }
  return el(
    "div",
    { class: "played-back" },
    el(
      "table",
      {},
      el("caption", {}, t("The hidden number is {number}.", { number: code })),
      el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
      el("tbody", {}, ...rows),
    ),
    ending,
  );
}
