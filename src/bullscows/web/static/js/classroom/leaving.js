/** A pupil's own dialog, with their return code, and leaving a shared computer.
 * @import { Child } from "../lib/dom.js" @import { Pupil } from "../lib/types.js" */

import { Refusal, reason, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { actions, button, el, fill, linkButton } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Sync } from "./sync.js";
import { cover, paramsOf, setHere } from "./who.js";

/** Set at joining, until the pupil says that they have written their code down. */
export const CODE_IS_DUE = "return code due";

/** @param {Pupil} pupil @param {string | null} code @param {Child[]} more */
export function showPupil(pupil, code, ...more) {
  const dialog = openDialog(
    pupil.name,
    ...returnCode(pupil, code),
    ...more,
    actions(
      button(t("Leave this computer"), () => leave(pupil, "/join")),
      button(t("Carry on"), () => dialog.close(), { class: "button primary", autofocus: true }),
    ),
  );
}

/** The code, or the offer of a new one if this browser cannot show it.
 * @param {Pupil} pupil @param {string | null} code @returns {HTMLElement[]} */
function returnCode(pupil, code) {
  const use = t(
    "This is your return code. It signs you in on any computer, so keep it to yourself.",
  );
  if (code) return [el("p", { class: "private-code" }, code), el("p", {}, use)];
  const problem = el("p", { class: "problem", role: "alert" });
  const renew = () =>
    request("POST /internal/rooms/{room_id}/pupils/{number}/return-code", paramsOf(pupil)).then(
      (made) => fill(offer, ...returnCode(pupil, made)),
      (error) => fill(problem, reason(error)),
    );
  const hidden = t(
    "The return code that you wrote down still works, but it cannot be shown here. If you have lost it, make a new one.",
  );
  /** @type {HTMLElement} */
  const offer = el(
    "div",
    { class: "code-and-advice", role: "status" },
    el("p", {}, hidden),
    button(t("Make a new return code"), renew),
    problem,
  );
  return [offer];
}

/** Their work is hidden at once, and goes to their class before they are signed out. Whatever the
 * class will not take waits here, unseen, for them. @param {Pupil} pupil @param {string} next */
export async function leave(pupil, next) {
  setHere(null);
  cover(t("Signing out…"), el("p", {}, t("Keep this page open until it has finished.")));
  const sync = new Sync(pupil);
  await sync.now();
  try {
    await request("POST /internal/rooms/{room_id}/pupils/{number}/leave", paramsOf(pupil));
    if (!sync.work.hasUnsent) sync.work.forget();
  } catch (error) {
    const why = el("p", { class: "problem" }, reason(error));
    const again = button(t("Try again"), () => leave(pupil, next));
    if (error instanceof Refusal && error.code !== "no_room")
      return cover(t("You are not signed out yet"), why, again);
  }
  location.replace(next);
}

/** @param {string} why @param {boolean} hasUnsent */
export function showShutOut(why, hasUnsent) {
  cover(
    t("You are not signed in"),
    el("p", { role: "alert" }, why),
    hasUnsent && el("p", {}, t("Your last changes are kept safe on this computer, for you alone.")),
    actions(
      linkButton(t("Work without a class"), "/code"),
      linkButton(t("Sign in"), "/join", true),
    ),
  );
}
