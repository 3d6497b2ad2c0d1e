/** Every page of the pocket edition runs this before its own script. */
import { withDailyCodes } from "../keeper/daily.js";
import { keeper } from "../keeper/routes.js";
import { allGames } from "../keeper/store.js";
import { useKeeper } from "../lib/api.js";
import { POCKET } from "../lib/edition.js";
import { workOffline } from "./offline.js";
import { offerUpdates } from "./update.js";

const OPENED_AT = Date.now() / 1000;

let hasAskedToKeep = false;

useKeeper({
  ...keeper,
  answer: (...call) => withDailyCodes(() => keeper.answer(...call)).finally(afterEachCall),
});
workOffline();
// Reloading these would end a program's run, or lose a class's marks.
if (!POCKET?.is_workshop) offerUpdates();

function afterEachCall() {
  // Firefox asks the player, so this waits until a game has just been finished.
  if (
    !hasAskedToKeep &&
    allGames().some((saved) => saved.guesses.length && Number(saved.ended_at) > OPENED_AT)
  ) {
    hasAskedToKeep = true;
    navigator.storage?.persist().catch(() => {});
  }
}
