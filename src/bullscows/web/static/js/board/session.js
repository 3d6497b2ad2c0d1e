/** @import { Game, Mark } from "../lib/types.js" @import { Entered } from "./pending.js" */
import { markAway, pause, Refusal, requestOnce } from "../lib/api.js";
import { addMark, changes } from "../lib/marks.js";
import { LANGUAGE, sentences, t } from "../lib/messages.js";
import { Draft } from "./draft.js";
import { refuseIfRuledOut } from "./help.js";
import { Pending } from "./pending.js";

const UNKEPT = t(
  "This browser's storage is full or blocked, so that cannot wait here. Try it again soon.",
);

// Tabs hear of each other's notes late. For so long, an answer that lacks one may just be older.
const FRESH_NOTE_MILLISECONDS = 2000;

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(session: GameSession) => void} scored the game has a new row
 * @property {(session: GameSession, refusal: Refusal) => void} refused
 */

/**
 * One game in one tab: the confirmed game, the pending record on top of it, and the one call that
 * sends that record. The call can be repeated, so any tab may make it. It knows nothing of the DOM.
 */
export class GameSession {
  /** @type {Promise<void> | undefined} */
  #sending;
  #isDue = false;
  #isAway = false;
  #hasHadKey = false;
  #hasEntered = false;
  /** When the last answer was asked for. */
  #askedAt = Date.now();
  /** Whether a guess that cannot be the code is handed back, once. */
  warns = () => false;

  /** @param {Game} game @param {Listener} listener */
  constructor(game, listener) {
    this.confirmed = game;
    this.pending = new Pending(game.id);
    this.retry = this.pending.read().retry;
    this.listener = listener;
  }

