/** A pupil's tests as they are kept, and their table. The pupil and the teacher see the same one.
 * @import { Child } from "../lib/dom.js" @import { Extras } from "./extras.js" */

import { el, spoken } from "../lib/dom.js";
import { t, tc, tparts } from "../lib/messages.js";

/** `passed` is null until it has been run.
 * @typedef {{given: string, expected: string, got: string, passed: boolean | null}} Row */
/** `ranOn` is the `fingerprint` of the program on which they were last run.
 * @typedef {{rows: Row[], caught: number, broken: number, ranOn: number}} Tests */

/** Those that are tested by some words that they print. */
export const PRINTERS = ["welcome", "main"];

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : "");
/** @param {unknown} value */
const count = (value) => (typeof value === "number" ? value : 0);

/** @param {Extras} extras @param {string} name @returns {Tests} */
export function testsIn(extras, name) {
  const { rows, caught, broken, ranOn } = Object(Object(extras.tests)[name]);
  return {
    rows: (Array.isArray(rows) ? rows : []).map(Object).map((row) => ({
      given: text(row.given),
      expected: text(row.expected),
      got: text(row.got),
      passed: typeof row.passed === "boolean" ? row.passed : null,
    })),
    caught: count(caught),
    broken: count(broken),
    ranOn: count(ranOn),
  };
}

/** A number that changes when the program does. @param {string} program */
export const fingerprint = (program) =>
  [...program].reduce((sum, each) => (Math.imul(sum, 31) + Number(each.codePointAt(0))) | 0, 1);

/** @param {string} name @param {string} given */
function callCell(name, given) {
  if (!["actual", "guess", "main"].includes(name)) {
    const inside = given.replace(/^\w*\s*\((.*)\)$/, "$1");
    return el("td", {}, el("code", {}, `${name}(`, el("wbr"), `${inside})`));
  }
  const values = el("code", {}, given);
  const way =
    name === "actual"
      ? tparts("randint gives: {values}", { values })
      : tparts("The player types: {values}", { values });
  const how = given && el("div", { class: "fine" }, ...way);
  return el("td", {}, el("code", {}, `${name}()`), how);
}

/** @param {Row} row */
function gotCell({ got, passed }) {
  if (passed === null)
    return el("td", { class: "fine" }, tc("table of a function's tests", "Not run"));
  const sign = el("b", {
    class: "sign",
    role: "img",
    "aria-label": passed
      ? tc("table of a function's tests", "Passed")
      : tc("table of a function's tests", "Failed"),
  });
  sign.append(passed ? "✓" : "✗");
  return el("td", {}, sign, " ", got && el("code", {}, got));
}

/**
 * @param {string} name @param {Row[]} rows
 * @param {(at: number) => {tool: Child, note: Child[]}} [more] for the end of a row, and below it
 */
export function testsTable(name, rows, more) {
  const headings = [
    tc("table of a function's tests", "Call"),
    PRINTERS.includes(name)
      ? tc("table of a function's tests", "Expected words")
      : tc("table of a function's tests", "Expected"),
    tc("table of a function's tests", "Got"),
  ];
  const cells = [...headings, ...(more ? [spoken(t("Remove"))] : [])];
  const lines = rows.flatMap((row, at) => {
    const { tool, note = [] } = more?.(at) ?? {};
    const state = { "data-passed": String(row.passed) };
    const expected = el("td", {}, el("code", {}, row.expected));
    const end = tool && el("td", { class: "row-tool" }, tool);
    const below = el("td", { colspan: cells.length }, el("div", {}, ...note));
    return [
      el("tr", state, callCell(name, row.given), expected, gotCell(row), end),
      note.some(Boolean) && el("tr", { ...state, class: "test-note" }, below),
    ];
  });
  const head = el("tr", {}, ...cells.map((each) => el("th", { scope: "col" }, each)));
  return el("table", { class: "tests-table" }, el("thead", {}, head), el("tbody", {}, ...lines));
}
