/**
 * The games, in IndexedDB. A use case works on a copy in memory, inside a transaction that first
 * brings the copy up to date, so two tabs take turns.
 *
 * What is stored is a released format. To change it, raise VERSION, and bring the old records up
 * to date in `onupgradeneeded`.
 *
 * @import { Game } from "../lib/types.js" @import { Choice } from "./facts.js"
 */
import { setUnsavedGames, unsavedGames } from "./unsaved.js";

const VERSION = 1;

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
/** @type {Map<string, Saved>} */
const changed = new Map();
let revisionRead = 0;
let isAllStored = true;

/** Oldest first. They are not to be changed: `save` a copy. */
export const allGames = () => [...games.values()].sort((a, b) => a.created_at - b.created_at);

/** A copy, to change and save. @param {string} id */
export const gameById = (id) => structuredClone(games.get(id));

/** Only inside `transact`. @param {Saved} saved */
export function save(saved) {
  games.set(saved.id, saved);
  changed.set(saved.id, saved);
  return saved;
}

/** Whether there are games that will go when the tab does. */
export const hasUnsaved = () => !isAllStored;

/** @param {Saved} saved */
const isLatest = (saved) => saved.revision >= (games.get(saved.id)?.revision ?? 0);

/** Do the work with no other tab's in between. What it saves is kept even if it then throws.
 * @template Result @param {() => Result} work @returns {Promise<Result>} */
export async function transact(work) {
  const { table, news = [] } = (await begin().catch(() => null)) ?? {};
  for (const saved of news) revisionRead = Math.max(revisionRead, saved.revision);
  for (const saved of news.filter(isLatest)) games.set(saved.id, saved);
  // There may be room for them by now.
  unsavedGames().filter(isLatest).forEach(save);
  try {
    return work();
  } finally {
    const written = [...changed.values()];
    changed.clear();
    if (written.length) await write(table, written);
  }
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

/** @param {IDBObjectStore | undefined} table @param {Saved[]} written @returns {Promise<void>} */
async function write(table, written) {
  // The time, so that revisions still rise after the site's storage is cleared under an open tab.
  const revision = written.reduce(
    (most, saved) => Math.max(most, saved.revision + 1),
    Math.max(Date.now(), revisionRead + 1),
  );
  for (const saved of written) saved.revision = revision;
  /** @type {Promise<boolean>} */
  const storing = new Promise((resolve) => {
    if (!table) return resolve(false);
    table.transaction.oncomplete = () => resolve(true);
    table.transaction.onabort = () => resolve(false);
    for (const saved of written) table.put(saved);
    table.transaction.commit(); // Now, so that it ends even if this page is frozen.
  });
  const isStored = await unlessLeft(storing.catch(() => false));
  if (isStored === null) return transact(() => written.filter(isLatest).forEach(save));
  isAllStored = isStored;
  setUnsavedGames(isStored ? [] : written);
}

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
