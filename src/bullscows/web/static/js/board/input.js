/** @import { Game } from "../lib/types.js" @import { Board } from "./board.js" @import { Action } from "./keys.js" @import { GameSession } from "./session.js" */
import { onAway } from "../lib/api.js";
import { toggleFullScreen } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { codeWords, isNotAt, symbolName } from "../lib/words.js";
import { Draft, draftWords, placeWords, refusalOf, shortfallOf, warningOf } from "./draft.js";
import { hintFor } from "./help.js";
import { actionOf, listenForKeys } from "./keys.js";

/** An Enter this soon after one that played a row is the second half of a double press. */
const ECHO_MILLISECONDS = { onEmptyRow: 1000, onSameRow: 500 };

const NOT_HERE = t("The next game is not here yet, so keys are not taken. Wait until it shows.");
/** Held keys cannot be seen or kept, so they are held for no longer than this. */
const HOLD_MILLISECONDS = 3000;

/** What keys and taps do on a board. It changes the session, and tells the board what to say. */
export class Input {
  /** While a game is on its way: the keys pressed, or null once they are no longer taken, and the
   * game that is on show. @type {{keys: KeyboardEvent[] | null, over?: Game} | undefined} */
  #held = { keys: [] };
  #entered = { at: -Infinity, guess: "" };
  /** While a hint is on its way: whether Enter is waiting to play it. @type {{enter: boolean} | null} */
  #thinking = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    listenForKeys(board.root, !board.host.embedded, (event) => this.#key(event));
    onAway((why) => why && this.#dropHeldKeys());
  }

  /** Keep the keys pressed from now on, for the game that is on its way. */
  hold() {
    const held = { keys: this.#held?.keys ?? [], over: this.board.session?.confirmed };
    this.#held = held;
    setTimeout(() => this.#held === held && this.#dropHeldKeys(), HOLD_MILLISECONDS);
  }

  /** Stop keeping keys. @param {boolean} play whether those kept so far count */
  release(play = true) {
    const { keys, over } = this.#held ?? {};
    const { session } = this.board;
    this.#held = undefined;
    if (!(play && keys && session)) return;
    // A turn is not spent on a board that differs from the one on show. The row waits for Enter.
    const isOther = over && (session.turn > 1 || session.confirmed.mode !== over.mode);
    const isUnseen = isOther || !session.draft.isEmpty;
    for (const event of keys) {
      if (isUnseen && event.key === "Enter") break;
      this.#key(event);
    }
  }

  #dropHeldKeys() {
    if (!this.#held?.over) return;
    if (this.#held.keys?.length) this.board.refuse(NOT_HERE);
    this.#held.keys = null;
  }

  /** @param {Action} action */
  press(action) {
    const { session, host } = this.board;
    if (action.does === "full") return toggleFullScreen();
    if (action.does === "new") return host.next?.();
    if (this.#held?.over) return this.board.refuse(NOT_HERE);
    if (!session?.isOpen) return;
    session.startClock();
    if (action.does === "type") this.#type(session, action.symbol);
    if (action.does === "note") this.#note(session, action.symbol);
    if (action.does === "back") this.#edit(session, (draft) => draft.takeOneBack());
    if (action.does === "step") this.#move(session, (draft) => draft.moveBy(action.by));
    if (action.does === "place") this.#move(session, (draft) => draft.moveTo(action.place));
    if (action.does === "again") this.#takeBack(session, action.at);
    if (action.does === "enter") this.#enter(session);
    if (action.does === "hint") (host.hint ?? (() => this.#hint(session)))();
    if (action.does === "not") this.#notePlace(session, action.symbol, action.place);
    if (action.does === "places" && !this.board.pad.togglePlaces()) this.board.root.focus();
    this.board.draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { session } = this.board;
    this.#held?.keys?.push(event);
    const action = !this.#held?.keys && session && actionOf(event, session.confirmed.rules);
    if (action && (!event.repeat || ["back", "step"].includes(action.does))) this.press(action);
    return !!action;
  }

  /** @param {GameSession} session @param {string} symbol */
  #type(session, symbol) {
    if (session.confirmed.rules.alphabet.includes(symbol)) session.setAsideIfWarnedOf();
    const refusal = refusalOf(session.game, session.draft, symbol);
    if (refusal) {
      this.board.refuse(refusal);
      this.board.pad.shake(symbol);
    } else this.#edit(session, (draft) => draft.type(symbol));
  }

  /** @param {GameSession} session @param {(draft: Draft) => void} change */
  #edit(session, change) {
    session.editDraft(change);
    this.#tellOfDraft(session);
  }

  /** @param {GameSession} session @param {number} at */
  #takeBack(session, at) {
    session.takeBack(at);
    this.#tellOfDraft(session);
  }

  /** @param {GameSession} session */
  #tellOfDraft(session) {
    this.#entered.guess = "";
    this.board.speak(draftWords(session.game, session.draft));
    const warning = warningOf(session.game, session.draft);
    if (warning) this.board.say(warning, "warning");
    else this.board.calm();
  }

  /** @param {GameSession} session @param {(draft: Draft) => void} change */
  #move(session, change) {
    session.editDraft(change);
    const { game, draft } = session;
    const names = draft.slots.map((symbol) => codeWords(game.rules, symbol));
    this.board.speak(placeWords(names, draft.place));
  }

  /** @param {GameSession} session @param {string} symbol */
  #note(session, symbol) {
    const { rules, notes } = session.game;
    if (!rules.alphabet.includes(symbol)) return this.#type(session, symbol);
    const note = notes[symbol] === "out" ? "in" : notes[symbol] === "in" ? null : "out";
    const named = { symbol: symbolName(rules, symbol) };
    if (note === "out") this.board.say(t("Note: {symbol} is ruled out.", named));
    else if (note === "in") this.board.say(t("Note: {symbol} is confirmed.", named));
    else this.board.say(t("Note: {symbol} is unmarked.", named));
    session.note({ symbol, place: null, note });
  }

