/** The row being typed, and what may go in it. It knows nothing of the page. @import { Game } from "../lib/types.js" */
import { counted, isNotAt, PLACE_NAMES, symbolName, symbolWord } from "../lib/words.js";

/** @typedef {Pick<Draft, "slots" | "place" | "order">} DraftData */

export class Draft {
  /** @param {number} length */
  constructor(length, text = "") {
    /** A symbol for each place, or "". */
    this.slots = Array.from({ length }, (_, place) => text[place] ?? "");
    /** Where the next symbol goes, from 0. It is -1 in a full row, until the player picks one. */
    this.place = this.slots.indexOf("");
    /** The filled places, in the order that they were filled. */
    this.order = [...text].map((_, place) => place);
  }

  get text() {
    return this.slots.join("");
  }

  get isEmpty() {
    return !this.text;
  }

  get isFull() {
    return !this.slots.includes("");
  }

  /** Fill the place, and go on to the next empty one, round the end if need be. @param {string} symbol */
  type(symbol) {
    this.slots[this.place] = symbol;
    this.order = [...this.order.filter((place) => place !== this.place), this.place];
    const later = this.slots.indexOf("", this.place);
    this.place = later < 0 ? this.slots.indexOf("") : later;
  }

  /** Empty the place, or else the one that was filled last. */
  takeOneBack() {
    const place = this.slots[this.place] ? this.place : this.order.at(-1);
    if (place === undefined) return;
    this.slots[place] = "";
    this.order = this.order.filter((each) => each !== place);
    this.place = place;
  }

  /** @param {number} place */
  moveTo(place) {
    this.place = Math.min(Math.max(place, 0), this.slots.length - 1);
  }

  /** @param {number} step */
  moveBy(step) {
    this.moveTo((this.place < 0 ? this.slots.length : this.place) + step);
  }
}

/** Why this symbol cannot go in the draft's place, or "" if it can.
 * @param {Game} game @param {Draft} draft @param {string} symbol */
export function refusalOf({ rules }, { slots, place }, symbol) {
  const { alphabet, mode } = rules;
  if (!alphabet.includes(symbol)) {
    const choice =
      mode === "colours"
        ? `${[...alphabet].join(" ")}, or their numbers from 1`
        : `${alphabet[0]} to ${alphabet.at(-1)}`;
    return `${symbol} is not a ${symbolWord(rules)} in this game. Use ${choice}.`;
  }
  if (place < 0) return "The row is full. Press Enter to play it.";
  if (!rules.repeats && slots.includes(symbol) && slots[place] !== symbol) {
    return `${symbolName(rules, symbol)} is already in this row. Use different ${symbolWord(rules)}s.`;
  }
  if (!rules.leading_zero && place === 0 && symbol === "0") {
    return "A Classic code may not start with 0. Start with another digit.";
  }
  return "";
}

/** Why the row cannot be played yet, or "" if it can. @param {Game} game @param {Draft} draft */
export function shortfallOf({ rules }, draft) {
  const missing = rules.length - draft.text.length;
  if (!missing) return "";
  if (draft.isEmpty)
    return `The row is empty. Choose ${counted(missing, symbolWord(rules))} first.`;
  return `Too short: add ${counted(missing, `more ${symbolWord(rules)}`)}.`;
}

/** What the player should know before playing this, or "". @param {Game} game @param {Draft} draft */
export function warningOf(game, { text, slots }) {
  const earlier = playedIn(game, text);
  if (earlier) return `You already played this in row ${earlier}. It would still use up a guess.`;
  const out = [...new Set(text)].filter((symbol) => game.notes[symbol] === "out");
  const names = out.map((symbol) => symbolName(game.rules, symbol)).join(" and ");
  if (names) return `Your notes have ruled out ${names}. You can still play it.`;
  const at = slots.findIndex((symbol, place) => isNotAt(game, symbol, place + 1));
  if (at < 0) return "";
  return `Your notes say that ${symbolName(game.rules, slots[at])} is not ${PLACE_NAMES[at]}. You can still play it.`;
}

/** The draft for a screen reader. The place is told unless it is simply the next one.
 * @param {Game} game @param {Draft} draft */
export function draftWords({ rules }, draft) {
  const { slots, place } = draft;
  const names = slots.map((symbol) => (symbol ? symbolName(rules, symbol) : "blank"));
  const typed = names.slice(0, slots.findLastIndex(Boolean) + 1);
  const words = typed.join(" ") || "Empty";
  const isPlain = place < 0 || (place === typed.length && place === draft.text.length);
  return isPlain ? words : `${words}. ${placeWords(names, place)}`;
}

/** @param {string[]} names @param {number} place */
export const placeWords = (names, place) =>
  `Place ${place + 1} of ${names.length}: ${names[place] || "blank"}`;

/** The first row with this guess, from 1, or 0. @param {Game} game @param {string} guess */
export const playedIn = (game, guess) => game.rows.findIndex((row) => row.guess === guess) + 1;
