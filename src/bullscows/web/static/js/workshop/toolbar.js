/** Run, Check and Stop, and whether Python is busy with any of them.
 * @import { Check, Report } from "./checking.js" @import { Sandbox } from "./sandbox.js"
 * @import { Version } from "./versions.js" @import { Workshop } from "./workshop.js" */
import { GuesserPanel } from "../guesser/guesser.js";
import { need } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { shortened } from "../lib/words.js";
import { checkProgram } from "./checking.js";
import { Console } from "./console.js";
import { ENDINGS, Runner } from "./running.js";
import { Ended } from "./sandbox.js";
import { isComposing, keyOf } from "./typing.js";

const SURVEY_MILLISECONDS = 400;

export class Toolbar {
  /** The last check of each task. @type {Map<string, Check[]>} */
  checks = new Map();
  #workshop;
  #sandbox;
  #runner;
  #guesser;
  #console = new Console();
  #running = 0;
  /** @type {AbortController | null} */
  #checking = null;
  #surveyTimer = 0;

  /** @param {Workshop} workshop @param {Sandbox} sandbox */
  constructor(workshop, sandbox) {
    const { editor } = workshop;
    this.#workshop = workshop;
    this.#sandbox = sandbox;
    this.#guesser = new GuesserPanel(sandbox, editor);
    this.#runner = new Runner(sandbox, this.#console, editor);
    this.#runner.onEnd = (fault) => {
      workshop.onRun(workshop.task, fault?.line ?? 0, shortened(fault?.packed ?? ""));
    };
    editor.onChange(() => {
      clearTimeout(this.#surveyTimer);
      this.#surveyTimer = setTimeout(() => this.#survey(), SURVEY_MILLISECONDS);
    });
    need("#run").addEventListener("click", () => this.run(null));
    need("#check").addEventListener("click", () => this.#check());
    need("#stop").addEventListener("click", () => {
      this.#runner.stop();
      this.#checking?.abort();
      need("#run").focus();
    });
    addEventListener("keydown", (event) => this.#hearShortcut(event));
    this.#awaitPython();
  }

  /** @param {string | null} line */
  async run(line) {
    this.#running++;
    this.#showBusy();
    need(".console").scrollIntoView({ block: "nearest" });
    const wasTyping = await this.#runner.run({ line, extension: this.#workshop.steps.extension });
    this.#running--;
    this.#showBusy();
    // Never the editor, where the rest of a guess would land in the program.
    if (wasTyping) need(line === null ? "#screen" : "#line").focus();
    this.#survey();
  }

  stopEverything() {
    this.#runner.stop();
    this.#checking?.abort();
    this.#checking = null;
    this.#showBusy();
  }

  /** @param {KeyboardEvent} event */
  #hearShortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || isComposing(event)) return;
    if (document.querySelector("dialog, .cover")) return;
    if (event.key === "Enter") this.run(null);
    // Out of habit. It is saved already, and the browser would offer to save the page.
    if (event.key === "Enter" || keyOf(event) === "s") event.preventDefault();
  }

  async #check() {
    const workshop = this.#workshop;
    const { editor, steps, reportCard } = workshop;
    await workshop.myFile.opening;
    this.#checking?.abort();
    const checking = new AbortController();
    this.#checking = checking;
    this.#showBusy();
    steps.showChecks([]);
    editor.mark(0);
    reportCard.say(t("Checking…"));
    const { text } = editor;
    const { extension, extensionTitle } = steps;
    const report = await checkProgram(this.#sandbox, text, extension, checking.signal, {
      onFound: (found) => reportCard.say(t("Playing 200 codes. Found so far: {found}", { found })),
    }).catch(whyEnded);
    if (this.#checking !== checking) return;
    this.#checking = null;
    this.#showBusy();
    if (typeof report === "string") return reportCard.say(report);
    steps.showChecks(report.checks);
    this.checks.set(workshop.task, report.checks);
    workshop.work.noteCheck(workshop.task, text, inShort(report));
    workshop.onCheck();
    reportCard.show(report, text, extensionTitle);
    need("#report").scrollIntoView({ block: "nearest" });
    this.#guesser.show(report);
  }

  async #awaitPython() {
    const trouble = await this.#sandbox.start().then(() => "", whyEnded);
    await this.#survey();
    need("#starting").hidden = true;
    if (trouble && !this.#running) this.#console.show("note", trouble);
  }

  /** Find out which functions are the pupil's own by now. */
  async #survey() {
    if (!this.#sandbox.hasStarted) return;
    const { program, steps } = this.#workshop;
    const written = await this.#runner.python.ask({ survey: program }).catch(whyEnded);
    if (Array.isArray(written)) steps.showWritten(written);
  }

  #showBusy() {
    need("#stop", HTMLButtonElement).disabled = !this.#running && !this.#checking;
  }
}

/** @param {Report} report @returns {NonNullable<Version["checked"]>} */
const inShort = ({ checks, next }) => ({
  statuses: Object.fromEntries(
    checks.map(({ name, status }) => [shortened(name, 60), /** @type {"pass"} */ (status)]),
  ),
  next: next ? shortened(next.name, 60) || "file" : "",
  message: shortened(next?.packed ?? ""),
  line: Math.min(next?.line ?? 0, 1e6),
});

/** Why Python has gone. Any other error is a fault of ours. @param {unknown} error */
function whyEnded(error) {
  if (error instanceof Ended) return ENDINGS[error.why];
  throw error;
}
