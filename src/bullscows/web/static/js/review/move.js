/** One guess of a review, which unfolds.
 * @import { Rules, Score, Shapes } from "../lib/types.js" @import { Child } from "../lib/dom.js" @import { AnyMove } from "./words.js" */
import { bar, code, marks, scored } from "../board/pieces.js";
import { el, spoken } from "../lib/dom.js";
import { figure, LOCALE, sentences, t, tc, tn } from "../lib/messages.js";
import { scoreWords } from "../lib/words.js";
import { badge, codesLeftBy, gradeOf, verdictOn } from "./words.js";

/** @typedef {Shapes["Move"]} Move */

/** @param {Rules} rules @param {AnyMove[]} moves @param {number} row from 1
 * @param {boolean} isCostliest @param {Child} tryAgain */
export function moveDetails(rules, moves, row, isCostliest, tryAgain) {
  const move = moves[row - 1];
  const isGraded = "grade" in move;
  const isWon = move.bulls === rules.length;
  const remarks = [
    isCostliest && el("strong", {}, t("The costliest guess."), " "),
    verdictOn(move),
  ];
  return el(
    "details",
    { class: "move" },
    el(
      "summary",
      {},
      el("span", { class: "fine number" }, String(row)),
      scored(rules, move),
      badge(gradeOf(move)) ||
        (!isWon &&
          el(
            "span",
            { class: "fine left" },
            tc("how many codes", "{number} left", { number: move.after }),
          )),
      remarks.some(Boolean) && el("span", { class: "fine verdict" }, ...remarks),
    ),
    el(
      "div",
      {},
      el("p", {}, isGraded ? move.comment : codesLeftBy(move)),
      move.contradicts && clashTable(rules, moves, move.guess, move.contradicts),
      tryAgain,
      codeList(rules, t("Codes that fitted before it"), moves[row - 2]?.codes ?? []),
      !isWon && move.after < move.before && codeList(rules, t("Codes left after it"), move.codes),
      isGraded && figures(rules, move),
      isGraded && move.before > 1 && splitTable(rules, move),
    ),
  );
}

/** @param {Rules} rules @param {AnyMove[]} moves @param {string} guess @param {Shapes["Misfit"]} clash */
function clashTable(rules, moves, guess, clash) {
  const earlier = moves[clash.row - 1];
  return el(
    "dl",
    { class: "clash" },
    entry(tc("over a score", "Row {row} scored", { row: clash.row }), scored(rules, earlier)),
    entry(
      tc("over a score", "If {guess} were the code", { guess }),
      scored(rules, { ...clash, guess: earlier.guess }),
    ),
  );
}

/** @param {Rules} rules @param {string} heading @param {string[]} codes */
const codeList = (rules, heading, codes) =>
  codes.length > 0 &&
  el(
    "div",
    { class: "codes-left" },
    el("p", { class: "fine" }, heading),
    el("ul", { "aria-label": heading }, ...codes.map((each) => el("li", {}, code(rules, each)))),
  );

/** @param {string} name @param {Child} value */
const entry = (name, value) => el("div", {}, el("dt", {}, name), el("dd", {}, value));

/** @param {Rules} rules @param {Move} move */
function figures(rules, move) {
  /** @param {string} number */
  const about = (number) => (move.exact ? number : t("about {number}", { number }));
  const luck = move.luck.toLocaleString(LOCALE, {
    signDisplay: "exceptZero",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return el(
    "dl",
    {},
    entry(t("Codes left"), `${figure(move.before)} → ${figure(move.after)}`),
    entry(move.exact ? t("A best guess") : t("Best guess found"), code(rules, move.best)),
    entry(t("Cost, in guesses"), about(figure(move.cost, 2))),
    entry(t("Luck, in guesses"), about(luck)),
  );
}

/** How many codes would have given each score, for the guess and for a best one.
 * @param {Rules} rules @param {Move} move */
function splitTable(rules, move) {
  const splits = move.best === move.guess ? [move.split] : [move.split, move.best_split];
  const most = Math.max(...splits.flat().map((part) => part.codes));
  /** @param {Score} one @param {Score} other */
  const compare = (one, other) => one.bulls - other.bulls || one.cows - other.cows;
  const parts = splits.flat().sort(compare);
  const scores = parts.filter((part, at) => !at || compare(part, parts[at - 1]));
  const lines = scores.map((score) => {
    const [words, got] = [scoreWords(score), !compare(score, move)];
    const cells = splits.map((split) => {
      const codes = split.find((part) => !compare(part, score))?.codes ?? 0;
      return el(
        "td",
        {},
        el("div", {}, codes > 0 && bar(codes / most), codes ? figure(codes) : "0"),
      );
    });
    const name = el(
      "th",
      { scope: "row" },
      marks(rules.length, score),
      spoken(got ? t("{score}, the score it got", { score: words }) : words),
    );
    return el("tr", { class: got && "got" }, name, ...cells);
  });
  const headings = [
    tc("a column", "Score"),
    t("Played: {guess}", { guess: move.guess }),
    t("Best: {guess}", { guess: move.best }),
  ].slice(0, splits.length + 1);
  return el(
    "table",
    { class: "split" },
    el(
      "caption",
      {},
      sentences(
        tn("How the guess split {count} code.", "How the guess split {count} codes.", move.before),
        t("Many small parts are better. The score it got is in the box."),
      ),
    ),
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...lines),
  );
}
