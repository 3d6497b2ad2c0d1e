/** On a board, after **Try again from here**: what is being tried, and then how the new guess did.
 * @import { GameSession } from "../board/session.js" @import { Child } from "../lib/dom.js" @import { AnyMove } from "./words.js" */
import { reason, slowRequest } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { sentences, t } from "../lib/messages.js";
import { badge, codesLeftBy, gradeOf, verdictOn } from "./words.js";

/**
 * @typedef {object} Retry
 * @property {number} row from 1
 * @property {string} of the id of the game that was reviewed
 * @property {string} guess the one that was played there
 * @property {string} grade its grade, if it has one
 * @property {boolean} isSameCode no other fitted
 */

export class RetryCard {
  element = el("div", { class: "retry", "aria-live": "polite" });
  #drawn = "";

  /** @param {GameSession} session */
  show({ retry, confirmed: { id, rows } }) {
    const position = retry ? `${id} ${rows.length}` : "";
    if (position === this.#drawn) return;
    this.#drawn = position;
    if (!retry || rows.length > retry.row) return fill(this.element);
    if (rows.length === retry.row) return this.#grade(id, retry);
    const aim = retry.isSameCode
      ? t("Only one code fits these rows. Find it.")
      : t("There is a new code, which fits the rows so far.");
    this.#fill(retry, el("strong", {}, t("Try row {row} again.", { row: retry.row })), " ", aim);
  }

  /** The light review comes at once, and a grade may take some seconds.
   * @param {string} game_id @param {Retry} retry */
  async #grade(game_id, retry) {
    const [position, { row }] = [this.#drawn, retry];
    /** @param {Child[]} words */
    const say = (...words) => position === this.#drawn && this.#fill(retry, ...words);
    /** @param {AnyMove} move */
    const tell = (move) => {
      if ("comment" in move) return say(badge(move.grade), ` ${move.comment}`);
      const verdict = verdictOn(move) || t("It fits the scores.");
      return say(badge(gradeOf(move)), " ", sentences(verdict, codesLeftBy(move)));
    };
    try {
      tell((await slowRequest("GET /internal/games/{game_id}/light-review", { game_id }))[row - 1]);
      if (!POCKET) tell(await slowRequest("GET /internal/games/{game_id}/grade", { game_id, row }));
    } catch (error) {
      say(reason(error));
    }
  }

  /** @param {Retry} retry @param {Child[]} words */
  #fill({ of, row, guess, grade }, ...words) {
    fill(
      this.element,
      el("p", {}, ...words),
      el(
        "p",
        { class: "fine" },
        el("span", {}, t("Last time: {guess}", { guess }), " ", badge(grade)),
        el("a", { href: `/review/${of}?row=${row}` }, t("Back to the review")),
      ),
    );
  }
}
