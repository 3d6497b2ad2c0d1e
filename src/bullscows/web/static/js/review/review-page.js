/** @import { Rules, Score, Shapes } from "../lib/types.js" */

import { chart } from "../board/chart.js";
import { bar, code, marks, scored } from "../board/pieces.js";
import { listenForRounds } from "../classroom/race-call.js";
import { pause, reason, request, slowRequest } from "../lib/api.js";
import { actions, button, el, fill, linkButton, need, spoken } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { aboutWords } from "../lib/summary.js";
import { counted, scoreWords } from "../lib/words.js";

/** @typedef {Shapes["Move"]} Move */

const params = { game_id: idInAddress() };
/** @param {number} number */
const figure = (number) => number.toLocaleString("en-GB");

async function withProgress() {
  const meter = el("progress", { "aria-label": "Progress of the review" });
  const words = el("p", { role: "status" }, "Working through the guesses…");
  let isWorking = true;
  const watch = async () => {
    await pause(250);
    if (isWorking) fill(need("#review"), el("div", { class: "card" }, words, meter));
    while (isWorking) {
      const route = "GET /internal/games/{game_id}/review/progress";
      const progress = await request(route, params).catch(() => 0);
      if (progress) meter.value = progress;
      await pause(250);
    }
  };
  watch();
  try {
    return await slowRequest("GET /internal/games/{game_id}/review", params);
  } finally {
    isWorking = false;
  }
}

/** On a log scale, since a good guess divides the codes and does not subtract from them.
 * @param {Move[]} moves */
function codesChart(moves) {
  const counts = [moves[0].before, ...moves.map((move) => move.after)];
  return chart(
    counts.map((count, row) => ({
      words: `${row ? `After guess ${row}` : "At the start"}: ${counted(count, "code")}`,
      amount: figure(count),
      tick: row ? String(row) : "Start",
      share: Math.log(count + 0.5) / Math.log(counts[0] + 0.5),
    })),
  );
}

/** How many codes would have given each score, for the guess and for a best one.
 * @param {Rules} rules @param {Move} move */
function splitTable(rules, move) {
  const splits = move.best === move.guess ? [move.split] : [move.split, move.best_split];
  const most = Math.max(...splits.flat().map((part) => part.codes));
  /** @param {Score} one @param {Score} other */
  const compare = (one, other) => one.bulls - other.bulls || one.cows - other.cows;
  const parts = splits.flat().sort(compare);
  const scores = parts.filter((part, at) => !at || compare(part, parts[at - 1]));
  const lines = scores.map((score) => {
    const [words, got] = [scoreWords(score), !compare(score, move)];
    const cells = splits.map((split) => {
      const codes = split.find((part) => !compare(part, score))?.codes ?? 0;
      return el(
        "td",
        {},
        el("div", {}, codes > 0 && bar(codes / most), codes ? figure(codes) : "0"),
      );
    });
    const name = el(
      "th",
      { scope: "row" },
      marks(rules.length, score),
      spoken(got ? `${words}, the score it got` : words),
    );
    return el("tr", { class: got && "got" }, name, ...cells);
  });
  const headings = ["Score", `Played: ${move.guess}`, `Best: ${move.best}`].slice(
    0,
    splits.length + 1,
  );
  return el(
    "table",
    { class: "split" },
    el(
      "caption",
      {},
      `How the guess split ${counted(move.before, "code")}. Many small parts are better. The score it got is in the box.`,
    ),
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...lines),
  );
}

/** @param {Rules} rules @param {Move} move @param {number} row */
function moveDetails(rules, move, row) {
  const about = move.exact ? "" : "about ";
  const facts = {
    "Codes left": `${figure(move.before)} → ${figure(move.after)}`,
    "Could be the code": move.fits ? "Yes" : "No",
    "Cost, in guesses": about + move.cost.toFixed(2),
    "Luck, in guesses":
      about +
      move.luck.toLocaleString("en-GB", {
        signDisplay: "exceptZero",
        minimumFractionDigits: 2,
        maximumFractionDigits: 2,
      }),
    [move.exact ? "A best guess" : "Best guess found"]: code(rules, move.best),
  };
  const problem = el("p", { class: "problem", role: "alert" });
  const again = () =>
    request("POST /internal/games/{game_id}/again", params, { row }).then(
      (game) => location.assign(game.page),
      (error) => fill(problem, reason(error)),
    );
  return el(
    "details",
    { class: "move" },
    el(
      "summary",
      {},
      el("span", { class: "fine number" }, String(row)),
      scored(rules, move),
      el("span", { class: "grade", "data-grade": move.grade.toLowerCase() }, move.grade),
    ),
    el(
      "div",
      {},
      el("p", {}, move.comment),
      el(
        "dl",
        {},
        ...Object.entries(facts).map(([name, value]) =>
          el("div", {}, el("dt", {}, name), el("dd", {}, value)),
        ),
      ),
      move.before > 1 && splitTable(rules, move),
      problem,
      button("Try again from here", again),
    ),
  );
}

async function show() {
  const told = await request("GET /internal/games/{game_id}/finished", params);
  const { rules, secret, kind, page, outcome, guesser } = told;
  if (told.room) listenForRounds(told.room);
  const playAgain = () =>
    request("POST /internal/games/{game_id}/next", params).then(
      (game) => location.assign(game.page),
      (error) => deadEnd(reason(error)),
    );
  const onward = [
    !guesser && !kind.ends_together && button("Play again", playAgain, { class: "button primary" }),
    page && linkButton(`Back to the ${kind.noun}`, page, kind.ends_together),
    page ? linkButton("Past games", "/history") : linkButton("Play together", "/together", true),
  ];
  const { summary, moves } = await withProgress();
  const overview = el(
    "section",
    { class: "card", "aria-label": "Overview" },
    el("p", { class: "heading-line" }, el("strong", {}, outcome), code(rules, secret ?? "")),
    el("p", { class: "fine about" }, aboutWords(told)),
    guesser && el("p", {}, "Guesses by: ", el("strong", {}, el("bdi", {}, guesser))),
    el("p", { class: "lead" }, summary),
    moves.length > 0 && el("h2", { class: "small" }, "Codes left after each guess"),
    moves.length > 0 && codesChart(moves),
    actions(...onward),
  );
  const guesses = el(
    "section",
    { class: "card moves" },
    el("h2", {}, "Guess by guess"),
    el(
      "p",
      { class: "fine" },
      "Open one to see why. Cost is what the choice gave away; luck is what the score gave back.",
    ),
    ...moves.map((move, at) => moveDetails(rules, move, at + 1)),
  );
  fill(need("#review"), el("div", { class: "cards" }, overview, guesses));
}

show().catch((error) => deadEnd(reason(error)));
