/**
 * What a player has entered in a game: one record in the browser's storage, which outlasts the
 * page and which every tab shares. A board is the confirmed game with this record on top.
 *
 * @import { Mark, Shapes } from "../lib/types.js" @import { DraftData } from "./draft.js"
 * @import { Retry } from "../review/retry.js"
 */
import { keysUnder, store, stored } from "../lib/storage.js";

/** The number is the version of what is stored. */
const PREFIX = "pending-1 ";

/**
 * Times are milliseconds since 1970.
 * @typedef {object} Entered
 * @property {(string | null)[]} guesses by turn, from the first. Those that the confirmed game
 *   lacks are waiting, so playing one changes nothing here. Null stands for any played row
 * @property {Mark[]} notes not yet confirmed
 * @property {{mark: Mark, at: number}[]} [noted] the last made of each, confirmed or not
 * @property {string[]} handedBack rows that could not be played
 * @property {number} editedAt greater after each key or tap, and 0 if there is no record
 * @property {string} [refusal] why they could not
 * @property {string} [language] that it is in, if not English
 * @property {boolean} [isTold] the player has been shown that
 * @property {DraftData} [draft]
 * @property {Shapes["HintJson"] & {turn: number}} [hint]
 * @property {string} [warnedOf] a guess that may now be played in spite of a warning
 * @property {string} [warning] what that said
 * @property {Retry} [retry] the row of a review that this game tries again
 * @property {number} [firstKeyAt] until it is confirmed
 * @property {number} [lastRowAt]
 */

/** @returns {Entered} */
const blank = () => ({ guesses: [], notes: [], handedBack: [], editedAt: 0 });

export const gamesWithRecords = () => keysUnder(PREFIX).map((key) => key.slice(PREFIX.length));

/** The newest edit of each record that this tab has made or heard of. Storage has no locks, so one
 * tab may write down an answer just as a key falls in another, which may then close.
 * @type {Map<string, Entered>} */
const newestEdits = new Map();

/** The record under this key, with any edit that was written over put back.
 * @param {string} key @returns {Entered} */
function mended(key) {
  const [found, newest] = [stored(key) ?? blank(), newestEdits.get(key) ?? blank()];
  if (!found.editedAt || found.editedAt >= newest.editedAt) return found;
  store(key, newest);
  return structuredClone(newest);
}

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(PREFIX) || !newValue) return;
  const heard = JSON.parse(newValue);
  if (heard.editedAt >= (newestEdits.get(key)?.editedAt ?? 0)) newestEdits.set(key, heard);
  mended(key);
});

export class Pending {
  /** While the browser refuses to store the record: how much of it had been stored.
   * @type {Entered | undefined} */
  lastStored;

  /** @param {string} gameId */
  constructor(gameId) {
    this.key = PREFIX + gameId;
  }

  /** @returns {Entered} */
  read() {
    return mended(this.key);
  }

  /** For what the player does. @param {(record: Entered) => unknown} change */
  edit(change) {
    const edited = this.settle((record) => {
      record.editedAt = Math.max(Date.now(), record.editedAt + 1);
      change(record);
    });
    newestEdits.set(this.key, edited);
  }

  /** For what an answer does. An edit at the same moment wins. @param {(record: Entered) => unknown} change */
  settle(change) {
    const before = this.read();
    const record = structuredClone(before);
    change(record);
    if (record.editedAt)
      this.lastStored = store(this.key, record) ? undefined : (this.lastStored ?? before);
    return record;
  }

  forget() {
    store(this.key, null);
  }
}

// Version 1.4.0 stored each waiting row and note under a key of its own.
for (const key of keysUnder("outbox-1 ").sort()) {
  const { call, row, reason } = stored(key);
  const { game_id, symbol, place = null } = call.params;
  new Pending(row?.game ?? game_id).edit((record) => {
    const note = call.body.is_out ? "out" : (call.body.note ?? null);
    if (!row) record.notes.push({ symbol, place, note });
    else if (!reason && !record.guesses[row.turn - 1]) record.guesses[row.turn - 1] = row.guess;
    else {
      record.handedBack.push(row.guess);
      record.refusal ??= reason ?? "Another window had a row for that turn.";
    }
  });
  store(key, null);
}
