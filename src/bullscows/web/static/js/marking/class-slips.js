/** A slip for each pupil of a class, with their marks and their teacher's comments.
 * @import { Task } from "../classroom/tabs.js" @import { Shapes } from "../lib/types.js" @import { Report } from "../workshop/checking.js" */

import { markWords } from "../classroom/from-teacher.js";
import { el, fill, need } from "../lib/dom.js";
import { LOCALE, t } from "../lib/messages.js";
import { feedback } from "./slips.js";

/** @param {string} className @param {Shapes["MarkbookLineJson"][]} pupils @param {Task[]} tasks @param {string[]} functions */
export function drawClassSlips(className, pupils, tasks, functions) {
  const date = new Date().toLocaleDateString(LOCALE, { dateStyle: "long" });

  /** @param {Shapes["MarkbookLineJson"]} pupil @param {Task} task */
  function part({ marks, comments }, task) {
    const [mark, own] = [marks[task.name], comments.filter((each) => each.task === task.name)];
    if (!mark && !own.length) return [];
    // The checker's words would be at odds with a mark that was given by hand.
    const report = mark && !mark.by_hand && mark.report;
    const shown = report && /** @type {Report} */ (report);
    return [
      el(
        "h3",
        {},
        t("{task}: {state}", {
          task: task.heading,
          state: mark ? markWords(mark) : t("Not marked"),
        }),
      ),
      shown && feedback(shown, task.out_of === 1 ? [shown.checks[0].name] : functions, true),
      ...own.map(({ text }) =>
        el("p", { class: "told" }, el("b", {}, t("Your teacher:"), " "), text),
      ),
    ];
  }

  const slips = pupils.map((pupil) => {
    const parts = tasks.flatMap((task) => part(pupil, task));
    const about = el("p", { class: "fine" }, `${className} · ${date}`);
    return el(
      "article",
      { class: "slip" },
      el("header", {}, el("h2", {}, pupil.name), about),
      ...(parts.length ? parts : [el("p", {}, t("Nothing of yours has been marked yet."))]),
    );
  });
  fill(need("#slips"), ...slips);
}
