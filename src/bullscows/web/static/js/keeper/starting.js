/** Starting a game, or picking one up again.
 * @import { Rules } from "../lib/types.js" @import { Kind } from "./facts.js" @import { Saved } from "./store.js" */
import { randomKey } from "../lib/api.js";
import { areSame, choiceOf } from "../lib/forms.js";
import { store, stored } from "../lib/storage.js";
import { dailyCode, dayOf, now, readDay } from "./daily.js";
import { FACTS, KINDS } from "./facts.js";
import { changeKind, changing, hasMissedItsDay, isPlaying, kindOf } from "./games.js";
import { readCode } from "./notation.js";
import { drawSecret, rulesOf } from "./rules.js";
import { allGames, save } from "./store.js";

const REMEMBERED = "pocket rules";

export const rememberedRules = () => rulesOf(stored(REMEMBERED) ?? {});

/** The rules of the player's ordinary games, as seen from this game. @param {Saved} saved */
export const usualRules = (saved) =>
  kindOf(saved) === KINDS.regular ? rulesOf(saved.rules) : rememberedRules();

/** @param {Kind} kind @param {Rules} rules @param {string} secret @param {Partial<Saved>} [more]
 * @returns {Saved} */
export function fresh(kind, rules, secret, more) {
  const untouched = { guesses: [], notes: {}, not_at: {}, hints: {}, steps_shown: 0, aided: false };
  const unset = { daily: null, contest: null, started_at: null, ended_at: null, end_order: null };
  return {
    id: randomKey(),
    kind: kind.name,
    rules: choiceOf(rules),
    secret,
    counted: kind.counts,
    created_at: now(),
    revision: 0,
    ...untouched,
    ...unset,
    ...more,
  };
}

/** @type {typeof fresh} */
export const add = (...given) => save(fresh(...given));

/** The game in progress under these rules, or else a new one. The rules are remembered. @param {Rules} rules */
export function resume(rules) {
  store(REMEMBERED, choiceOf(rules));
  const inPlay = allGames().filter(
    (saved) => isPlaying(saved) && kindOf(saved) === KINDS.regular && areSame(saved.rules, rules),
  );
  const begun = inPlay.findLast(({ guesses }) => guesses.length);
  return begun ?? inPlay.at(-1) ?? add(KINDS.regular, rules, drawSecret(rules));
}

/** @param {Rules} rules @param {string | null} [typed] */
export const classGame = (rules, typed = null) =>
  add(KINDS.class, rules, typed === null ? drawSecret(rules) : readCode(rules, typed));

/** A daily code that was left untouched gives way to today's. @param {Saved} saved */
export const reopen = (saved) =>
  hasMissedItsDay(saved) ? daily(rulesOf(saved.rules), dayOf()) : saved;

/** @param {Saved} last */
export const nextGame = (last) =>
  kindOf(last) === KINDS.class ? classGame(rulesOf(last.rules)) : resume(usualRules(last));

/** The player's one try at that day's code. @param {Rules} rules @param {string} typedDay */
export function daily(rules, typedDay) {
  const day = readDay(typedDay);
  const kind = day === dayOf() ? KINDS.daily : KINDS.earlier;
  const saved = tryAt(rules, day);
  if (!saved) return add(kind, rules, dailyCode(rules, day), { daily: day });
  if (kindOf(saved) === kind || saved.guesses.length) return saved;
  // It was only looked at on its day, so playing it now is playing an earlier day.
  return changing(saved.id, (unplayed) => {
    [unplayed.started_at, unplayed.created_at] = [null, now()];
    changeKind(unplayed, kind);
  });
}

/** Today's game, unless midnight has just interrupted yesterday's. @param {Rules} rules */
export function resumeDaily(rules) {
  const lately = now() - FACTS.daily_grace_seconds;
  const saved = tryAt(rules, dayOf(lately));
  const isBegun = saved && kindOf(saved) === KINDS.daily && saved.guesses.length;
  if (isBegun && isPlaying(saved) && Number(saved.started_at) > lately) return saved;
  return daily(rules, dayOf());
}

/** @param {Rules} rules @param {string} day */
const tryAt = ({ mode }, day) =>
  allGames().find((saved) => saved.daily === day && saved.rules.mode === mode);
