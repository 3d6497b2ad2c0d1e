/** @import { Game } from "../lib/types.js" @import { Draft } from "./draft.js" */
import { animate, el, fill, spoken } from "../lib/dom.js";
import { figure, sentences, t, tc, tn } from "../lib/messages.js";
import { codeWords, HAS_SHORT_SCORES, isNotAt, scoreWords } from "../lib/words.js";
import { lightRows } from "../reasons/step.js";
import { BLANK, placeWords } from "./draft.js";
import { marks, notation, peg } from "./pieces.js";

/** @type {Record<string, (blanks: {symbol: string}) => string>} */
const NOTE_REMARKS = {
  out: (blanks) => t("{symbol} (ruled out)", blanks),
  in: (blanks) => t("{symbol} (confirmed)", blanks),
  not: (blanks) => t("{symbol} (not here)", blanks),
  "in not": (blanks) => t("{symbol} (confirmed, not here)", blanks),
};

/** What the notes say of a symbol at a place, as a key of NOTE_REMARKS, or "".
 * @param {Game} game @param {string} symbol @param {number} place */
function noteOn(game, symbol, place) {
  const note = game.notes[symbol];
  return [note, note !== "out" && isNotAt(game, symbol, place) && "not"].filter(Boolean).join(" ");
}

/** The rows of one game. It only draws. */
export class Rows {
  heading = el("h2", { class: "table-name" });
  list = el("ol", { class: HAS_SHORT_SCORES ? "rows notated" : "rows" });
  box = el(
    "div",
    {
      class: "rows-box",
      role: "group",
      "aria-label": tc("the rows of a board, for a screen reader", "Guesses"),
      tabindex: 0,
    },
    this.list,
  );
  element = el("div", { class: "table" }, this.box);
  /** What each row shows, so that only those that change are drawn again. @type {string[]} */
  drawn = [];
  gameId = "";
  played = 0;
  current = 0;

  /** @param {(action: import("./keys.js").Action) => void} [pick] hears of a tap on a peg */
  constructor(pick) {
    this.list.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement && target.matches(".peg"))) return;
      const place = [...(target.parentElement?.children ?? [])].indexOf(target);
      const { symbol = "" } = target.dataset;
      if (target.closest(".current")) pick?.({ does: "place", place });
      else if (target.closest(".played")) pick?.({ does: "not", symbol, place: place + 1 });
    });
    new ResizeObserver(() => this.reveal()).observe(this.box);
  }

  /** Put a name over the rows. @param {string} name @param {import("../lib/dom.js").Child} [beside] */
  name(name, beside) {
    fill(this.heading, el("span", {}, name), beside);
    this.box.setAttribute("aria-label", t("Guesses: {name}", { name }));
    this.element.prepend(this.heading);
  }

  /**
   * @param {Game} game
   * @param {string[]} entered guesses on their way, which follow the played rows
   * @param {Draft} [draft]
   * @param {number[]} counts the codes left after each row, if they are to be shown
   */
  show(game, entered = [], draft = undefined, counts = []) {
    const { rules, rows } = game;
    if (game.id !== this.gameId) this.#lay(game);
    this.list.classList.toggle("counting", counts.length > 0);
    this.current = Math.min(rows.length + Math.max(entered.length - +!draft, 0), rules.guesses - 1);
    [...this.list.children].forEach((item, at) => {
      const row = rows[at];
      const typing = at === rows.length + entered.length ? draft : undefined;
      const slots = typing?.slots ?? [...(row?.guess ?? entered[at - rows.length] ?? "")];
      const won = row?.bulls === rules.length ? " won" : "";
      const state = row ? `played${won}` : typing ? "current" : slots.length ? "waiting" : "future";
      const notes = slots.map((symbol, place) => (won ? "" : noteOn(game, symbol, place + 1)));
      const signature = JSON.stringify([state, slots, typing?.place, notes, counts[at]]);
      if (signature === this.drawn[at]) return;
      this.drawn[at] = signature;
      item.className = `row ${state}${row && at >= this.played ? " fresh" : ""}`;
      fill(item, ...drawRow(game, at, slots, notes, counts[at], typing));
    });
    this.played = rows.length;
    this.reveal();
  }

  /** @param {number[]} rows counted from 1 */
  light(rows) {
    lightRows(this.list, rows);
  }

  shake() {
    const row = this.list.children[this.current];
    if (row instanceof HTMLElement) animate(row, "refused");
  }

  /** Scroll the rows, and never the page, so that the current one is in view. */
  reveal() {
    const row = this.list.children[this.current];
    if (!(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + row.offsetHeight + 4 - this.box.clientHeight;
    this.box.scrollTop = Math.min(Math.max(this.box.scrollTop, lowest), row.offsetTop - 4);
  }

  /** @param {Game} game */
  #lay({ id, rules, rows }) {
    this.gameId = id;
    this.drawn = [];
    this.played = rows.length;
    this.list.dataset.mode = rules.mode;
    const half = Math.ceil(rules.length / 2);
    const across = rules.length > 5 ? half : rules.length;
    const sizes = { length: rules.length, rows: rules.guesses, half, across };
    for (const [name, size] of Object.entries(sizes))
      this.list.style.setProperty(`--${name}`, String(size));
    this.element.parentElement?.style.setProperty("--given", String(rules.guesses));
    fill(this.list, ...Array.from({ length: rules.guesses }, () => el("li")));
  }
}

/**
 * @param {Game} game @param {number} at @param {string[]} slots @param {string[]} notes
 * @param {number | undefined} count @param {Draft | undefined} draft
 */
function drawRow({ rules, rows }, at, slots, notes, count, draft) {
  const row = rows[at];
  const names = slots.map((each, place) => {
    const symbol = codeWords(rules, each);
    return NOTE_REMARKS[notes[place]]?.({ symbol }) ?? symbol;
  });
  const pegs = Array.from({ length: rules.length }, (_, place) => {
    const made = draft ? slot(draft, place, names) : peg(slots[place]);
    if (notes[place]) made.dataset.note = notes[place];
    return made;
  });
  const code = names
    .slice(0, slots.findLastIndex(Boolean) + 1)
    .map((name) => name || BLANK)
    .join(" ");
  const words = sentences(
    code ? t("Row {row}: {code}.", { row: at + 1, code }) : t("Row {row}: empty.", { row: at + 1 }),
    row && t("{score}.", { score: scoreWords(row) }),
    row && count !== undefined && tn("{count} code left.", "{count} codes left.", count),
  );
  const left = el(
    "span",
    {
      class: "count",
      "aria-hidden": "true",
      "data-caption": tc("under a number of codes", "left"),
    },
    count !== undefined && figure(count),
  );
  return [
    spoken(words),
    el("span", { class: "row-number", "aria-hidden": "true" }, String(at + 1)),
    el("span", { class: "pegs", "aria-hidden": !draft && "true" }, ...pegs),
    marks(rules.length, row),
    HAS_SHORT_SCORES ? el("span", { class: "after-marks" }, notation(row), left) : left,
  ];
}

/** A place of the row being typed. The keyboard has the arrow keys, so Tab passes it by.
 * @param {Draft} draft @param {number} place @param {string[]} names */
function slot({ slots, place: chosen }, place, names) {
  const attributes = {
    type: "button",
    class: peg(slots[place]).className,
    tabindex: -1,
    "data-symbol": slots[place],
    "aria-label": placeWords(names, place),
    "aria-current": place === chosen && "true",
  };
  return el("button", attributes, slots[place]);
}
