/**
 * Scoring, fast. A code is three words. The first has four bits for each place. In the other two,
 * each symbol has a bit for every time that it occurs, so the bits that two codes share are their
 * matches.
 */

/** @param {number} word */
function bitCount(word) {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A score as one number, from the places that differ and the matches.
 * @param {Int32Array} guess @param {number} places @param {number} low @param {number} high */
export function mark(guess, places, low, high) {
  const odd = guess[0] ^ places;
  const differing = bitCount((odd | (odd >>> 1) | (odd >>> 2) | (odd >>> 3)) & 0x11111111);
  return differing * 9 + bitCount(guess[1] & low) + bitCount(guess[2] & high);
}
