/** The assistant's rules: where they start, and the form that changes them.
 * @import { Rules, RulesChoice } from "../lib/types.js" */
import { query, reason, request } from "../lib/api.js";
import { button, fill, need } from "../lib/dom.js";
import { choiceOf, chosenRules, setFields, valuesOf } from "../lib/forms.js";
import { sentences, t, tn } from "../lib/messages.js";
import { keptLists, resumedRules, sameCodes } from "./kept.js";

const IN_ADDRESS = ["mode", "level", "length", "symbols", "repeats", "guesses", "zero"];

/** @param {RulesChoice} choice @returns {Promise<Rules>} */
const rulesOf = (choice) => request("GET /internal/rules", choice);

/** The rules in the address, or else those of whichever came last: a game, or rows entered here.
 * @returns {Promise<Rules>} */
export async function startingRules() {
  const resumed = resumedRules(await request("GET /internal/assistant/rules"));
  const given = [...new URLSearchParams(location.search)].filter(
    ([name, value]) => value && IN_ADDRESS.includes(name),
  );
  try {
    if (given.length) return await rulesOf(Object.fromEntries(given));
  } catch (error) {
    fill(
      need("#rules .problem"),
      sentences(t("The rules in that link cannot be used."), reason(error)),
    );
  }
  return resumed;
}

export class RulesForm {
  form = need("#rules", HTMLFormElement);
  /** Resolves when the latest choice has been answered. @type {Promise<void>} */
  settled = Promise.resolve();

  /** @param {Rules} rules @param {() => void} changed */
  constructor(rules, changed) {
    this.rules = rules;
    this.changed = changed;
    this.form.noValidate = true;
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("change", () => this.#ask());
    this.#show(rules.level);
  }

  /** @param {Rules} rules */
  use(rules, level = rules.level) {
    this.rules = rules;
    fill(need("#rules .problem"));
    this.#show(level);
    this.changed();
  }

  /** Offer a way back to the rows that are kept under other rules. */
  showOtherLists() {
    const others = keptLists().filter((list) => !sameCodes(list.rules, this.rules));
    const back = others.map(({ rules, rows }) =>
      button(
        tn(
          "Back to your {count} row in {rules}",
          "Back to your {count} rows in {rules}",
          rows.length,
          { rules: rules.title },
        ),
        () => {
          this.use(rules);
          need("#rules select").focus();
        },
      ),
    );
    fill(need("#other-lists"), ...back);
  }

  #ask() {
    const values = valuesOf(this.form);
    // Only the latest choice counts: the answer to an earlier one would set the fields back.
    const asked = rulesOf(chosenRules(values)).then(
      (rules) => {
        if (this.settled === asked) this.use(rules, values.level);
      },
      (error) => {
        if (this.settled === asked) fill(need("#rules .problem"), reason(error));
      },
    );
    this.settled = asked;
  }

  /** @param {string} level */
  #show(level) {
    const fields = Object.entries({ ...choiceOf(this.rules), level });
    // The player may be half way through typing the next size.
    const typing = document.activeElement?.closest("#rules [type=number]")?.getAttribute("name");
    setFields(this.form, Object.fromEntries(fields.filter(([name]) => name !== typing)));
    fill(need("#rule"), this.rules.description);
    history.replaceState(null, "", `?${query(choiceOf(this.rules))}`);
  }
}
