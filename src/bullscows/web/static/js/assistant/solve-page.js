/** The assistant: it holds the rows, and asks for advice whenever they change.
 * @import { Row } from "../lib/types.js"
 * @import { Correction } from "./advice.js" */

import { Refusal, reason, request, slowRequest } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { el, fill, need } from "../lib/dom.js";
import { choiceOf, onSubmit } from "../lib/forms.js";
import { t, tn } from "../lib/messages.js";
import { scoreWords } from "../lib/words.js";
import { conflict, suggestion, thinking, verdict } from "./advice.js";
import { Entry } from "./entry.js";
import { keepRows, keptRows } from "./kept.js";
import { rowList } from "./list.js";
import { onPaste } from "./reading.js";
import { RulesForm, startingRules } from "./rules.js";

/** @type {Row[]} */
let rows = [];
/** The rows as they were before each change. @type {Row[][]} */
let earlier = [];
/** Counts the requests for advice, so that only the latest is shown. */
let asked = 0;
/** The server takes only a few at once, so each waits for the one before. @type {Promise<unknown>} */
let inFlight = Promise.resolve();

const game = new RulesForm(await startingRules(), showKept);
const entry = new Entry(game, save);

function showKept() {
  earlier = [];
  entry.drawKeys();
  show(keptRows(game.rules), "");
}

/** @param {Row[]} changed @param {string} said what was understood, in words */
function change(changed, said) {
  earlier.push(rows);
  keepRows(game.rules, changed);
  show(changed, said);
}

function undo() {
  const before = earlier.pop();
  if (!before) return;
  keepRows(game.rules, before);
  show(before, t("Took back the last change."));
}

/** @param {Row} row @param {number | null} index null for a new row */
function save(row, index) {
  const at = index ?? rows.length;
  const blanks = { row: at + 1, guess: row.guess, score: scoreWords(row) };
  change(rows.toSpliced(at, 1, row), t("Row {row}: {guess} scored {score}.", blanks));
}

/** @param {Correction} correction */
const mend = ({ row, bulls, cows }) => save({ ...rows[row - 1], bulls, cows }, row - 1);

/** @param {Row[]} shown @param {string} said */
async function show(shown, said) {
  rows = shown;
  // The button that was pressed may be about to go, and the focus would be lost with it.
  const going = earlier.length ? "#rows, #advice, #verdict" : "#rows, #answer, #verdict";
  if (document.activeElement?.closest(going)) need("#entry-title").focus();
  fill(need("#understood"), said);
  need("#undo").hidden = !earlier.length;
  fill(need("#verdict"));
  // These would mend rows that are no longer there.
  for (const stale of need("#advice").querySelectorAll("button")) stale.disabled = true;
  game.showOtherLists();
  entry.clear();
  drawRows([]);
  await advise();
  if (said) need("#answer").scrollIntoView({ block: "nearest" });
}

async function advise() {
  const mine = ++asked;
  const { rules } = game;
  const card = need("#advice");
  const wait = setTimeout(() => mine === asked && fill(card, ...thinking()), 250);
  try {
    await Promise.allSettled([inFlight]);
    if (mine !== asked) return;
    const answer = slowRequest(
      "POST /internal/assistant/advice",
      {},
      {
        rules: choiceOf(rules),
        rows,
      },
    );
    inFlight = answer;
    const { advice, clash } = await answer;
    if (mine !== asked) return;
    if (advice) fill(card, ...suggestion(rules, advice));
    if (clash) fill(card, ...conflict(clash, mend));
    if (clash) drawRows(clash.rows);
    entry.suggest(advice);
  } catch (error) {
    if (mine === asked) fill(card, el("p", { class: "problem" }, reason(error)));
    if (error instanceof Refusal && error.code === "racing")
      setTimeout(() => mine === asked && advise(), 3000);
  } finally {
    clearTimeout(wait);
  }
}

/** @param {number[]} conflicting */
function drawRows(conflicting) {
  const list = rowList(game.rules, rows, conflicting, {
    edit: (at) => entry.edit(rows[at], at),
    remove: (at) => change(rows.toSpliced(at, 1), t("Removed {guess}.", { guess: rows[at].guess })),
    async restart() {
      if (
        await confirmed(
          t("Start again?"),
          t("This removes these rows."),
          t("Remove them"),
          t("Keep them"),
        )
      )
        change([], tn("Removed {count} row.", "Removed {count} rows.", rows.length));
    },
  });
  fill(need("#rows"), ...list);
}

onPaste(
  game,
  () => rows,
  (choice) => change(choice.rows, choice.done),
);

onSubmit(need("#check", HTMLFormElement), async ({ secret }) => {
  fill(need("#verdict"));
  const checked = rows;
  const body = { rules: choiceOf(game.rules), rows, secret };
  const wrong = await request("POST /internal/assistant/misscored", {}, body);
  if (rows === checked) fill(need("#verdict"), ...verdict(wrong, mend));
});

need("#undo").addEventListener("click", undo);
// Another tab, or this one before Back, may have changed what is kept.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => {
    game.showOtherLists();
    if (JSON.stringify(keptRows(game.rules)) !== JSON.stringify(rows)) showKept();
  });
}
showKept();
