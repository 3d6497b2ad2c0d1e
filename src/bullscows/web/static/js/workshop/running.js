/** Running the program, or one line that tries it, with the console as its keyboard and screen. */
/** @import { Console } from "./console.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Cause, Interpreter, Sandbox } from "./sandbox.js" */
import { el } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { lineButton } from "./report.js";
import { asLine, asText, Ended } from "./sandbox.js";

/** Why Python is not there. @type {Record<Cause, string>} */
export const ENDINGS = {
  stopped: "Stopped.",
  stuck: "Your program took too long, so it was stopped.",
  crashed: "Python itself stopped, perhaps for lack of memory. Your program is safe. Try again.",
  no_files: POCKET
    ? "Python could not be loaded. Check that you are online, then reload this page. If it happens again, tell whoever looks after this site that it must serve every file in its workshop folder."
    : "Python could not be loaded. Check your connection, and that Bullscows is still running, then try again.",
  no_start: "Python could not start. Close some other tabs, then reload this page.",
  too_old: "This browser is too old to run Python. Update it, or use another one.",
};

/** @typedef {{line: string | null, forced: string, extension: string | null}} Choices */

/** @typedef {{line: number, meaning: string, said?: string}} Fault */

export class Runner {
  /** Hears of each run that ends by itself or in an error. @type {(fault: Fault | null) => void} */
  onEnd = () => {};
  #sandbox;
  #console;
  #editor;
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
    let loop = 0;
    if (choices.line === null) this.#console.clear();
    else this.#console.show("tried", choices.line);
    this.#editor.mark(0);

    /** @param {any} news */
    const hear = (news) => {
      if (news?.output) this.#console.print(asText(news.output));
      if (news?.value) this.#console.show("value", asText(news.value));
      if (news?.note) this.#console.show("note", asText(news.note));
      if (news?.loop) {
        loop = asLine(news.loop);
        const advice = "is going round and round. If nothing happens, press Stop.";
        this.#console.show("note", `The loop at line ${loop} ${advice}`);
      }
    };

    /** @type {Fault | null} */
    let fault = null;
    let isStopped = false;
    let isKnownOld = false;
    try {
      /** @type {object} */
      let request = { run: text, ...choices };
      for (;;) {
        this.#interrupt = () => python.end();
        const { prompt, error } = Object(await python.ask(request, hear));
        loop = 0;
        if (error) {
          const { line, meaning, said } = error;
          fault = { line: asLine(line), meaning: asText(meaning), said: asText(said) };
        }
        if (prompt === undefined) break;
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
            "This is your program as it was. Press Run to use your changes.",
          );
        }
        request = { typed };
      }
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      isStopped = error.why === "stopped";
      const question = "This loop did not end. What has to change inside it for it to stop?";
      if (loop) fault = { line: loop, meaning: question };
      else if (!isStopped) fault = { line: 0, meaning: ENDINGS[error.why] };
    }
    this.#interrupt = null;
    const wasTyping = this.#console.stopAsking();
    if (fault) this.#showFault(fault, text);
    else if (isStopped) this.#console.show("note", ENDINGS.stopped);
    else if (choices.line === null) this.#console.show("note", "The program has ended.");
    if (fault || !isStopped) this.onEnd(fault);
    return wasTyping;
  }

  /** @param {Fault} fault @param {string} text what was run */
  #showFault({ line, meaning, said }, text) {
    const quoted = text.split("\n")[line - 1]?.trim().slice(0, 200);
    const isCurrent = text === this.#editor.text;
    if (isCurrent) this.#editor.mark(line);
    this.#console.show(
      "fault",
      line > 0 &&
        el(
          "div",
          { class: "where" },
          lineButton(this.#editor, line),
          quoted && el("code", {}, quoted),
        ),
      el("p", {}, meaning),
      said && el("p", { class: "said" }, `Python says: ${said}`),
    );
  }
}
