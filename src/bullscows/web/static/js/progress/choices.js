/** How well a player has been choosing. @import { Rules, Shapes } from "../lib/types.js" */
import { code } from "../board/pieces.js";
import { reason, request, slowRequest } from "../lib/api.js";
import { el, fill, need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { figures } from "../lib/figures.js";
import { choiceOf } from "../lib/forms.js";
import { figure, LOCALE, t, tn } from "../lib/messages.js";
import { entry } from "../lib/summary.js";
import { trend } from "./trend.js";

/** @typedef {Shapes["Choices"]} Choices */

// A comparison with fewer games would say more of chance than of the player.
const LEAST_TO_COMPARE = 5;

let mistakesShown = "";

/** @param {Rules} rules */
export const loadChoices = (rules) => request("GET /internal/choices", choiceOf(rules));

/** Never 0% or 100% unless it is exactly that. @param {number} share */
function percent(share) {
  const whole = share > 99 ? Math.floor(share) : Math.max(Math.round(share), +!!share);
  return (whole / 100).toLocaleString(LOCALE, { style: "percent" });
}

/** @param {Rules} rules @param {Choices} choices */
export function showChoices(rules, choices) {
  const { latest, mistakes, unknown } = choices;
  const cost = latest.cost !== null ? figure(latest.cost, 2) : latest.games ? "…" : "—";
  const fitted = latest.fitted === null ? "—" : percent(latest.fitted);
  const named = {
    ...(!POCKET && { [t("Cost in a game")]: cost }),
    [t("Guesses that fitted")]: fitted,
  };
  fill(need("#choices dl"), ...figures(named));
  fill(need("#change"), changeWords(choices));
  fill(need("#trend"), ...trendOf(choices));
  fill(
    need("#reviewing"),
    unknown.length > 0 && t("Reviewing your games: {games} to go.", { games: unknown.length }),
  );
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
  if (!latest.games) return t("Finish a game with no help, and see here how well you chose.");
  if (earlier.games < LEAST_TO_COMPARE) return "";
  const fitted = percent(earlier.fitted ?? 0);
  if (latest.cost === null || earlier.cost === null)
    return tn(
      "In the {count} game before, {fitted} fitted.",
      "In the {count} games before, {fitted} fitted.",
      earlier.games,
      { fitted },
    );
  const before = tn(
    "In the {count} game before, the cost was {cost} and {fitted} fitted.",
    "In the {count} games before, the cost was {cost} and {fitted} fitted.",
    earlier.games,
    { cost: figure(earlier.cost, 2), fitted },
  );
  const isBetter = latest.cost < 0.9 * earlier.cost;
  return el("span", {}, isBetter && el("strong", {}, t("You are getting better."), " "), before);
}

/** @param {Choices} choices */
function trendOf({ trend: games }) {
  if (games.length < 2) return [];
  if (POCKET) {
    const shares = games.map((game) => game.fitted);
    return trend(
      shares,
      100,
      percent,
      t("The guesses that fitted in each game. Higher is better."),
    );
  }
  const costs = games.map((game) => game.cost);
  const top = Math.max(1, ...costs.map((cost) => Math.ceil(cost ?? 0)));
  const words = (/** @type {number} */ cost) => figure(Number(cost.toFixed(1)));
  return trend(costs, top, words, t("The cost of each game. Lower is better."));
}

/** @param {Rules} rules @param {Shapes["Mistake"]} mistake */
const mistakeEntry = (rules, { game, row, guess, cost, played_at }) =>
  entry(
    cost === null
      ? t("Row {row} could not be the code", { row })
      : t("Row {row} cost {cost}", { row, cost: figure(cost, 2) }),
    new Date(played_at * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
    `/review/${game}?row=${row}`,
    POCKET ? t("Review") : t("Try again"),
    code(rules, guess),
  );
