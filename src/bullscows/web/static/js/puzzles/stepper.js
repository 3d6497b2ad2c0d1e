/** A puzzle's steps, one at a time. @import { Step } from "../lib/types.js" */
import { button, el, fill } from "../lib/dom.js";
import { stepWords } from "../reasons/step.js";

export class Stepper {
  /** @type {Step[]} */
  #steps = [];
  #at = 0;
  #legend = "";
  #isWhole = false;
  #count = el("span", { class: "fine" });
  #words = el("p", { class: "step-words", "aria-live": "polite", tabindex: 0 });
  #back = button("‹", () => this.goTo(this.#at - 1), {
    class: "tool turn",
    "aria-label": "The step before",
  });
  #on = button("›", () => this.goTo(this.#at + 1), {
    class: "tool turn",
    "aria-label": "The step after",
  });
  element = el(
    "section",
    { class: "stepper", "aria-label": "Steps", hidden: true },
    this.#back,
    el("div", {}, this.#count, this.#words),
    this.#on,
  );

  /** @param {(rows: number[]) => void} light */
  constructor(light) {
    this.light = light;
  }

  /** @param {Step[]} steps @param {string} legend @param {boolean} isWhole whether these are all that there are */
  show(steps, legend, isWhole) {
    [this.#steps, this.#legend, this.#isWhole] = [steps, legend, isWhole];
    this.element.hidden = !steps.length;
    this.goTo(isWhole ? 0 : steps.length - 1);
  }

  /** @param {number} at */
  goTo(at) {
    const step = this.#steps[at];
    if (!step) return;
    this.#at = at;
    fill(
      this.#count,
      this.#isWhole ? `Worked answer: step ${at + 1} of ${this.#steps.length}` : `Step ${at + 1}`,
    );
    fill(this.#words, ...stepWords(step), !at && el("span", { class: "fine" }, this.#legend));
    this.#words.scrollTop = 0;
    this.#back.setAttribute("aria-disabled", String(!at));
    this.#on.setAttribute("aria-disabled", String(at === this.#steps.length - 1));
    this.light(step.rows);
  }
}
