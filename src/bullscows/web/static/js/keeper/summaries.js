/** What a game was and how it ended, in words. @import { OpenedGame, Summary } from "../lib/types.js" @import { Saved } from "./store.js" */
import { IS_THIS_COMPUTER, pageAt, SITE, TOP } from "../lib/edition.js";
import { LOCALE, say, sentences } from "../lib/messages.js";
import { clockTime } from "../lib/words.js";
import { dayNumber, dayOf } from "./daily.js";
import { FACTS, format, KINDS, refusal, said } from "./facts.js";
import { gameJson, isHinted, isPlaying, kindOf, statusOf } from "./games.js";
import { rulesOf } from "./rules.js";
import { usualRules } from "./starting.js";
import { fitsOf, recordOf, rounded, secondsOf } from "./stats.js";
import { allGames } from "./store.js";

/** @param {Saved} saved @returns {OpenedGame} */
export function opened(saved) {
  const game = gameJson(saved);
  const day = dayWords(saved, saved.daily?.startsWith(dayOf().slice(0, 4)) ? undefined : "numeric");
  return {
    ...game,
    heading: say(kindOf(saved).heading ?? "{rules}", { rules: game.rules.short_title, day }),
    page: pageOf(saved),
    one_try: kindOf(saved).one_try,
    usual_rules: usualRules(saved),
  };
}

/** A text to share, with a link under it if others can open that. @param {string} text @param {string} path */
export const withLink = (text, path) =>
  IS_THIS_COMPUTER ? text : `${text}\n${SITE}${pageAt(path).slice(TOP.href.length)}`;

/** @param {Saved} saved */
export function ending(saved) {
  if (isPlaying(saved)) throw refusal("still_playing", said("still_playing"));
  const { rules, rows, status, guesses_left } = gameJson(saved);
  const [headline, detail] =
    status === "won"
      ? [guesses_left ? "well_done" : "just_won", isHinted(saved) ? "found_with_help" : "found"]
      : guesses_left
        ? ["better_luck", "you_stopped"]
        : ["good_try", "never_found"];
  const seconds = secondsOf(saved);
  const time = seconds !== null && said("time", { time: clockTime(rounded(seconds)) });
  const share = withLink(
    sharedText(saved),
    format(placeOf(saved).link, { ...rules, day: saved.daily }),
  );
  return {
    headline: said(headline),
    detail: sentences(said(detail, { count: rows.length }), time),
    record: recordOf(saved),
    fitted: fitsOf(saved).filter(Boolean).length,
    share,
  };
}

/** @param {Saved} saved */
function sharedText(saved) {
  const { rules, rows, status, guesses_left, daily, counts } = gameJson(saved);
  const name = daily
    ? labels(`#${dayNumber(daily)}`, rules.title, counts ? "" : said("later"))
    : labels(rules.title, summary(saved).what);
  const mark = `${status === "won" ? rows.length : "X"}/${rules.guesses}`;
  const isGivenUp = status === "lost" && guesses_left && !kindOf(saved).ends_together;
  const result = withHelp(labels(mark, isGivenUp ? said("given_up") : ""), saved);
  const grid = rows.map(({ bulls, cows }, at) => {
    const marks = "🟡".repeat(bulls) + "⚪".repeat(cows) + "➖".repeat(rules.length - bulls - cows);
    const score = FACTS.has_short_scores ? said("short_score", { bulls, cows }) : "";
    return `${at + 1}. ${marks} ${score}`.trimEnd();
  });
  return [said("shared", { game: FACTS.game_name, name, result }), ...grid].join("\n");
}

/** A label and its details, as in "Numbers, practice". @param {string[]} each */
export const labels = (...each) =>
  each.filter(Boolean).reduce((first, next) => said("labels", { first, next }));

/** What the player has finished, or can go back to, newest first. @param {boolean} finished @param {string} [before] */
export function pastGames(finished, before) {
  const found = allGames().filter((saved) => {
    const { listed, drawn } = kindOf(saved);
    return (
      listed && isPlaying(saved) !== finished && (saved.guesses.length || !(finished || drawn))
    );
  });
  found.sort((a, b) => Number(a.end_order) - Number(b.end_order)).reverse();
  const rest = found.slice(found.findIndex(({ id }) => id === before) + 1);
  const shown = rest.slice(0, FACTS.entries_a_page);
  return {
    summaries: shown.map(summary),
    next: rest.length > shown.length ? shown[shown.length - 1].id : null,
  };
}

/** @param {Saved} saved @returns {Summary} */
export function summary(saved) {
  const { back, counts, ends_together, what } = kindOf(saved);
  const secret = isPlaying(saved) ? null : saved.secret;
  return {
    kind: { back, counts, ends_together },
    rules: rulesOf(saved.rules),
    what: say(what ?? "", { day: dayWords(saved, "numeric") }),
    outcome: withHelp(said(outcome(saved), { count: saved.guesses.length }), saved),
    played_at: saved.ended_at ?? saved.started_at ?? saved.created_at,
    page: placeOf(saved) === kindOf(saved) ? pageOf(saved) : null,
    review: secret && saved.guesses.length ? saved.id : null,
    secret,
    guesser: null,
    room: null,
  };
}

/** A result never stands without the help that it took. @param {string} result @param {Saved} saved */
const withHelp = (result, saved) => (isHinted(saved) ? said("with_help", { result }) : result);

/** The name of its message. @param {Saved} saved */
function outcome(saved) {
  const { length } = saved.guesses;
  if (isPlaying(saved)) return length ? "in_play" : "no_guess";
  if (statusOf(saved) === "won") return "won";
  if (length === saved.rules.guesses) return "not_found";
  return kindOf(saved).ends_together ? "stopped_after" : "given_up_after";
}

/** An imported duel, race or challenge comes without the others who were in it, and is shown as
 * an ordinary game is. @param {Saved} saved */
function placeOf(saved) {
  const kind = kindOf(saved);
  return !saved.contest && `${kind.page}${kind.link}`.includes("{contest}") ? KINDS.regular : kind;
}

/** @param {Saved} saved */
const pageOf = (saved) => format(placeOf(saved).page, { id: saved.id, contest: saved.contest });

/** @param {Pick<Saved, "daily">} saved @param {"numeric"} [year] */
export const dayWords = ({ daily }, year) =>
  daily
    ? new Date(daily).toLocaleDateString(LOCALE, {
        day: "numeric",
        month: "long",
        year,
        timeZone: "UTC",
      })
    : "";
