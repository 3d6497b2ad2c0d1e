/** A pupil's return code, and leaving a shared computer. */
import { reason, request } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { actions, button, el, fill } from "../lib/dom.js";
import { forgetEverything } from "../lib/storage.js";
import { hasUnsentWork, PARKED, putAway } from "./class-copy.js";

/** @param {string} code */
const shown = (code) => [
  el("p", { class: "private-code" }, code),
  el(
    "p",
    {},
    "This is your return code. Write it down, and keep it to yourself. Next lesson, type it where you typed the class code, and your work comes back.",
  ),
];

/**
 * The code, or the offer of a new one if this browser cannot show it.
 * @param {string | null} code @param {string} room_id @returns {HTMLElement[]}
 */
export function returnCode(code, room_id) {
  if (code) return shown(code);
  const problem = el("p", { class: "problem", role: "alert" });
  const renew = () =>
    request("POST /internal/rooms/{room_id}/return-code", { room_id }).then(
      (made) => fill(offer, ...returnCode(made, room_id)),
      (error) => fill(problem, reason(error)),
    );
  /** @type {HTMLElement} */
  const offer = el(
    "div",
    { class: "code-and-advice", role: "status" },
    el(
      "p",
      {},
      "The return code that you wrote down still works, but it cannot be shown here. If you have lost it, make a new one.",
    ),
    button("Make a new return code", renew),
    problem,
  );
  return [offer];
}

/** @param {string | null} code */
export async function leaveThisComputer(code) {
  const cost = hasUnsentWork()
    ? "Some of your program is not saved with your class. Download it from the workshop first, or it will be lost."
    : "Your games and your program are cleared from this computer. What is saved with your class stays.";
  const wayBack = code
    ? `To come back you need your return code: ${code}`
    : "To come back you need your return code.";
  const detail = `${cost} ${wayBack}`;
  if (await confirmed("Leave this computer?", detail, "Leave", "Stay")) await leave();
}

async function leave() {
  /** @param {string} why */
  const sayNotYet = (why) =>
    openDialog("You have not left yet", el("p", { class: "problem" }, why));
  const away =
    "Bullscows cannot be reached. This page will leave as soon as it can, so keep it open, and tell your teacher.";
  const slow = setTimeout(() => sayNotYet(away), 3000);
  try {
    await request("POST /internal/leave");
  } catch (error) {
    return sayNotYet(reason(error));
  } finally {
    clearTimeout(slow);
  }
  forgetEverything(PARKED);
  location.replace("/join");
}

/** Whether whoever is at this tab has shown who they are. @param {boolean} isKnown */
export function setKnown(isKnown) {
  try {
    sessionStorage.setItem("pupil is known", isKnown ? "yes" : "");
  } catch {
    // With storage forbidden, they are asked on each page.
  }
}

function isKnown() {
  try {
    return !!sessionStorage.getItem("pupil is known");
  } catch {
    return false;
  }
}

/** The last pupil may have forgotten to leave. Resolves once it is they who are here. @param {string} nickname */
export async function checkWhoIsHere(nickname) {
  if (isKnown()) return;
  const somebodyElse = () => {
    putAway();
    leave();
  };
  const dialog = openDialog(
    "Is this you?",
    el(
      "p",
      {},
      "This computer was last used by ",
      el("strong", {}, el("bdi", {}, nickname || "a pupil")),
      ".",
    ),
    actions(
      button("I am somebody else", somebodyElse),
      button("Yes, that is me", () => dialog.close(), { class: "button primary" }),
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  setKnown(true);
}

// Another tab has left, and this one must not go on showing that pupil's things.
addEventListener("storage", ({ key }) => key === null && location.replace("/join"));
