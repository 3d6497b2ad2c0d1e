/**
 * Keeps the program in this browser and the one saved with the class the same.
 *
 * A save names the version that it was made from, and the server takes it only if that is still the
 * latest. So where both sides have changed, the pupil chooses, and the other is kept in Earlier.
 *
 * @import { Shapes } from "../lib/types.js"
 */
import { pause, Refusal, randomKey, request } from "../lib/api.js";
import { savedProgram, setAside } from "../workshop/work.js";
import { bringOut, changeLink, link, putAway, unlink } from "./class-copy.js";

/** @typedef {Shapes["WorkJson"]} Saved */

/**
 * @typedef {object} Page
 * @property {string} starter
 * @property {(program: string) => void} show put this in the editor, and save it in the browser
 * @property {(mine: string, theirs: string) => Promise<boolean>} choose whether to keep mine
 * @property {(nickname: string) => Promise<boolean>} claim whether that pupil's program is mine
 * @property {(saved: Saved | null, problem: string) => void} synced
 */

const SAVE_MILLISECONDS = 2000;
const ATTEND_MILLISECONDS = 60_000;

export class Sync {
  /** The server's last answer. @type {Saved | null} */
  saved = null;
  #line = Promise.resolve();
  #timer = 0;

  /** @param {Page} page @param {string} room the one in the address, if any */
  constructor(page, room) {
    this.page = page;
    this.room = room;
    document.addEventListener("visibilitychange", () => this.now(!document.hidden));
    this.#keepAttending();
  }

  /** The program has changed. */
  soon() {
    if (this.saved) this.#timer ||= setTimeout(() => this.now(), SAVE_MILLISECONDS);
  }

  /** @param {Shapes["NewResult"]} result */
  report(result) {
    if (!link()) return;
    changeLink({ result });
    this.now();
  }

  /** Resolves once the two agree, or cannot. @param {boolean} afresh ask what the server has first */
  now(afresh = false) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#line = this.#line.then(async () => {
      try {
        await this.#agree(afresh);
        await this.#sendResult();
        this.page.synced(this.saved, "");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.page.synced(this.saved, error.message);
        if (error.isRetryable) this.soon();
      }
    });
    return this.#line;
  }

  async #keepAttending() {
    await this.now(true);
    for (;;) {
      await pause(ATTEND_MILLISECONDS);
      // Outside a class, an open workshop needs no server.
      if (link()) await this.now(true);
    }
  }

  /** @param {boolean} afresh */
  async #agree(afresh) {
    const known = link();
    if (afresh || known?.pupil !== this.saved?.pupil || known?.version !== this.saved?.version) {
      this.saved = await request("POST /internal/my-work", {
        room: this.room || (known?.room ?? ""),
      });
    }
    if (this.saved && link()?.pupil !== this.saved.pupil) await this.#changePupil(this.saved);
    while (this.saved && (await this.#isMineNewer(this.saved))) {
      const [program, writer] = [this.#mine(), randomKey()];
      changeLink({ sent: [...(link()?.sent ?? []).slice(-19), writer] });
      const body = { program, writer, after: this.saved.version };
      this.saved = await request(
        "PUT /internal/rooms/{room_id}/program",
        { room_id: this.saved.room.id },
        body,
      );
      if (this.saved.program === program) return this.#agreeOn(this.saved);
    }
  }

  /** Nothing of the last pupil's becomes this one's, unless they say it is. @param {Saved} saved */
  async #changePupil(saved) {
    const { starter, show, claim } = this.page;
    const last = link();
    // It may be the same child, who has moved to a new room.
    const mayBeMine =
      last?.room !== saved.room.id && saved.program === null && this.#mine() !== starter;
    if (last && mayBeMine && (await claim(last.nickname))) unlink();
    else if (last) {
      putAway();
      show(starter);
    }
    if (this.#mine() === starter) show(bringOut(saved.pupil) ?? starter);
  }

  /** If it is not, this takes the server's. @param {Saved} saved */
  async #isMineNewer(saved) {
    const { starter } = this.page;
    const [mine, theirs, known] = [this.#mine(), saved.program ?? starter, link()];
    const take = () => {
      this.page.show(theirs);
      this.#agreeOn(saved);
      return false;
    };
    if (mine === theirs) return take();
    const base = known ?? { version: 0, program: starter };
    const hasMoved = saved.program !== null && saved.version !== base.version;
    if (hasMoved && !known?.sent.includes(saved.writer)) {
      if (mine === base.program && saved.version > base.version) return take();
      const keepsMine = await this.page.choose(mine, theirs);
      setAside(keepsMine ? theirs : this.#mine());
      if (!keepsMine) return take();
    }
    this.#agreeOn(saved);
    return true;
  }

  /** @param {Saved} saved */
  #agreeOn({ room, pupil, nickname, version, program }) {
    changeLink({ room: room.id, pupil, nickname, version, program: program ?? this.page.starter });
  }

  #mine() {
    return savedProgram() ?? this.page.starter;
  }

  async #sendResult() {
    const result = link()?.result;
    if (!result || !this.saved) return;
    await request("PUT /internal/rooms/{room_id}/result", { room_id: this.saved.room.id }, result);
    if (JSON.stringify(link()?.result) === JSON.stringify(result))
      changeLink({ result: undefined });
  }
}
