/** How a report reads, the same in the table and on a slip. */
/** @import { Check, Report } from "../workshop/checking.js" */

import { el } from "../lib/dom.js";
import { t, tc, tn } from "../lib/messages.js";

/** @type {Record<string, string>} */
export const STATE_WORDS = {
  pass: tc("a function", "works"),
  fail: tc("a function", "needs a fix"),
  started: tc("a function", "a good start"),
  missing: tc("a function", "not written"),
  unknown: tc("a function", "cannot tell"),
};

/** @type {Record<string, string>} */
const GAME_WORDS = {
  pass: t("The whole game plays properly."),
  fail: t("The game does not play properly yet."),
  unknown: t("The checker could not tell whether the game plays properly."),
};

/** The game's own verdict, or "" where the functions' say it all. @param {Report} report */
export function gameLine({ game, game_first, next }) {
  const matters = game_first || next?.name === "game" || (next && game.status === "pass");
  return (matters && GAME_WORDS[game.status]) || "";
}

/** For a slip. @param {Report} report @param {string[]} functions */
export function summaryOf(report, functions) {
  if (!report.next) return t("Everything works. Well done!");
  if (!report.checked) return t("Python could not read this program, so it could not be checked.");
  if (report.game_first || report.next.name === "game") return gameLine(report);
  if (functions.length === 1) return t("It does not work yet.");
  const count = working(statesOf(report, functions));
  return tn(
    "{count} of the {all} functions works.",
    "{count} of the {all} functions work.",
    count,
    { all: functions.length },
  );
}

/** Each function's state.
 * @param {Report} report @param {string[]} functions */
export const statesOf = (report, functions) =>
  functions.map((name) => {
    const check = report.checks.find((each) => each.name === name);
    return check?.started ? "started" : (check?.status ?? "unknown");
  });

/** @param {string[]} states */
export const working = (states) => states.filter((state) => state === "pass").length;

/** Each state has its own shape, for a printer with no colour. @param {string} state */
export const stateSign = (state) =>
  el("span", { class: "sign", "data-state": state, "aria-hidden": "true" });

/** @param {Pick<Check, "name" | "line">} check */
export function subjectOf({ name, line }) {
  if (name === "file")
    return line
      ? tc("what to work on, after a colon", "line {line}", { line })
      : tc("what to work on, after a colon", "your program");
  return name === "game" ? tc("what to work on, after a colon", "the game") : name;
}
