/** The key that lets another browser run a room. */

import { reason, request } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { actions, button, el, fill } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";

/** @param {{room_id: string}} params */
export async function showKey(params) {
  const warning = t(
    "Anyone who has it can read the work and change the marks. Turn the projector off first.",
  );
  if (!(await confirmed(t("Show the teacher's key?"), warning, t("Show it"), t("Not now")))) return;
  const key = await request("POST /internal/rooms/{room_id}/key", params);
  const shown = el("div", { class: "code-and-advice", role: "status" }, ...keyInWords(key));
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {() => Promise<unknown>} action */
  const attempt = (action) => () => action().catch((error) => fill(problem, reason(error)));
  const replace = async () => {
    const detail = t(
      "The old key stops working, and every other browser that runs this room must type the new one.",
    );
    if (!(await confirmed(t("Make a new key?"), detail, tc("a new key", "Make one"), t("Cancel"))))
      return;
    fill(shown, ...keyInWords(await request("PUT /internal/rooms/{room_id}/key", params)));
  };
  const leave = async () => {
    await request("DELETE /internal/rooms/{room_id}/teacher", params);
    location.replace("/class");
  };
  const shared = t("On a shared computer, leave when you have finished. The key brings you back.");
  openDialog(
    t("Teacher's key"),
    shown,
    el("p", { class: "fine" }, shared),
    actions(
      button(t("Make a new key"), attempt(replace)),
      button(t("Leave this computer"), attempt(leave)),
    ),
    problem,
  );
}

/** @param {string | null} key */
function keyInWords(key) {
  const hidden = t(
    "The key that you wrote down still works, but it cannot be shown here. If you have lost it, make a new one.",
  );
  const advice = t(
    "Write it down. Type it at /join to run this room from your phone or another computer.",
  );
  return key
    ? [el("p", { class: "private-code" }, key), el("p", {}, advice)]
    : [el("p", {}, hidden)];
}
