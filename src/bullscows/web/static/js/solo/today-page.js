/** The three daily codes, the streak of days, and the calendar. @import { Shapes } from "../lib/types.js" */
import { countdown } from "../board/countdown.js";
import { addressOf, reason, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { pageAt } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { entry } from "../lib/summary.js";
import { capitalised, counted } from "../lib/words.js";
import { dayWords, monthAfter, monthCells } from "./month.js";

const { firstDay = "", modes = "" } = need("#calendar").dataset;

/** @type {Shapes["Calendar"]} */
let calendar;
let chosen = "";
let month = "";

const WHAT_TODAY_NEEDS = {
  open: "Win any of today's codes to keep the day.",
  kept: "Today is kept. Come back tomorrow!",
  missed: "You have had your try at all of today's codes. A new streak can start tomorrow.",
};

/** @param {string} day @param {Intl.DateTimeFormatOptions} [more] */
function nameOf(day, more) {
  const year = day.startsWith(calendar.today.slice(0, 4)) ? undefined : "numeric";
  return dayWords(day, { day: "numeric", month: "long", year, ...more });
}

/** @param {string} day @param {string} mode */
function codeEntry(day, mode) {
  const tried = calendar.days[day]?.tries?.[mode];
  const guesses = counted(tried?.guesses ?? 0, "guess");
  const stillCounts = tried?.counts && day < calendar.today;
  const [words, go] = !tried
    ? ["Not played", "Play"]
    : {
        playing: [`In play, ${guesses}${stillCounts ? ". It still counts" : ""}`, "Carry on"],
        won: [tried.with_help ? `Won in ${guesses}, with help` : `Won in ${guesses}`, "See it"],
        lost: ["Not found", "See it"],
      }[tried.status];
  const name = day === chosen ? capitalised(mode) : `${capitalised(mode)}, ${nameOf(day)}`;
  return entry(name, words, addressOf("/", { daily: mode, day }), go);
}

/** The latest tries that were begun on their day and left. Progress has them all. */
const unfinishedEntries = () =>
  Object.keys(calendar.days)
    .filter((day) => day < calendar.today)
    .sort()
    .reverse()
    .flatMap((day) =>
      Object.entries(calendar.days[day].tries ?? {})
        .filter(([, tried]) => tried.counts && tried.status === "playing")
        .map(([mode]) => codeEntry(day, mode)),
    )
    .slice(0, 3);

/** @param {string} day */
function choose(day) {
  chosen = day;
  month = monthAfter(day, 0);
  const isToday = day === calendar.today;
  history.replaceState(null, "", pageAt(isToday ? "/today" : `/today?day=${day}`));
  fill(need("#day"), nameOf(day, { weekday: "long" }));
  fill(
    need("#about-day"),
    isToday
      ? countdown("", refresh)
      : "A code that you begin after its day has one try too. It stays out of your statistics, and does not mend your streak.",
  );
  fill(
    need("#codes"),
    ...modes.split(" ").map((mode) => codeEntry(day, mode)),
    ...(isToday ? unfinishedEntries() : []),
  );
  drawMonth();
}

function drawMonth() {
  fill(need("#month"), dayWords(month, { month: "long", year: "numeric" }));
  need("#earlier").setAttribute("aria-disabled", String(month <= firstDay));
  need("#later").setAttribute("aria-disabled", String(monthAfter(month, 1) > calendar.today));
  const pick = (/** @type {string} */ day) => {
    choose(day);
    need("#day").focus();
  };
  fill(need("#calendar"), ...monthCells(calendar, month, chosen, pick));
}

/** @param {Shapes["Today"]} today */
function showPuzzles({ day, puzzles_left, puzzle_grade }) {
  const entries = modes.split(" ").map((mode) => {
    const isLeft = puzzles_left.some((left) => left === mode);
    const [words, go] = isLeft ? ["Not solved", "Solve"] : ["Solved", "See it"];
    return entry(`${capitalised(mode)} puzzle`, words, `/puzzles/${mode}-${day}`, go);
  });
  fill(need("#daily-puzzles"), ...entries);
  fill(need("#about-puzzle"), `It gets harder from Monday to Sunday. Today's is ${puzzle_grade}.`);
}

async function load() {
  calendar = await request("GET /internal/calendar");
  showPuzzles(await request("GET /internal/today"));
  const { today, today_is, streak, best_streak } = calendar;
  const none = best_streak ? "No streak just now" : "No streak yet";
  fill(need("#streak"), streak ? `${counted(streak, "day")} in a row` : none);
  fill(
    need("#about-streak"),
    WHAT_TODAY_NEEDS[today_is],
    best_streak > streak && ` Your best is ${counted(best_streak, "day")}.`,
  );
  const asked = new URLSearchParams(location.search).get("day") ?? today;
  // A browser may read 31 February as 3 March.
  const isDay = new Date(asked).toJSON()?.slice(0, 10) === asked;
  const hasCodes = isDay && asked >= firstDay && asked <= today;
  choose(hasCodes ? asked : today);
  if (!hasCodes) need("#about-day").prepend("That link's day has no codes, so here are today's. ");
}

for (const [selector, step] of /** @type {const} */ ([
  ["#earlier", -1],
  ["#later", 1],
])) {
  need(selector).addEventListener("click", () => {
    if (need(selector).getAttribute("aria-disabled") === "true") return;
    month = monthAfter(month, step);
    drawMonth();
  });
}
const refresh = () => load().catch((error) => deadEnd(reason(error)));
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();
