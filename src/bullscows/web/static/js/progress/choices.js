/** How well a player has been choosing. @import { Rules, Shapes } from "../lib/types.js" */
import { code } from "../board/pieces.js";
import { reason, request, slowRequest } from "../lib/api.js";
import { el, fill, need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { figures } from "../lib/figures.js";
import { choiceOf } from "../lib/forms.js";
import { entry } from "../lib/summary.js";
import { counted } from "../lib/words.js";
import { trend } from "./trend.js";

/** @typedef {Shapes["Choices"]} Choices */

// A comparison with fewer games would say more of chance than of the player.
const LEAST_TO_COMPARE = 5;

let mistakesShown = "";

/** @param {Rules} rules */
export const loadChoices = (rules) => request("GET /internal/choices", choiceOf(rules));

/** Never 0% or 100% unless it is exactly that. @param {number} share */
const percent = (share) =>
  `${share > 99 ? Math.floor(share) : Math.max(Math.round(share), +!!share)}%`;

/** @param {Rules} rules @param {Choices} choices */
export function showChoices(rules, choices) {
  const { latest, mistakes, unknown } = choices;
  const cost = latest.cost?.toFixed(2) ?? (latest.games ? "…" : "—");
  const fitted = latest.fitted === null ? "—" : percent(latest.fitted);
  const named = { ...(!POCKET && { "Cost in a game": cost }), "Guesses that fitted": fitted };
  fill(need("#choices dl"), ...figures(named));
  fill(need("#change"), changeWords(choices));
  fill(need("#trend"), ...trendOf(choices));
  fill(need("#reviewing"), unknown.length > 0 && `Reviewing your games: ${unknown.length} to go.`);
  need("#mistakes").hidden = !mistakes.length;
  // Drawn again only if they have changed, so that the focus stays.
  if (mistakesShown === JSON.stringify(mistakes)) return;
  mistakesShown = JSON.stringify(mistakes);
  fill(need("#mistakes ol"), ...mistakes.map((mistake) => mistakeEntry(rules, mistake)));
}

/** Have the new games reviewed, one by one, for as long as these rules are on show.
 * @param {Rules} rules @param {Choices} first @param {() => boolean} isOnShow */
export async function findCosts(rules, first, isOnShow) {
  try {
    for (const game_id of first.unknown) {
      await slowRequest("POST /internal/games/{game_id}/cost", { game_id });
      const choices = await loadChoices(rules);
      if (!isOnShow()) return;
      showChoices(rules, choices);
    }
  } catch (error) {
    if (isOnShow()) fill(need("#reviewing"), reason(error));
  }
}

/** @param {Choices} choices */
function changeWords({ latest, earlier }) {
  if (!latest.games) return "Finish a game with no help, and see here how well you chose.";
  if (earlier.games < LEAST_TO_COMPARE) return "";
  const [games, fitted] = [counted(earlier.games, "game"), percent(earlier.fitted ?? 0)];
  if (latest.cost === null || earlier.cost === null)
    return `In the ${games} before, ${fitted} fitted.`;
  const before = `In the ${games} before, the cost was ${earlier.cost.toFixed(2)} and ${fitted} fitted.`;
  const isBetter = latest.cost < 0.9 * earlier.cost;
  return el("span", {}, isBetter && el("strong", {}, "You are getting better. "), before);
}

/** @param {Choices} choices */
function trendOf({ trend: games }) {
  if (games.length < 2) return [];
  if (POCKET) {
    const shares = games.map((game) => game.fitted);
    return trend(shares, 100, percent, "The guesses that fitted in each game. Higher is better.");
  }
  const costs = games.map((game) => game.cost);
  const top = Math.max(1, ...costs.map((cost) => Math.ceil(cost ?? 0)));
  const words = (/** @type {number} */ cost) => String(Number(cost.toFixed(1)));
  return trend(costs, top, words, "The cost of each game. Lower is better.");
}

/** @param {Rules} rules @param {Shapes["Mistake"]} mistake */
const mistakeEntry = (rules, { game, row, guess, cost, played_at }) =>
  entry(
    cost === null ? `Row ${row} could not be the code` : `Row ${row} cost ${cost.toFixed(2)}`,
    new Date(played_at * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" }),
    `/review/${game}?row=${row}`,
    POCKET ? "Review" : "Try again",
    code(rules, guess),
  );
