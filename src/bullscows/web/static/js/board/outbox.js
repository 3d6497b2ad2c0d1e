/**
 * Rows and notes on their way to the server. They wait in the browser's storage, so that they
 * outlast the page, and the next board to open sends whatever is left.
 *
 * A row is bound to its turn when it is entered. The server plays it at that turn or not at all,
 * and takes a second copy for a retry, so any tab may send any row.
 *
 * @import { Body, Params, Route } from "../lib/types.js"
 */
import { markAway, pause, Refusal, randomKey, request } from "../lib/api.js";
import { store, stored, storedUnder } from "../lib/storage.js";

/** The number is the version of what is stored. */
const PREFIX = "outbox-1 ";

/**
 * @typedef {{route: Route, params: any, body: any}} Call
 * @typedef {{game: string, turn: number, guess: string}} PlannedRow
 * @typedef {object} Move
 * @property {string} key sorts in the order of entering
 * @property {string} line the same for the moves that were entered on one board
 * @property {Call} call
 * @property {PlannedRow} [row] a note has none
 * @property {string} [reason] why a row was handed back; until then it is waiting
 * @property {boolean} [told] the player has been shown that
 */

/** A request, to be made later.
 * @template {Route} R @param {R} route @param {Params<R>} params @param {Body<R>} body @returns {Call} */
export const call = (route, params, body) => ({ route, params, body });

export const newLine = () => `${Date.now()} ${randomKey()}`;

let count = 0;

/** @param {Move} move */
const targetOf = ({ call }) => JSON.stringify([call.route, call.params]);

/** @param {string} line @param {Call} call @param {PlannedRow} [row] @returns {Move} */
export function add(line, call, row) {
  const move = { key: `${PREFIX}${line} ${String(++count).padStart(6, "0")}`, line, call, row };
  // A note that a closed tab left must not be sent later, over this one.
  if (!row) for (const older of all()) if (targetOf(older) === targetOf(move)) remove(older);
  store(move.key, move);
  return move;
}

/** @param {Move} move */
export const remove = (move) => store(move.key, null);

/** @returns {Move[]} */
const all = () => storedUnder(PREFIX).sort((a, b) => (a.key < b.key ? -1 : 1));

export const handedBack = () => all().filter((move) => move.reason);

/** @param {Move} move */
export const markTold = (move) => store(move.key, { ...move, told: true });

/** Whether any tab has a row waiting for this game. @param {string} game */
export const isWaitingFor = (game) => all().some((move) => move.row?.game === game && !move.reason);

/** Send a move until it is taken or refused for good. Returns the answer.
 * @param {Move} move @returns {Promise<any>} */
export async function send(move) {
  for (;;) {
    try {
      const answer = await request(move.call.route, move.call.params, move.call.body);
      remove(move);
      markAway(move, false);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      markAway(
        move,
        error.isRetryable,
        `Your ${move.row ? "row" : "note"} is waiting. ${error.message}`,
      );
      if (!error.isRetryable) throw error;
      await pause(1500);
    }
  }
}

/** Give a refused row back to the player, with those that were entered on the strength of it.
 * @param {Move} move @param {Refusal} refusal */
export function handBack(move, { code, message }) {
  if (!move.row) return remove(move);
  const behind = all().filter((each) => each.row && each.line === move.line && each.key > move.key);
  const reason = code === "game_over" ? "The game was over before this row." : message;
  // The later ones first, so that no other tab finds one waiting with nothing before it.
  for (const each of behind.reverse())
    store(each.key, { reason: "It came after a row that was not played.", ...each });
  return store(move.key, { ...move, reason });
}

/** Send what other pages have left. Returns whether there was anything. */
export async function catchUp() {
  const left = all().filter((move) => !move.reason);
  for (const move of left) {
    // Its own tab may have dealt with a row by now. Notes are all sent, so that the last one stands.
    const now = stored(move.key);
    if (move.row && (!now || now.reason)) continue;
    await send(move).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      handBack(move, error);
    });
  }
  return left.length > 0;
}
