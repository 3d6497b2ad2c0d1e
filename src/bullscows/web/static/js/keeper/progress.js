/** What Progress shows. With no solver, the keeper knows no costs.
 * @import { Rules, Shapes } from "../lib/types.js" @import { Saved } from "./store.js" */
import { areSame, choiceOf } from "../lib/forms.js";
import { figure } from "../lib/messages.js";
import { clockTime } from "../lib/words.js";
import { calendar } from "./days.js";
import { FACTS, KINDS } from "./facts.js";
import { isHinted, isPlaying, kindOf } from "./games.js";
import { rulesOf, sizeOf } from "./rules.js";
import { allCounted, fitsOf, results, rounded, tally } from "./stats.js";
import { allGames } from "./store.js";

/** Rounded, but never to 0 or 100 unless it is exactly that. @param {number} part @param {number} whole */
function percentage(part, whole, places = 0) {
  if (!part || part === whole) return part && 100;
  const step = 1 / 10 ** places;
  return Math.min(Math.max(rounded((100 * part) / whole, places), step), 100 - step);
}

/** @param {Rules} rules @returns {Shapes["StatsJson"]} */
export function stats(rules) {
  const finished = results(rules);
  const { played, won, guesses, streak, bestStreak, bestTime, fewest, distribution } = tally(
    rules,
    finished,
  );
  const least = FACTS.least_totals.find(([proved]) => areSame(proved, rules))?.[1];
  const shown = Object.entries({
    played: figure(played),
    won: figure(won),
    win_rate: `${percentage(won, played)}%`,
    streak: figure(streak),
    best_streak: figure(bestStreak),
    best_time: bestTime < Infinity ? clockTime(rounded(bestTime)) : "—",
    fewest_guesses: fewest < Infinity ? String(fewest) : "—",
    average: won ? figure(rounded(guesses / won, 2), 2) : "—",
    ...(least && { perfect_average: figure(rounded(least / sizeOf(rules), 2), 2) }),
  });
  return {
    rules,
    all_rules: allRules(rules),
    figures: Object.fromEntries(shown.map(([name, value]) => [FACTS.figures[name], value])),
    distribution,
    with_help: finished.filter(isHinted).length,
    could_join_terminal: false,
  };
}

/** The three modes, all other rules played, and the chosen ones. @param {Rules} chosen */
function allRules(chosen) {
  const modes = Object.keys(FACTS.levels);
  /** @param {Saved["rules"][]} all */
  const distinct = (all) => {
    /** @type {typeof all} */
    const found = [];
    for (const rules of all) if (!found.some((each) => areSame(each, rules))) found.push(rules);
    return found.map(choiceOf).map(rulesOf);
  };
  const played = distinct(allCounted().map(({ rules }) => rules)).sort(
    (a, b) =>
      modes.indexOf(a.mode) - modes.indexOf(b.mode) ||
      sizeOf(a) - sizeOf(b) ||
      a.guesses - b.guesses,
  );
  return distinct([...modes.map((mode) => rulesOf({ mode })), ...played, chosen]);
}

/** A game's mistake is its first guess that could not be the code.
 * @param {Rules} rules @returns {Shapes["Choices"]} */
export function choices(rules) {
  const { recent_games, mistakes_shown } = FACTS;
  const played = results(rules)
    .filter((saved) => !isHinted(saved))
    .slice(-2 * recent_games);
  const latest = played.slice(-recent_games);
  const mistakes = latest.flatMap((saved) => {
    const row = fitsOf(saved).indexOf(false) + 1;
    const [guess, played_at] = [saved.guesses[row - 1], Number(saved.ended_at)];
    return row ? { game: saved.id, row, guess, cost: null, played_at } : [];
  });
  return {
    latest: averages(latest),
    earlier: averages(played.slice(0, -recent_games)),
    trend: played.map((saved) => averages([saved])),
    mistakes: mistakes.reverse().slice(0, mistakes_shown),
    unknown: [],
  };
}

/** @param {Saved[]} played */
function averages(played) {
  const fits = played.flatMap(fitsOf);
  const fitted = played.length ? percentage(fits.filter(Boolean).length, fits.length, 1) : null;
  return { games: played.length, cost: null, fitted };
}

/** @returns {Shapes["Overall"]} */
export function overall() {
  const { streak, best_streak } = calendar();
  const solved = allGames().filter((saved) => kindOf(saved) === KINDS.puzzle && !isPlaying(saved));
  const count = (/** @type {Saved[]} */ tries) => new Set(tries.map(({ contest }) => contest)).size;
  return {
    days_in_a_row: streak,
    most_days_in_a_row: best_streak,
    puzzles: count(solved),
    flawless: count(solved.filter(({ aided }) => !aided)),
    duels: [],
  };
}
