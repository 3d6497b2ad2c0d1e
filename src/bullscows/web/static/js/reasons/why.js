/** **Why?** in a game: a nudge for the player's notes, and all the steps for those who ask.
 * @import { Board } from "../board/board.js" @import { Game, Step } from "../lib/types.js" */
import { scored } from "../board/pieces.js";
import { slowRequest } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { sentences, t } from "../lib/messages.js";
import { lightRows, noteLabel, stepWords, withPegs } from "./step.js";

/** @param {Board} board @param {Game} game */
export async function showWhy(board, game) {
  const route = "POST /internal/games/{game_id}/explanation";
  const { guidance, legend } = await slowRequest(route, { game_id: game.id });
  const now = board.session?.confirmed;
  if (now?.id !== game.id || now.rows.length !== game.rows.length) return;
  const { summary, nudge, steps, unproved, why_hint } = guidance;
  const rows = el(
    "ol",
    { class: "row-list" },
    ...game.rows.map((row) => el("li", {}, scored(game.rules, row))),
  );
  /** @param {number[]} named */
  const light = (named) => {
    lightRows(rows, named);
    rows.querySelector("[data-lit]")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {Step} step */
  const choosable = (step) => {
    const choose = () => {
      for (const each of dialog.querySelectorAll(".step"))
        each.setAttribute("aria-current", String(each === made));
      light(step.rows);
    };
    const made = button(stepWords(game.rules, step), choose, { class: "step" });
    made.addEventListener("focus", choose);
    return el("li", {}, made);
  };
  const take = () => {
    dialog.close();
    board.takeNotes(nudge.notes);
  };
  const nudged = nudge.steps.map((number) => steps[number - 1]);
  const dialog = openDialog(
    t("Why?"),
    why_hint && el("p", {}, why_hint),
    game.rows.length > 0 &&
      el(
        "div",
        { class: "given-rows", tabindex: 0, role: "group", "aria-label": t("Your rows") },
        rows,
      ),
    el(
      "div",
      { class: "nudge", "data-kind": nudge.kind },
      nudge.text && el("p", {}, el("strong", {}, withPegs(game.rules, nudge.text))),
      ...nudged.map((step) => el("p", {}, ...stepWords(game.rules, step))),
      nudge.notes.length > 0 &&
        button(noteLabel(nudge.notes), take, { class: "button primary", autofocus: true }),
    ),
    unproved && el("p", {}, withPegs(game.rules, unproved)),
    steps.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, t("All the steps")),
        el(
          "div",
          {},
          el("p", { class: "fine" }, t("Choose a step to light up its rows.")),
          el("ol", { class: "step-list" }, ...steps.map(choosable)),
        ),
      ),
    el(
      "p",
      { class: "fine" },
      sentences(
        summary,
        legend,
        game.counts && t("Why? counts as help, so this game sets no record."),
      ),
    ),
  );
  light(nudged.flatMap((step) => step.rows));
}
