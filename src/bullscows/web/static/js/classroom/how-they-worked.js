/** For the teacher: the help that a pupil has asked for, and the tests that they have written.
 * @import { Extras } from "../workshop/extras.js" */
import { el } from "../lib/dom.js";
import { helpIn } from "../workshop/extras.js";
import { fingerprint, testsIn, testsTable } from "../workshop/saved-tests.js";

const HELP = { plan: "Saw the plan", gaps: "Saw the plan, and the code with gaps" };

/** @param {Extras} extras */
export function helpUsed(extras) {
  const used = Object.entries(helpIn(extras));
  const lines = used.map(([name, help]) => el("li", {}, el("code", {}, name), " ", HELP[help]));
  return used.length ? [el("h3", {}, "Help used"), el("ul", {}, ...lines)] : [];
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
      broken > 0 && `Their tests catch ${caught} of ${broken} broken versions. `,
      ranOn !== fingerprint(program) && "They have changed the program since.",
    );
    const table = testsTable(name, rows);
    table.prepend(caption);
    return [table];
  });
  return tables.length ? [el("h3", {}, "Their tests"), ...tables] : [];
}
