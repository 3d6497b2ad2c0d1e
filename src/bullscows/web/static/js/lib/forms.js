/** @import { Rules, RulesChoice } from "./types.js" */
import { reason } from "./api.js";
import { el, fill, linkButton, need } from "./dom.js";

/**
 * Handle a form, one submission at a time, and show a refusal in its `.problem`.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, string>) => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  let busy = false;
  // The server's refusals are clearer than the browser's, which are silent for a hidden field.
  form.noValidate = true;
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
export function chosenRules({ mode, level, length, symbols, guesses, repeats }) {
  if (level !== "custom") return { mode, level };
  return { mode, length: +length, symbols: +symbols, guesses: +guesses, repeats: !!repeats };
}

/** The choice that gives exactly these rules.
 * @param {Pick<Rules, "mode" | "length" | "symbols" | "repeats" | "guesses">} rules */
export function choiceOf({ mode, length, symbols, repeats, guesses }) {
  return { mode, length, symbols, repeats, guesses };
}

/** @param {ReturnType<typeof choiceOf>} one @param {ReturnType<typeof choiceOf>} other */
export const areSame = (one, other) =>
  one.mode === other.mode &&
  one.length === other.length &&
  one.symbols === other.symbols &&
  one.repeats === other.repeats &&
  one.guesses === other.guesses;

/** @param {HTMLFormElement} form @param {object} values */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = !!value;
    else if (field && "value" in field) field.value = String(value);
  }
}

/** Replace the page with the reason that it cannot be shown. @param {string} message */
export function deadEnd(message) {
  const card = el(
    "section",
    { class: "card notice" },
    el("h1", {}, "Nothing to play here"),
    el("p", { role: "alert" }, message),
    linkButton("Go to the board", "/", true),
  );
  const main = need("main");
  main.className = "page";
  fill(main, card);
}
