/** For the teacher: the help that a pupil has asked for, and the tests that they have written.
 * @import { Extras } from "../workshop/extras.js" */

import { el } from "../lib/dom.js";
import { sentences, t, tn } from "../lib/messages.js";
import { helpIn } from "../workshop/extras.js";
import { fingerprint, testsIn, testsTable } from "../workshop/saved-tests.js";

const HELP = { plan: t("Saw the plan"), gaps: t("Saw the plan, and the code with gaps") };

/** @param {Extras} extras */
export function helpUsed(extras) {
  const used = Object.entries(helpIn(extras));
  const lines = used.map(([name, help]) => el("li", {}, el("code", {}, name), " ", HELP[help]));
  return used.length ? [el("h3", {}, t("Help used")), el("ul", {}, ...lines)] : [];
}

/** @param {Extras} extras @param {string} program */
export function theirTests(extras, program) {
  const tables = Object.keys(Object(extras.tests)).flatMap((name) => {
    const { rows, caught, broken, ranOn } = testsIn(extras, name);
    if (!rows.length) return [];
    const caption = el(
      "caption",
      {},
      el("code", {}, name),
      " ",
      sentences(
        broken > 0 &&
          tn(
            "Their tests catch {caught} of {count} broken version.",
            "Their tests catch {caught} of {count} broken versions.",
            broken,
            { caught },
          ),
        ranOn !== fingerprint(program) && t("They have changed the program since."),
      ),
    );
    const table = testsTable(name, rows);
    table.prepend(caption);
    return [table];
  });
  return tables.length ? [el("h3", {}, t("Their tests")), ...tables] : [];
}
