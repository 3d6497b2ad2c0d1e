/** How a day's code ends. @import { Game, Shapes } from "../lib/types.js" */
import { reason, request, slowRequest } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { actions, el, fill, linkButton } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { figures } from "../lib/figures.js";
import { figure, t, tc, tn } from "../lib/messages.js";
import { modeName } from "../lib/words.js";

/** What follows the result: the day's figures, Share, and what is left to do.
 * @param {Game} game @param {Shapes["Ending"]} ending */
export async function dayEnding(game, ending) {
  const today = await request("GET /internal/today");
  const { length } = game.rows;
  const named = {
    [length === 1 ? tc("under a figure", "Guess") : tc("under a figure", "Guesses")]:
      figure(length),
    ...(POCKET
      ? { [tc("under a number of guesses", "That fitted")]: figure(ending.fitted) }
      : { [t("Cost of choices")]: costOf(game) }),
    [tn("Day in a row", "Days in a row", today.streak)]: figure(today.streak),
  };
  const share = copyButton(t("Share"), ending.share);
  share.classList.add("primary");
  return [
    el("dl", { class: "figures" }, ...figures(named)),
    actions(share, linkButton(t("Review"), `/review/${game.id}`)),
    leftToDo(today, game.mode),
  ];
}

/** It fills itself in once the game has been reviewed. @param {Game} game */
function costOf({ id }) {
  const shown = el("span", { class: "cost" }, "…");
  slowRequest("POST /internal/games/{game_id}/cost", { game_id: id }).then(
    (cost) => fill(shown, figure(cost, 1)),
    (error) => fill(shown, el("span", { title: reason(error) }, "—")),
  );
  return shown;
}

/** One puzzle is offered, in the mode just played if that is left.
 * @param {Shapes["Today"]} today @param {Game["mode"]} played */
function leftToDo({ day, codes_left, puzzles_left }, played) {
  const links = codes_left.map((mode) => el("a", { href: `/?daily=${mode}` }, modeName(mode)));
  const mode = puzzles_left.includes(played) ? played : puzzles_left[0];
  if (mode) links.push(el("a", { href: `/puzzles/${mode}-${day}` }, t("Puzzle")));
  const words = links.length
    ? t("Still to do today:")
    : t("That is all for today. Come back tomorrow!");
  return el("p", { class: "to-do" }, el("span", {}, words), ...links);
}
