/** The three daily codes, the streak of days, and the calendar. @import { Shapes } from "../lib/types.js" */
import { countdown } from "../board/countdown.js";
import { addressOf, reason, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { pageAt } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { listed, sentences, t, tc, tn } from "../lib/messages.js";
import { entry } from "../lib/summary.js";
import { modeName } from "../lib/words.js";
import { dayWords, monthAfter, monthCells } from "./month.js";

const { firstDay = "", modes = "" } = need("#calendar").dataset;

/** @type {Shapes["Calendar"]} */
let calendar;
let chosen = "";
let month = "";

const WHAT_TODAY_NEEDS = {
  open: t("Win any of today's codes to keep the day."),
  kept: t("Today is kept. Come back tomorrow!"),
  missed: t("You have had your try at all of today's codes. A new streak can start tomorrow."),
};

/** @type {Record<string, string>} */
const TODAYS_GRADE = {
  easy: tc("of a puzzle", "Today's is easy."),
  medium: tc("of a puzzle", "Today's is medium."),
  hard: tc("of a puzzle", "Today's is hard."),
};

/** @param {string} day @param {Intl.DateTimeFormatOptions} [more] */
function nameOf(day, more) {
  const year = day.startsWith(calendar.today.slice(0, 4)) ? undefined : "numeric";
  return dayWords(day, { day: "numeric", month: "long", year, ...more });
}

/** @param {string} day @param {string} mode */
function codeEntry(day, mode) {
  const tried = calendar.days[day]?.tries?.[mode];
  const guesses = tried?.guesses ?? 0;
  const playing =
    tried?.counts && day < calendar.today
      ? tn(
          "In play, {count} guess. It still counts",
          "In play, {count} guesses. It still counts",
          guesses,
        )
      : tn("In play, {count} guess", "In play, {count} guesses", guesses);
  const won = tried?.with_help
    ? tn("Won in {count} guess, with help", "Won in {count} guesses, with help", guesses)
    : tn("Won in {count} guess", "Won in {count} guesses", guesses);
  const [words, go] = !tried
    ? [t("Not played"), t("Play")]
    : {
        playing: [playing, t("Carry on")],
        won: [won, t("See it")],
        lost: [t("Not found"), t("See it")],
      }[tried.status];
  const name = day === chosen ? modeName(mode) : listed([modeName(mode), nameOf(day)], ",");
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
      : t(
          "A code that you begin after its day has one try too. It stays out of your statistics, and does not mend your streak.",
        ),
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
    const [words, go] = isLeft ? [t("Not solved"), t("Solve")] : [t("Solved"), t("See it")];
    return entry(
      t("{mode} puzzle", { mode: modeName(mode) }),
      words,
      `/puzzles/${mode}-${day}`,
      go,
    );
  });
  fill(need("#daily-puzzles"), ...entries);
  fill(
    need("#about-puzzle"),
    sentences(t("It gets harder from Monday to Sunday."), TODAYS_GRADE[puzzle_grade]),
  );
}

async function load() {
  calendar = await request("GET /internal/calendar");
  showPuzzles(await request("GET /internal/today"));
  const { today, today_is, streak, best_streak } = calendar;
  const none = best_streak ? t("No streak just now") : t("No streak yet");
  fill(
    need("#streak"),
    streak ? tn("{count} day in a row", "{count} days in a row", streak) : none,
  );
  fill(
    need("#about-streak"),
    sentences(
      WHAT_TODAY_NEEDS[today_is],
      best_streak > streak &&
        tn("Your best is {count} day.", "Your best is {count} days.", best_streak),
    ),
  );
  const asked = new URLSearchParams(location.search).get("day") ?? today;
  // A browser may read 31 February as 3 March.
  const isDay = new Date(asked).toJSON()?.slice(0, 10) === asked;
  const hasCodes = isDay && asked >= firstDay && asked <= today;
  choose(hasCodes ? asked : today);
  if (!hasCodes)
    need("#about-day").prepend(t("That link's day has no codes, so here are today's."), " ");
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
