/** The form that adds a row or changes one.
 * @import { Advice } from "./advice.js"
 * @import { Row } from "../lib/types.js"
 * @import { RulesForm } from "./rules.js" */
import { fill, need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { shortScore } from "../lib/words.js";
import { readRows } from "./reading.js";
import { guessKeys, ScoreButtons } from "./taps.js";

export class Entry {
  form = need("#entry", HTMLFormElement);
  guess = need("[name=guess]", HTMLInputElement);
  score = need("[name=score]", HTMLInputElement);
  scoreButtons = new ScoreButtons(this.score, need("#entry .problem"));
  /** The index of the row being changed. @type {number | null} */
  editing = null;
  suggested = "";

  /** @param {RulesForm} game @param {(row: Row, at: number | null) => void} save */
  constructor(game, save) {
    this.game = game;
    onSubmit(this.form, async () => {
      await this.scoreButtons.settled;
      const [guess, score] = [this.guess.value, this.score.value.trim()];
      const read = await readRows("row", score ? `${guess} = ${score}` : guess, this.form, game);
      if (read) save(read.rows[0], this.editing);
    });
    // Typing replaces the suggestion, and does not land in the middle of it.
    for (const field of [this.guess, this.score]) {
      field.addEventListener("focus", () => field.select());
    }
    need("#cancel").addEventListener("click", () => {
      this.clear();
      this.guess.value = this.suggested;
      need("#entry-title").focus();
    });
  }

  drawKeys() {
    const { rules } = this.game;
    fill(need("#taps"), guessKeys(rules, this.guess), ...this.scoreButtons.draw(rules));
  }

  /** @param {Row} row @param {number} at */
  edit(row, at) {
    this.#show(at, row.guess, shortScore(row));
    this.score.focus();
  }

  clear() {
    this.#show(null, "", "");
  }

  /** Fill in the advised guess, unless the player has begun their own. @param {Advice | null} advice */
  suggest(advice) {
    const untouched = this.editing === null && !this.guess.value;
    this.suggested = advice && !advice.solved ? advice.guess : "";
    if (!untouched) return;
    this.guess.value = this.suggested;
    if (document.activeElement === this.guess) this.guess.select();
  }

  /** @param {number | null} at @param {string} guess @param {string} score */
  #show(at, guess, score) {
    this.editing = at;
    this.guess.value = guess;
    this.score.value = score;
    this.scoreButtons.mark();
    fill(
      need("#entry-title"),
      at === null ? t("Add a row") : t("Change row {row}", { row: at + 1 }),
    );
    fill(need("#save"), at === null ? t("Add the row") : t("Save the row"));
    fill(need("#entry .problem"));
    need("#cancel").hidden = at === null;
  }
}
