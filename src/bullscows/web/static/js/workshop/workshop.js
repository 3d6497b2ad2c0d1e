/**
 * The workshop's page, put together. `running.js` and `checking.js` ask Python through
 * `sandbox.js`, and `work.js` keeps the programs. The rest each draw one part of the page.
 *
 * @import { Version } from "./versions.js" @import { Work } from "./work.js" @import { Check, Report } from "./checking.js"
 */
import { GUESSER, GuesserPanel, withGuesser } from "../guesser/guesser.js";
import { reason } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { el, need } from "../lib/dom.js";
import { shortened } from "../lib/words.js";
import { checkProgram } from "./checking.js";
import { Console } from "./console.js";
import { showEarlier } from "./earlier.js";
import { Editor } from "./editor.js";
import { helpIn, typesIn } from "./extras.js";
import { askName, download, nameIn, readProgram, withName } from "./files.js";
import { MyTests } from "./my-tests.js";
import { ReportCard } from "./report.js";
import { ENDINGS, Runner } from "./running.js";
import { Ended, Sandbox } from "./sandbox.js";
import { Steps, TYPES } from "./steps.js";
import { doesNextTrial, showTypeTrials } from "./type-trials.js";
import { LESSON } from "./work.js";

const SURVEY_MILLISECONDS = 400;

export class Workshop {
  // A class sets these.
  onChange = () => {};
  onCheck = () => {};
  onStep = () => {};
  /** `error` is "" for a run that went well. @type {(task: string, line: number, error: string) => void} */
  onRun = () => {};
  /** @type {(task: string) => Promise<Version[]>} */
  classVersions = async () => [];
  /** More for the foot of Earlier. @type {() => HTMLElement[]} */
  offers = () => [];
  pupilsName = "";

  /** The task whose program is in the editor. */
  task;
  /** What the editor held when it last agreed with the work. */
  #shown;
  /** The last check of each task. @type {Map<string, Check[]>} */
  #checks = new Map();
  #tasks;
  #editor;
  #sandbox;
  #runner;
  #report;
  #tests;
  #guesser;
  #steps = new Steps();
  #console = new Console();
  #running = 0;
  /** @type {AbortController | null} */
  #checking = null;
  #surveyTimer = 0;
  /** A file that is still being read. @type {Promise<unknown>} */
  #opening = Promise.resolve();

  /** @param {{starter: string, files: Record<string, string>, tasks: {name: string, title: string}[]}} given
   * @param {Work} work */
  constructor({ starter, files, tasks }, work) {
    this.starter = starter;
    this.work = work;
    this.#tasks = tasks;
    this.#steps.open(work.about.step ?? "");
    this.task = this.#steps.extension ?? LESSON;
    this.#editor = new Editor(need("#editor"), this.#program, this.#steps.functions);
    this.#shown = this.#editor.text;
    this.#sandbox = new Sandbox(files);
    this.#runner = new Runner(this.#sandbox, this.#console, this.#editor);
    this.#report = new ReportCard(this.#editor, this.#steps);
    this.#guesser = new GuesserPanel(this.#sandbox, this.#editor);
    this.#tests = new MyTests(this, this.#sandbox);
    this.#tests.onDownload = (file) => this.#download(file);
    this.#steps.onOpen = (name) => this.#openStep(name);
    this.#wireEditor();
    this.#showStep();
    this.#wireHelp();
    this.#keepWork();
    this.#wireRunning();
    this.#wireTrying();
    this.#wireFiles();
    this.#awaitPython();
  }

  get step() {
    return this.#steps.current;
  }

  /** @param {string} task */
  titleOf(task) {
    return this.#tasks.find(({ name }) => name === task)?.title ?? task;
  }

  /** As it is in the editor. */
  get program() {
    return this.#editor.text;
  }

  /** What is kept beside the open task's program. */
  get extras() {
    return this.work.current(this.task)?.extras ?? {};
  }

