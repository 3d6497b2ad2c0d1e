/** @import { Game, Rules } from "../lib/types.js" @import { Action } from "./keys.js" */
import { animate, button, el, fill, icon } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { symbolName } from "../lib/words.js";
import { peg } from "./pieces.js";
import { PlaceGrid } from "./places.js";

/** What a screen reader calls a symbol's key, and its note.
 * @param {string} symbol @param {Game["notes"][string] | undefined} note */
function labelsOf(symbol, note) {
  if (note === "out")
    return [t("{symbol}, ruled out", { symbol }), t("Note for {symbol}: ruled out", { symbol })];
  if (note === "in")
    return [t("{symbol}, confirmed", { symbol }), t("Note for {symbol}: confirmed", { symbol })];
  return [symbol, t("Note for {symbol}: none", { symbol })];
}

/** The notes strip and the keys under it. It only draws, and reports what is pressed. */
export class Pad {
  element = el("div", { class: "pad" });
  /** @type {Map<string, {key: HTMLElement, note: HTMLElement}>} */
  symbols = new Map();
  laidFor = "";

  /** @param {(action: Action) => void} press */
  constructor(press) {
    this.press = press;
    this.places = new PlaceGrid(press);
    this.label = button(
      [icon("edit"), el("span", {}, t("Notes"))],
      () => press({ does: "places" }),
      {
        class: "notes-label",
        "aria-label": t("Notes by place"),
        "aria-expanded": "false",
        title: t("Notes by place"),
      },
    );
    this.hint = button([icon("hint"), t("Hint")], () => press({ does: "hint" }), {
      class: "key wide hint",
    });
    this.enter = button(tc("the key that plays a row", "Enter"), () => press({ does: "enter" }), {
      class: "key wide enter",
    });
    this.back = button(icon("back"), () => press({ does: "back" }), {
      class: "key wide",
      "aria-label": t("Backspace"),
    });
  }

  /** @param {Game} game @param {boolean} ready whether the row is full */
  show(game, ready) {
    const { rules, notes, hints_allowed } = game;
    if (`${rules.alphabet} ${rules.length}` !== this.laidFor) this.#lay(rules);
    this.places.show(game);
    this.hint.hidden = !hints_allowed;
    this.enter.classList.toggle("ready", ready);
    for (const [symbol, { key, note }] of this.symbols) {
      const mark = notes[symbol];
      const labels = labelsOf(symbolName(rules, symbol), mark);
      key.dataset.note = note.dataset.note = mark ?? "";
      key.setAttribute("aria-label", labels[0]);
      note.setAttribute("aria-label", labels[1]);
    }
  }

  /** Swap the keys for the notes by place, or back. Returns whether those are now open. */
  togglePlaces() {
    const isOpen = this.element.classList.toggle("placing");
    this.label.setAttribute("aria-expanded", String(isOpen));
    this.places.element.hidden = !isOpen;
    if (isOpen) this.places.focus();
    return isOpen;
  }

  /** @param {string} symbol */
  shake(symbol) {
    const key = this.symbols.get(symbol)?.key;
    if (key) animate(key, "refused");
  }

  /** @param {Rules} rules */
  #lay(rules) {
    this.laidFor = `${rules.alphabet} ${rules.length}`;
    this.places.lay(rules, inPadOrder(rules));
    this.symbols.clear();
    this.element.style.setProperty("--columns", String(Math.ceil(rules.symbols / 2)));
    this.element.style.setProperty("--symbols", String(rules.symbols));
    for (const symbol of inPadOrder(rules)) {
      this.symbols.set(symbol, {
        key: button(peg(symbol), () => this.press({ does: "type", symbol }), { class: "key" }),
        note: button(peg(symbol), () => this.press({ does: "note", symbol }), { class: "note" }),
      });
    }
    const all = [...this.symbols.values()];
    fill(
      this.element,
      el(
        "div",
        {
          class: rules.symbols > 6 ? "notes many" : "notes",
          role: "group",
          "aria-label": t("Notes"),
        },
        this.label,
        ...all.map(({ note }) => note),
      ),
      keyGrid(
        rules,
        all.map(({ key }) => key),
      ),
      el("div", { class: "commands" }, this.hint, this.enter, this.back),
      this.places.element,
    );
  }
}

/** As on a keyboard, 0 comes last. @param {Rules} rules */
export const inPadOrder = (rules) =>
  [...rules.alphabet].sort((a, b) => +(a === "0") - +(b === "0"));

/** @param {Rules} rules @param {HTMLElement[]} keys */
export function keyGrid({ symbols, mode }, keys) {
  const grid = el(
    "div",
    { class: "keys", role: "group", "aria-label": t("Keys"), "data-mode": mode },
    ...keys,
  );
  grid.style.setProperty("--columns", String(symbols > 6 ? Math.ceil(symbols / 2) : symbols));
  return grid;
}
