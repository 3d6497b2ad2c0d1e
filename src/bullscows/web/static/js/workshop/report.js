/** Showing what Check found: what works, and the one thing to do next. */
/** @import { Check, Report } from "./checking.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Steps } from "./steps.js" */

import { button, el, fill, need } from "../lib/dom.js";
import { t, tc, tparts } from "../lib/messages.js";
import { gameLine, subjectOf } from "../marking/verdicts.js";
import { code, withCode } from "./value.js";
import { watchButton } from "./watch.js";

/** @param {Editor} editor @param {number} line */
export const lineButton = (editor, line) =>
  button(t("Line {line}", { line }), () => editor.goTo(line), {
    class: "button small",
    title: t("Go to this line"),
  });

/** @param {Report} report */
function headline(report) {
  const { checks, next, checked, game_first } = report;
  if (!next) return t("Everything works. Well done!");
  // One missing colon hides every pass, and "0 of 7" would say that the work was lost.
  if (!checked) return t("Python cannot read your program yet");
  if (game_first || next.name === "game") return gameLine(report).replace(/[.。]$/, "");
  const working = checks.filter(({ status }) => status === "pass").length;
  if (!working && next.status === "fail") return t("Something to fix");
  return t("{working} of {all} working", { working, all: checks.length });
}

export class ReportCard {
  #card = need("#report");
  #editor;
  #steps;
  /** @type {{report: Report, text: string, title: string, doing: string} | null} */
  #checked = null;
  #stale = el("p", { class: "fine" }, t("You have changed your program. Press Check again."));

  /** @param {Editor} editor @param {Steps} steps */
  constructor(editor, steps) {
    this.#editor = editor;
    this.#steps = steps;
    editor.onChange(() => this.#showAge());
  }

  /** In place of a report. @param {string} text */
  say(text) {
    this.#checked = null;
    this.#card.className = "";
    fill(this.#card, text && el("p", {}, text));
  }

  /** @param {Report} report @param {string} text what was checked @param {string} title the extension's */
  show(report, text, title) {
    this.#checked = { report, text, title, doing: this.#steps.current };
    const { next } = report;
    const own = report.checks.find(({ name }) => name === this.#steps.current);
    const isJudged = report.checked && own && own.status !== "missing";
    if (next && !isJudged && !this.#steps.extension)
      this.#steps.open(this.#steps.towards(next.name));
    this.draw();
    if (next?.status === "fail" && text === this.#editor.text) this.#editor.mark(next.line);
  }

  /** The verdict on the open step, or else the next thing to do. */
  draw() {
    if (!this.#checked) return;
    const { report, text, title, doing } = this.#checked;
    const { checks, next, game, notes } = report;
    const own = checks.find(({ name }) => name === this.#steps.current);
    const isStep = checks.some(({ name }) => name === next?.name);
    const shown = next && (!isStep || !own) ? next : own;
    const count = headline(report);
    // Check has moved the pupil on, so say first how the step that they were doing went.
    const done = checks.find(({ name }) => name === doing && name !== shown?.name);
    const praise = done?.started
      ? t("`{name}` is a good start.", { name: doing })
      : done?.status === "pass" && t("`{name}` works.", { name: doing });
    this.#card.className = !shown || shown.status === "pass" ? "good" : "to-do";
    fill(
      this.#card,
      el(
        "h2",
        {},
        title
          ? tc("an extension, and how it went", "{title}: {verdict}", { title, verdict: count })
          : count,
      ),
      next && praise && el("p", {}, ...withCode(praise)),
      ...(shown && next ? this.#verdict(shown, shown.name === next.name, text) : []),
      next && shown?.name !== next.name && this.#link(next),
      next &&
        !title &&
        !report.game_first &&
        game.status === "pass" &&
        el("p", {}, t("Your whole game already plays properly.")),
      !next &&
        !title &&
        el("p", {}, t("Ask a friend to play it. Then try extension A, B, C or D.")),
      ...notes.map((note) => el("p", { class: "fine" }, ...withCode(note))),
      this.#stale,
    );
    this.#showAge();
  }

  #showAge() {
    this.#stale.hidden = this.#checked?.text === this.#editor.text;
  }

  /** @param {Check} next */
  #link({ name }) {
    const to = this.#steps.towards(name);
    const label = t("Next: {step}", { step: this.#steps.titleOf(to) });
    return button(el("span", {}, ...withCode(label)), () => this.#steps.open(to), {
      class: "button small",
    });
  }

  /** A line that starts with spaces quotes code. @param {Check} check @param {boolean} isNext
   * @param {string} program what was checked */
  #verdict({ name, status, message, line, replay }, isNext, program) {
    const lines = message.split("\n").filter((text) => text.trim());
    const why = lines.length > 1 ? "" : message;
    const subject = this.#steps.has(name) ? code(name) : subjectOf({ name, line: 0 });
    const heading = el(
      "h3",
      {},
      ...(isNext ? tparts("Next: {step}", { step: subject }) : [subject]),
    );
    return [
      el("header", {}, heading, status === "fail" && line > 0 && lineButton(this.#editor, line)),
      ...lines.map((text) =>
        text.startsWith(" ")
          ? el("pre", { translate: "no" }, text.trim())
          : el("p", {}, ...withCode(text.trim())),
      ),
      replay && watchButton({ ...replay, program, why }),
    ];
  }
}
