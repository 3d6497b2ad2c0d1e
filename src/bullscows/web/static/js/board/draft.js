/** The row being typed, and what may go in it. It knows nothing of the page. @import { Game } from "../lib/types.js" */
import { listed, sentences, t, tc, tn } from "../lib/messages.js";
import { isNotAt, symbolName } from "../lib/words.js";

/** @typedef {Pick<Draft, "slots" | "place" | "order">} DraftData */

export const BLANK = tc("a place with nothing in it", "blank");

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
  const isColours = mode === "colours";
  if (!alphabet.includes(symbol)) {
    const [letters, first, last] = [[...alphabet].join(" "), alphabet[0], alphabet.slice(-1)];
    return isColours
      ? t("{symbol} is not a colour in this game. Use {letters}, or their numbers from 1.", {
          symbol,
          letters,
        })
      : t("{symbol} is not a digit in this game. Use {first} to {last}.", { symbol, first, last });
  }
  if (place < 0) return t("The row is full. Press Enter to play it.");
  if (!rules.repeats && slots.includes(symbol) && slots[place] !== symbol) {
    return isColours
      ? t("{colour} is already in this row. Use different colours.", {
          colour: symbolName(rules, symbol),
        })
      : t("{digit} is already in this row. Use different digits.", { digit: symbol });
  }
  if (!rules.leading_zero && place === 0 && symbol === "0") {
    return t("A Classic code may not start with 0. Start with another digit.");
  }
  return "";
}

/** Why the row cannot be played yet, or "" if it can. @param {Game} game @param {Draft} draft */
export function shortfallOf({ rules }, draft) {
  const missing = rules.length - draft.text.length;
  if (!missing) return "";
  const isColours = rules.mode === "colours";
  if (draft.isEmpty) {
    return isColours
      ? tn(
          "The row is empty. Choose {count} colour first.",
          "The row is empty. Choose {count} colours first.",
          missing,
        )
      : tn(
          "The row is empty. Choose {count} digit first.",
          "The row is empty. Choose {count} digits first.",
          missing,
        );
  }
  return isColours
    ? tn("Too short: add {count} more colour.", "Too short: add {count} more colours.", missing)
    : tn("Too short: add {count} more digit.", "Too short: add {count} more digits.", missing);
}

/** What the player should know before playing this, or "". @param {Game} game @param {Draft} draft */
export function warningOf(game, { text, slots }) {
  const earlier = playedIn(game, text);
  if (earlier)
    return t("You already played this in row {row}. It would still use up a guess.", {
      row: earlier,
    });
  const out = [...new Set(text)].filter((symbol) => game.notes[symbol] === "out");
  const symbols = listed(out.map((symbol) => symbolName(game.rules, symbol)));
  if (symbols) return t("Your notes have ruled out {symbols}. You can still play it.", { symbols });
  const at = slots.findIndex((symbol, place) => isNotAt(game, symbol, place + 1));
  if (at < 0) return "";
  return t("Your notes say that {symbol} is not in place {place}. You can still play it.", {
    symbol: symbolName(game.rules, slots[at]),
    place: at + 1,
  });
}

/** The draft for a screen reader. The place is told unless it is simply the next one.
 * @param {Game} game @param {Draft} draft */
export function draftWords({ rules }, draft) {
  const { slots, place } = draft;
  const names = slots.map((symbol) => (symbol ? symbolName(rules, symbol) : BLANK));
  const typed = names.slice(0, slots.findLastIndex(Boolean) + 1);
  const words = typed.join(" ") || tc("a row", "Empty");
  const isPlain = place < 0 || (place === typed.length && place === draft.text.length);
  return isPlain ? words : sentences(t("{code}.", { code: words }), placeWords(names, place));
}

/** @param {string[]} names @param {number} place */
export const placeWords = (names, place) =>
  t("Place {place} of {length}: {symbol}", {
    place: place + 1,
    length: names.length,
    symbol: names[place] || BLANK,
  });

/** The first row with this guess, from 1, or 0. @param {Game} game @param {string} guess */
export const playedIn = (game, guess) => game.rows.findIndex((row) => row.guess === guess) + 1;
