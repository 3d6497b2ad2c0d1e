/** The rows that this browser keeps, a list for each set of rules. @import { Row, Rules } from "../lib/types.js" */
import { store, stored } from "../lib/storage.js";

/** @typedef {{rules: Rules, rows: Row[], played?: Rules}} List `played` is what was on the board then. */

// A change to what is kept takes a new number.
const KEY = "assistant.1";
/** @type {Rules | undefined} */
let played;

/** The lists that have rows, the latest first. @returns {List[]} */
export const keptLists = () => stored(KEY) ?? [];

/** Whether the same rows make sense under both. @param {Rules} one @param {Rules} other */
export const sameCodes = (one, other) =>
  one.mode === other.mode &&
  one.length === other.length &&
  one.symbols === other.symbols &&
  one.repeats === other.repeats &&
  (one.zero ?? true) === (other.zero ?? true);

/** @param {Rules} rules */
export const keptRows = (rules) =>
  keptLists().find((list) => sameCodes(list.rules, rules))?.rows ?? [];

/** @param {Rules} rules @param {Row[]} rows */
export function keepRows(rules, rows) {
  const others = keptLists().filter((list) => !sameCodes(list.rules, rules));
  store(KEY, rows.length ? [{ rules, rows, played }, ...others] : others);
}

/** The rules of the latest list, unless the player has since taken up others on the board.
 * @param {Rules} onBoard */
export function resumedRules(onBoard) {
  played = onBoard;
  const [latest] = keptLists();
  return latest?.played && sameCodes(latest.played, onBoard) ? latest.rules : onBoard;
}
