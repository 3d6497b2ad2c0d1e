/** What this browser knows of the copy of its program that the class has. */
import { store, stored } from "../lib/storage.js";
import { forgetEarlier, savedProgram, saveProgram } from "../workshop/work.js";

const KEY = "workshop class 1";
/** With a pupil's number: their work that never reached the class, waiting for their return. */
export const PARKED = "workshop parked 1 ";

/**
 * @typedef {object} Link
 * @property {string} room
 * @property {number} pupil
 * @property {string} nickname
 * @property {number} version the server's, when the two last agreed
 * @property {string} program what they agreed on
 * @property {string[]} sent the marks on this browser's latest saves, by which it knows them again
 * @property {import("../lib/types.js").Shapes["NewResult"]} [result] a check not yet reported
 */

/** @returns {Link | null} */
export const link = () => stored(KEY);

/** @param {Partial<Link>} changes */
export const changeLink = (changes) => store(KEY, { sent: [], ...link(), ...changes });

/** The program stays, as nobody's. */
export const unlink = () => store(KEY, null);

export const hasUnsentWork = () => ![null, link()?.program].includes(savedProgram());

/** Put the last pupil's things away, keeping only what their class never received. */
export function putAway() {
  const known = link();
  if (known && hasUnsentWork()) store(PARKED + known.pupil, { known, program: savedProgram() });
  forgetEarlier();
  unlink();
}

/** Bring out what was put away for this pupil. Returns their program, if there was one. @param {number} pupil */
export function bringOut(pupil) {
  /** @type {{known: Link, program: string} | null} */
  const parked = stored(PARKED + pupil);
  if (!parked) return null;
  saveProgram(parked.program);
  store(KEY, parked.known);
  store(PARKED + pupil, null);
  return parked.program;
}
