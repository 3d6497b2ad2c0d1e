/** What a pupil can do in a step's guide: write it, try it, and ask for help.
 * @import { Workshop } from "./workshop.js" */
import { need } from "../lib/dom.js";
import { helpIn, typesIn } from "./extras.js";
import { TYPES } from "./steps.js";
import { TryLine } from "./try-line.js";
import { doesNextTrial } from "./type-trials.js";

/** @param {Workshop} workshop */
export function wireGuides(workshop) {
  const { editor } = workshop;
  const tryLine = new TryLine((line) => runLine(workshop, line));
  for (const each of need(".lesson").querySelectorAll("button")) {
    const { trial, write, gaps, for: name } = each.dataset;
    if (gaps && name) each.addEventListener("click", () => editor.fillIn(name, gaps));
    if (write) each.addEventListener("click", () => editor.write(write));
    if (trial) each.addEventListener("click", () => tryLine.run(trial));
  }
  for (const details of need(".lesson").querySelectorAll("details")) {
    const { help, for: name } = details.dataset;
    if (!help || !name) continue;
    details.addEventListener("toggle", () => {
      if (!details.open) return;
      details.scrollIntoView({ block: "nearest" });
      const used = helpIn(workshop.extras);
      if (used[name] !== "gaps" && used[name] !== help)
        workshop.keepExtras({ help: { ...used, [name]: help } });
    });
  }
  need("#types-done button").addEventListener("click", () => workshop.steps.openNext());
}

/** @param {Workshop} workshop @param {string} line */
async function runLine(workshop, line) {
  const before = need("#log").textContent?.length;
  await workshop.toolbar.run(line);
  const [shown, done] = [need("#log").textContent?.slice(before) ?? "", typesIn(workshop.extras)];
  if (workshop.step === TYPES && doesNextTrial(done, line, shown))
    workshop.keepExtras({ types: done + 1 });
}
