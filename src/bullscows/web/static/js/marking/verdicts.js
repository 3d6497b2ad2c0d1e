/** How a report reads, the same in the table and on a slip. */
/** @import { Check, Report } from "../workshop/checking.js" */
import { el } from "../lib/dom.js";

/** @type {Record<string, string>} */
export const STATE_WORDS = {
  pass: "works",
  fail: "needs a fix",
  started: "a good start",
  missing: "not written",
  unknown: "cannot tell",
};

/** @type {Record<string, string>} */
const GAME_WORDS = {
  pass: "The whole game plays properly.",
  fail: "The game does not play properly yet.",
  unknown: "The checker could not tell whether the game plays properly.",
};

/** The game's own verdict, or "" where the functions' say it all. @param {Report} report */
export function gameLine({ game, game_first, next }) {
  const matters = game_first || next?.name === "game" || (next && game.status === "pass");
  return (matters && GAME_WORDS[game.status]) || "";
}

/** For a slip. @param {Report} report @param {string[]} functions */
export function summaryOf(report, functions) {
  if (!report.next) return "Everything works. Well done!";
  if (!report.checked) return "Python could not read this program, so it could not be checked.";
  if (report.game_first || report.next.name === "game") return gameLine(report);
  if (functions.length === 1) return "It does not work yet.";
  const count = working(statesOf(report, functions));
  return count === 1
    ? `1 of the ${functions.length} functions works.`
    : `${count} of the ${functions.length} functions work.`;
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
  if (name === "file") return line ? `line ${line}` : "your program";
  return name === "game" ? "the game" : name;
}
