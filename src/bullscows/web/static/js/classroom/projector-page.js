/** One board for a whole class. */
import { gameWithId, Solo } from "../board/solo.js";
import { reason, request } from "../lib/api.js";
import { need, toggleFullScreen } from "../lib/dom.js";
import { idInAddress, pageAt } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { store, stored } from "../lib/storage.js";

const counts = need("#counts", HTMLInputElement);
const solo = new Solo(need(".board"), {
  counts: () => counts.checked,
  afresh: (rules) => request("POST /internal/class-games", {}, { rules }),
  opened: ({ page }) => history.replaceState(null, "", pageAt(page)),
});

counts.checked ||= !!stored("class counts");
counts.addEventListener("change", () => {
  store("class counts", counts.checked);
  solo.board.draw();
});
need("#new").addEventListener("click", () => solo.next());
need("#full").addEventListener("click", toggleFullScreen);
solo.open(gameWithId(idInAddress())).catch((error) => deadEnd(reason(error)));
