/** The line after >>>, which remembers what has been tried. */
import { need } from "../lib/dom.js";
import { asPython, isComposing } from "./typing.js";

export class TryLine {
  #run;
  /** @type {string[]} */
  #tried = [];
  #at = 0;

  /** @param {(line: string) => unknown} run */
  constructor(run) {
    this.#run = run;
    const field = need("#line", HTMLInputElement);
    need("#try").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = asPython(field.value).trim();
      if (line) this.run(line);
      field.value = "";
      field.focus();
    });
    field.addEventListener("keydown", (event) => {
      const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!move || isComposing(event)) return;
      event.preventDefault();
      this.#at = Math.max(0, Math.min(this.#at + move, this.#tried.length));
      field.value = this.#tried[this.#at] ?? "";
    });
  }

  /** @param {string} line */
  run(line) {
    this.#at = this.#tried.push(line);
    this.#run(line);
  }
}
