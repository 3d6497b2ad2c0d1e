/** The program as an ordinary .py file. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { t, tn } from "../lib/messages.js";
import { withName } from "./starter.js";
import { LESSON } from "./work.js";

// The most that the checker takes.
const MOST_BYTES = 200_000;

/** @param {Blob} content @param {string} name */
export function offerFile(content, name) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Both the file and its name say whose it is, so that a folder of them can be marked.
 * @param {string} program @param {string} name @param {string} task or "tests" */
export function download(program, name, task) {
  const fileName = `${name.slice(0, 40)} - ${task === LESSON ? "bulls_and_cows" : task}.py`;
  offerFile(new Blob([withName(program, name)], { type: "text/x-python" }), fileName);
}

/** Resolves to "" if the dialog is closed. @returns {Promise<string>} */
export function askName() {
  const field = el("input", { name: "name", maxlength: 40, autocomplete: "off", dir: "auto" });
  const problem = el("p", { class: "problem", role: "alert" });
  const form = el(
    "form",
    { method: "dialog" },
    el(
      "label",
      { class: "field" },
      t("Your name goes in the file, so your teacher knows whose it is"),
      field,
    ),
    problem,
    el("button", { type: "submit", class: "button primary" }, t("Download")),
  );
  const dialog = openDialog(t("What is your name?"), form);
  field.focus();
  onSubmit(form, async ({ name }) =>
    name.trim() ? dialog.close(name.trim()) : problem.append(t("Type your name.")),
  );
  return new Promise((give) => dialog.addEventListener("close", () => give(dialog.returnValue)));
}

/** The file's text, or null once the pupil has been told why not. @param {File} file */
export async function readProgram(file) {
  /** @param {string} why */
  const refuse = (why) => {
    const kept = el("p", {}, t("Your program has not been changed."));
    openDialog(t("That file cannot be opened"), el("p", { class: "problem" }, why), kept);
    return null;
  };
  if (file.size > MOST_BYTES)
    return refuse(
      tn(
        "{file} is too large. The limit is {count} byte. Choose your .py file.",
        "{file} is too large. The limit is {count} bytes. Choose your .py file.",
        MOST_BYTES,
        { file: file.name },
      ),
    );
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => null);
  if (text === null || text.includes("\0"))
    return refuse(
      t(
        "{file} is not plain text that Python can read. Choose your .py file. If this is it, save it again with UTF-8 as its encoding.",
        { file: file.name },
      ),
    );
  return text.trim() ? text : refuse(t("{file} is empty. Was it saved?", { file: file.name }));
}
