/** The step in which a pupil uses `print` and `type`, one line at a time. */
import { need } from "../lib/dom.js";

const trials = () => [...need(".type-trials").querySelectorAll("li")];

/** Returns whether that is all of them. @param {number} done */
export function showTypeTrials(done) {
  for (const [at, trial] of trials().entries()) {
    trial.hidden = at > done;
    trial.classList.toggle("done", at < done);
  }
  const isFinished = done >= trials().length;
  need("#types-done").hidden = !isFinished;
  return isFinished;
}

/** Whether a tried line has done the next trial.
 * @param {number} done @param {string} line @param {string} shown what the console then showed */
export function doesNextTrial(done, line, shown) {
  const { needs, printed } = trials()[done]?.dataset ?? {};
  if (!needs || !printed) return false;
  return needs.split(" ").every((word) => line.includes(word)) && shown.includes(printed);
}
