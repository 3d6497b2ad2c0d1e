/**
 * Who is at this computer. The server knows who signed in here, but they may have walked away. So
 * nothing of theirs is shown in a tab until somebody has signed in on it or said "that is me".
 *
 * @import { Child } from "../lib/dom.js" @import { Pupil } from "../lib/types.js"
 */

import { request } from "../lib/api.js";
import { actions, button, el, need } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { store, stored } from "../lib/storage.js";
import { NOBODY } from "../workshop/work.js";

/** Every tab hears when this changes. */
const SIGNED_IN = "pupil signed in";
const AT_THIS_TAB = "pupil at this tab";
/** After so long with no key or tap, it may be the next lesson. */
const IDLE_MILLISECONDS = 20 * 60_000;

/** @type {{owner: string, at: number}} */
let atThisTab = { owner: NOBODY, at: 0 };

/** @param {Pupil} pupil */
export const ownerOf = ({ room, number }) => `${room}/${number}`;

/** For a route. @param {Pupil} pupil */
export const paramsOf = ({ room, number }) => ({ room_id: room, number });

function read() {
  try {
    atThisTab = JSON.parse(sessionStorage.getItem(AT_THIS_TAB) ?? "null") ?? atThisTab;
  } catch {
    // With storage forbidden, they are asked on each page.
  }
  return atThisTab;
}

/** @param {string} owner */
function write(owner) {
  atThisTab = { owner, at: Date.now() };
  try {
    sessionStorage.setItem(AT_THIS_TAB, JSON.stringify(atThisTab));
  } catch {
    // As above.
  }
}

/** The milliseconds since the pupil's last key or tap. */
export const idleFor = () => Math.abs(Date.now() - read().at);

/** @param {Pupil} pupil */
const isHere = (pupil) =>
  !hasGone(ownerOf(pupil)) && read().owner === ownerOf(pupil) && idleFor() < IDLE_MILLISECONDS;

/** Whether they have left, or somebody else has signed in, in any tab. @param {string} owner */
export const hasGone = (owner) => (stored(SIGNED_IN) ?? owner) !== owner;

/** They have signed in or said that it is them; or, with null, left. @param {Pupil | null} pupil */
export function setHere(pupil) {
  write(pupil ? ownerOf(pupil) : NOBODY);
  store(SIGNED_IN, read().owner);
}

/** Whoever comes next in this tab is asked. */
export const forgetWhoIsHere = () => write(NOBODY);

/** Show this card, and nothing else of the page. @param {string} heading @param {Child[]} content */
export function cover(heading, ...content) {
  uncover();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const title = el("h1", { tabindex: -1 }, heading);
  need("main").append(el("section", { class: "card notice cover" }, title, ...content));
  document.body.classList.add("covered");
  title.focus();
}

export function uncover() {
  document.querySelector(".cover")?.remove();
  document.body.classList.remove("covered");
}

export const isCovered = () => document.body.classList.contains("covered");

/** Resolves if the answer is yes. There is no default, and no way to close the question.
 * @param {Pupil} pupil @param {() => unknown} somebodyElse @returns {Promise<void>} */
export function askIfItIs(pupil, somebodyElse) {
  return new Promise((resolve) => {
    const yes = () => {
      setHere(pupil);
      uncover();
      resolve();
    };
    cover(
      t("Is this you?"),
      el("p", { class: "pupils-name" }, el("bdi", {}, pupil.name)),
      actions(button(t("No, I am somebody else"), somebodyElse), button(t("Yes, that is me"), yes)),
    );
  });
}

/** Start the page afresh if another tab signs somebody else in, or signs them out.
 * @param {string} owner whose page it is */
export function reloadOnChangeFrom(owner) {
  let last = stored(SIGNED_IN);
  const look = async () => {
    const [before, now] = [last, stored(SIGNED_IN)];
    last = now;
    const isLeavingHere = now === NOBODY && read().owner === NOBODY && isCovered();
    if (now === before || !hasGone(owner) || isLeavingHere) return;
    cover(t("One moment…"));
    await request("GET /internal/pupil"); // With the server away, there would be no page.
    location.reload();
  };
  for (const name of ["storage", "pageshow"]) addEventListener(name, look);
  document.addEventListener("visibilitychange", look);
}

/** Resolves once it is known that the pupil is here, and asks again whenever that is in doubt.
 * @param {Pupil} pupil @param {() => unknown} somebodyElse */
export async function keepChecking(pupil, somebodyElse) {
  const check = async () => {
    if (!isHere(pupil) && !isCovered()) await askIfItIs(pupil, somebodyElse);
  };
  reloadOnChangeFrom(ownerOf(pupil));
  await check();
  for (const name of ["keydown", "pointerdown"])
    addEventListener(name, () => (isHere(pupil) ? write(ownerOf(pupil)) : check()), true);
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
  setInterval(check, 5000);
}
