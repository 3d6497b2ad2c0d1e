/** @import { Game, Mark } from "../lib/types.js" @import { Child } from "../lib/dom.js" @import { GameSession } from "./session.js" */
import { reason } from "../lib/api.js";
import { animate, button, el, fill } from "../lib/dom.js";
import { POCKET } from "../lib/edition.js";
import { sentences, t, tc, tn, tparts } from "../lib/messages.js";
import { isOn } from "../lib/settings.js";
import { codeWords, scoreWords } from "../lib/words.js";
import { showWhy } from "../reasons/why.js";
import { RetryCard } from "../review/retry.js";
import { playedIn } from "./draft.js";
import { codesLeft } from "./help.js";
import { Input } from "./input.js";
import { Pad } from "./pad.js";
import { Rows } from "./rows.js";
import { Sessions } from "./sessions.js";
import { Tray } from "./tray.js";

/**
 * What a page tells its board.
 * @typedef {object} Host
 * @property {(game: Game) => void} [changed] the game on show has changed
 * @property {(game: Game) => void} [scored] a game has a new row
 * @property {() => void} [next] the player asks for a new code
 * @property {() => string} [whyWait] why a row cannot be entered yet
 * @property {() => boolean} [counts] whether to show the codes left, instead of the setting
 * @property {() => boolean} [warns] whether to warn of a guess, instead of the setting
 * @property {() => void} [hint] in the place of the usual one, and of Why?
 * @property {string} [aim] in the place of the number of guesses
 * @property {boolean} [embedded] take keys only while the board has the focus
 */

/** The board that every page plays on: the aim, the rows, a message, the notes and the pad.
 * It draws, and `Input` runs the keys. */
