/** @import { Game } from "../lib/types.js" @import { Action } from "./keys.js" */
import { button, el, fill } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { isNotAt, symbolName } from "../lib/words.js";
import { peg } from "./pieces.js";

// Bare figures would pass for digits of the grid.
const PLACES = [
  tc("a place in the row", "1st"),
  tc("a place in the row", "2nd"),
  tc("a place in the row", "3rd"),
  tc("a place in the row", "4th"),
  tc("a place in the row", "5th"),
  tc("a place in the row", "6th"),
  tc("a place in the row", "7th"),
  tc("a place in the row", "8th"),
];

/** Notes by place: a line for each place, in which symbols are struck out. It stands in for the keys. */
export class PlaceGrid {
  element = el("div", {
    class: "place-grid",
    role: "group",
    "aria-label": t("Notes by place"),
    hidden: true,
  });
  /** @type {{cell: HTMLElement, symbol: string, place: number}[]} */
  #cells = [];

  /** @param {(action: Action) => void} press */
  constructor(press) {
    this.press = press;
    this.element.addEventListener("keydown", (event) => this.#key(event));
    // One stop for Tab. The arrow keys do the rest.
    this.element.addEventListener("focusin", ({ target }) => {
      if (!this.#cells.some(({ cell }) => cell === target)) return;
      for (const { cell } of this.#cells) cell.tabIndex = cell === target ? 0 : -1;
    });
  }

  /** @param {Game["rules"]} rules @param {string[]} symbols */
  lay(rules, symbols) {
    this.#cells = [];
    const lines = Array.from({ length: rules.length }, (_, at) => {
      const place = at + 1;
      const cells = symbols.map((symbol) => {
        const label = t("{symbol} is not in place {place}", {
          symbol: symbolName(rules, symbol),
          place,
        });
        const attributes = {
          class: "note",
          "aria-label": label,
          tabindex: this.#cells.length ? -1 : 0,
        };
        const cell = button(
          peg(symbol),
          () => this.press({ does: "not", symbol, place }),
          attributes,
        );
        this.#cells.push({ cell, symbol, place });
        return cell;
      });
      return el(
        "div",
        {},
        el("span", { class: "fine", "aria-hidden": "true" }, PLACES[at]),
        ...cells,
      );
    });
    const done = button(t("Done"), () => this.press({ does: "places" }), { class: "button small" });
    fill(
      this.element,
      ...lines,
      el(
        "footer",
        {},
        el("p", { class: "fine" }, t("Strike out what cannot be in each place.")),
        done,
      ),
    );
  }

  /** @param {Game} game */
  show(game) {
    for (const { cell, symbol, place } of this.#cells) {
      const isStruck = isNotAt(game, symbol, place);
      cell.setAttribute("aria-pressed", String(isStruck));
      cell.dataset.note = isStruck ? "out" : "";
      cell.classList.toggle("moot", game.notes[symbol] === "out");
    }
  }

  focus() {
    this.#cells.find(({ cell }) => cell.tabIndex === 0)?.cell.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const across = this.#cells.filter(({ place }) => place === 1).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    // Enter must press the cell, and not play the row.
    if (step || ["Escape", "Enter"].includes(event.key)) event.stopPropagation();
    if (event.key === "Escape") this.press({ does: "places" });
    if (!step) return;
    event.preventDefault();
    this.#cells[this.#cells.findIndex(({ cell }) => cell === event.target) + step]?.cell.focus();
  }
}
