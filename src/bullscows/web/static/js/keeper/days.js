/** The daily codes, day by day: which were won, and the streak of days. @import { Shapes } from "../lib/types.js" */
import { DAY_SECONDS, dayOf, now, startOf } from "./daily.js";
import { FACTS } from "./facts.js";
import { isHinted, isPlaying, kindOf, statusOf } from "./games.js";
import { allGames } from "./store.js";

const played = () => allGames().filter(({ daily, guesses }) => daily && guesses.length);

/** @param {string} day */
const dayBefore = (day) => dayOf(startOf(day) - DAY_SECONDS);

/** @returns {Shapes["Calendar"]} */
export function calendar() {
  /** @type {Record<string, Required<Shapes["Day"]>>} */
  const days = {};
  for (const saved of played()) {
    const [when, status] = [String(saved.daily), statusOf(saved)];
    days[when] ??= { kept: false, tries: {} };
    const { counts } = kindOf(saved);
    days[when].tries[saved.rules.mode] = {
      status,
      guesses: saved.guesses.length,
      counts,
      with_help: isHinted(saved),
    };
    days[when].kept ||= counts && status === "won";
  }
  /** @type {Record<string, number>} */
  const runs = {};
  for (const when of Object.keys(days).sort())
    if (days[when].kept) runs[when] = (runs[dayBefore(when)] ?? 0) + 1;
  const today = dayOf();
  const ended = Object.values(days[today]?.tries ?? {}).filter((each) => each.status !== "playing");
  const today_is = runs[today]
    ? "kept"
    : ended.length < Object.keys(FACTS.levels).length
      ? "open"
      : "missed";
  const streak = runs[today_is === "open" ? dayBefore(today) : today] ?? 0;
  return { today, today_is, streak, best_streak: Math.max(0, ...Object.values(runs)), days };
}

/** Which of the numbered puzzles is this day's. @param {string} day */
export function dailyPuzzle(day) {
  const { week, first_monday, count } = FACTS.daily_puzzles;
  const days = (startOf(day) - startOf(first_monday)) / DAY_SECONDS;
  const grade = week[days % 7];
  const among = (/** @type {string[]} */ some) => some.filter((each) => each === grade).length;
  const earlier = Math.floor(days / 7) * among(week) + among(week.slice(0, days % 7));
  return { grade, number: count - (earlier % count) };
}

/** @returns {Shapes["Today"]} */
export function today() {
  const day = dayOf();
  const modes = /** @type {Shapes["Today"]["codes_left"]} */ (Object.keys(FACTS.levels));
  const ended = allGames().filter((saved) => !isPlaying(saved));
  return {
    day,
    streak: calendar().streak,
    codes_left: modes.filter(
      (mode) => !ended.some(({ daily, rules }) => daily === day && rules.mode === mode),
    ),
    puzzles_left: modes.filter(
      (mode) => !ended.some(({ contest }) => contest === `${mode}-${day}`),
    ),
    puzzle_grade: dailyPuzzle(day).grade,
  };
}

/** Whether the player has finished none of today's codes. */
export function isCodeWaiting() {
  const today = dayOf();
  return played().every((saved) => saved.daily !== today || isPlaying(saved));
}

/** The wait for the code after that day's. @param {string} day */
export const secondsToNextCode = (day) =>
  Math.max(Math.min(startOf(day), startOf(dayOf())) + DAY_SECONDS - now(), 0);
