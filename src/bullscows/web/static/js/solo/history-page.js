/** @import { Summary } from "../lib/types.js" */
import { code } from "../board/pieces.js";
import { reason, request } from "../lib/api.js";
import { button, need } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { aboutWords, entry, unfinishedEntry } from "../lib/summary.js";

/** Two sides at one device are reviewed from their own page. @param {Summary} summary */
function finishedEntry(summary) {
  const { outcome, rules, secret, guesser, review, page } = summary;
  if (guesser || !review) return entry(outcome, aboutWords(summary), page, "Open");
  const [href, go] = POCKET ? [page, "Open"] : [`/review/${review}`, "Review"];
  return entry(outcome, aboutWords(summary), href, go, code(rules, secret ?? ""));
}

/** Add a page of games to its section, and say whether there were any. @param {boolean} finished */
async function showMore(finished, before = "") {
  const { summaries, next } = await request("GET /internal/history", { finished, before });
  const id = finished ? "#finished" : "#unfinished";
  const items = summaries.map(finished ? finishedEntry : unfinishedEntry);
  need(`${id} ol`).append(...items);
  need(id).hidden &&= !items.length;
  if (before) items[0]?.querySelector("a")?.focus();
  if (next) {
    const more = button("Older games", () => {
      more.remove();
      showMore(finished, next).catch((error) => deadEnd(reason(error)));
    });
    need(id).append(more);
  }
  return items.length > 0;
}

// A page that Back brings from the browser's memory would list games as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
try {
  const found = [await showMore(false), await showMore(true)];
  need("#nothing").hidden = found.includes(true);
} catch (error) {
  deadEnd(reason(error));
}
