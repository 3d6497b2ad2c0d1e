/** How a player is doing. @import { Rules, RulesChoice, Shapes } from "../lib/types.js" */
import { chart } from "../board/chart.js";
import { reason, request } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { el, fill, need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { figures } from "../lib/figures.js";
import { areSame, choiceOf, deadEnd } from "../lib/forms.js";
import { counted } from "../lib/words.js";
import { findCosts, loadChoices, showChoices } from "./choices.js";
import { showGames } from "./past-games.js";

const picker = need("#rules", HTMLSelectElement);
const problem = need("main > .problem");

/** @type {Shapes["StatsJson"]} */
let shown;
let latestAsked = 0;

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en-GB");

/** Show all that goes by rules. @param {RulesChoice} choice */
async function showRules(choice) {
  const asked = ++latestAsked;
  const stats = await request("GET /internal/stats", choice);
  const choices = await loadChoices(stats.rules);
  if (asked !== latestAsked) return;
  shown = stats;
  // For a reload, and for Back from a review.
  history.replaceState({ rules: choiceOf(stats.rules) }, "");
  showStats(stats);
  showChoices(stats.rules, choices);
  findCosts(stats.rules, choices, () => asked === latestAsked);
}

/** @param {Shapes["StatsJson"]} stats */
function showStats({ rules, all_rules, distribution, with_help, ...stats }) {
  fill(
    picker,
    ...all_rules.map((each) => el("option", { selected: areSame(each, rules) }, each.title)),
  );
  fill(need("#stats dl"), ...figures(stats.figures));
  const most = Math.max(1, ...distribution);
  const bars = distribution.map((wins, at) => ({
    words: `${counted(at + 1, "guess")}: ${counted(wins, "win")}`,
    amount: wins ? String(wins) : "",
    tick: String(at + 1),
    share: wins / most,
  }));
  fill(need("#wins"), chart(bars));
  fill(
    need("#with-help"),
    with_help > 0 &&
      `Games with help: ${grouped(with_help)}. They count here, but set no record and stay out of Your choices.`,
  );
  need("#joining").hidden = !stats.could_join_terminal;
}

async function showOverall() {
  const overall = await request("GET /internal/overall");
  const days = {
    "In a row": grouped(overall.days_in_a_row),
    Best: grouped(overall.most_days_in_a_row),
  };
  const puzzles = {
    Solved: grouped(overall.puzzles),
    "No slip or hint": grouped(overall.flawless),
  };
  fill(need("#days dl"), ...figures(days));
  fill(need("#puzzles dl"), ...figures(puzzles));
  if (POCKET) return;
  const rows = overall.duels.map(({ against, won, drawn, lost }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, against),
      ...[won, drawn, lost].map((count) => el("td", {}, grouped(count))),
    ),
  );
  fill(need("#duels tbody"), ...rows);
  need("#duels table").hidden = !rows.length;
}

async function reset() {
  const { rules } = shown;
  const detail = `The figures for ${rules.title} go back to nothing. Your past games stay.`;
  if (!(await confirmed("Reset these statistics?", detail, "Reset", "Keep them"))) return;
  await request("POST /internal/stats/reset", {}, choiceOf(rules));
  await showRules(choiceOf(rules));
}

/** @param {Promise<unknown>} work */
const attempt = (work) =>
  work.then(
    () => fill(problem),
    (error) => {
      fill(problem, reason(error));
      problem.scrollIntoView();
    },
  );

picker.addEventListener("change", () =>
  attempt(showRules(choiceOf(shown.all_rules[picker.selectedIndex]))),
);
need("#reset").addEventListener("click", () => attempt(reset()));
// A page that Back brings from the browser's memory would show games as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const address = new URLSearchParams(location.search);
const linked = { mode: address.get("mode") ?? "", level: address.get("level") || "medium" };
try {
  const first = showRules(history.state?.rules ?? linked);
  await Promise.all([first, showOverall()]);
  need("#progress").hidden = false;
  // They come last on the page, so nothing moves as they arrive.
  await Promise.all([showGames(false), showGames(true)]);
} catch (error) {
  deadEnd(reason(error));
}
