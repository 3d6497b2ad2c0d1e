/** Playing a saved game: guesses, notes and giving up.
 * @import { Game, Shapes } from "../lib/types.js" @import { Kind } from "./facts.js" @import { Saved } from "./store.js" */
import { addMark } from "../lib/marks.js";
import { dayOf, now } from "./daily.js";
import { FACTS, KINDS, refusal, said } from "./facts.js";
import { readCode } from "./notation.js";
import { rulesOf, score } from "./rules.js";
import { allGames, gameById, save } from "./store.js";

/** Seconds, between the `end_order`s of games that the clock does not put in order. */
export const JUST_AFTER = 1e-6;

/** @param {Saved} saved */
export const kindOf = (saved) => KINDS[saved.kind];

/** @param {Saved} saved @returns {Game["status"]} */
export const statusOf = ({ guesses, secret, ended_at }) =>
  guesses.at(-1) === secret ? "won" : ended_at === null ? "playing" : "lost";

/** @param {Saved} saved */
export const isPlaying = (saved) => statusOf(saved) === "playing";

/** @param {Saved} saved */
export const isHinted = ({ aided, hints }) => aided || Object.keys(hints).length > 0;

/** @param {Saved} saved @returns {Game} */
export function gameJson(saved) {
  const { id, daily, notes, not_at, created_at, secret, guesses } = saved;
  const rules = rulesOf(saved.rules);
  return {
    ...{ id, daily, notes, not_at, created_at, rules },
    kind: kindOf(saved).origin,
    counts: kindOf(saved).counts,
    second_try: saved.second_try ?? null,
    mode: rules.mode,
    level: rules.level,
    status: statusOf(saved),
    rows: guesses.map((guess) => ({ guess, ...score(secret, guess) })),
    guesses_left: rules.guesses - guesses.length,
    hints_allowed: true,
    secret: isPlaying(saved) ? null : secret,
  };
}

/** @param {string} id */
export function own(id) {
  const saved = gameById(id);
  if (!saved) throw refusal("no_game", said("no_game"));
  return saved;
}

/** @param {string} id @param {(saved: Saved) => unknown} change */
export function changing(id, change) {
  const saved = own(id);
  change(saved);
  return save(saved);
}

/** A guess that was already played at this turn is a retry, and changes nothing.
 * @param {Saved} saved @param {string} text @param {number | null} [turn] */
export function guess(saved, text, turn, secondsAgo = 0) {
  requireSolo(saved);
  if (turn && turn !== saved.guesses.length + 1) {
    if (saved.guesses[turn - 1] === text) return;
    throw refusal("stale_turn", said("stale_guess"));
  }
  if (hasMissedItsDay(saved)) changeKind(saved, KINDS.earlier);
  playRow(saved, text);
  if (saved.ended_at && saved.ended_at - secondsAgo > Number(saved.started_at))
    saved.ended_at -= secondsAgo;
}

/** Opened on its day, and left untouched until a later one. @param {Saved} saved */
export const hasMissedItsDay = (saved) =>
  kindOf(saved) === KINDS.daily &&
  !saved.guesses.length &&
  String(saved.daily) < dayOf(now() - FACTS.daily_grace_seconds);

/** @param {Saved} saved @param {string} text */
export function playRow(saved, text) {
  requirePlaying(saved);
  saved.guesses.push(readCode(rulesOf(saved.rules), text));
  saved.started_at ??= saved.created_at;
  if (statusOf(saved) === "won" || saved.guesses.length === saved.rules.guesses) end(saved);
}

/** A loss after a guess, and nothing before one. @param {Saved} saved @param {number | null} [turn] */
export function giveUp(saved, turn) {
  requireSolo(saved);
  requirePlaying(saved);
  if (turn && turn !== saved.guesses.length + 1)
    throw refusal("stale_turn", said("stale_giving_up"));
  // An untouched game with one try stays open: ending it would waste the try.
  if (!saved.guesses.length && kindOf(saved).one_try) return;
  saved.counted &&= saved.guesses.length > 0;
  end(saved);
}

/** What was entered on a board, but for a puzzle's answer. A refused guess leaves the rest taken.
 * @param {string} id @param {Shapes["Entered"]} entries */
export function takeEntries(id, { turn, guess: text, notes, first_key_ago, guess_ago }) {
  if (notes.length || first_key_ago !== null)
    changing(id, (saved) => {
      if (first_key_ago !== null)
        saved.started_at ??= Math.max(now() - first_key_ago, Math.min(saved.created_at, now()));
      for (const mark of notes) addMark(saved, mark);
    });
  if (!text || kindOf(own(id)) === KINDS.puzzle) return own(id);
  return changing(id, (saved) => guess(saved, text, turn, guess_ago));
}

/** @param {Saved} saved @param {Kind} kind */
export function changeKind(saved, { name, counts }) {
  [saved.kind, saved.counted] = [name, counts];
}

/** @param {Saved} saved */
export function requirePlaying(saved) {
  if (!isPlaying(saved)) throw refusal("game_over", said("game_over"));
}

/** @param {Saved} saved */
function end(saved) {
  const last = allGames().reduce((most, { end_order }) => Math.max(most, end_order ?? 0), 0);
  saved.ended_at = now();
  saved.end_order = Math.max(saved.ended_at, last + JUST_AFTER);
}

/** @param {Saved} saved */
function requireSolo(saved) {
  if (!kindOf(saved).listed) throw refusal("not_solo", said("not_solo"));
}
