/** The My file menu: Open, Download, Earlier and Start again.
 * @import { Workshop } from "./workshop.js" */
import { reason } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { el, need } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { showEarlier } from "./earlier.js";
import { askName, download, readProgram } from "./files.js";
import { nameIn, withName } from "./starter.js";
import { LESSON } from "./work.js";

export class MyFile {
  /** A file that is still being read. @type {Promise<unknown>} */
  opening = Promise.resolve();
  #workshop;

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
    const chooser = need("#file", HTMLInputElement);
    const menu = need("#my-file", HTMLDetailsElement);
    addEventListener("click", ({ target }) => {
      if (!need("#my-file summary").contains(/** @type {Node} */ (target))) menu.open = false;
    });
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") menu.open = false;
    });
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
    need("#open").addEventListener("click", () => chooser.click());
    need("#download").addEventListener("click", () => this.download());
    need("#earlier").addEventListener("click", () => this.#showEarlier());
    need("#restart").addEventListener("click", () => this.#startAgain());
  }

  /** @param {string} [tests] a file to give in place of the program */
  async download(tests) {
    const { editor, pupilsName, task } = this.#workshop;
    let name = pupilsName || nameIn(editor.text);
    if (!name) {
      name = await askName();
      if (name) editor.text = withName(editor.text, name);
    }
    if (name) download(tests ?? editor.text, name, tests ? "tests" : task);
  }

  /** @param {File} file */
  #open(file) {
    this.opening = readProgram(file).then((text) => {
      const program = text?.replace(/\r\n?/g, "\n");
      const news = t("Opened {file}.", { file: file.name });
      if (program) this.#workshop.replace({ program, checked: null }, news);
    });
    return this.opening;
  }

  async #showEarlier() {
    const workshop = this.#workshop;
    const { task } = workshop;
    const problem = el("p", { class: "problem" });
    const here = workshop.work.earlier(task);
    const withClass = await workshop.classVersions(task).catch((error) => {
      reason(error);
      problem.append(t("More versions are with your class, which cannot be reached just now."));
      return [];
    });
    if (task !== workshop.task || document.querySelector("dialog")) return;
    showEarlier(
      [...here, ...withClass].filter(({ program }) => !workshop.isStarter(program)),
      workshop.program,
      ({ program, checked, extras }) => {
        // Tests that have been written since are not lost.
        const tests = { ...Object(extras.tests), ...Object(workshop.extras.tests) };
        const both = { ...extras, ...workshop.extras, tests };
        workshop.replace({ program, checked, extras: both }, t("Your program is back."));
      },
      problem,
      ...workshop.offers(),
    );
  }

  async #startAgain() {
    const workshop = this.#workshop;
    const isLesson = workshop.task === LESSON;
    const detail = isLesson
      ? t("The starter will replace your program. You can get yours back from Earlier.")
      : t(
          "A new copy of your lesson's game will replace this extension. You can get it back from Earlier.",
        );
    if (!(await confirmed(t("Start again?"), detail, t("Start again"), t("Keep my program"))))
      return;
    const news = isLesson ? t("This is the starter again.") : t("This is a new copy.");
    workshop.replace({ program: workshop.start, checked: null }, news);
    if (isLesson) workshop.steps.openFirst();
  }
}
