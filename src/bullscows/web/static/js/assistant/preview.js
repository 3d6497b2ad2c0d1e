/** Showing the rows that were read, and asking what to do with them.
 * @import { Row, Rules } from "../lib/types.js" */
import { scored } from "../board/pieces.js";
import { openDialog } from "../lib/dialog.js";
import { actions, button, el } from "../lib/dom.js";
import { counted, scoreWords } from "../lib/words.js";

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
  const items = pasted.map((row) =>
    el("li", {}, scored(rules, row), el("span", { "aria-hidden": "true" }, scoreWords(row))),
  );
  const dialog = openDialog(
    `I read ${counted(pasted.length, "row")}`,
    el("ol", { class: "row-list read", tabindex: "0", "aria-label": "Rows read" }, ...items),
    remark && el("p", { class: "fine" }, remark),
    news && el("p", {}, news),
    ...choices.map((choice, at) => answering(choice.label, choice, at === 0)),
    actions(answering("Change the text", "mend"), answering("Cancel", null)),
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
  if (!replaced.length && !added) return { news: "You have all of these already.", choices: [] };
  const merging = { rows: all, ...mergeWords(replaced, added) };
  const restart = {
    label: "Start again with these",
    rows: pasted,
    done: `Started again with ${counted(pasted.length, "row")}.`,
  };
  const keepsOthers = all.length > pasted.length;
  if (added && rows.some((row) => row.bulls === rules.length) && (keepsOthers || replaced.length)) {
    const news = "You have a winning row already, so this looks like a new game.";
    return { news, choices: keepsOthers ? [restart, merging] : [restart] };
  }
  const known = pasted.length - added - replaced.length;
  const news = replaced.map(
    (at) => `Your row ${at + 1} gives ${rows[at].guess} the score ${scoreWords(rows[at])}.`,
  );
  if (known && !news.length) news.push(`You have ${counted(known, "row")} of these already.`);
  return { news: news.join(" "), choices: keepsOthers ? [merging, restart] : [merging] };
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
  const old = replaced.length === 1 ? `row ${replaced[0] + 1}` : counted(replaced.length, "row");
  const more = counted(added, "row");
  if (!replaced.length) return { label: `Add ${more}`, done: `Added ${more}.` };
  if (!added) return { label: `Replace ${old}`, done: `Replaced ${old}.` };
  return { label: `Replace ${old} and add ${more}`, done: `Replaced ${old} and added ${more}.` };
}
