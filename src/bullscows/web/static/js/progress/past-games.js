/** The games to carry on, and those that are over. @import { Summary } from "../lib/types.js" */
import { code } from "../board/pieces.js";
import { reason, request } from "../lib/api.js";
import { button, need } from "../lib/dom.js";
import { deadEnd } from "../lib/forms.js";
import { t, tc } from "../lib/messages.js";
import { aboutWords, entry, unfinishedEntry } from "../lib/summary.js";

/** Two sides at one device are reviewed from their own page. @param {Summary} summary */
function finishedEntry(summary) {
  const { outcome, rules, secret, guesser, review, page } = summary;
  if (guesser || !review) return entry(outcome, aboutWords(summary), page, tc("go to it", "Open"));
  return entry(
    outcome,
    aboutWords(summary),
    `/review/${review}`,
    t("Review"),
    code(rules, secret ?? ""),
  );
}

/** Add a page of games to its section. @param {boolean} finished */
export async function showGames(finished, before = "") {
  const { summaries, next } = await request("GET /internal/history", { finished, before });
  const id = finished ? "#finished" : "#unfinished";
  const items = summaries.map(finished ? finishedEntry : unfinishedEntry);
  need(`${id} ol`).append(...items);
  need(id).hidden &&= !items.length;
  if (before) items[0]?.querySelector("a")?.focus();
  if (next) {
    const more = button(t("Older games"), () => {
      more.remove();
      showGames(finished, next).catch((error) => deadEnd(reason(error)));
    });
    need(id).append(more);
  }
}
