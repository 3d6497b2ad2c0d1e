/** What a program prints, and the line on which the pupil answers it. Everything is shown as text. */
/** @import { Child } from "../lib/dom.js" */
import { el, need } from "../lib/dom.js";
import { asAnswer } from "./typing.js";

const MOST_ENTRIES = 1500;

export class Console {
  #screen = need("#screen");
  #log = need("#log");
  #form = need("#answer", HTMLFormElement);
  #prompt = need("#prompt");
  #field = need("#typed", HTMLInputElement);
  /** Lines typed before the program asked for them. @type {string[]} */
  #ahead = [];
  /** @type {((typed: string) => void) | null} */
  #waiting = null;
  #willScroll = false;

  constructor() {
    this.#prompt.translate = false;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#ahead.push(asAnswer(this.#field.value));
      this.#field.value = "";
      this.#deliver();
    });
    this.#screen.addEventListener("click", ({ target }) => {
      const isBlank = target instanceof Element && !target.closest("button");
      if (isBlank && getSelection()?.isCollapsed) this.#field.focus();
    });
  }

  clear() {
    this.#log.replaceChildren();
  }

  /** @param {string} text */
  print(text) {
    this.#add(el("span", { translate: "no" }, text));
  }

  /** Something that the workshop says, not the program.
   * @param {"note" | "tried" | "result" | "fault" | "offer"} kind @param {Child[]} content */
  show(kind, ...content) {
    const entry = el("div", { class: kind, translate: kind === "tried" && "no" }, ...content);
    this.#add(entry);
    return entry;
  }

  /** @param {string} prompt @param {boolean} mayTakeFocus @returns {Promise<string>} */
  async ask(prompt, mayTakeFocus) {
    this.#prompt.textContent = prompt;
    if (this.#form.hidden) {
      this.#form.hidden = false;
      if (mayTakeFocus) this.#field.focus();
    }
    this.#scroll();
    /** @type {string} */
    const typed = await new Promise((resolve) => {
      this.#waiting = resolve;
      this.#deliver();
    });
    this.#prompt.textContent = "";
    this.showAnswer(prompt, typed);
    return typed;
  }

  /** @param {string} prompt @param {string} typed */
  showAnswer(prompt, typed) {
    this.#add(el("span", { translate: "no" }, prompt, el("b", {}, typed), "\n"));
  }

  /** The program will ask no more. Returns whether the pupil was at its line. */
  stopAsking() {
    const hadFocus = document.activeElement === this.#field;
    if (this.#waiting) this.print(`${this.#prompt.textContent}\n`);
    this.#form.hidden = true;
    this.#field.value = "";
    this.#ahead = [];
    this.#waiting = null;
    return hadFocus;
  }

  #deliver() {
    const typed = this.#waiting ? this.#ahead.shift() : undefined;
    if (typed === undefined) return;
    this.#waiting?.(typed);
    this.#waiting = null;
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    this.#log.append(entry);
    if (this.#log.childElementCount > MOST_ENTRIES) this.#log.firstElementChild?.remove();
    this.#scroll();
  }

  #scroll() {
    if (this.#willScroll) return;
    this.#willScroll = true;
    requestAnimationFrame(() => {
      this.#willScroll = false;
      this.#screen.scrollTop = this.#screen.scrollHeight;
    });
  }
}