  /** @param {Record<string, unknown>} changes */
  keepExtras(changes) {
    const extras = { ...this.extras, ...changes };
    this.work.change(this.task, { program: this.#program, extras }, false);
    this.#showSaved();
    this.#showExtras();
  }

  #showExtras() {
    this.#tests.show(this.#steps.inHand);
    this.#steps.showTypes(showTypeTrials(typesIn(this.work.current(LESSON)?.extras ?? {})));
  }

  /** Show the open task's program, which may have been changed elsewhere. */
  showWork() {
    this.#showExtras();
    if (this.#program === this.#editor.text) return;
    this.#editor.text = this.#program;
    this.#shown = this.#editor.text;
    // Undo would save another task's program, or an old one, over this.
    this.#editor.forgetEdits();
    this.#steps.showChecks([]);
  }

  /** An extension starts as a copy of the lesson's program, and is its own from its first change. */
  get #start() {
    const game = (this.task === LESSON ? null : this.work.current(LESSON)?.program) ?? this.starter;
    return this.task === GUESSER ? withGuesser(game) : game;
  }

  get #program() {
    return this.work.current(this.task)?.program ?? this.#start;
  }

  /** @param {string} name */
  #openStep(name) {
    const task = this.#steps.extension ?? LESSON;
    this.work.about = { step: name };
    if (task !== this.task) {
      this.task = task;
      this.#stopEverything();
      this.showWork();
      this.#editor.forgetEdits();
      this.#report.say("");
      this.#steps.showChecks(this.#checks.get(task) ?? []);
    }
    this.#showStep();
    this.#report.draw();
    this.onStep();
    if (name === TYPES) need("#line").focus({ preventScroll: true });
  }

  #showStep() {
    this.#editor.showOnly(this.work.about.wantsWhole ? null : this.#steps.inHand);
    this.#editor.reveal(this.step === GUESSER ? "next_guess" : this.step);
    need("#whole").hidden = !this.#steps.inHand;
    this.#showExtras();
  }

  #wireEditor() {
    const showView = () => need("#whole").setAttribute("aria-pressed", `${this.#editor.isWhole}`);
    this.#editor.onShow = showView;
    // That step has no editor.
    this.#editor.onGoTo = () => this.step === TYPES && this.#steps.openFirst();
    showView();
    onClick("#whole", () => {
      this.work.about = { wantsWhole: !this.#editor.isWhole };
      this.#showStep();
    });
  }

  #wireHelp() {
    for (const details of need(".lesson").querySelectorAll("details")) {
      const { help, for: name } = details.dataset;
      if (!help || !name) continue;
      details.addEventListener("toggle", () => {
        if (!details.open) return;
        details.scrollIntoView({ block: "nearest" });
        const used = helpIn(this.extras);
        if (used[name] !== "gaps" && used[name] !== help)
          this.keepExtras({ help: { ...used, [name]: help } });
      });
    }
    onClick("#types-done button", () => this.#steps.openNext());
  }

  #stopEverything() {
    this.#runner.stop();
    this.#checking?.abort();
    this.#checking = null;
    this.#showBusy();
  }

  async #awaitPython() {
    const trouble = await this.#sandbox.start().then(() => "", whyEnded);
    await this.#survey();
    need("#starting").hidden = true;
    if (trouble && !this.#running) this.#console.show("note", trouble);
  }

  #keepWork() {
    this.#editor.onChange(() => {
      if (this.#editor.text !== this.#shown) {
        this.#shown = this.#editor.text;
        this.work.write(this.task, this.#shown);
        this.#showSaved();
      }
      this.#tests.showAge();
      clearTimeout(this.#surveyTimer);
      this.#surveyTimer = setTimeout(() => this.#survey(), SURVEY_MILLISECONDS);
    });
    // For a second tab. One that was frozen in the background, or left by Back, missed its events.
    const look = () => (this.work.current(this.task) || this.task !== LESSON) && this.showWork();
    addEventListener("storage", look);
    document.addEventListener("visibilitychange", look);
  }

  #showSaved() {
    need("#saved").textContent = this.work.isKept ? "Saved in this browser" : "";
    need("#unsaved").hidden = this.work.isKept;
    this.onChange();
  }

  /** Find out which functions are the pupil's own by now. */
  async #survey() {
    if (!this.#sandbox.hasStarted) return;
    const written = await this.#runner.python.ask({ survey: this.#editor.text }).catch(whyEnded);
    if (Array.isArray(written)) this.#steps.showWritten(written);
  }

  #wireRunning() {
    this.#runner.onEnd = (fault) => {
      const error = [fault?.meaning, fault?.said].filter(Boolean).join("\n");
      this.onRun(this.task, fault?.line ?? 0, shortened(error));
    };
    onClick("#run", () => this.#run(null));
    onClick("#check", () => this.#check());
    onClick("#undo", () => this.#editor.undo());
    onClick("#stop", () => {
      this.#runner.stop();
      this.#checking?.abort();
      need("#run").focus();
    });
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog, .cover")) return;
      if (event.key === "Enter") this.#run(null);
      // Out of habit. It is saved already, and the browser would offer to save the page.
      if (event.key === "Enter" || event.key === "s") event.preventDefault();
    });
  }

  #wireTrying() {
    const field = need("#line", HTMLInputElement);
    /** @type {string[]} */
    const tried = [];
    let at = 0;
    /** @param {string} line */
    const tryLine = async (line) => {
      at = tried.push(line);
      const before = need("#log").textContent?.length;
      await this.#run(line);
      const [shown, done] = [need("#log").textContent?.slice(before) ?? "", typesIn(this.extras)];
      if (this.step === TYPES && doesNextTrial(done, line, shown))
        this.keepExtras({ types: done + 1 });
    };
    need("#try").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = field.value.trim();
      if (line) tryLine(line);
      field.value = "";
      field.focus();
    });
    field.addEventListener("keydown", (event) => {
      const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!move) return;
      event.preventDefault();
      at = Math.max(0, Math.min(at + move, tried.length));
      field.value = tried[at] ?? "";
    });
    for (const each of need(".lesson").querySelectorAll("button")) {
      const { trial, write, gaps, for: name } = each.dataset;
      if (gaps && name) each.addEventListener("click", () => this.#editor.fillIn(name, gaps));
      if (write) each.addEventListener("click", () => this.#editor.write(write));
      if (trial) each.addEventListener("click", () => tryLine(trial));
    }
  }

  #wireFiles() {
    const chooser = need("#file", HTMLInputElement);
    const menu = need("#my-file", HTMLDetailsElement);
    addEventListener("click", ({ target }) => {
      if (!need("#my-file summary").contains(/** @type {Node} */ (target))) menu.open = false;
    });
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") menu.open = false;
    });
    onClick("#open", () => chooser.click());
    chooser.addEventListener("change", async () => {
      const [file] = chooser.files ?? [];
      if (file) await this.#open(file);
      chooser.value = "";
    });
    // Otherwise the browser would leave the page to show a file that is dropped on it.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (!document.querySelector(".cover")) this.#open(file);
    });
    onClick("#download", () => this.#download());
    onClick("#earlier", () => this.#showEarlier());
    onClick("#restart", async () => {
      const detail =
        this.task === LESSON
          ? "The starter will replace your program. You can get yours back from Earlier."
          : "A new copy of your lesson's game will replace this extension. You can get it back from Earlier.";
      if (!(await confirmed("Start again?", detail, "Start again", "Keep my program"))) return;
      const news = this.task === LESSON ? "This is the starter again." : "This is a new copy.";
      this.#replace({ program: this.#start, checked: null }, news);
      if (this.task === LESSON) this.#steps.openFirst();
    });
  }

  /** @param {string} [tests] a file to give in place of the program */
  async #download(tests) {
    let name = this.pupilsName || nameIn(this.#editor.text);
    if (!name) {
      name = await askName();
      if (name) this.#editor.text = withName(this.#editor.text, name);
    }
    if (name) download(tests ?? this.#editor.text, name, tests ? "tests" : this.task);
  }

  async #showEarlier() {
    const { task } = this;
    const problem = el("p", { class: "problem" });
    const here = this.work.earlier(task);
    const withClass = await this.classVersions(task).catch((error) => {
      reason(error);
      problem.append("More versions are with your class, which cannot be reached just now.");
      return [];
    });
    if (task !== this.task || document.querySelector("dialog")) return;
    showEarlier(
      [...here, ...withClass].filter(({ program }) => program !== this.starter),
      this.#editor.text,
      ({ program, checked, extras }) => {
        // Tests that have been written since are not lost.
        const tests = { ...Object(extras.tests), ...Object(this.extras.tests) };
        const both = { ...extras, ...this.extras, tests };
        this.#replace({ program, checked, extras: both }, "Your program is back.");
      },
      problem,
      ...this.offers(),
    );
  }

  /** @param {File} file */
  #open(file) {
    this.#opening = readProgram(file).then((text) => {
      const program = text?.replace(/\r\n?/g, "\n");
      if (program) this.#replace({ program, checked: null }, `Opened ${file.name}.`);
    });
    return this.#opening;
  }

  /** @param {Pick<Version, "program" | "checked"> & Partial<Version>} version @param {string} news */
  #replace(version, news) {
    const isKept = ![this.starter, version.program].includes(this.#editor.text);
    this.#stopEverything();
    this.work.change(this.task, version, true);
    this.#editor.text = version.program;
    this.#shown = this.#editor.text;
    this.#showStep();
    this.#checks.delete(this.task);
    this.#steps.showChecks([]);
    this.#report.say(isKept ? `${news} What you had before is in Earlier.` : news);
    this.#showSaved();
  }

  /** @param {string | null} line */
  async #run(line) {
    this.#running++;
    this.#showBusy();
    need(".console").scrollIntoView({ block: "nearest" });
    const wasTyping = await this.#runner.run({ line, extension: this.#steps.extension });
    this.#running--;
    this.#showBusy();
    // Never the editor, where the rest of a guess would land in the program.
    if (wasTyping) need(line === null ? "#screen" : "#line").focus();
    this.#survey();
  }

  async #check() {
    await this.#opening;
    this.#checking?.abort();
    const checking = new AbortController();
    this.#checking = checking;
    this.#showBusy();
    this.#steps.showChecks([]);
    this.#editor.mark(0);
    this.#report.say("Checking…");
    const { text } = this.#editor;
    const { extension, extensionTitle } = this.#steps;
    const report = await checkProgram(this.#sandbox, text, extension, checking.signal, {
      onFound: (codes) => this.#report.say(`Playing 200 codes. Found so far: ${codes}`),
    }).catch(whyEnded);
    if (this.#checking !== checking) return;
    this.#checking = null;
    this.#showBusy();
    if (typeof report === "string") return this.#report.say(report);
    this.#steps.showChecks(report.checks);
    this.#checks.set(this.task, report.checks);
    this.work.noteCheck(this.task, text, inShort(report));
    this.onCheck();
    this.#report.show(report, text, extensionTitle);
    need("#report").scrollIntoView({ block: "nearest" });
    this.#guesser.show(report);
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
  message: shortened(next?.message ?? ""),
  line: Math.min(next?.line ?? 0, 1e6),
});

/** @param {string} selector @param {() => unknown} action */
function onClick(selector, action) {
  need(selector).addEventListener("click", action);
}

/** Why Python has gone. Any other error is a fault of ours. @param {unknown} error */
function whyEnded(error) {
  if (error instanceof Ended) return ENDINGS[error.why];
  throw error;
}
