/** @import { Child } from "./dom.js" */
import { actions, button, el, icon } from "./dom.js";
import { tc } from "./messages.js";

/** Open a dialog that removes itself when closed. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const close = button(icon("close"), () => dialog.close(), {
    class: "tool",
    "aria-label": tc("shuts a dialog", "Close"),
  });
  const heading = el("div", { class: "dialog-top" }, el("h2", {}, title), close);
  const dialog = el("dialog", { "aria-label": title }, el("div", {}, heading, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something that cannot be undone. The safe answer has the focus.
 * @param {string} question @param {string} detail @param {string} yes @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes, no) {
  const dialog = openDialog(
    question,
    el("p", {}, detail),
    actions(
      button(no, () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "button danger" }),
    ),
  );
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}