  /** @param {GameSession} session @param {string} symbol @param {number} place */
  #notePlace(session, symbol, place) {
    const { game } = session;
    const note = isNotAt(game, symbol, place) ? null : "out";
    const named = { symbol: symbolName(game.rules, symbol), place };
    if (note) this.board.say(t("Note: {symbol} is not in place {place}.", named));
    else this.board.say(t("Note: {symbol} may be in place {place}.", named));
    session.note({ symbol, place, note });
  }

  /** @param {GameSession} session */
  #enter(session) {
    const { draft, game } = session;
    if (this.#thinking && draft.isEmpty) {
      this.#thinking.enter = true;
      return;
    }
    const since = performance.now() - this.#entered.at;
    if (draft.isEmpty && (session.waiting.length || since < ECHO_MILLISECONDS.onEmptyRow)) return;
    // It has just come back with a warning, which nobody has had time to read.
    if (!draft.isEmpty && draft.text === this.#entered.guess && since < ECHO_MILLISECONDS.onSameRow)
      return;
    const refusal = shortfallOf(game, draft) || this.board.host.whyWait?.();
    if (refusal) return this.board.refuse(refusal);
    this.#entered = { at: performance.now(), guess: draft.text };
    session.enter();
  }

  /** @param {GameSession} session */
  async #hint(session) {
    const { board } = this;
    if (this.#thinking || !session.game.hints_allowed) return;
    const thinking = { enter: false };
    const before = session.draft.text;
    this.#thinking = thinking;
    const slow = setTimeout(() => board.say(t("Thinking…")), 200);
    await session.settled();
    await board.attempt(async (game) => {
      const hint = await hintFor(game);
      if (board.session !== session || session.game.rows.length !== game.rows.length) return;
      // What the player has typed in the meantime is theirs.
      const fills = session.draft.text === before;
      if (fills)
        session.pending.edit((record) => {
          record.draft = new Draft(game.rules.length, hint.guess);
          record.hint = { ...hint, turn: game.rows.length + 1 };
        });
      board.offerHint(hint, fills);
      if (fills && thinking.enter) this.#enter(session);
      board.draw();
    });
    clearTimeout(slow);
    this.#thinking = null;
  }
}