export class Board {
  /** The game on show. @type {GameSession | undefined} */
  session;
  sessions = new Sessions({
    changed: () => this.draw(),
    scored: (session) => {
      if (session === this.session) this.#announce(session.confirmed);
      this.host.scored?.(session.confirmed);
    },
    refused: (session, { code, message, rows }) => {
      const anyway = code === "ruled_out" && t("Enter plays it anyway.");
      if (session === this.session) this.refuse(sentences(message, anyway), rows);
    },
  });
  rows = new Rows((action) => this.#pick(action));
  pad = new Pad((action) => this.input.press(action));
  aim = el("p", { class: "aim" });
  tables = el("div", { class: "tables" }, this.rows.element);
  status = el("p", { role: "status" });
  why = button(t("Why?"), () => this.#explain(), { class: "button small why", hidden: true });
  retry = new RetryCard();
  ending = el("section", {
    class: "ending",
    tabindex: -1,
    "aria-label": t("Result"),
    hidden: true,
  });
  #typed = el("p", { class: "spoken", "aria-live": "polite" });
  #isHinting = false;
  #isExplaining = false;
  #syncing = 0;
  #counts = { of: "", left: /** @type {number[]} */ ([]) };

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.input = new Input(this);
    this.tray = new Tray((action) => this.input.press(action), root);
    root.tabIndex = -1;
    addEventListener("storage", () => this.#catchUp());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp());
  }

  /** Start showing another game. @param {Game} game @param {string} title */
  begin(game, title) {
    const { rules } = game;
    const session = this.sessions.of(game);
    session.warns = this.host.warns ?? (() => isOn("warnings"));
    this.session = session;
    const aim =
      this.host.aim ??
      tn("Find the code in {count} guess.", "Find the code in {count} guesses.", rules.guesses);
    fill(this.aim, el("strong", {}, title), " ", sentences(aim, rules.description));
    if (!this.aim.isConnected) {
      const message = el("div", { class: "message" }, this.status, this.why, this.#typed);
      this.root.append(
        this.aim,
        this.tables,
        el(
          "div",
          { class: "controls" },
          this.retry.element,
          this.tray.element,
          message,
          this.pad.element,
          this.ending,
        ),
      );
    }
    this.showEnding();
    // The form that led here has been hidden, and the focus would be lost with it.
    if (document.activeElement?.closest("[hidden]")) this.root.focus();
    this.say(legend(game));
    const { hint } = session.pending.read();
    if (hint?.turn === session.turn && hint.guess === session.draft.text)
      this.offerHint(hint, true);
    if (session.hasUnsent) session.sync();
    this.sessions.tidy(session);
    this.draw();
    this.input.release();
  }

  draw() {
    if (!this.session) return;
    const { game, waiting, draft, isOpen } = this.session;
    this.rows.show(game, waiting, isOpen ? draft : undefined, this.#codesLeft(game));
    this.pad.show(game, draft.isFull);
    this.tray.show(this.session, this.sessions.all);
    this.retry.show(this.session);
    this.why.hidden = !this.#hasReasons(this.session);
    this.host.changed?.(game);
  }

  /** There are some once there is a score or a hint. @param {GameSession} session */
  #hasReasons({ confirmed, pending, isOver }) {
    if (POCKET || this.host.hint || isOver || !confirmed.hints_allowed) return false;
    return confirmed.rows.length > 0 || !!pending.read().hint;
  }

  async #explain() {
    if (this.#isExplaining) return;
    this.#isExplaining = true;
    await this.session?.settled();
    await this.attempt((game) => showWhy(this, game));
    this.#isExplaining = false;
  }

  /** What a nudge offered. @param {Mark[]} marks */
  takeNotes(marks) {
    this.session?.note(...marks);
    this.say(
      marks.some(({ note }) => note) ? t("Added to your notes.") : t("Removed from your notes."),
    );
    this.draw();
  }

  /** Another tab has been at work. It sends its own entries first, unless it has been closed. */
  #catchUp() {
    this.draw();
    clearTimeout(this.#syncing);
    this.#syncing = setTimeout(() => this.session?.sync(), 1000);
  }

  /** @param {Child | Child[]} message @param {"" | "warning" | "refusal"} tone */
  say(message, tone = "") {
    this.status.className = tone;
    this.#isHinting = false;
    fill(this.status, ...[message].flat());
  }

  /** Take away a warning, a refusal or a hint. A score stays. */
  calm() {
    if (this.session && (this.status.className || this.#isHinting))
      this.say(legend(this.session.game));
  }

  /** For a screen reader alone. @param {string} words */
  speak(words) {
    this.#typed.textContent = words;
  }

  /** @param {{guess: string, exact: boolean}} hint @param {boolean} isInRow */
  offerHint({ guess, exact }, isInRow) {
    if (!this.session) return;
    const code = codeWords(this.session.confirmed.rules, guess);
    const hint = exact
      ? t("Hint: {code} could be the code.", { code })
      : t("Hint: {code} could be the code, but is not proved best.", { code });
    this.say(sentences(hint, isInRow && t("Enter plays it.")));
    this.#isHinting = true;
    if (document.activeElement === this.pad.hint) this.pad.enter.focus();
  }

  /** @param {string} message @param {number[]} rows those that it names */
  refuse(message, rows = []) {
    if (rows.length) this.rows.light(rows);
    if (!this.status.isConnected)
      this.root.append(el("p", { class: "problem", role: "alert" }, message));
    this.say(message, "refusal");
    this.rows.shake();
  }

  /** Put this in place of the pad; with nothing, bring the pad back. @param {Child[]} content */
  showEnding(...content) {
    const over = content.length > 0;
    const hadFocus = this.root.contains(document.activeElement);
    const changes = this.ending.hidden === over;
    fill(this.ending, ...content);
    this.ending.hidden = !over;
    this.root.classList.toggle("over", over);
    if (changes && over) animate(this.ending, "arriving");
    // The focus never goes to a button, which a second Enter would press by mistake.
    if ((hadFocus && (changes || over)) || (changes && over && !this.host.embedded)) {
      (over ? this.ending : this.root).focus({ preventScroll: true });
    }
  }

  /** @param {import("./keys.js").Action} action */
  #pick(action) {
    // The slot is about to be drawn again, and Space must not press it.
    this.root.focus({ preventScroll: true });
    this.input.press(action);
  }

  /** @param {Game} game */
  #announce(game) {
    const row = game.rows[game.rows.length - 1];
    const first = playedIn(game, row.guess);
    const remarks = sentences(
      first < game.rows.length && t("You had played that in row {row}.", { row: first }),
      game.status === "playing" && game.guesses_left === 1 && t("One guess left."),
    );
    const score = el("strong", {}, scoreWords(row));
    this.say(remarks ? [...tparts("{score}.", { score }), " ", remarks] : score);
  }

  /** The counts for these rows, fetched if they are not yet known. @param {Game} game */
  #codesLeft(game) {
    const wanted = this.host.counts ? this.host.counts() : isOn("counts");
    if (!wanted || !game.hints_allowed) return [];
    const position = `${game.id} ${game.rows.length}`;
    if (this.#counts.of !== position) {
      const left = this.#counts.of.startsWith(game.id) ? this.#counts.left : [];
      const counts = { of: position, left };
      this.#counts = counts;
      this.attempt(async () => {
        counts.left = await codesLeft(game);
        this.draw();
      });
    }
    return this.#counts.left;
  }

  /** Do something with the game, and say so if it is refused.
   * @param {(game: Game) => Promise<unknown>} request */
  async attempt(request) {
    try {
      if (this.session) await request(this.session.game);
    } catch (error) {
      this.refuse(reason(error));
    }
  }
}

/** What the studs mean. A language with a notation of its own names its letters here too.
 * @param {Game} game */
function legend({ rules }) {
  const [bull, cow] =
    rules.mode === "colours"
      ? [
          tc("beside its stud", "Bull: right colour, right place."),
          tc("beside its stud", "Cow: right colour, wrong place."),
        ]
      : [
          tc("beside its stud", "Bull: right digit, right place."),
          tc("beside its stud", "Cow: right digit, wrong place."),
        ];
  /** @param {string} kind @param {string} text */
  const line = (kind, text) =>
    el("span", { class: "legend" }, el("span", { class: `mark ${kind}` }), text);
  return [line("bull", `${bull} `), line("cow", cow)];
}
