/** How a player is doing. @import { Rules, RulesChoice, Shapes } from "../lib/types.js" */
import { chart } from "../board/chart.js";
import { reason, request } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { el, fill, need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { figures } from "../lib/figures.js";
import { areSame, choiceOf, deadEnd } from "../lib/forms.js";
import { figure, t, tc, tn } from "../lib/messages.js";
import { findCosts, loadChoices, showChoices } from "./choices.js";
import { showGames } from "./past-games.js";

const picker = need("#rules", HTMLSelectElement);
const problem = need("main > .problem");

/** @type {Shapes["StatsJson"]} */
let shown;
let latestAsked = 0;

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
    words: tn("Wins in {count} guess: {wins}", "Wins in {count} guesses: {wins}", at + 1, { wins }),
    amount: wins ? String(wins) : "",
    tick: String(at + 1),
    share: wins / most,
  }));
  fill(need("#wins"), chart(bars));
  fill(
    need("#with-help"),
    with_help > 0 &&
      t(
        "Games with help: {games}. They count here, but set no record and stay out of Your choices.",
        { games: with_help },
      ),
  );
  need("#joining").hidden = !stats.could_join_terminal;
}

async function showOverall() {
  const overall = await request("GET /internal/overall");
  const days = {
    [tc("under a number of days", "In a row")]: figure(overall.days_in_a_row),
    [tc("under a number of days", "Best")]: figure(overall.most_days_in_a_row),
  };
  const puzzles = {
    [tc("under a number of puzzles", "Solved")]: figure(overall.puzzles),
    [t("No slip or hint")]: figure(overall.flawless),
  };
  fill(need("#days dl"), ...figures(days));
  fill(need("#puzzles dl"), ...figures(puzzles));
  if (POCKET) return;
  const rows = overall.duels.map(({ against, won, drawn, lost }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, against),
      ...[won, drawn, lost].map((count) => el("td", {}, figure(count))),
    ),
  );
  fill(need("#duels tbody"), ...rows);
  need("#duels table").hidden = !rows.length;
}

async function reset() {
  const { rules } = shown;
  const detail = t("The figures for {rules} go back to nothing. Your past games stay.", {
    rules: rules.title,
  });
  if (
    !(await confirmed(
      t("Reset these statistics?"),
      detail,
      tc("statistics", "Reset"),
      tc("statistics", "Keep them"),
    ))
  )
    return;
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
