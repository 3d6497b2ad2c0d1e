/** Showing the rows that were read, and asking what to do with them.
 * @import { Row, Rules } from "../lib/types.js" */
import { scored } from "../board/pieces.js";
import { openDialog } from "../lib/dialog.js";
import { actions, button, el } from "../lib/dom.js";
import { sentences, t, tn } from "../lib/messages.js";
import { HAS_SHORT_SCORES, scoreWords } from "../lib/words.js";

/** @typedef {{label: string, rows: Row[], done: string}} Choice `rows` is the whole list after it. */

/**
 * @param {Rules} rules @param {Row[]} rows @param {{rows: Row[], remark: string}} read
 * @returns {Promise<Choice | "mend" | null>}
 */
export function preview(rules, rows, { rows: pasted, remark }) {
  const { news, choices } = compared(rules, rows, pasted);
  /** @type {Choice | "mend" | null} */
  let answer = null;
  /** @param {string} label @param {Choice | "mend" | null} value */
  const answering = (label, value, primary = false) => {
    const close = () => {
      answer = value;
      dialog.close();
    };
    return button(label, close, primary ? { class: "button primary", autofocus: true } : {});
  };
  /** @param {Row} row */
  const inWords = (row) =>
    !HAS_SHORT_SCORES && el("span", { "aria-hidden": "true" }, scoreWords(row));
  const items = pasted.map((row) => el("li", {}, scored(rules, row), inWords(row)));
  const dialog = openDialog(
    tn("I read {count} row", "I read {count} rows", pasted.length),
    el("ol", { class: "row-list read", tabindex: "0", "aria-label": t("Rows read") }, ...items),
    remark && el("p", { class: "fine" }, remark),
    news && el("p", {}, news),
    ...choices.map((choice, at) => answering(choice.label, choice, at === 0)),
    actions(answering(t("Change the text"), "mend"), answering(t("Cancel"), null)),
  );
  // The second tap of a double tap on the form would land here before anything had been read.
  dialog.addEventListener("click", (tap) => tap.detail > 1 && tap.stopImmediatePropagation(), true);
  return new Promise((give) => dialog.addEventListener("close", () => give(answer)));
}

/** What the pasted rows mean for the list, and what may be done: the likeliest first.
 * @param {Rules} rules @param {Row[]} rows @param {Row[]} pasted
 * @returns {{news: string, choices: Choice[]}} */
function compared(rules, rows, pasted) {
  const { all, replaced, added } = merged(rows, pasted);
  if (!replaced.length && !added) return { news: t("You have all of these already."), choices: [] };
  const merging = { rows: all, ...mergeWords(replaced, added) };
  const restart = {
    label: t("Start again with these"),
    rows: pasted,
    done: tn("Started again with {count} row.", "Started again with {count} rows.", pasted.length),
  };
  const keepsOthers = all.length > pasted.length;
  if (added && rows.some((row) => row.bulls === rules.length) && (keepsOthers || replaced.length)) {
    const news = t("You have a winning row already, so this looks like a new game.");
    return { news, choices: keepsOthers ? [restart, merging] : [restart] };
  }
  const known = pasted.length - added - replaced.length;
  const news = replaced.map((at) =>
    t("Your row {row} gives {guess} the score {score}.", {
      row: at + 1,
      guess: rows[at].guess,
      score: scoreWords(rows[at]),
    }),
  );
  if (known && !news.length)
    news.push(
      tn(
        "You have {count} row of these already.",
        "You have {count} rows of these already.",
        known,
      ),
    );
  return { news: sentences(...news), choices: keepsOthers ? [merging, restart] : [merging] };
}

/** Both lists as one, with no guess doubled. A longer copy of the list replaces it.
 * @param {Row[]} rows @param {Row[]} pasted */
function merged(rows, pasted) {
  const fresh = [...pasted];
  /** @type {number[]} */
  const replaced = [];
  const mended = rows.map((row, at) => {
    const twin = fresh.findIndex((each) => each.guess === row.guess);
    if (twin < 0) return row;
    const [copy] = fresh.splice(twin, 1);
    if (copy.bulls !== row.bulls || copy.cows !== row.cows) replaced.push(at);
    return copy;
  });
  const all = [...mended, ...fresh];
  return { all: all.length === pasted.length ? pasted : all, replaced, added: fresh.length };
}

/** @param {number[]} replaced @param {number} added */
function mergeWords(replaced, added) {
  const adding = tn("Added {count} row.", "Added {count} rows.", added);
  if (!replaced.length) {
    return { label: tn("Add {count} row", "Add {count} rows", added), done: adding };
  }
  const [row, count] = [replaced[0] + 1, replaced.length];
  const [label, done] =
    count === 1
      ? [t("Replace row {row}", { row }), t("Replaced row {row}.", { row })]
      : [
          tn("Replace {count} row", "Replace {count} rows", count),
          tn("Replaced {count} row.", "Replaced {count} rows.", count),
        ];
  if (!added) return { label, done };
  return {
    label:
      count === 1
        ? tn(
            "Replace row {row} and add {count} row",
            "Replace row {row} and add {count} rows",
            added,
            { row },
          )
        : tn(
            "Replace those rows and add {count} row",
            "Replace those rows and add {count} rows",
            added,
          ),
    done: sentences(done, adding),
  };
}
