/**
 * The daily codes of a server with no salt. Python has listed them, as over plain http there is no
 * `crypto.subtle` to work them out with. Days are written as 2026-12-25.
 * @import { Rules } from "../lib/types.js"
 */
import { t } from "../lib/messages.js";
import { dataFile, FACTS, quoted, refusal, said } from "./facts.js";

export const DAY_SECONDS = 24 * 3600;

/** Seconds since 1970. */
export const now = () => Date.now() / 1000;

/** The day, which changes at midnight UTC wherever the player is. */
export const dayOf = (moment = now()) => new Date(moment * 1000).toISOString().slice(0, 10);

/** @param {string} day */
export const startOf = (day) => Date.parse(day) / 1000;

/** The first day is number 1. @param {string} day */
export const dayNumber = (day) => (startOf(day) - startOf(FACTS.first_day)) / DAY_SECONDS + 1;

/** @param {string} day */
export const isDay = (day) =>
  /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(startOf(day)) && dayOf(startOf(day)) === day;

/** The lists that have been fetched, by number. Each has a mode's codes end to end.
 * @type {Record<number, Record<Rules["mode"], string>>} */
const lists = {};

class ListNeeded extends Error {
  /** @param {number} number */
  constructor(number) {
    super();
    this.number = number;
  }
}

/** Only inside `withDailyCodes`, and before anything is saved. @param {Rules} rules @param {string} day */
export function dailyCode({ mode, length }, day) {
  const days = dayNumber(day) - 1;
  const number = Math.floor(days / FACTS.days_a_list);
  if (!lists[number]) throw new ListNeeded(number);
  const at = (days % FACTS.days_a_list) * length;
  return lists[number][mode].slice(at, at + length);
}

/** A transaction cannot wait for a file, so work that finds it needs a list is begun again with it.
 * @template Result @param {() => Promise<Result>} work @returns {Promise<Result>} */
export async function withDailyCodes(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ListNeeded)) throw error;
    lists[error.number] = await dataFile(`daily/${error.number}`);
    return withDailyCodes(work);
  }
}

/** Refuses all but a day that has had a code. @param {string} text */
export function readDay(text) {
  const parts = text.trim().split(/[\s./-]+/);
  const [day, today] = [parts.map((part) => part.padStart(2, "0")).join("-"), dayOf()];
  if (today < FACTS.first_day || today > FACTS.last_day)
    throw refusal(
      "bad_day",
      t("This device says that today is {today}. Put its date right, then reload.", { today }),
    );
  const fault = !isDay(day)
    ? said("not_a_day", { typed: quoted(text), today })
    : day > today
      ? said("day_to_come", { day, today })
      : day < FACTS.first_day && said("day_too_early", { day: FACTS.first_day });
  if (fault) throw refusal("bad_day", fault);
  return day;
}
