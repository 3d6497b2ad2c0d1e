/** Taking the chance and the typing out of a test: numbers to force, and a script of guesses. */

import { button, el, fill, need } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { isComposing } from "./typing.js";

const NUMBER = "4561";
const MISSES = ["1234", "5678", "9012", "4610", "1456", "4516", "7890", "4562", "3561", "4567"];

/** @param {string} id @param {string} placeholder */
const field = (id, placeholder) =>
  el("input", {
    id,
    placeholder,
    maxlength: 300,
    translate: "no",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });

export class Forcing {
  #numbers = field("forced", "4565, 4561");
  #guesses = field("script", "1234, 12a4, 4561");
  #state = el("b", { class: "forcing-on", hidden: true }, tc("forcing a game", "On"));
  #fold = el("details");

  /** @param {() => unknown} run */
  constructor(run) {
    /** @param {string[]} guesses */
    const play = (guesses) => {
      this.#set(NUMBER, guesses.join(", "));
      this.#fold.open = false;
      this.#fold.querySelector("summary")?.focus();
      run();
    };
    const small = { class: "button small" };
    fill(
      this.#fold,
      el("summary", {}, t("Force a game"), " ", this.#state),
      el(
        "div",
        {},
        el("label", {}, t("Force the number, or a list"), this.#numbers),
        el("label", {}, t("Guesses to type for you"), this.#guesses),
        el(
          "div",
          { class: "forcing-games" },
          button(t("Win on guess 10"), () => play([...MISSES.slice(0, -1), NUMBER]), small),
          button(tc("forcing a game", "Lose"), () => play(MISSES), small),
          button(tc("forcing a game", "Turn off"), () => this.#set("", ""), small),
        ),
      ),
    );
    for (const each of [this.#numbers, this.#guesses]) {
      each.addEventListener("input", () => this.#showState());
      each.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !isComposing(event) && !event.ctrlKey && !event.metaKey) run();
      });
    }
    fill(need("#forcing"), this.#fold);
  }

  /** As typed. The runner reads them. */
  get numbers() {
    return this.#numbers.value;
  }

  /** They may be wrong on purpose, so only the commas or spaces between them are read. */
  get guesses() {
    const typed = this.#guesses.value.normalize("NFKC");
    const parts = typed.split(/[,;、،]/.test(typed) ? /[,;、،]/ : /\s/);
    return parts.map((part) => part.replace(/^[\s["']+|[\s\]"']+$/g, "")).filter(Boolean);
  }

  /** @param {string} numbers @param {string} guesses */
  #set(numbers, guesses) {
    this.#numbers.value = numbers;
    this.#guesses.value = guesses;
    this.#showState();
  }

  #showState() {
    this.#state.hidden = !this.numbers.trim() && !this.guesses.length;
  }
}
