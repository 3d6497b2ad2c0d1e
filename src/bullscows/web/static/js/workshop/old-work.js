/** Version 1.4.0 kept one program, with a note of whose it was. This gives each to its owner. */
import { randomKey } from "../lib/api.js";
import { keysUnder, store, stored } from "../lib/storage.js";
import { LESSON, NOBODY, Work } from "./work.js";

/** `version` and `program` are what the class had when the two last agreed.
 * @typedef {{room: string, pupil: number, nickname: string, version: number, program: string}} Link */

export function moveOldWork() {
  for (const key of keysUnder("workshop parked 1 ")) {
    const { known, program } = stored(key);
    if (give(known, program, [])) store(key, null);
  }
  const keys = ["class 1", "program", "earlier programs", "step"].map((name) => `workshop ${name}`);
  const [link, program, earlier, step] = keys.map(stored);
  if (typeof program === "string" && !give(link, program, earlier ?? [], step)) return;
  for (const key of [...keys, "return code shown"]) store(key, null);
}

/** Returns whether all of it has been stored.
 * @param {Link | null} link @param {string} program @param {{text: string, time: number}[]} earlier @param {string} [step] */
function give(link, program, earlier, step) {
  const work = new Work(link?.room ? `${link.room}/${link.pupil}` : NOBODY);
  work.about = { name: link?.nickname, step };
  const blank = { edit: 1, extras: {}, checked: null, begunAt: 0 };
  const kept = earlier.map(({ text, time }) =>
    work.keep(LESSON, { ...blank, id: randomKey(), program: text, savedAt: time }),
  );
  work.change(LESSON, { program, checked: null }, true);
  const id = link?.program === program ? (work.current(LESSON)?.id ?? "") : "";
  if (link) work.agree(LESSON, { id, edit: 1, number: link.version });
  return work.isKept && kept.every(Boolean);
}
