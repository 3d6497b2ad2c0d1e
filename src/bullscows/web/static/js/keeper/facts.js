/**
 * The keeper of the code in the pocket edition. It answers the pages' calls from the browser's own
 * storage, as the server would, and generated cases hold it to the Python. `routes.js` lists the
 * calls, `games.js` plays, and `store.js` keeps. All that can be data comes from Python, here.
 *
 * @import { Rules, Shapes } from "../lib/types.js"
 * @import { Blanks, Forms } from "../lib/messages.js"
 */
import { Refusal } from "../lib/api.js";
import { POCKET } from "../lib/edition.js";
import { say, t } from "../lib/messages.js";

/**
 * @typedef {Pick<Rules, "length" | "symbols" | "repeats" | "guesses"> & {zero?: boolean}} Sizes
 * @typedef {Sizes & Pick<Rules, "mode">} Choice the rules as they are stored
 * @typedef {Shapes["KindJson"] & Record<"name" | "page" | "link", string>
 *   & Record<"heading" | "what", string | null>
 *   & Record<"one_try" | "drawn" | "listed" | "shared", boolean> & {origin: Shapes["GameJson"]["kind"]}} Kind
 */

/**
 * @type {{
 *   kinds: Record<string, Kind>,
 *   levels: Record<Rules["mode"], Record<string, Sizes>>,
 *   ranges: Record<"length" | "symbols" | "guesses", {least: number, most: number}>,
 *   wording: Record<"modes" | "colours" | "custom_titles" | "bad_secrets", Record<string, string>>
 *     & Record<"titles" | "descriptions" | "bad_rules", Record<string, string | string[]>>
 *     & {the_rule_is: string},
 *   most_codes: number, baseball: Choice, colour_of: [string, string][],
 *   separators: string, first_day: string, last_day: string,
 *   days_a_list: number, daily_grace_seconds: number,
 *   games_before_records: number, least_totals: [Choice, number][], entries_a_page: number,
 *   recent_games: number, mistakes_shown: number,
 *   words: Record<string, Forms>, figures: Record<string, string>,
 *   game_name: string, has_short_scores: boolean,
 *   daily_puzzles: {week: string[], first_monday: string, count: number},
 *   most_games: number, file: {format: string, version: number, largest: number,
 *     most_values: number, last_time: number, refusals: Record<string, Forms>},
 *   grades: string[], puzzles_each: number, most_codes_listed: number,
 *   coaching: Record<string, string>, puzzle_words: Record<string, string>,
 *   reasons: [Forms, ...string[]][],
 * }}
 */
export const FACTS = POCKET?.facts;
export const KINDS = FACTS.kinds;

/** @param {string} code @param {string} message @param {number[]} [rows] */
export const refusal = (code, message, rows) => new Refusal({ code, message, rows });

/** One of Python's messages. @param {string} name @param {Blanks} [blanks] */
export const said = (name, blanks) => say(FACTS.words[name], blanks);

/** For a file that was not kept, over plain http. @returns {never} */
export function offline() {
  throw refusal("offline", t("That could not be loaded. Go online, then reload this page."));
}

/** One of the files that Python wrote. @param {string} name */
export const dataFile = (name) =>
  fetch(new URL(`../../${name}.json`, import.meta.url))
    .then((response) => response.json())
    .catch(offline);

/** What somebody typed, short enough to show back to them. @param {string} text */
export const quoted = (text) => `"${text.slice(0, 30)}${text.length > 30 ? "..." : ""}"`;

/** Fill the {places} in one of a kind's addresses. @param {string} text @param {Record<string, unknown>} values */
export const format = (text, values) => text.replace(/{(\w+)}/g, (_, name) => String(values[name]));
