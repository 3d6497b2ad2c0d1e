/**
 * The workshop: which task is open, and keeping its program the same in the editor and in `work.js`.
 * `toolbar.js` runs and checks it, through `sandbox.js`. The rest each draw one part of the page.
 *
 * @import { Version } from "./versions.js" @import { Work } from "./work.js"
 */
import { GUESSER, withGuesser } from "../guesser/guesser.js";
import { need } from "../lib/dom.js";
import { sentences, t } from "../lib/messages.js";
import { Editor } from "./editor.js";
import { typesIn } from "./extras.js";
import { wireGuides } from "./guide.js";
import { MyFile } from "./my-file.js";
import { MyTests } from "./my-tests.js";
import { ReportCard } from "./report.js";
import { Sandbox } from "./sandbox.js";
import { isStarter } from "./starter.js";
import { Steps, TYPES } from "./steps.js";
import { Toolbar } from "./toolbar.js";
import { showTypeTrials } from "./type-trials.js";
import { LESSON } from "./work.js";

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
  #tasks;
  #tests;
  steps = new Steps();

  /** @param {{starter: string, files: Record<string, string>, tasks: {name: string, title: string}[]}} given
   * @param {Work} work */
  constructor({ starter, files, tasks }, work) {
    this.starter = starter;
    this.work = work;
    this.#tasks = tasks;
    this.steps.open(work.about.step ?? "");
    this.task = this.steps.extension ?? LESSON;
    this.editor = new Editor(need("#editor"), this.#program, this.steps.functions);
    this.#shown = this.editor.text;
    const sandbox = new Sandbox(files);
    this.reportCard = new ReportCard(this.editor, this.steps);
    this.toolbar = new Toolbar(this, sandbox);
    this.myFile = new MyFile(this);
    this.#tests = new MyTests(this, sandbox);
    this.#tests.onDownload = (file) => this.myFile.download(file);
    this.steps.onOpen = (name) => this.#openStep(name);
    this.#wireEditor();
    this.#showStep();
    this.#keepWork();
    wireGuides(this);
  }

  get step() {
    return this.steps.current;
  }

  /** @param {string} task */
  titleOf(task) {
    return this.#tasks.find(({ name }) => name === task)?.title ?? task;
  }

  /** @param {string} program */
  isStarter(program) {
    return isStarter(program, this.starter);
  }

  /** As it is in the editor. */
  get program() {
    return this.editor.text;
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
    this.#tests.show(this.steps.inHand);
    this.steps.showTypes(showTypeTrials(typesIn(this.work.current(LESSON)?.extras ?? {})));
  }

  /** Show the open task's program, which may have been changed elsewhere. */
  showWork() {
    this.#showExtras();
    if (this.#program === this.editor.text) return;
    this.editor.text = this.#program;
    this.#shown = this.editor.text;
    // Undo would save another task's program, or an old one, over this.
    this.editor.forgetEdits();
    this.steps.showChecks([]);
  }

  /** An extension starts as a copy of the lesson's program, and is its own from its first change. */
  get start() {
    const game = (this.task === LESSON ? null : this.work.current(LESSON)?.program) ?? this.starter;
    return this.task === GUESSER ? withGuesser(game) : game;
  }

  get #program() {
    return this.work.current(this.task)?.program ?? this.start;
  }

  /** @param {string} name */
  #openStep(name) {
    const task = this.steps.extension ?? LESSON;
    this.work.about = { step: name };
    if (task !== this.task) {
      this.task = task;
      this.toolbar.stopEverything();
      this.showWork();
      this.editor.forgetEdits();
      this.reportCard.say("");
      this.steps.showChecks(this.toolbar.checks.get(task) ?? []);
    }
    this.#showStep();
    this.reportCard.draw();
    this.onStep();
    if (name === TYPES) need("#line").focus({ preventScroll: true });
  }

  #showStep() {
    this.editor.showOnly(this.work.about.wantsWhole ? null : this.steps.inHand);
    this.editor.reveal(this.step === GUESSER ? "next_guess" : this.step);
    need("#whole").hidden = !this.steps.inHand;
    this.#showExtras();
  }

  #wireEditor() {
    const showView = () => need("#whole").setAttribute("aria-pressed", `${this.editor.isWhole}`);
    this.editor.onShow = showView;
    // That step has no editor.
    this.editor.onGoTo = () => this.step === TYPES && this.steps.openFirst();
    showView();
    need("#undo").addEventListener("click", () => this.editor.undo());
    need("#whole").addEventListener("click", () => {
      this.work.about = { wantsWhole: !this.editor.isWhole };
      this.#showStep();
    });
  }

  #keepWork() {
    this.editor.onChange(() => {
      if (this.editor.text !== this.#shown) {
        this.#shown = this.editor.text;
        this.work.write(this.task, this.#shown);
        this.#showSaved();
      }
      this.#tests.showAge();
    });
    // For a second tab. One that was frozen in the background, or left by Back, missed its events.
    const look = () => (this.work.current(this.task) || this.task !== LESSON) && this.showWork();
    addEventListener("storage", look);
    document.addEventListener("visibilitychange", look);
  }

  #showSaved() {
    need("#saved").textContent = this.work.isKept ? t("Saved in this browser") : "";
    need("#unsaved").hidden = this.work.isKept;
    this.onChange();
  }

  /** @param {Pick<Version, "program" | "checked"> & Partial<Version>} version @param {string} news */
  replace(version, news) {
    const isKept = this.program !== version.program && !this.isStarter(this.program);
    this.toolbar.stopEverything();
    this.work.change(this.task, version, true);
    this.editor.text = version.program;
    this.#shown = this.editor.text;
    this.#showStep();
    this.toolbar.checks.delete(this.task);
    this.steps.showChecks([]);
    this.reportCard.say(sentences(news, isKept && t("What you had before is in Earlier.")));
    this.#showSaved();
  }
}
