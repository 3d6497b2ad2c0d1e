/** A pupil's feedback: a slip to print and cut out, or the whole of it with their program. */
/** @import { Check, Report } from "../workshop/checking.js" */
/** @import { HandIn } from "./hand-ins.js" */

import { byName } from "../classroom/by-name.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, need } from "../lib/dom.js";
import { LOCALE, sentences, t } from "../lib/messages.js";
import { withCode } from "../workshop/value.js";
import { fromBase64 } from "./hand-ins.js";
import { gameLine, STATE_WORDS, stateSign, statesOf, subjectOf, summaryOf } from "./verdicts.js";

// More would not be read, and would not fit.
const MOST_ADVICE_ON_A_SLIP = 2;

/** Every pupil gets one for each program with code in it, or else one that says why not.
 * @param {HandIn[]} handIns @param {string[]} functions @param {string} task */
export function drawSlips(handIns, functions, task) {
  const date = new Date().toLocaleDateString(LOCALE, { dateStyle: "long" });
  const slips = [
    ...new Set(handIns.filter((row) => row.is_named || row.report).map(({ pupil }) => pupil)),
  ]
    .sort(byName)
    .flatMap((pupil) => {
      const own = handIns.filter((row) => row.pupil === pupil);
      if (own.some((row) => row.kind === "program" && !row.report)) return [];
      const marked = own.filter((row) => row.report && !row.isBlank);
      /** @param {string} about @param {Node[]} content */
      const slip = (about, content) =>
        el(
          "article",
          { class: "slip" },
          el("header", {}, el("h2", {}, pupil), el("p", { class: "fine" }, `${about} · ${date}`)),
          ...content,
          el("p", { class: "comment fine" }, t("Teacher's comment")),
        );
      if (!marked.length) return [slip(task, whyUnmarked(own))];
      return marked.map((row) =>
        slip(
          marked.length > 1 ? `${fileName(row)} · ${task}` : task,
          row.report ? [feedback(row.report, functions, true)] : [],
        ),
      );
    });
  fill(need("#slips"), ...slips);
}

/** @param {HandIn} row @param {string[]} functions */
export function openHandIn(row, functions) {
  const lines = new TextDecoder()
    .decode(fromBase64(row.program))
    .trimEnd()
    .split(/\r\n?|\n/);
  const atFault = row.report?.next?.line;
  const listing = el("ol", { class: "listed-code", tabindex: 0, "aria-label": t("The program") });
  for (const [at, line] of lines.entries()) {
    listing.append(el("li", { class: at + 1 === atFault && "at-fault" }, line));
  }
  const dialog = openDialog(
    row.pupil,
    row.report && feedback(row.report, functions, false),
    el("h3", {}, row.file),
    row.kind === "program" && listing,
  );
  dialog.classList.add("hand-in");
}

/** @param {HandIn} row */
export const fileName = ({ file }) => file.split("/").at(-1) ?? "";

/** @param {HandIn[]} rows */
function whyUnmarked(rows) {
  const others = rows.filter(({ isBlank }) => !isBlank);
  const said = others.length
    ? others.map((row) => sentences(t("Not checked: {file}.", { file: fileName(row) }), row.why))
    : [t("No code of your own was handed in. If you did write some, tell your teacher.")];
  return said.map((text) => el("p", {}, text));
}

/** @param {Report} report @param {string[]} functions @param {boolean} isSlip */
export function feedback(report, functions, isSlip) {
  const { checks, game, next, notes } = report;
  const states = statesOf(report, functions);
  // A slip keeps to what the pupil can mend. The teacher also sees why the rest have no verdict.
  const rest = isSlip ? [] : checks.filter(({ status }) => status !== "pass");
  const faults = [next, ...[...checks, game].filter(({ status }) => status === "fail"), ...rest]
    .filter((check) => check !== null)
    .filter((check, at, all) => at === all.findIndex(({ message }) => message === check.message));
  const steps = functions.map((name, at) =>
    el("li", {}, stateSign(states[at]), el("code", {}, name), STATE_WORDS[states[at]]),
  );
  const summary = summaryOf(report, functions);
  return el(
    "div",
    { class: "feedback" },
    el("ul", {}, ...steps),
    el(
      "div",
      {},
      el("p", { class: "summary" }, summary),
      ![summary, ""].includes(gameLine(report)) && el("p", {}, gameLine(report)),
      ...faults
        .slice(0, isSlip ? MOST_ADVICE_ON_A_SLIP : undefined)
        .flatMap((check, at) => advice(check, !at)),
      ...notes.map((note) => el("p", { class: "fine" }, ...withCode(t("Note: {note}", { note })))),
    ),
  );
}

/** A line that starts with spaces quotes code. @param {Check} check @param {boolean} isFirst */
function advice(check, isFirst) {
  const subject = subjectOf(check);
  const lines = check.message.split("\n").filter((line) => line.trim());
  return [
    el("h3", {}, isFirst ? t("Next: {subject}", { subject }) : t("Then: {subject}", { subject })),
    ...lines.map((line) =>
      line.startsWith(" ") ? el("pre", {}, line.trim()) : el("p", {}, ...withCode(line.trim())),
    ),
  ];
}
