/**
 * The games, in IndexedDB. A use case works on a copy in memory, inside a transaction that first
 * brings the copy up to date, so two tabs take turns.
 *
 * What is stored is a released format. To change it, raise VERSION, and bring the old records up
 * to date in `onupgradeneeded`.
 *
 * @import { Game } from "../lib/types.js" @import { Choice } from "./facts.js"
 */
import { Refusal } from "../lib/api.js";
import { t } from "../lib/messages.js";

const VERSION = 1;
const BLOCKED = t(
  "This browser does not let Bullscows keep your games. Allow this site to store data, then reload the page.",
);
const FULL = t(
  "This browser's storage is full, so nothing more can be saved. Free some space on this device.",
);

/**
 * Times are seconds since 1970.
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} kind
 * @property {Choice} rules
 * @property {string} secret
 * @property {string[]} guesses
 * @property {string | null} daily its day
 * @property {string} [second_try] the day whose code this practice was begun as
 * @property {string | null} contest a puzzle's name
 * @property {Game["notes"]} notes
 * @property {Game["not_at"]} not_at
 * @property {Record<string, string>} hints by the number of the row
 * @property {number} steps_shown of a puzzle's worked answer
 * @property {boolean} aided
 * @property {boolean} counted in the statistics
 * @property {number} created_at
 * @property {number | null} started_at
 * @property {number | null} ended_at
 * @property {number | null} end_order greater for each game that ends later, whatever the clock says
 * @property {number} revision the milliseconds since 1970, raised to pass every earlier transaction's
 */

/** @type {Map<string, Saved>} */
const games = new Map();
/** The same, sorted, until one changes. @type {Saved[] | undefined} */
let inOrder;
/** What this transaction has saved over, by id. @type {Map<string, Saved | undefined>} */
const replaced = new Map();
let revisionRead = 0;
/** It reads every game. The rest wait for it, or each would too. @type {Promise<unknown> | undefined} */
let firstTransaction;

/** Oldest first. They are not to be changed: `save` a copy. */
export function allGames() {
  inOrder ??= [...games.values()].sort((a, b) => a.created_at - b.created_at);
  return [...inOrder];
}

/** @param {string} id @param {Saved | undefined} saved */
function hold(id, saved) {
  if (saved) games.set(id, saved);
  else games.delete(id);
  inOrder = undefined;
}

/** A copy, to change and save. @param {string} id */
export const gameById = (id) => structuredClone(games.get(id));

/** Only inside `transact`. @param {Saved} saved */
export function save(saved) {
  if (!replaced.has(saved.id)) replaced.set(saved.id, games.get(saved.id));
  hold(saved.id, saved);
  return saved;
}

/**
 * Do the work with no other tab's in between. What it saves is kept even if it then throws. If that
 * cannot be stored, it is undone and refused. The work may be done twice.
 * @template Result @param {() => Result} work @returns {Promise<Result>}
 */
export function transact(work) {
  const done = firstTransaction?.then(() => transactNow(work)) ?? transactNow(work);
  firstTransaction ??= done.catch(() => {});
  return done;
}

/** @type {typeof transact} */
async function transactNow(work) {
  const { table, news } = await begin().catch(() => {
    throw new Refusal({ code: "store_blocked", message: BLOCKED }, 503);
  });
  for (const saved of news) {
    revisionRead = Math.max(revisionRead, saved.revision);
    hold(saved.id, saved);
  }
  const outcome = (async () => work())();
  outcome.catch(() => {}); // A refusal is passed on once the saving is done.
  const before = [...replaced];
  replaced.clear();
  const written = before.flatMap(([id]) => games.get(id) ?? []);
  const isStored = !written.length || (await unlessLeft(write(table, written).catch(() => false)));
  if (isStored) return outcome;
  for (const [id, saved] of before) hold(id, saved);
  if (isStored === null) return transactNow(work);
  throw new Refusal({ code: "store_full", message: FULL }, 503);
}

// A page that is kept for Back is frozen. In Safari its transaction would then hold up every other
// page, and Firefox never says how one ended. So reading stops, no answer is waited for, and what
// was under way is done again on the page's return.
/** @type {Promise<unknown> | undefined} */
let pageIsBack;
addEventListener("pagehide", () => {
  pageIsBack = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
});

/** Null if the page is left first.
 * @template Result @param {Promise<Result>} answer @returns {Promise<Result | null>} */
const unlessLeft = (answer) =>
  new Promise((resolve, reject) => {
    const left = () => resolve(null);
    addEventListener("pagehide", left, { once: true });
    answer.then(resolve, reject).finally(() => removeEventListener("pagehide", left));
  });

/** @returns {ReturnType<typeof read>} */
async function begin() {
  await pageIsBack;
  return (await unlessLeft(read())) ?? begin();
}

/** A connection for each transaction, so that none is ever stale or holds up an upgrade. */
async function read() {
  const opening = indexedDB.open("bullscows", VERSION);
  opening.onupgradeneeded = () =>
    opening.result
      .createObjectStore("games", { keyPath: "id" })
      .createIndex("revision", "revision");
  const database = await resultOf(opening);
  const table = database.transaction("games", "readwrite").objectStore("games");
  database.close(); // This waits for the transaction.
  const since = IDBKeyRange.lowerBound(revisionRead, true);
  const stop = () => table.transaction.abort();
  addEventListener("pagehide", stop, { once: true });
  /** @type {Saved[]} */
  const news = await resultOf(table.index("revision").getAll(since)).finally(() =>
    removeEventListener("pagehide", stop),
  );
  return { table, news };
}

/** Whether they were stored.
 * @param {IDBObjectStore} table @param {Saved[]} written @returns {Promise<boolean>} */
function write(table, written) {
  // The time, so that revisions still rise after the site's storage is cleared under an open tab.
  const revision = written.reduce(
    (most, saved) => Math.max(most, saved.revision + 1),
    Math.max(Date.now(), revisionRead + 1),
  );
  for (const saved of written) saved.revision = revision;
  return new Promise((resolve) => {
    table.transaction.oncomplete = () => resolve(true);
    table.transaction.onabort = () => resolve(false);
    for (const saved of written) table.put(saved);
    table.transaction.commit(); // Now, so that it ends even if this page is frozen.
  });
}

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
