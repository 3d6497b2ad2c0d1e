/** The full board, with its tools. @import { OpenedGame } from "../lib/types.js" */
import { reason, request } from "../lib/api.js";
import { need } from "../lib/dom.js";
import { pageAt } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { rememberIfCustom, useBoard } from "../menu/menu.js";
import { Solo } from "./solo.js";

/**
 * @param {Promise<OpenedGame>} coming
 * @param {boolean} keepAddress for a link that is worth passing on, such as a challenge's
 */
export function showFullBoard(coming, keepAddress) {
  let kept = keepAddress;
  const solo = new Solo(need(".board"), {
    ended: markToday,
    opened(game) {
      if (new URL(game.page, location.href).pathname !== "/")
        return location.replace(pageAt(game.page));
      const askedDay = new URLSearchParams(location.search).get("day");
      if (askedDay && askedDay !== game.daily) kept = false;
      // The tab's history holds the game, for a reload and Back. The address is fit for a bookmark.
      history.replaceState({ game: game.id }, "", kept ? null : pageAt("/"));
      kept = false;
      rememberIfCustom(game.usual_rules);
    },
  });
  markToday();
  document.addEventListener("visibilitychange", () => document.hidden || markToday());
  need("#new").addEventListener("click", () => solo.next());
  useBoard({
    rules: () => solo.opened?.usual_rules,
    open: (chosen) => solo.attempt(() => solo.open(chosen)),
  });
  solo.open(coming).catch((error) => deadEnd(reason(error)));
}

/** A dot on Today, until one of its codes has been finished. */
async function markToday() {
  const isWaiting = await request("GET /internal/code-is-waiting").catch(() => false);
  need("#today").classList.toggle("waiting-code", isWaiting);
  need("#today").setAttribute("aria-label", isWaiting ? t("Today: a code is waiting") : t("Today"));
}
