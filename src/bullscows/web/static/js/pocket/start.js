/** Every page of the pocket edition runs this before its own script. */
import { withDailyCodes } from "../keeper/daily.js";
import { isPlaying } from "../keeper/games.js";
import { keeper } from "../keeper/routes.js";
import { allGames, hasUnsaved } from "../keeper/store.js";
import { useKeeper } from "../lib/api.js";
import { button, el, icon, need } from "../lib/dom.js";
import { holdNewVersion, workOffline } from "./offline.js";

const PAUSE_MILLISECONDS = 6 * 3600_000; // A game left for longer holds no new version back.
const OPENED_AT = Date.now() / 1000;

/** @type {HTMLElement} */
const warning = el(
  "div",
  { class: "unsaved problem", role: "alert" },
  el(
    "p",
    {},
    "This browser's storage is full or blocked, so your games go when this tab closes. You can play on, and ",
    el("a", { href: "/move" }, "save them to a file"),
    ".",
  ),
  button(icon("close"), () => warning.toggleAttribute("hidden"), {
    class: "tool",
    "aria-label": "Dismiss",
  }),
);
let hasAskedToKeep = false;

useKeeper({
  ...keeper,
  answer: (...call) => withDailyCodes(() => keeper.answer(...call)).finally(afterEachCall),
});
workOffline();

function afterEachCall() {
  if (!hasUnsaved()) warning.remove();
  else if (!warning.isConnected) need("header").after(warning);
  const games = allGames();
  const begun = games.filter((saved) => saved.started_at && isPlaying(saved));
  const touched = Math.max(0, ...begun.map(({ revision }) => revision));
  holdNewVersion(touched && touched + PAUSE_MILLISECONDS);
  // Firefox asks the player, so this waits until a game has just been finished.
  if (
    !hasAskedToKeep &&
    games.some((saved) => saved.guesses.length && Number(saved.ended_at) > OPENED_AT)
  ) {
    hasAskedToKeep = true;
    navigator.storage?.persist().catch(() => {});
  }
}
