/**
 * The hint, in a worker so that the page never freezes: of the codes that fit, the one that leaves
 * the fewest on average. Ties go to the first in order, as in the solver's `greedy`, and winning
 * in time comes before both. The training aids and the light review sift the codes here too.
 *
 * @import { Row, Rules } from "../lib/types.js"
 */
import { safest } from "./in-time.js";
import { mark } from "./packed.js";

// Beyond so many pairs of a guess and a code, samples are weighed. The three modes never need that.
const MOST_PAIRS = 3_000_000;
const SAMPLED_GUESSES = 1_000;
const STRIDE = 2_654_435_761; // A prime above any number of codes, so its multiples never repeat.

/** The words of every code that fits, in order, and how many are left after each row. `first` has
 * the first few of those, after each row.
 * @param {Rules} rules @param {Row[]} rows */
function sift({ length, symbols, repeats, leading_zero, alphabet }, rows, few = 0) {
  const width = repeats ? length : 1;
  const guesses = rows.map(({ guess }) => {
    const words = new Int32Array(3);
    [...guess].forEach((letter, place) => {
      const symbol = alphabet.indexOf(letter);
      const bit = symbol * width + guess.slice(0, place).split(letter).length - 1;
      words[0] = (words[0] << 4) | symbol;
      words[1 + (bit >> 5)] |= 1 << bit;
    });
    return words;
  });
  const marks = rows.map(({ bulls, cows }) => (length - bulls) * 9 + bulls + cows);
  const [left, used] = [new Int32Array(rows.length), new Int32Array(symbols)];
  const codes = new Int32Array(3 * Math.min(symbols ** length, 2_000_000));
  const first = rows.map(() => /** @type {number[]} */ ([]));
  let end = 0;

  /** @param {number} placed @param {number} places @param {number} low @param {number} high */
  function extend(placed, places, low, high) {
    if (placed === length) {
      for (let row = 0; row < marks.length; left[row++]++) {
        if (mark(guesses[row], places, low, high) !== marks[row]) return;
        if (left[row] < few) first[row].push(places);
      }
      codes[end++] = places;
      codes[end++] = low;
      codes[end++] = high;
      return;
    }
    for (let symbol = placed || leading_zero ? 0 : 1; symbol < symbols; symbol++) {
      if (used[symbol] === width) continue;
      const bit = symbol * width + used[symbol]++;
      const more = (places << 4) | symbol;
      if (bit < 32) extend(placed + 1, more, low | (1 << bit), high);
      else extend(placed + 1, more, low, high | (1 << bit));
      used[symbol]--;
    }
  }
  extend(0, 0, 0, 0);
  return { codes: codes.subarray(0, end), left: [...left], first };
}

/** @param {Rules} rules @param {number} places a code's first word */
const textOf = ({ length, alphabet }, places) =>
  [...(places >>> 0).toString(16).padStart(length, "0")].map((digit) => alphabet[+digit]).join("");

/** Symbols that no row has are all alike, so a guess need only bring them in from the lowest up.
 * @param {Rules} rules @param {Row[]} rows @param {Int32Array} codes */
function distinct({ length, alphabet, leading_zero }, rows, codes) {
  let unplayed = 0;
  [...alphabet].forEach((letter, symbol) => {
    if ((symbol || leading_zero) && !rows.some(({ guess }) => guess.includes(letter)))
      unplayed |= 1 << symbol;
  });
  const kept = [];
  for (let at = 0; at < codes.length; at += 3) {
    let free = unplayed;
    let shift = 4 * length - 4;
    for (; shift >= 0; shift -= 4) {
      const bit = 1 << ((codes[at] >>> shift) & 15);
      if (free & bit && free & (bit - 1)) break;
      free &= ~bit;
    }
    if (shift < 0) kept.push(codes[at], codes[at + 1], codes[at + 2]);
  }
  return Int32Array.from(kept);
}

/** @param {Int32Array<ArrayBuffer>} codes @param {number} most */
function sample(codes, most) {
  const count = codes.length / 3;
  if (count <= most) return codes;
  const word = (/** @type {number} */ at) => 3 * ((Math.floor(at / 3) * STRIDE) % count) + (at % 3);
  return new Int32Array(3 * most).map((_, at) => codes[word(at)]);
}

/** `exact` is whether no guess that fits can do better. @param {Rules} rules @param {Row[]} rows */
export function greedy(rules, rows) {
  const all = sift(rules, rows).codes;
  let [guesses, codes] = [distinct(rules, rows, all), all];
  if ((guesses.length * codes.length) / 9 > MOST_PAIRS) {
    guesses = sample(guesses, SAMPLED_GUESSES);
    codes = sample(codes, Math.floor((3 * MOST_PAIRS) / guesses.length));
  }
  const sizes = new Int32Array(81);
  let [best, fewest] = [0, Infinity];
  for (let at = 0; at < guesses.length; at += 3) {
    const guess = guesses.subarray(at, at + 3);
    // The pairs of codes that this guess cannot tell apart, which rise with the average left.
    let pairs = 0;
    sizes.fill(0);
    for (let code = 0; code < codes.length && pairs < fewest; code += 3)
      pairs += sizes[mark(guess, codes[code], codes[code + 1], codes[code + 2])]++;
    if (pairs < fewest) [best, fewest] = [guess[0], pairs];
  }
  const guess = safest(all, guesses, best, rules.guesses - rows.length);
  // With no such pair, every code takes at most two guesses. Failing that, one costs a guess more.
  return { guess: textOf(rules, guess), exact: fewest <= 1 };
}

/** After each row, how many codes are left, and which if they are few.
 * @param {Rules} rules @param {Row[]} rows @param {number} few */
function codesLeft(rules, rows, few) {
  const { left, first } = sift(rules, rows, few);
  return left.map((count, row) => ({
    count,
    codes: count > few ? [] : first[row].map((places) => textOf(rules, places)),
  }));
}

/** A code that fits, other than the secret if there is one.
 * @param {Rules} rules @param {Row[]} rows @param {{secret: string, chance: bigint}} given */
function anotherCode(rules, rows, { secret, chance }) {
  const { codes } = sift(rules, rows);
  const others = codes.length / 3 - 1;
  if (!others) return secret;
  const at = Number(chance % BigInt(others));
  // The codes are in order, so those from the secret on each move up by one.
  const digits = [...secret].map((symbol) => rules.alphabet.indexOf(symbol)).join("");
  const isPast = codes[3 * at] >>> 0 >= Number.parseInt(digits, 16);
  return textOf(rules, codes[3 * (at + +isPast)]);
}

export const JOBS = { greedy, codesLeft, anotherCode };

addEventListener("message", ({ data: { job, rules, rows, given }, ports: [port] }) =>
  port.postMessage(JOBS[/** @type {keyof typeof JOBS} */ (job)](rules, rows, given)),
);
