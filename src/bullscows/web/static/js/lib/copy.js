import { button, el } from "./dom.js";
import { t } from "./messages.js";

/** A button that copies the text and says so. @param {string} label @param {string} text */
export function copyButton(label, text) {
  const made = button(label, copy, { "aria-live": "polite" });

  async function copy() {
    made.textContent = (await copied(text, made)) ? t("Copied") : t("Could not copy");
    setTimeout(() => made.replaceChildren(label), 2000);
  }
  return made;
}

/** @param {string} text @param {HTMLElement} beside */
async function copied(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain http there is no navigator.clipboard, but the older way still works.
    const field = el("textarea", { class: "spoken", readonly: true }, text);
    beside.after(field);
    field.select();
    const done = document.execCommand("copy");
    field.remove();
    beside.focus();
    return done;
  }
}
