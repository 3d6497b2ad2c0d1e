/** The earlier versions of a program, for its pupil or their teacher to bring one back.
 * @import { Child } from "../lib/dom.js" @import { Version } from "./versions.js" */

import { openDialog } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { dateWords } from "../lib/summary.js";
import { differences } from "./listing.js";
import { bestChecked, working } from "./versions.js";

/** @param {Version} version */
export function checkWords({ checked }) {
  if (!checked) return t("Not checked");
  const all = Object.keys(checked.statuses).length;
  return checked.next
    ? t("{working} of {all} working", { working: working(checked), all })
    : t("Everything works");
}

/** @param {Version[]} versions @param {string} inUse the program as it is now
 * @param {(version: Version) => void} bringBack @param {Child[]} more */
export function showEarlier(versions, inUse, bringBack, ...more) {
  const newestFirst = [...versions].sort((a, b) => b.savedAt - a.savedAt);
  const best = bestChecked(newestFirst);
  const programs = new Set(newestFirst.map(({ program }) => program));
  programs.delete(inUse);
  const rows = [...programs].map((program) => {
    const same = newestFirst.filter((each) => each.program === program);
    const version = bestChecked(same) ?? same[0];
    const choose = () => {
      dialog.close();
      bringBack(version);
    };
    const about = el(
      "summary",
      {},
      dateWords(same[0].savedAt / 1000),
      el(
        "span",
        { class: "fine" },
        version === best && el("span", { class: "tag" }, tc("version of a program", "Best")),
        checkWords(version),
      ),
    );
    const lines = el("details", {}, about, differences(program, inUse));
    return el("li", {}, lines, button(t("Bring back"), choose, { class: "button small" }));
  });
  const advice = rows.length
    ? t(
        "Press a time to see the lines that only that version has. Bringing one back loses nothing.",
      )
    : t("There are none yet. Versions are kept here as the program changes.");
  const dialog = openDialog(
    t("Earlier versions"),
    el("p", {}, advice),
    rows.length > 0 && el("ul", { class: "earlier" }, ...rows),
    ...more,
  );
  dialog.classList.add("roomy");
}
