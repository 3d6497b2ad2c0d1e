/** The daily codes, day by day: which were won, and the streak of days. @import { Shapes } from "../lib/types.js" */
import { DAY_SECONDS, dayOf, now, startOf } from "./daily.js";
import { FACTS } from "./facts.js";
import { isPlaying, kindOf, statusOf } from "./games.js";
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
    days[when].tries[saved.rules.mode] = { status, guesses: saved.guesses.length, counts };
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

/** Whether the player has finished none of today's codes. */
export function isCodeWaiting() {
  const today = dayOf();
  return played().every((saved) => saved.daily !== today || isPlaying(saved));
}

/** The wait for the code after that day's. @param {string} day */
export const secondsToNextCode = (day) =>
  Math.max(Math.min(startOf(day), startOf(dayOf())) + DAY_SECONDS - now(), 0);
