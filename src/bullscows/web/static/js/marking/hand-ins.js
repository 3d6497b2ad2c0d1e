/**
 * Reading the hand-ins and writing the CSV and the zip, with the command's own Python
 * (teach/marking/for_page.py). That runs in the sandbox too, but never beside a pupil's program.
 */
/** @import { Report } from "../workshop/checking.js" */
/** @import { Sandbox } from "../workshop/sandbox.js" */

import { openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** A folder has no `file`, and one that cannot be read has null.
 * @typedef {{parts: string[], file?: File | null}} Listed */
/**
 * A row of the class's table. The program is in Base64.
 * @typedef {object} HandIn
 * @property {string} file
 * @property {string} pupil
 * @property {"program" | "unreadable" | "nothing" | "other"} kind
 * @property {string} program
 * @property {string} why
 * @property {boolean} is_named if not, `pupil` is only the file's name
 * @property {boolean} isBlank
 * @property {Report | null} report
 */
/** @typedef {{handIns: HandIn[], emptyHanded: string[], identical: number[][]}} Work */

/** The work cannot be marked, and the message says why. */
export class Refused extends Error {}

export class HandIns {
  #sandbox;
  #signal;

  /** @param {Sandbox} sandbox @param {AbortSignal} [signal] */
  constructor(sandbox, signal) {
    this.#sandbox = sandbox;
    this.#signal = signal;
  }

  /** Only the files that Python asks for are read.
   * @param {Listed[]} listed @param {string} title @returns {Promise<Work>} */
  async readFiles(listed, title) {
    const files = listed.map(({ parts, file }) => ({
      parts,
      size: file === undefined ? null : (file?.size ?? 0),
    }));
    for (let assignment = null; ; ) {
      /** @type {any} */
      const answer = await this.#ask({ files, title, assignment });
      if (answer.error) throw new Refused(answer.error.message);
      if (answer.assignments) {
        assignment = await chooseAssignment(answer.assignments);
        continue;
      }
      if (!answer.wanted) return answer;
      for (const [at, most] of answer.wanted) {
        Object.assign(files[at], { content: await toBase64(listed[at].file?.slice(0, most)) });
      }
    }
  }

  /** @param {{name: string, program: string | null}[]} pupils @returns {Promise<Work>} */
  readPupils(pupils) {
    return this.#ask({ pupils });
  }

  /** @param {HandIn[]} handIns */
  async csv(handIns) {
    const rows = handIns.map((row) => ({ ...row, why: row.why || t("Marking was stopped.") }));
    const content = await this.#ask({ csv: rows, reports: handIns.map(({ report }) => report) });
    return new Blob([fromBase64(content)], { type: "text/csv" });
  }

  /** @param {HandIn[]} handIns */
  async zip(handIns) {
    return new Blob([fromBase64(await this.#ask({ zip: handIns }))], { type: "application/zip" });
  }

  /** @param {object} question */
  async #ask(question) {
    const python = this.#sandbox.fresh();
    this.#signal?.addEventListener("abort", () => python.end());
    if (this.#signal?.aborted) python.end();
    try {
      return await python.ask({ marking: question }, undefined, Infinity);
    } finally {
      python.end();
    }
  }
}

/** @param {string[]} names @returns {Promise<string>} */
async function chooseAssignment(names) {
  const choices = names.map((name) => button(name, () => dialog.close(name)));
  const dialog = openDialog(
    t("Which assignment?"),
    el("p", {}, t("This download holds more than one.")),
    ...choices,
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  if (!dialog.returnValue) throw new Refused(t("No assignment was chosen, so nothing was marked."));
  return dialog.returnValue;
}

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));

/** Null if it cannot be read. @param {Blob} [blob] @returns {Promise<string | null>} */
function toBase64(blob) {
  return new Promise((give) => {
    if (!blob) return give(null);
    const reader = new FileReader();
    reader.onload = () => give(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => give(null);
    reader.readAsDataURL(blob);
  });
}
