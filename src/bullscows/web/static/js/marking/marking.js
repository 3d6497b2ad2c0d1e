/**
 * The marking page, put together. `chooser.js` brings the work, `hand-ins.js` reads it,
 * the workshop's sandbox checks each program, and `table.js` and `slips.js` show the reports.
 */
/** @import { Work } from "./hand-ins.js" */

import { el, need } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { checkProgram } from "../workshop/checking.js";
import { ENDINGS } from "../workshop/running.js";
import { Ended, Sandbox } from "../workshop/sandbox.js";
import { HandIns, Refused } from "./hand-ins.js";
import { drawSlips } from "./slips.js";
import { ClassTable } from "./table.js";

const CRASHED = t(
  "Python itself stopped, perhaps for lack of memory. Close other tabs and try again.",
);

export class MarkingPage {
  #sandbox;
  #functions;
  #table;
  #task = need("#extension", HTMLSelectElement);
  /** @type {Work | null} */
  #work = null;
  #title = "";
  /** What is going on, if anything is. @type {AbortController | null} */
  #job = null;
  #isReading = false;

  /** @param {{files: Record<string, string>, functions: string[]}} given */
  constructor({ files, functions }) {
    this.#sandbox = new Sandbox(files);
    this.#functions = functions;
    this.#table = new ClassTable(functions);
    // While the teacher looks for the work. If it fails, marking tries again and says why.
    this.#sandbox.start().catch(() => {});
    this.#wireTask();
    need("#stop").addEventListener("click", () => this.#stop());
    need("#carry-on").addEventListener("click", () => this.#run((signal) => this.#check(signal)));
    need("#print").addEventListener("click", () => print());
    this.#wireDownload("csv", "marks");
    this.#wireDownload("zip", "work");
    // Otherwise the browser would leave the page to show a file that is dropped on it.
    for (const name of ["dragover", "drop"])
      addEventListener(name, (drag) => drag.preventDefault());
  }

  /** If the new work cannot be read, the marks that were on show come back.
   * @param {string} title @param {(handIns: HandIns) => Promise<Work>} read */
  mark(title, read) {
    this.#run(async (signal) => {
      this.#isReading = true;
      this.#draw();
      scrollTo(0, 0);
      const work = await read(new HandIns(this.#sandbox, signal));
      if (signal.aborted) return;
      this.#work = work;
      this.#title = title;
      this.#isReading = false;
      this.#table.draw(work);
      await this.#check(signal);
    });
  }

  /** The choice is kept in the address, so that it outlasts a reload. */
  #wireTask() {
    const address = new URL(location.href);
    this.#task.value = address.searchParams.get("extension") ?? "";
    if (this.#task.selectedIndex < 0) this.#task.value = "";
    this.#task.addEventListener("change", () => {
      if (this.#task.value) address.searchParams.set("extension", this.#task.value);
      else address.searchParams.delete("extension");
      history.replaceState(null, "", address);
      for (const row of this.#programs) {
        row.report = null;
        this.#table.redraw(row);
      }
      if (this.#work && !this.#isReading) this.#run((signal) => this.#check(signal));
    });
  }

  /** @param {"csv" | "zip"} kind @param {string} what */
  #wireDownload(kind, what) {
    const control = need(`#${kind}`);
    control.addEventListener("click", async () => {
      if (!this.#work || control.hasAttribute("aria-busy")) return;
      control.setAttribute("aria-busy", "true");
      try {
        const href = URL.createObjectURL(
          await new HandIns(this.#sandbox)[kind](this.#work.handIns),
        );
        el("a", { href, download: `bullscows-${what}.${kind}` }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      } catch (error) {
        showProblem(error);
      } finally {
        control.removeAttribute("aria-busy");
      }
    });
  }

  get #programs() {
    return this.#work?.handIns.filter(({ kind }) => kind === "program") ?? [];
  }

  /** One job at a time: a new one ends the last. @param {(signal: AbortSignal) => Promise<void>} go */
  async #run(go) {
    this.#job?.abort();
    const job = new AbortController();
    this.#job = job;
    need("#refusal").textContent = "";
    try {
      await go(job.signal);
    } catch (error) {
      if (!job.signal.aborted) showProblem(error);
    } finally {
      if (this.#job === job) this.#stop();
    }
  }

  #stop() {
    this.#job?.abort();
    this.#job = null;
    this.#isReading = false;
    this.#draw();
  }

  /** Every program that has no report yet. @param {AbortSignal} signal */
  async #check(signal) {
    for (const row of this.#programs.filter(({ report }) => !report)) {
      this.#draw();
      const file = { base64: row.program };
      const report = await checkProgram(this.#sandbox, file, this.#task.value || null, signal);
      if (signal.aborted) return;
      row.report = report;
      this.#table.redraw(row);
    }
  }

  #draw() {
    const focused = document.activeElement;
    const work = this.#isReading ? null : this.#work;
    const isBusy = !!this.#job;
    const all = this.#programs.length;
    const done = this.#programs.filter(({ report }) => report).length;
    const shown = {
      outcome: isBusy || work,
      class: work,
      findings: work,
      stop: isBusy,
      marked: isBusy,
      outputs: work && !isBusy,
      "carry-on": !isBusy && done < all,
    };
    for (const [id, isShown] of Object.entries(shown)) need(`#${id}`).hidden = !isShown;
    need("main").classList.toggle("has-work", isBusy || !!work);
    need("#headline").textContent = this.#headline(done, all);
    if (work) {
      need("#source").textContent = t("From {source}. Checked in this browser.", {
        source: this.#title,
      });
      need("#marked").setAttribute("value", String(done / (all || 1)));
    } else need("#marked").removeAttribute("value");
    const extension = this.#task.value ? ` · ${this.#task.selectedOptions[0].text}` : "";
    drawSlips(
      work && !isBusy ? work.handIns : [],
      this.#functions,
      t("Bulls and Cows") + extension,
    );
    if (focused?.closest("#outcome [hidden]")) need("#headline").focus();
  }

  /** @param {number} done @param {number} all */
  #headline(done, all) {
    if (this.#isReading) return t("Getting the work ready…");
    if (!this.#work) return t("Nothing is marked");
    if (this.#job) return t("Marking {number} of {all}…", { number: done + 1, all });
    if (done < all) return t("Stopped after {done} of {all}", { done, all });
    const reports = this.#work.handIns.flatMap(({ report }) => report ?? []);
    const passed = reports.filter(({ next }) => !next).length;
    return reports.length
      ? tn(
          "{passed} of {count} program passed",
          "{passed} of {count} programs passed",
          reports.length,
          { passed },
        )
      : t("Nobody has saved a program");
  }
}

/** Any other error is a fault of ours. @param {unknown} error */
function showProblem(error) {
  const problem = need("#refusal");
  if (error instanceof Refused) problem.textContent = error.message;
  else if (error instanceof Ended)
    problem.textContent = { ...ENDINGS, crashed: CRASHED }[error.why];
  else throw error;
  problem.scrollIntoView({ block: "nearest" });
}
