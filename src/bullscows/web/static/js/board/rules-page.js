import { need } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { rememberGame, tabsGame } from "../lib/way-back.js";
import { gameWithId, resume, Solo } from "./solo.js";

let isBesideTheTabsGame = false;
const solo = new Solo(need(".board"), {
  embedded: true,
  opened: (game) => isBesideTheTabsGame || rememberGame(game),
});

/** The tab's own game, unless trying a guess there would spend part of its one try. */
async function gameToTry() {
  const id = tabsGame()?.id;
  const game = id ? await gameWithId(id).catch(() => null) : null;
  if (game && !game.one_try) return game;
  isBesideTheTabsGame = !!game;
  if (game) need(".live-tools a").textContent = t("Your game");
  return resume();
}

need("#new").addEventListener("click", () => {
  solo.board.root.focus();
  solo.next();
});
need("#start").addEventListener("click", () => solo.board.root.focus());
solo.attempt(() => solo.open(gameToTry()));
