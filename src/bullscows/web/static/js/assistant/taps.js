/** Buttons that fill in the assistant's guess and score. @import { Rules, Score } from "../lib/types.js" */
import { inPadOrder, keyGrid } from "../board/pad.js";
import { peg } from "../board/pieces.js";
import { reason, request } from "../lib/api.js";
import { button, el, fill, icon } from "../lib/dom.js";
import { choiceOf } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { shortScore, symbolName } from "../lib/words.js";

/** @param {Rules} rules @param {HTMLInputElement} guess */
export function guessKeys(rules, guess) {
  const keys = inPadOrder(rules).map((symbol) => {
    // A full field holds the suggestion, so the first tap begins the player's own guess.
    const type = () => {
      guess.value = (guess.value.length < rules.length ? guess.value : "") + symbol;
    };
    return button(peg(symbol), type, { class: "key", "aria-label": symbolName(rules, symbol) });
  });
  const back = () => {
    guess.value = guess.value.slice(0, -1);
  };
  const backspace = button(icon("back"), back, { class: "key", "aria-label": t("Backspace") });
  return el("div", { class: "tap-keys" }, keyGrid(rules, keys), backspace);
}

/** A row of buttons for the bulls and one for the cows. Each changes only its half of the field. */
export class ScoreButtons {
  /** Resolves when every tap so far has reached the field. @type {Promise<void>} */
  settled = Promise.resolve();
  /** @type {{half: keyof Score, count: number, key: HTMLElement}[]} */
  #keys = [];

  /** @param {HTMLInputElement} field @param {HTMLElement} problem */
  constructor(field, problem) {
    this.field = field;
    this.problem = problem;
    field.addEventListener("input", () => this.mark());
  }

  /** @param {Rules} rules */
  draw(rules) {
    this.#keys = [];
    return [this.#group(rules, "bulls", t("Bulls")), this.#group(rules, "cows", t("Cows"))];
  }

  /** Show as pressed what the field says. */
  mark() {
    const score = this.#tapped();
    for (const { half, count, key } of this.#keys) {
      key.setAttribute("aria-pressed", String(score?.[half] === count));
    }
  }

  /** @param {Rules} rules @param {keyof Score} half @param {string} label */
  #group(rules, half, label) {
    const keys = Array.from({ length: rules.length + 1 }, (_, count) => {
      const tap = () => {
        this.settled = this.settled.then(() => this.#set(rules, half, count));
      };
      const key = button(String(count), tap, { class: "" });
      this.#keys.push({ half, count, key });
      return key;
    });
    const name = el("span", { "aria-hidden": "true" }, label);
    return el("div", { class: "choices", role: "group", "aria-label": label }, name, ...keys);
  }

  /** @param {Rules} rules @param {keyof Score} half @param {number} count */
  async #set(rules, half, count) {
    try {
      const score = this.#tapped() ?? (await this.#typed(rules));
      this.field.value = shortScore({ ...score, [half]: count });
      fill(this.problem);
      this.mark();
    } catch (error) {
      fill(this.problem, reason(error));
    }
  }

  /** The score, if the field holds it as these buttons write it. */
  #tapped() {
    const text = this.#text().toLowerCase();
    const [one, other] = (text.match(/\d/g) ?? []).map(Number);
    const either = [
      { bulls: one, cows: other },
      { bulls: other, cows: one },
    ];
    return either.find((score) => shortScore(score).toLowerCase() === text);
  }

  /** An input method may give wide digits and letters. */
  #text() {
    return this.field.value.replace(/[！-～]/g, (wide) => wide.normalize("NFKC")).trim();
  }

  /** @param {Rules} rules @returns {Promise<Score>} */
  async #typed(rules) {
    const text = this.#text();
    // One figure is the start of a score, and bulls come first.
    if (/^\d?$/.test(text)) return { bulls: Number(text), cows: 0 };
    return request("POST /internal/assistant/score", {}, { rules: choiceOf(rules), text });
  }
}
