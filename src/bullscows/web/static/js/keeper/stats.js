/** Statistics, derived from the finished games. @import { Rules } from "../lib/types.js" @import { Saved } from "./store.js" */
import { areSame } from "../lib/forms.js";
import { listed } from "../lib/messages.js";
import { FACTS, said } from "./facts.js";
import { changing, isHinted, statusOf } from "./games.js";
import { contradicted, rulesOf, score } from "./rules.js";
import { allGames } from "./store.js";

export const allCounted = () =>
  allGames().filter(({ counted, end_order }) => counted && end_order !== null);

/** What counts under these rules, in the order that the games ended. @param {Rules} rules */
export const results = (rules) =>
  allCounted()
    .filter((saved) => areSame(saved.rules, rules))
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

/** For each guess, whether it could have been the code, given the scores before it. @param {Saved} saved */
export function fitsOf({ guesses, secret }) {
  const rows = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
  return guesses.map((guess, at) => !contradicted(rows.slice(0, at), guess));
}

/** @param {Rules} rules @param {Saved[]} finished */
export function tally(rules, finished) {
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
  if (!before.won && after.won) return said("first_win");
  const broken = Object.entries({
    fewest_guesses: after.fewest < before.fewest && before.fewest < Infinity,
    best_time: after.bestTime < before.bestTime && before.bestTime < Infinity,
    best_streak: after.bestStreak > before.bestStreak,
  }).flatMap(([record, isBroken]) => (isBroken ? said(record) : []));
  const isNews = broken.length && before.played >= FACTS.games_before_records;
  return isNews ? said("new_record", { records: listed(broken) }) : "";
}
