/** What may be typed into a row. It knows nothing of the page. @import { Game } from "../lib/types.js" */
import { counted, symbolName, symbolWord } from "../lib/words.js";

/** Why this symbol cannot come next, or "" if it can.
 * @param {Game} game @param {string} draft @param {string} symbol */
export function refusalOf({ rules }, draft, symbol) {
  if (!rules.alphabet.includes(symbol)) {
    return `${symbol} is not in this game. Use ${rules.alphabet[0]} to ${rules.alphabet.at(-1)}.`;
  }
  if (draft.length === rules.length) return "The row is full. Press Enter to play it.";
  if (!rules.repeats && draft.includes(symbol)) {
    return `${symbolName(rules, symbol)} is already in this row. Use different ${symbolWord(rules)}s.`;
  }
  if (!rules.leading_zero && !draft && symbol === "0") {
    return "A Classic code may not start with 0. Start with another digit.";
  }
  return "";
}

/** Why the row cannot be played yet, or "" if it can. @param {Game} game @param {string} draft */
export function shortfallOf({ rules }, draft) {
  const missing = rules.length - draft.length;
  if (!missing) return "";
  if (!draft) return `The row is empty. Choose ${counted(missing, symbolWord(rules))} first.`;
  return `Too short: add ${counted(missing, `more ${symbolWord(rules)}`)}.`;
}

/** What the player should know before playing this, or "". @param {Game} game @param {string} draft */
export function warningOf(game, draft) {
  const earlier = playedIn(game, draft);
  if (earlier) return `You already played this in row ${earlier}. It would still use up a guess.`;
  const out = [...new Set(draft)].filter((symbol) => game.notes[symbol] === "out");
  const names = out.map((symbol) => symbolName(game.rules, symbol)).join(" and ");
  return names && `Your notes have ruled out ${names}. You can still play it.`;
}

/** The first row with this guess, from 1, or 0. @param {Game} game @param {string} guess */
export const playedIn = (game, guess) => game.rows.findIndex((row) => row.guess === guess) + 1;
