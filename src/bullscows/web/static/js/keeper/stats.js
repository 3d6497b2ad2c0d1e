/** Statistics, derived from the finished games. @import { Rules } from "../lib/types.js" @import { Saved } from "./store.js" */
import { choiceOf } from "../lib/forms.js";
import { clockTime } from "../lib/words.js";
import { FACTS, listed } from "./facts.js";
import { changing, isHinted, statusOf } from "./games.js";
import { keyOf, rulesOf, sizeOf } from "./rules.js";
import { allGames } from "./store.js";

const allCounted = () =>
  allGames().filter(({ counted, end_order }) => counted && end_order !== null);

/** What counts under these rules, in the order that the games ended. @param {Rules} rules */
const results = (rules) =>
  allCounted()
    .filter((saved) => keyOf(saved.rules) === keyOf(rules))
    .sort((a, b) => Number(a.end_order) - Number(b.end_order));

/** Null if the clock went back past its start. @param {Saved} saved */
export const secondsOf = ({ started_at, ended_at }) =>
  started_at === null || ended_at === null || ended_at < started_at ? null : ended_at - started_at;

/** As Python rounds: an exact half goes to the even neighbour. @param {number} number */
export function rounded(number, places = 0) {
  const up = Math.round(Number(number.toFixed(places)) * 10 ** places);
  const isHalf = (number * 2 ** (places + 1)) % 2 === 1;
  return (isHalf && up % 2 ? up - 1 : up) / 10 ** places;
}

/** Rounded, but never to 0 or 100 unless it is exactly that. @param {number} part @param {number} whole */
const percentage = (part, whole) =>
  part && (part === whole ? 100 : Math.min(Math.max(rounded((100 * part) / whole), 1), 99));

/** @param {Rules} rules @param {Saved[]} finished */
function tally(rules, finished) {
  const distribution = Array(rules.guesses).fill(0);
  let [won, guesses, streak, bestStreak, bestTime, fewest] = [0, 0, 0, 0, Infinity, Infinity];
  for (const saved of finished) {
    streak = statusOf(saved) === "won" ? streak + 1 : 0;
    if (!streak) continue;
    const { length } = saved.guesses;
    [won, guesses, bestStreak] = [won + 1, guesses + length, Math.max(bestStreak, streak)];
    distribution[length - 1]++;
    if (isHinted(saved)) continue;
    fewest = Math.min(fewest, length);
    bestTime = Math.min(bestTime, rounded(secondsOf(saved) ?? Infinity, 2));
  }
  return {
    played: finished.length,
    won,
    guesses,
    streak,
    bestStreak,
    bestTime,
    fewest,
    distribution,
  };
}

/** @param {Rules} rules */
function table(rules) {
  const { played, won, guesses, streak, bestStreak, bestTime, fewest, distribution } = tally(
    rules,
    results(rules),
  );
  const least = FACTS.least_totals[rules.title];
  const figures = {
    Played: played.toLocaleString("en-GB"),
    Won: won.toLocaleString("en-GB"),
    "Win rate": `${percentage(won, played)}%`,
    Streak: streak.toLocaleString("en-GB"),
    "Best streak": bestStreak.toLocaleString("en-GB"),
    "Best time": bestTime < Infinity ? clockTime(rounded(bestTime)) : "—",
    "Fewest guesses": fewest < Infinity ? String(fewest) : "—",
    "Average guesses": won ? rounded(guesses / won, 2).toFixed(2) : "—",
    ...(least && { "Perfect play": rounded(least / sizeOf(rules), 2).toFixed(2) }),
  };
  return { rules, figures, distribution };
}

/** The figures of the three modes, of all other rules played, and of the chosen ones. @param {Rules} chosen */
export function tables(chosen) {
  const modes = Object.keys(FACTS.levels);
  const distinct = (/** @type {Saved["rules"][]} */ all) =>
    [...new Map(all.map((rules) => [keyOf(rules), rules])).values()].map(choiceOf).map(rulesOf);
  const played = distinct(allCounted().map(({ rules }) => rules)).sort(
    (a, b) =>
      modes.indexOf(a.mode) - modes.indexOf(b.mode) ||
      sizeOf(a) - sizeOf(b) ||
      a.guesses - b.guesses,
  );
  return distinct([...modes.map((mode) => rulesOf({ mode })), ...played, chosen]).map(table);
}

/** The games themselves stay. @param {Rules} rules */
export function resetStats(rules) {
  for (const { id } of results(rules))
    changing(id, (saved) => Object.assign(saved, { counted: false }));
}

/** The records that this finished game beat, in a sentence. @param {Saved} saved */
export function recordOf(saved) {
  if (!saved.counted || isHinted(saved)) return "";
  const rules = rulesOf(saved.rules);
  const soFar = results(rules).filter(
    ({ end_order }) => Number(end_order) <= Number(saved.end_order),
  );
  const [before, after] = [tally(rules, soFar.slice(0, -1)), tally(rules, soFar)];
  if (!before.won && after.won) return "Your first win!";
  const broken = Object.entries({
    "fewest guesses": after.fewest < before.fewest && before.fewest < Infinity,
    "best time": after.bestTime < before.bestTime && before.bestTime < Infinity,
    "best streak": after.bestStreak > before.bestStreak,
  }).flatMap(([record, isBroken]) => (isBroken ? record : []));
  const isNews = broken.length && before.played >= FACTS.games_before_records;
  return isNews ? `New record: ${listed(broken)}!` : "";
}
