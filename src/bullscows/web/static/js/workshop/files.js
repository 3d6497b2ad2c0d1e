/** The program as an ordinary .py file. */
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { counted } from "../lib/words.js";
import { LESSON } from "./work.js";

// The most that the checker takes.
const MOST_BYTES = 200_000;
const NAME_LINE = /^[ \t]*#[ \t]*name[ \t]*[:：](.*)$/im;

/** @param {Blob} content @param {string} name */
export function offerFile(content, name) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What is on its `# Name:` line. @param {string} program */
export const nameIn = (program) => program.match(NAME_LINE)?.[1].trim() ?? "";

/** @param {string} program @param {string} name */
export function withName(program, name) {
  const line = `# Name: ${name}`;
  return NAME_LINE.test(program) ? program.replace(NAME_LINE, () => line) : `${line}\n${program}`;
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
      "Your name goes in the file, so your teacher knows whose it is",
      field,
    ),
    problem,
    el("button", { type: "submit", class: "button primary" }, "Download"),
  );
  const dialog = openDialog("What is your name?", form);
  field.focus();
  onSubmit(form, async ({ name }) =>
    name.trim() ? dialog.close(name.trim()) : problem.append("Type your name."),
  );
  return new Promise((give) => dialog.addEventListener("close", () => give(dialog.returnValue)));
}

/** The file's text, or null once the pupil has been told why not. @param {File} file */
export async function readProgram(file) {
  /** @param {string} why */
  const refuse = (why) => {
    const kept = el("p", {}, "Your program has not been changed.");
    openDialog("That file cannot be opened", el("p", { class: "problem" }, why), kept);
    return null;
  };
  if (file.size > MOST_BYTES) {
    const limit = counted(MOST_BYTES, "byte");
    return refuse(`${file.name} is too large. The limit is ${limit}. Choose your .py file.`);
  }
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => null);
  if (text === null || text.includes("\0")) {
    const advice = "Choose your .py file. If this is it, save it again with UTF-8 as its encoding.";
    return refuse(`${file.name} is not plain text that Python can read. ${advice}`);
  }
  return text.trim() ? text : refuse(`${file.name} is empty. Was it saved?`);
}