  /** The game as the player should see it. @returns {Game} */
  get game() {
    const game = structuredClone(this.confirmed);
    for (const mark of [...this.#freshNotes, ...this.pending.read().notes]) addMark(game, mark);
    return game;
  }

  /** Those that another tab may have had confirmed since this one's last answer. */
  get #freshNotes() {
    const since = this.#askedAt - FRESH_NOTE_MILLISECONDS;
    return (this.pending.read().noted ?? []).flatMap(({ mark, at }) => (at > since ? mark : []));
  }

  /** The rows that were entered and are not yet played. */
  get waiting() {
    const record = this.pending.read();
    return record.guesses.slice(this.#played(record)).flatMap((guess) => guess ?? []);
  }

  /** A copy. `editDraft` changes it. */
  get draft() {
    return Object.assign(new Draft(this.confirmed.rules.length), this.pending.read().draft);
  }

  /** The row that the player sees themselves at, from 1. */
  get turn() {
    return this.confirmed.rows.length + this.waiting.length + 1;
  }

  get isOver() {
    return this.confirmed.status !== "playing";
  }

  /** Whether there is a row left to type in. */
  get isOpen() {
    return !this.isOver && this.waiting.length < this.confirmed.guesses_left;
  }

  get hasUnsent() {
    const { notes, firstKeyAt } = this.pending.read();
    return !!(this.waiting.length || notes.length || firstKeyAt);
  }

  /** Take the keeper's word, unless it is older than what we have. @param {Game} game */
  accept(game) {
    const more = game.rows.length - this.confirmed.rows.length;
    if (more < 0 || (this.isOver && game.status === "playing")) return;
    this.confirmed = game;
    if (more) this.listener.scored(this);
    this.#changed();
  }

  /** Time runs from the first key or tap. */
  startClock() {
    if (this.#hasHadKey || this.turn > 1) return;
    this.#hasHadKey = true;
    this.#add((record) => (record.firstKeyAt ??= Date.now()));
  }

  /** @param {(draft: Draft) => void} change */
  editDraft(change) {
    const { draft } = this;
    change(draft);
    this.pending.edit((record) => (record.draft = draft));
  }

  /** Play the draft. Typing goes on in the next row. */
  enter() {
    const { waiting, draft } = this;
    const played = this.confirmed.rows.map((row) => row.guess);
    this.#hasEntered = true;
    this.#add((record) => {
      record.guesses = [...(waiting.length ? record.guesses : played), draft.text];
      record.lastRowAt = Date.now();
      record.draft = undefined;
    });
  }

  /** @param {Mark[]} marks */
  note(...marks) {
    this.#add((record) => {
      record.notes = [...record.notes.filter((it) => isNoneOf(it, marks)), ...marks];
      const others = (record.noted ?? []).filter(({ mark }) => isNoneOf(mark, marks));
      record.noted = [...others, ...marks.map((mark) => ({ mark, at: Date.now() }))];
    });
  }

  /** Make a row that was handed back the draft. @param {number} at which of them, from 0 */
  takeBack(at) {
    this.pending.edit((record) => {
      record.draft = new Draft(this.confirmed.rules.length, record.handedBack.splice(at, 1)[0]);
    });
  }

  /** A player who types on after a warning has begun their next row. The one that was warned of
   * goes to the tray, so that the Enter which ends the new row cannot play it. */
  setAsideIfWarnedOf() {
    const { draft } = this;
    const { warnedOf, warning } = this.pending.read();
    if (draft.place >= 0 || draft.text !== warnedOf) return;
    this.pending.edit((record) => {
      record.handedBack.unshift(warnedOf);
      Object.assign(record, { draft: undefined, refusal: warning, isTold: false });
    });
  }

  /** Let go of the rows that were handed back. */
  dismiss() {
    this.pending.edit((record) => (record.handedBack = []));
    this.#changed();
  }

  /** Send whatever is pending, and catch up with what was done elsewhere. */
  sync() {
    this.#isDue = true;
    this.#sending ??= this.#sendAll();
  }

  /** Resolves when all that was entered has been answered. */
  async settled() {
    if (this.hasUnsent) this.sync();
    await this.#sending;
  }

  /** How many of the record's guesses the confirmed game begins with. @param {Entered} record */
  #played({ guesses }) {
    const { rows } = this.confirmed;
    const first = guesses.findIndex((guess, at) => guess && guess !== rows[at]?.guess);
    return first < 0 ? guesses.length : first;
  }

  /** @param {(record: Entered) => unknown} change */
  #add(change) {
    this.pending.edit(change);
    if (this.#isAway) this.#refuseWhatIsNotStored();
    this.sync();
  }

  async #sendAll() {
    while (this.#isDue) {
      this.#isDue = false;
      const trouble = await this.#send();
      this.#isAway = !!trouble;
      if (trouble) this.#refuseWhatIsNotStored();
      const isSafe = this.hasUnsent && !this.pending.lastStored;
      markAway(this, this.#isAway, sentences(trouble, isSafe && t("Nothing is lost.")));
      this.#isDue ||= this.#isAway;
      if (trouble) await pause(1000);
    }
    this.#sending = undefined;
  }

  /** Send the record, with its first waiting row. Returns why that must be tried again, if so. */
  async #send() {
    const [sent, askedAt] = [this.pending.read(), Date.now()];
    const params = { game_id: this.confirmed.id };
    const [turn, guess] = [this.#played(sent) + 1, this.waiting[0] ?? null];
    try {
      const mayWarn = this.warns() && this.confirmed.hints_allowed && !this.isOver;
      if (guess && guess !== sent.warnedOf && mayWarn)
        await refuseIfRuledOut(this.confirmed, guess);
      const game = await requestOnce("POST /internal/games/{game_id}/entries", params, {
        turn,
        guess,
        notes: sent.notes,
        first_key_ago: secondsSince(sent.firstKeyAt),
        guess_ago: secondsSince(sent.lastRowAt) ?? 0,
      });
      const confirmed = sent.notes.map((mark) => JSON.stringify(mark));
      this.#askedAt = askedAt;
      // A tab that was behind may have sent an older note over a newer one.
      const undone = this.#freshNotes.filter(
        (it) => game.status === "playing" && changes(game, it),
      );
      this.#isDue ||= undone.length > 0;
      this.pending.settle((record) => {
        record.notes = record.notes.filter((mark) => !confirmed.includes(JSON.stringify(mark)));
        record.notes.push(...undone.filter((mark) => isNoneOf(mark, record.notes)));
        if (sent.firstKeyAt) record.firstKeyAt = undefined;
      });
      this.accept(game);
      this.#isDue ||= this.confirmed.rows.length >= turn && this.waiting.length > 0;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.isRetryable) return error.message;
      // A row that was typed ahead in a duel at one device goes once the other side has played.
      if (error.code === "not_your_turn") return;
      // Catching up comes first, so that the row is handed back to the game as it now is.
      this.accept(
        await requestOnce("GET /api/games/{game_id}", params).catch(() => this.confirmed),
      );
      this.#isDue ||= !!guess;
      const now = this.pending.read();
      // After a newer row the keeper is asked again, as the player may have answered this refusal.
      if (now.lastRowAt === sent.lastRowAt) this.#refuse(error, 0, guess ? now.notes : []);
    }
  }

  #refuseWhatIsNotStored() {
    const { guesses, notes } = this.pending.settle(() => {});
    const stored = this.pending.lastStored;
    if (!stored) return;
    const hasRows = this.waiting.length && guesses.length > stored.guesses.length;
    if (hasRows || JSON.stringify(notes) !== JSON.stringify(stored.notes))
      this.#refuse(
        new Refusal({ code: "unkept", message: UNKEPT }),
        stored.guesses.length,
        stored.notes,
      );
  }

  /** Hand the waiting rows back: the first to the row, if it was entered here, and the rest to the tray.
   * @param {Refusal} refusal @param {number} turnsKept @param {Entered["notes"]} notesKept */
  #refuse(refusal, turnsKept, notesKept) {
    const { guesses } = this.pending.read();
    const stay = Math.max(turnsKept, this.#played(this.pending.read()));
    const back = guesses.slice(stay).flatMap((guess) => guess ?? []);
    const inRow = this.#hasEntered && !this.isOver && this.draft.isEmpty && back.shift();
    const why =
      refusal.code === "game_over" ? t("The game was over before this row.") : refusal.message;
    this.pending.settle((record) => {
      Object.assign(record, { guesses: guesses.slice(0, stay), notes: notesKept, noted: [] });
      if (refusal.code === "ruled_out" && guesses[stay])
        Object.assign(record, {
          warnedOf: guesses[stay],
          warning: refusal.message,
          language: LANGUAGE,
        });
      if (inRow) record.draft = new Draft(inRow.length, inRow);
      if (!back.length) return;
      record.handedBack.push(...back);
      record.refusal = inRow ? t("It came after a row that was not played.") : why;
      Object.assign(record, { language: LANGUAGE, isTold: false });
    });
    this.#changed();
    if (inRow || !back.length) this.listener.refused(this, refusal);
  }

  #changed() {
    if (this.isOver && !this.waiting.length && !this.pending.read().handedBack.length)
      this.pending.forget();
    this.listener.changed();
  }
}

/** Whether it is about another symbol or place than each of those. @param {Mark} it @param {Mark[]} marks */
const isNoneOf = (it, marks) =>
  marks.every((mark) => it.symbol !== mark.symbol || it.place !== mark.place);

/** Whole seconds, so that what is sent at once counts as now. @param {number | undefined} time */
const secondsSince = (time) => (time ? Math.max(0, Math.floor((Date.now() - time) / 1000)) : null);
