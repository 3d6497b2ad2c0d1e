/** @import { Shapes } from "../lib/types.js" @import { AnyMove } from "./words.js" */

import { chart } from "../board/chart.js";
import { Pending } from "../board/pending.js";
import { code } from "../board/pieces.js";
import { listenForRounds } from "../classroom/race-call.js";
import { pause, reason, request, slowRequest } from "../lib/api.js";
import { actions, button, el, fill, linkButton, need } from "../lib/dom.js";
import { idInAddress, POCKET, pageAt } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { figure, t, tc, tn, tparts } from "../lib/messages.js";
import { aboutWords } from "../lib/summary.js";
import { moveDetails } from "./move.js";
import { gradeOf } from "./words.js";

/** @typedef {Pick<Shapes["Review"], "summary" | "costliest"> & {moves: AnyMove[]}} AnyReview */

const params = { game_id: idInAddress() };

/** The pocket edition's, which has no costs. @returns {Promise<AnyReview>} */
async function lightReview() {
  const moves = await request("GET /internal/games/{game_id}/light-review", params);
  const slips = moves.filter((move) => move.contradicts).length;
  const summary = slips
    ? tn(
        "{count} guess contradicted an earlier row, so it could not be the code.",
        "{count} guesses contradicted an earlier row, so they could not be the code.",
        slips,
      )
    : t("No guess contradicted an earlier row.");
  return { summary: moves.length ? summary : "", costliest: null, moves };
}

/** @returns {Promise<AnyReview>} */
async function withProgress() {
  const meter = el("progress", { "aria-label": t("Progress of the review") });
  const words = el("p", { role: "status" }, t("Working through the guesses…"));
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
 * @param {AnyMove[]} moves */
function codesChart(moves) {
  const counts = [moves[0].before, ...moves.map((move) => move.after)];
  return chart(
    counts.map((count, row) => ({
      words: row
        ? tn("After guess {row}: {count} code", "After guess {row}: {count} codes", count, { row })
        : tn("At the start: {count} code", "At the start: {count} codes", count),
      amount: figure(count),
      tick: row ? String(row) : tc("under a chart's first bar", "Start"),
      share: Math.log(count + 0.5) / Math.log(counts[0] + 0.5),
    })),
  );
}

/** @param {AnyMove} move @param {number} row */
function tryAgain(move, row) {
  const problem = el("p", { class: "problem", role: "alert" });
  const start = async () => {
    const game = await slowRequest("POST /internal/games/{game_id}/again", params, { row });
    const was = { guess: move.guess, grade: gradeOf(move), isSameCode: move.before === 1 };
    new Pending(game.id).edit((record) => (record.retry = { row, of: params.game_id, ...was }));
    location.assign(pageAt(game.page));
  };
  const press = () => start().catch((error) => fill(problem, reason(error)));
  return el("div", { class: "try-again" }, problem, button(t("Try again from here"), press));
}

/** The row in the address; or else the costliest guess, or the first to contradict a row.
 * @param {AnyReview} review */
function rowToOpen({ moves, costliest }) {
  const asked = Number(new URLSearchParams(location.search).get("row"));
  if (moves[asked - 1]) return asked;
  return POCKET ? moves.findIndex((move) => move.contradicts) + 1 : (costliest ?? 0);
}

async function show() {
  const told = await request("GET /internal/games/{game_id}/finished", params);
  const { rules, secret, kind, page, outcome, guesser } = told;
  if (told.room) listenForRounds(told.room);
  if (page?.startsWith("/projector/")) document.documentElement.classList.add("for-the-room");
  const playAgain = () =>
    request("POST /internal/games/{game_id}/next", params).then(
      (game) => location.assign(pageAt(game.page)),
      (error) => deadEnd(reason(error)),
    );
  const onward = [
    !guesser && !kind.ends_together && button(t("Play again"), playAgain),
    page && linkButton(kind.back, page, kind.ends_together),
    page
      ? linkButton(t("Progress"), "/progress")
      : linkButton(t("Your challenges"), "/together", true),
  ];
  const review = await (POCKET ? lightReview() : withProgress());
  const { summary, moves, costliest } = review;
  const overview = el(
    "section",
    { class: "card", "aria-label": t("Overview") },
    el("p", { class: "heading-line" }, el("strong", {}, outcome), code(rules, secret ?? "")),
    el("p", { class: "fine about" }, aboutWords(told)),
    guesser &&
      el(
        "p",
        {},
        ...tparts("Guesses by: {name}", { name: el("strong", {}, el("bdi", {}, guesser)) }),
      ),
    el("p", { class: "lead" }, summary),
  );
  const details = moves.map((move, at) =>
    moveDetails(rules, moves, at + 1, at + 1 === costliest, tryAgain(move, at + 1)),
  );
  const guesses = el(
    "section",
    { class: "card moves" },
    el("h2", {}, t("Guess by guess")),
    ...details,
    el(
      "p",
      { class: "fine" },
      POCKET
        ? t("A guess that contradicts a row cannot win, but it may still rule out many codes.")
        : t("Cost is what the choice gave away; luck is what the score gave back."),
    ),
  );
  const rest = el(
    "div",
    { class: "card" },
    moves.length > 0 && el("h2", { class: "small" }, t("Codes left after each guess")),
    moves.length > 0 && codesChart(moves),
    actions(...onward),
  );
  fill(
    need("#review"),
    el("div", { class: "review" }, overview, moves.length > 0 && guesses, rest),
  );
  const opened = details[rowToOpen(review) - 1];
  if (!opened) return;
  opened.open = true;
  const again = opened.querySelector(".try-again button");
  again?.classList.add("primary");
  again?.scrollIntoView({ block: "nearest" });
}

show().catch((error) => deadEnd(reason(error)));
