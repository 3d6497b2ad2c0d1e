/**
 * Somebody's programs in this browser: for each task, the version in use and the earlier ones.
 * Nothing else in the workshop knows where they are kept.
 *
 * The owner is a pupil, as "room/number", or NOBODY. A pupil's earlier versions stay here only
 * until their class has them.
 *
 * @import { Version } from "./versions.js" @import { Shapes } from "../lib/types.js"
 */
import { randomKey } from "../lib/api.js";
import { keysUnder, store, stored } from "../lib/storage.js";
import { linesOnlyIn, thinned } from "./versions.js";

export const LESSON = "lesson";
export const NOBODY = "nobody";

/** The number is the version of what is stored. */
const PREFIX = "work-2 ";
// Typing adds to a version for this long, unless it takes out more than so many lines at once.
const VERSION_MILLISECONDS = 120_000;
const FEW_LINES = 2;

/** The version that the class was last known to have in use, and its number there.
 * @typedef {{id: string, edit: number, number: number}} Agreed */

/** Everybody who has a program in this browser. */
export function owners() {
  const keys = keysUnder(PREFIX).filter((key) => key.endsWith(" current"));
  return [...new Set(keys.map((key) => key.split(" ")[1]))];
}

export class Work {
  /** Whether the last change will outlast the page. */
  isKept = true;
  #prefix;
  #storage;

  /** @param {string} owner */
  constructor(owner, storage = { store, stored }) {
    this.owner = owner;
    this.#prefix = `${PREFIX}${owner} `;
    this.#storage = storage;
  }

  /** Work that lasts only as long as the page. */
  static unsaved() {
    const held = new Map();
    return new Work(NOBODY, {
      store: (key, value) => !!held.set(key, value),
      stored: (key) => held.get(key) ?? null,
    });
  }

  /** Those that have a program. */
  get tasks() {
    const keys = keysUnder(this.#prefix).filter((key) => key.endsWith(" current"));
    return keys.map((key) => key.split(" ")[2]);
  }

  /** The owner's name, open step and view. @returns {{name?: string, step?: string, wantsWhole?: boolean}} */
  get about() {
    return this.#get("about") ?? {};
  }

  set about(changes) {
    this.#set("about", { ...this.about, ...changes });
  }

  /** @param {string} task @returns {Version | null} */
  current(task) {
    return this.#get(`${task} current`);
  }

  /** Newest first. @param {string} task @returns {Version[]} */
  earlier(task) {
    return this.#get(`${task} earlier`) ?? [];
  }

  /** For typing. @param {string} task @param {string} program */
  write(task, program) {
    const last = this.current(task);
    const isApart =
      !last || !!last.checked || linesOnlyIn(last.program, program).length > FEW_LINES;
    this.change(task, { program, checked: null }, isApart);
  }

  /** @param {string} task @param {Partial<Pick<Version, "program" | "extras" | "checked">>} changes
   * @param {boolean} isApart whether the version in use must be kept as it is */
  change(task, changes, isApart) {
    const [last, now] = [this.current(task), Date.now()];
    const goesOn = last && !isApart && Math.abs(now - last.begunAt) < VERSION_MILLISECONDS;
    const isLastKept = goesOn || !last || !this.isUnsent(task) || this.keep(task, last);
    const mark = goesOn ? { edit: last.edit + 1 } : { id: randomKey(), edit: 1, begunAt: now };
    const version = { extras: {}, checked: null, ...last, ...mark, ...changes, savedAt: now };
    this.isKept = this.#set(`${task} current`, version) && isLastKept;
  }

  /** The pupil may have typed on while the program was being checked.
   * @param {string} task @param {string} program @param {Shapes["Checked"]} checked */
  noteCheck(task, program, checked) {
    const last = this.current(task);
    if (!last || last.program === program) this.change(task, { program, checked }, false);
    else this.keep(task, { ...last, id: randomKey(), program, checked, savedAt: last.savedAt - 1 });
  }

  /** Add to the earlier versions. Returns whether that will outlast the page.
   * @param {string} task @param {Version} version */
  keep(task, version) {
    const all = [version, ...this.earlier(task)].sort((a, b) => b.savedAt - a.savedAt);
    return this.#set(`${task} earlier`, thinned(all));
  }

  /** The class has it now. @param {string} task @param {Version} version */
  letGo(task, version) {
    const rest = this.earlier(task).filter(({ id }) => id !== version.id);
    this.#set(`${task} earlier`, rest.length ? rest : null);
  }

  /** @param {string} task @returns {Agreed} */
  agreed(task) {
    return this.#get(`${task} agreed`) ?? { id: "", edit: 0, number: 0 };
  }

  /** @param {string} task @param {Agreed} agreed */
  agree(task, { id, edit, number }) {
    this.#set(`${task} agreed`, { id, edit, number });
  }

  /** Use the class's version, which has this number there.
   * @param {string} task @param {Version} version @param {number} number */
  adopt(task, version, number) {
    this.#set(`${task} current`, version);
    this.agree(task, { ...version, number });
  }

  /** Whether no class has the version in use. @param {string} task */
  isUnsent(task) {
    const [current, agreed] = [this.current(task), this.agreed(task)];
    return !!current && (current.id !== agreed.id || current.edit > agreed.edit);
  }

  get hasUnsent() {
    return this.tasks.some((task) => this.isUnsent(task) || this.earlier(task).length);
  }

  /** Make all of another's programs ours. Those that we had are kept. @param {Work} other */
  takeOver(other) {
    let isKept = true;
    for (const task of other.tasks) {
      for (const version of other.earlier(task)) isKept = this.keep(task, version) && isKept;
      const { program, extras, checked } = /** @type {Version} */ (other.current(task));
      this.change(task, { program, extras, checked }, true);
      isKept &&= this.isKept;
    }
    if (isKept) other.forget();
  }

  forget() {
    for (const key of keysUnder(this.#prefix)) this.#storage.store(key, null);
  }

  /** @param {string} name */
  #get(name) {
    return this.#storage.stored(this.#prefix + name);
  }

  /** @param {string} name @param {unknown} value */
  #set(name, value) {
    return this.#storage.store(this.#prefix + name, value);
  }
}
