/** Which versions of a program are kept. `play/classroom/versions.py` does the same for a class.
 * @import { Shapes } from "../lib/types.js" */

/**
 * A program for one task, as it stood at one time. Times are milliseconds since 1970.
 * @typedef {object} Version
 * @property {string} id
 * @property {number} edit counts the changes under this id
 * @property {string} program
 * @property {Record<string, unknown>} extras what is kept beside the program
 * @property {Shapes["Checked"] | null} checked what Check found in this very program
 * @property {number} savedAt
 * @property {number} begunAt 0 if it was made elsewhere, so that it is never added to here
 */

const MOST_VERSIONS = 20;
const NEWEST_KEPT = 8;
// A browser has about five million for everything.
const MOST_CHARACTERS = 400_000;

/** The lines of one program that the other lacks. @param {string} one @param {string} other */
export function linesOnlyIn(one, other) {
  const others = new Set(other.split("\n"));
  return one.split("\n").filter((line) => line.trim() && !others.has(line));
}

/** @param {Shapes["Checked"]} checked */
export const working = ({ statuses }) =>
  Object.values(statuses).filter((status) => status === "pass").length;

/** Of equals, the first. @param {Version[]} versions @returns {Version | undefined} */
export function bestChecked(versions) {
  /** @param {Version} version */
  const rank = ({ checked }) => (checked ? working(checked) + (checked.next ? 0 : 100) : -1);
  return versions.filter(({ checked }) => checked).sort((a, b) => rank(b) - rank(a))[0];
}

/** These, newest first, without any surplus: those with the fewest lines that the next lacks.
 * The newest stay, and so does the best checked. @param {Version[]} versions */
export function thinned(versions) {
  const kept = [...versions];
  const size = () => kept.reduce((sum, { program }) => sum + program.length, 0);
  while (kept.length > MOST_VERSIONS || (kept.length > 3 && size() > MOST_CHARACTERS)) {
    const [best, newest] = [bestChecked(kept), Math.min(NEWEST_KEPT, kept.length - 2)];
    const [least] = kept
      .map((older, at) => ({ older, at, newer: kept[at - 1] }))
      .filter(({ older, at }) => at >= newest && older !== best)
      .map(({ older, at, newer }) => ({
        at,
        lines: linesOnlyIn(older.program, newer.program).length,
        gap: newer.savedAt - older.savedAt,
      }))
      .sort((a, b) => a.lines - b.lines || a.gap - b.gap);
    kept.splice(least.at, 1);
  }
  return kept;
}

/** @param {Shapes["VersionJson"]} version @returns {Version} */
export function fromClass({ id, edit, program, extras, checked, age }) {
  return { id, edit, program, extras, checked, savedAt: Date.now() - 1000 * age, begunAt: 0 };
}
