/**
 * Keeps a pupil's work in this browser and with their class the same.
 *
 * The class keeps every version that it is sent. One comes into use there only if it follows the
 * one that is in use, so where both sides have changed the pupil chooses, and neither is lost.
 *
 * @import { Pupil, Shapes } from "../lib/types.js" @import { Version } from "../workshop/versions.js"
 */
import { addressOf, Refusal, request } from "../lib/api.js";
import { fromClass } from "../workshop/versions.js";
import { Work } from "../workshop/work.js";
import { hasGone, ownerOf, paramsOf } from "./who.js";

const PATH = "/internal/rooms/{room_id}/pupils/{number}/work/{task}/versions";
const SAVE_MILLISECONDS = 2000;
/** These are about one version, so the others can still be sent. */
const FAULTS_OF_A_VERSION = ["program_too_long", "body_too_large", "bad_request"];

export class Sync {
  /** Whether to keep this browser's, or null if nobody is there to ask.
   * @type {(task: string, mine: Version, theirs: Version) => Promise<boolean | null>} */
  choose = async () => null;
  /** The class's version has replaced this browser's. */
  onAdopt = () => {};
  /** @type {(refusal: Refusal | null) => void} */
  onSynced = () => {};
  /** What the class has in use, as far as is known. @type {Record<string, Shapes["VersionJson"]> | null} */
  #theirs = null;
  /** @type {Map<string, Refusal>} */
  #refused = new Map();
  #line = Promise.resolve();
  #timer = 0;

  /** @param {Pupil} pupil */
  constructor(pupil) {
    this.params = paramsOf(pupil);
    this.work = new Work(ownerOf(pupil));
  }

  /** @param {Record<string, Shapes["VersionJson"]>} inUse */
  hear(inUse) {
    this.#theirs = { ...inUse };
    // At once, so that nobody begins typing in an old version while others are being sent.
    for (const task of Object.keys(inUse)) this.#adoptIfNewer(task);
    this.now();
  }

  /** The work has changed. */
  soon() {
    this.#timer ||= setTimeout(() => this.now(), SAVE_MILLISECONDS);
  }

  /** Resolves once the two agree, or cannot. While the server is away, it waits. */
  now() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#line = this.#line.then(async () => {
      try {
        const refusals = [];
        for (const task of new Set([...this.work.tasks, ...Object.keys(this.#theirs ?? {})]))
          refusals.push(await this.#agree(task));
        this.onSynced(refusals.find(Boolean) ?? null);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.onSynced(error);
        if (error.isRetryable) this.soon();
      }
    });
    return this.#line;
  }

  /** For a page that is closing. No answer comes, so it is sent again next time. */
  sendLast() {
    for (const task of this.work.tasks.filter((each) => this.work.isUnsent(each))) {
      const version = /** @type {Version} */ (this.work.current(task));
      const body = bodyOf(version, this.work.agreed(task).number);
      sendOnLeaving(addressOf(PATH, { ...this.params, task }), body);
    }
  }

  /** @param {string} task */
  #adoptIfNewer(task) {
    const [theirs, { work }] = [this.#theirs?.[task], this];
    if (!theirs || work.isUnsent(task)) return;
    if (!work.current(task) || theirs.number > work.agreed(task).number) this.#adopt(task, theirs);
  }

  /** @param {string} task @param {Shapes["VersionJson"]} theirs */
  #adopt(task, theirs) {
    if (hasGone(this.work.owner)) return; // Their work must not come back to this computer.
    this.work.adopt(task, fromClass(theirs), theirs.number);
    this.onAdopt();
  }

  /** Returns why the class will not take the version in use, if it will not. @param {string} task */
  async #agree(task) {
    const { work } = this;
    for (const version of work.earlier(task).reverse()) {
      if (!((await this.#send(task, version, null)) instanceof Refusal)) work.letGo(task, version);
    }
    this.#adoptIfNewer(task);
    const [mine, agreed] = [work.current(task), work.agreed(task)];
    // As when a backup has been restored.
    const isClassBehind = !!this.#theirs && (this.#theirs[task]?.number ?? 0) < agreed.number;
    if (!mine || !(work.isUnsent(task) || isClassBehind)) return null;
    const answer = await this.#send(task, mine, agreed.number);
    if (answer instanceof Refusal) return answer;
    const { in_use: theirs, was_in_use } = answer;
    if (!theirs || theirs.id === mine.id) return null;
    const isSettled = was_in_use || theirs.program === mine.program;
    const isUnchanged = () => JSON.stringify(work.current(task)) === JSON.stringify(mine);
    const keepsMine =
      isUnchanged() && !isSettled && (await this.choose(task, mine, fromClass(theirs)));
    if (keepsMine === null) return null;
    if (keepsMine) work.agree(task, { id: "", edit: 0, number: theirs.number });
    if (keepsMine || !isUnchanged()) this.now();
    else this.#adopt(task, theirs);
    return null;
  }

  /** @param {string} task @param {Version} version @param {number | null} after */
  async #send(task, version, after) {
    const mark = `${version.id} ${version.edit}`;
    try {
      const answer =
        this.#refused.get(mark) ??
        (await request(`POST ${PATH}`, { ...this.params, task }, bodyOf(version, after)));
      if (answer instanceof Refusal || !answer.in_use) return answer;
      if (this.#theirs) this.#theirs[task] = answer.in_use;
      if (answer.in_use.id === version.id) this.work.agree(task, answer.in_use);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal && FAULTS_OF_A_VERSION.includes(error.code))) throw error;
      this.#refused.set(mark, error);
      return error;
    }
  }
}

/** @param {Version} version @param {number | null} after */
function bodyOf({ id, edit, program, extras, checked, savedAt }, after) {
  const age = Math.min(Math.max(Date.now() - savedAt, 0) / 1000, 1e9);
  return { id, edit, after, program, extras, checked, age };
}

/** A POST that outlasts the page. @param {string} address @param {object} body */
export const sendOnLeaving = (address, body) =>
  navigator.sendBeacon(address, new Blob([JSON.stringify(body)], { type: "application/json" }));
