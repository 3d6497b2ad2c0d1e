/** Telling a player what a merge or an unlink did to their games. */
import { reason, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { actions, button, el } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { t } from "../lib/messages.js";

/** A paragraph for each thing that a merge did, beyond adding games.
 * @param {{second_tries?: number, reset?: number}} merged */
export function aboutMerge({ second_tries = 0, reset = 0 }) {
  return [
    second_tries &&
      t(
        "Second tries at a day's code: {tries}. The better try stands for the day. The other is kept as practice, or still counts if you won it on the day.",
        { tries: second_tries },
      ),
    reset &&
      t(
        "Games left out of your statistics: {games}. You reset them, here or in the other place, and a reset goes wherever its games go.",
        { games: reset },
      ),
  ].flatMap((words) => (words ? el("p", {}, words) : []));
}

const EVENTS = {
  unlinked: [
    t("This device is unlinked"),
    t(
      "One of your other devices unlinked it. It has kept all your games, and you can play on. From now on, what you play here stays here.",
    ),
  ],
  joined: [
    t("Your games are together"),
    t("This browser and your terminal now share their games."),
  ],
};

let isTelling = false;

/** Say, once, what happened while no page was watching. */
export async function tellNews() {
  if (POCKET || isTelling) return;
  isTelling = true;
  try {
    const news = await request("GET /internal/news");
    if (!news) return;
    const [title, words] = EVENTS[news.event];
    const ok = button(t("OK"), () => dialog.close(), { class: "button primary", autofocus: true });
    const dialog = openDialog(title, el("p", {}, words), ...aboutMerge(news), actions(ok));
    await new Promise((closed) => dialog.addEventListener("close", closed));
    await request("DELETE /internal/news");
  } catch (error) {
    reason(error); // The news keeps, and is told another time.
  } finally {
    isTelling = false;
  }
}
