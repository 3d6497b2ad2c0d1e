/** @import { Game, Rules, Score } from "./types.js" */
import { t, tc, tn } from "./messages.js";

/** @param {Score} score */
export function scoreWords({ bulls, cows }) {
  if (!bulls && !cows) return t("0 bulls, 0 cows");
  if (!cows) return tn("{count} bull, 0 cows", "{count} bulls, 0 cows", bulls);
  if (!bulls) return tn("0 bulls, {count} cow", "0 bulls, {count} cows", cows);
  return tc("a score", "{bulls}, {cows}", {
    bulls: tn("{count} bull", "{count} bulls", bulls),
    cows: tn("{count} cow", "{count} cows", cows),
  });
}

/** As in "1A2B". @param {Score} score */
export const shortScore = ({ bulls, cows }) =>
  tc("a short score", "{bulls}b{cows}c", { bulls, cows });

/** Whether this language has a notation of its own, which is then shown beside the studs. */
export const HAS_SHORT_SCORES = shortScore({ bulls: 1, cows: 2 }) !== "1b2c";

/** @param {string} mode */
export const modeName = (mode) =>
  ({
    numbers: tc("a mode", "Numbers"),
    colours: tc("a mode", "Colours"),
    classic: tc("a mode", "Classic"),
  })[mode] ?? mode;

/** @param {Rules} rules @param {string} symbol */
export const symbolName = (rules, symbol) => rules.names[rules.alphabet.indexOf(symbol)];

/** Symbol by symbol, so that 1234 is not read as a number. @param {Rules} rules @param {string} code */
export const codeWords = (rules, code) =>
  [...code].map((each) => symbolName(rules, each)).join(" ");

/** As in "0:42" and "1:05:00". @param {number} seconds */
export function clockTime(seconds) {
  const whole = Math.round(seconds);
  const time = new Date(whole * 1000).toISOString().slice(14, 19);
  return whole < 3600 ? time.replace(/^0/, "") : `${Math.floor(whole / 3600)}:${time}`;
}

/** Whether the notes say that the symbol is not at this place, from 1.
 * @param {Game} game @param {string} symbol @param {number} place */
export const isNotAt = (game, symbol, place) => !!game.not_at[symbol]?.includes(place);

/** Cut to what the server takes, with no half of a character left in it. @param {string} text */
export const shortened = (text, longest = 4000) =>
  text.slice(0, longest).replace(/\p{Surrogate}/gu, "?");
