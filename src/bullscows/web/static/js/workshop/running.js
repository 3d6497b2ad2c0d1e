/** Running the program, or one line that tries it, with the console as its keyboard and screen. */
/** @import { Console } from "./console.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Cause, Interpreter, Sandbox } from "./sandbox.js" */

import { el, need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { packed, t, tparts } from "../lib/messages.js";
import { Forcing } from "./forcing.js";
import { lineButton } from "./report.js";
import { asLine, asText, Ended } from "./sandbox.js";
import { code, valueChip, withCode } from "./value.js";
import { watchButton, watchWith } from "./watch.js";

/** Why Python is not there. @type {Record<Cause, string>} */
export const ENDINGS = {
  stopped: t("Stopped."),
  stuck: t("Your program took too long, so it was stopped."),
  crashed: t("Python itself stopped, perhaps for lack of memory. Your program is safe. Try again."),
  no_files: POCKET
    ? t(
        "Python could not be loaded. Check that you are online, then reload this page. If it happens again, tell whoever looks after this site that it must serve every file in its workshop folder.",
      )
    : t(
        "Python could not be loaded. Check your connection, and that Bullscows is still running, then try again.",
      ),
  no_start: t("Python could not start. Close some other tabs, then reload this page."),
  too_old: t("This browser is too old to run Python. Update it, or use another one."),
};

/** @typedef {{line: string | null, extension: string | null}} Choices */

/** It is `packed` for the teacher, whose language may be another.
 * @typedef {{line: number, meaning: string, said?: string, packed: string}} Fault */

/** One that Python could not report. @param {number} line @param {string} meaning */
const faultAt = (line, meaning) => ({ line, meaning, packed: packed(meaning) });

export class Runner {
  /** Hears of each run that ends by itself or in an error. @type {(fault: Fault | null) => void} */
  onEnd = () => {};
  #sandbox;
  #console;
  #editor;
  #forcing = new Forcing(() => need("#run").click());
  #isComputing = false;
  /** @type {Interpreter} */
  #python;
  /** Ends the run that is going on. @type {(() => void) | null} */
  #interrupt = null;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** @param {Sandbox} sandbox @param {Console} console @param {Editor} editor */
  constructor(sandbox, console, editor) {
    this.#sandbox = sandbox;
    this.#console = console;
    this.#editor = editor;
    this.#python = sandbox.fresh();
    watchWith(() => {
      if (this.#isComputing) this.stop();
      return this.python;
    });
  }

  get python() {
    if (!this.#python.isAlive) this.#python = this.#sandbox.fresh();
    return this.#python;
  }

  stop() {
    this.#interrupt?.();
  }

  /** Ends any earlier run. Resolves when this one is over, to whether the pupil was typing into it.
   * @param {Choices} choices @returns {Promise<boolean>} */
  run(choices) {
    this.stop();
    let isWanted = true;
    this.#interrupt = () => {
      isWanted = false;
    };
    const run = this.#latest.then(() => isWanted && this.#run(choices));
    this.#latest = run;
    return run;
  }

  /** @param {Choices} choices */
  async #run(choices) {
    const { python } = this;
    const text = this.#editor.text;
    const script = this.#forcing.guesses;
    let loop = 0;
    /** What makes the runner do this run again. @type {object | null} */
    let replay = null;
    if (choices.line === null) this.#console.clear();
    else this.#console.show("tried", choices.line);
    this.#editor.mark(0);

    /** @param {any} news */
    const hear = (news) => {
      if (news?.output) this.#console.print(asText(news.output));
      if (news?.replay) replay = Object(news.replay);
      if (news?.value)
        this.#console.show("result", valueChip({ written: news.value, type: news.type }));
      if (news?.note) this.#console.show("note", ...withCode(asText(news.note)));
      if (news?.loop) {
        loop = asLine(news.loop);
        const note = t(
          "The loop at line {line} is going round and round. If nothing happens, press Stop.",
          { line: loop },
        );
        this.#console.show("note", note);
      }
    };

    /** @type {Fault | null} */
    let fault = null;
    let isStopped = false;
    let isKnownOld = false;
    try {
      /** @type {object} */
      let request = { run: text, ...choices, forced: this.#forcing.numbers };
      for (;;) {
        this.#interrupt = () => python.end();
        this.#isComputing = true;
        const { prompt, error } = Object(await python.ask(request, hear));
        this.#isComputing = false;
        loop = 0;
        if (error) {
          const { line, meaning, said } = error;
          fault = {
            line: asLine(line),
            meaning: asText(meaning),
            said: asText(said),
            packed: asText(error.packed),
          };
        }
        if (prompt === undefined) break;
        const scripted = script.shift();
        if (scripted !== undefined) {
          this.#console.showAnswer(asText(prompt), scripted);
          request = { typed: scripted };
          continue;
        }
        // At a question Python is idle, so it need not be ended.
        const typed = await new Promise((resolve, reject) => {
          this.#interrupt = () => reject(new Ended("stopped"));
          // A pupil who has gone back to the program is left to type there.
          this.#console.ask(asText(prompt), text === this.#editor.text).then(resolve);
        });
        if (text !== this.#editor.text && !isKnownOld) {
          isKnownOld = true;
          this.#console.show(
            "note",
            t("This is your program as it was. Press Run to use your changes."),
          );
        }
        request = { typed };
      }
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      isStopped = error.why === "stopped";
      const question = t("This loop did not end. What has to change inside it for it to stop?");
      if (loop) fault = faultAt(loop, question);
      else if (!isStopped) fault = faultAt(0, ENDINGS[error.why]);
    }
    this.#interrupt = null;
    this.#isComputing = false;
    const why = choices.line === null ? "" : t("You tried `{code}`.", { code: choices.line });
    const watch = replay && watchButton({ ...Object(replay), program: text, why });
    const wasTyping = this.#console.stopAsking();
    if (fault) this.#showFault(fault, text, watch);
    else if (isStopped) this.#console.show("note", ENDINGS.stopped);
    else if (choices.line === null) this.#console.show("note", t("The program has ended."));
    if (watch && !fault && !isStopped) this.#console.show("offer", watch);
    if (fault || !isStopped) this.onEnd(fault);
    return wasTyping;
  }

  /** @param {Fault} fault @param {string} text what was run @param {HTMLElement | null} watch */
  #showFault({ line, meaning, said }, text, watch) {
    const quoted = text.split("\n")[line - 1]?.trim().slice(0, 200);
    const isCurrent = text === this.#editor.text;
    if (isCurrent) this.#editor.mark(line);
    this.#console.show(
      "fault",
      line > 0 &&
        el("div", { class: "where" }, lineButton(this.#editor, line), quoted && code(quoted)),
      el("p", {}, ...withCode(meaning)),
      said && el("p", { class: "said" }, ...tparts("Python says: {error}", { error: code(said) })),
      watch,
    );
  }
}
