/** The hint for when the guesses left may not be enough, as in solver/in_time.py. */
import { mark } from "./packed.js";

const MOST_CODES = 1_500;
const EFFORT = 8_000_000; // Scores, which a middling phone makes in half a second.

/** Of these guesses, the one after which most codes can be found in time. Ties go to the `usual` one.
 * A guess is given by its first word.
 * @param {Int32Array} codes @param {Int32Array} guesses @param {number} usual @param {number} left */
export function safest(codes, guesses, usual, left) {
  if (codes.length / 3 > MOST_CODES) return usual;
  const all = apart(codes);
  let effort = EFFORT;

  /** @param {Int32Array} guess @param {Int32Array[]} among @param {number} left @returns {number} */
  function winsBy(guess, among, left) {
    effort -= among.length;
    /** @type {Int32Array[][]} */
    const parts = [];
    for (const code of among) {
      const score = mark(guess, code[0], code[1], code[2]);
      parts[score] ??= [];
      if (code[0] !== guess[0]) parts[score].push(code);
    }
    return parts.reduce((sum, part) => sum + mostWins(part, left - 1), 1);
  }

  /** @param {Int32Array[]} among @param {number} left */
  function mostWins(among, left) {
    let most = Math.min(among.length, left);
    for (let at = 0; left > 1 && at < among.length && most < among.length && effort > 0; at++)
      most = Math.max(most, winsBy(among[at], among, left));
    return most;
  }

  let best = all.find((code) => code[0] === usual) ?? all[0];
  let most = winsBy(best, all, left);
  for (const guess of apart(guesses)) {
    if (most === all.length || effort <= 0) break;
    const wins = winsBy(guess, all, left);
    if (wins > most) [best, most] = [guess, wins];
  }
  return best[0];
}

/** @param {Int32Array} words */
const apart = (words) =>
  Array.from({ length: words.length / 3 }, (_, at) => words.subarray(3 * at, 3 * at + 3));
