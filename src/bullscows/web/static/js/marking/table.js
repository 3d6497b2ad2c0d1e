/** The class's table, and the names that a teacher should look at first. */
/** @import { HandIn, Work } from "./hand-ins.js" */

import { byName } from "../classroom/by-name.js";
import { button, el, fill, need, spoken } from "../lib/dom.js";
import { listed, sentences, t } from "../lib/messages.js";
import { withCode } from "../workshop/value.js";
import { fileName, openHandIn } from "./slips.js";
import { gameLine, STATE_WORDS, stateSign, statesOf, subjectOf, working } from "./verdicts.js";

export class ClassTable {
  #functions;
  /** @type {Map<HandIn, () => void>} */
  #redraws = new Map();
  /** @type {Work | null} */
  #work = null;

  /** @param {string[]} functions */
  constructor(functions) {
    this.#functions = functions;
    const key = Object.entries(STATE_WORDS);
    fill(need("#key"), ...key.map(([state, words]) => el("li", {}, stateSign(state), words)));
  }

  /** @param {Work} work */
  draw(work) {
    this.#work = work;
    this.#redraws.clear();
    const rows = [...work.handIns].sort((one, other) => byName(one.pupil, other.pupil));
    fill(need("#rows"), ...rows.map((row) => this.#row(row, work)));
    drawFindings(work);
  }

  /** @param {HandIn} row */
  redraw(row) {
    this.#redraws.get(row)?.();
    if (this.#work) drawFindings(this.#work);
  }

  /** The name is made once, so that it keeps the focus when the marks come.
   * @param {HandIn} row @param {Work} work */
  #row(row, { handIns }) {
    const isSkipped = row.kind === "nothing" || row.kind === "other";
    const needsFile =
      row.is_named &&
      (row.kind === "other" || handIns.some((each) => each !== row && each.pupil === row.pupil));
    const label = [
      el("b", {}, row.pupil),
      needsFile && el("span", { class: "fine" }, ` ${fileName(row)}`),
    ];
    const open = () => openHandIn(row, this.#functions);
    const remark = el("p", { class: "fine" });
    const name = isSkipped ? el("p", {}, ...label) : button(label, open, { class: "pupil" });
    const heading = el("th", { scope: "row" }, name, remark);
    const drawn = el("tr", { "data-file": row.file }, heading);
    const redraw = () => {
      fill(remark, ...withCode(remarkOn(row)));
      while (heading.nextSibling) heading.nextSibling.remove();
      drawn.append(...this.#cells(row));
    };
    this.#redraws.set(row, redraw);
    redraw();
    return drawn;
  }

  /** @param {HandIn} row */
  #cells({ report, kind, why }) {
    const functions = this.#functions;
    if (!report) {
      const text = { program: t("Not marked yet"), nothing: why }[String(kind)];
      const attributes = { colspan: functions.length + 1, class: "fine why" };
      return [el("td", attributes, text ?? sentences(t("Not checked."), why))];
    }
    if (!report.checked) {
      return [
        el("td", { colspan: functions.length + 1, class: "fine why" }, t("Could not be checked.")),
      ];
    }
    const states = statesOf(report, functions);
    const cells = states.map((state, at) =>
      el(
        "td",
        { class: "cell", "data-state": state, title: `${functions[at]}: ${STATE_WORDS[state]}` },
        stateSign(state),
        spoken(STATE_WORDS[state]),
      ),
    );
    const total = [el("b", {}, String(working(states))), `/${functions.length}`];
    return [...cells, el("td", { class: "total" }, ...total)];
  }
}

/** @param {HandIn} row */
function remarkOn({ report, isBlank, kind, why }) {
  if (kind === "unreadable") return why;
  if (!report) return "";
  if (isBlank) return t("No code of their own.");
  const { next, notes, checked } = report;
  if (next && !checked)
    return next.line ? t("Syntax error at line {line}.", { line: next.line }) : next.message;
  return sentences(
    gameLine(report),
    next && t("Next: {subject}.", { subject: subjectOf(next) }),
    ...notes,
  );
}

/** @param {Work} work */
function drawFindings({ handIns, emptyHanded, identical }) {
  /** @param {HandIn[]} rows */
  const pupils = (rows) => [...new Set(rows.map(({ pupil }) => pupil))];
  const checked = pupils(
    handIns.filter(
      ({ kind, isBlank, report }) => kind === "program" && !isBlank && report?.checked !== false,
    ),
  );
  const unnamed = handIns.filter(({ is_named, kind }) => !is_named && kind !== "other");
  const unchecked = pupils(handIns.filter(({ is_named }) => is_named)).filter(
    (name) => ![...checked, ...emptyHanded].includes(name),
  );
  /** @type {[string, string[][]][]} */
  const findings = [
    [t("Handed in nothing"), [emptyHanded]],
    [t("Could not be checked"), [unchecked]],
    [t("No name in the file, or on its # Name: line"), [pupils(unnamed)]],
    [t("Identical programs"), identical.map((group) => pupils(group.map((at) => handIns[at])))],
  ];
  fill(
    need("#findings"),
    ...findings
      .filter(([, lists]) => lists.flat().length)
      .map(([title, lists]) =>
        el(
          "div",
          {},
          el("dt", {}, title),
          ...lists.map((list) => el("dd", {}, listed([...list].sort(byName)))),
        ),
      ),
  );
}
