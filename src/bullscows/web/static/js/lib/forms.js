/** @import { Rules, RulesChoice } from "./types.js" */
import { reason } from "./api.js";
import { el, fill, linkButton, need } from "./dom.js";
import { t } from "./messages.js";

/**
 * Handle a form, one submission at a time, and show a refusal in its `.problem`.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, string>) => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  let busy = false;
  // The server's refusals are clearer than the browser's, which are silent for a hidden field.
  form.noValidate = true;
  // With an input method, Enter may only end a composition. Safari tells that by the code alone.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229))
      event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const problem = form.querySelector(".problem");
    problem?.replaceChildren();
    try {
      await action(valuesOf(form, event.submitter));
    } catch (error) {
      problem?.replaceChildren(reason(error));
    } finally {
      busy = false;
    }
  });
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [submitter] */
export function valuesOf(form, submitter) {
  const entries = [...new FormData(form, submitter)];
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

/** What the fields of the `rules_fields` macro say. @param {Record<string, string>} values
 * @returns {RulesChoice} */
export function chosenRules({ mode, level, length, symbols, guesses, repeats, zero }) {
  if (level !== "custom") return { mode, level };
  const sizes = { length: +length, symbols: +symbols, guesses: +guesses };
  const digits = mode !== "colours" && !zero && { zero: false };
  return { mode, ...sizes, repeats: !!repeats, ...digits };
}

/** Taking the 0 from all ten digits leaves nine, and giving it back makes ten. @param {Event} event */
function countZero({ target }) {
  if (!(target instanceof HTMLInputElement && target.name === "zero" && target.form)) return;
  const [before, after] = target.checked ? ["9", "10"] : ["10", "9"];
  if (valuesOf(target.form).symbols === before) setFields(target.form, { symbols: after });
}

addEventListener("input", countZero, { capture: true });

/** Rules as they are stored. They have a 0 unless they say otherwise.
 * @typedef {Pick<Rules, "mode" | "length" | "symbols" | "repeats" | "guesses"> & {zero?: boolean}} Choice */

/** The choice that gives exactly these rules. @param {Choice} rules @returns {Choice} */
export function choiceOf({ mode, length, symbols, repeats, guesses, zero }) {
  return { mode, length, symbols, repeats, guesses, zero: zero === false ? zero : undefined };
}

/** @param {Choice} one @param {Choice} other */
export const areSame = (one, other) =>
  one.mode === other.mode &&
  one.length === other.length &&
  one.symbols === other.symbols &&
  one.repeats === other.repeats &&
  one.guesses === other.guesses &&
  (one.zero ?? true) === (other.zero ?? true);

/** @param {HTMLFormElement} form @param {object} values */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox")
      field.checked = !!(value ?? field.defaultChecked);
    else if (field && "value" in field) field.value = String(value);
  }
}

/** Replace the page with the reason that it cannot be shown. @param {string} message */
export function deadEnd(message) {
  const card = el(
    "section",
    { class: "card notice" },
    el("h1", {}, t("Nothing to play here")),
    el("p", { role: "alert" }, message),
    linkButton(t("Go to the board"), "/", true),
  );
  const main = need("main");
  main.className = "page";
  fill(main, card);
}
