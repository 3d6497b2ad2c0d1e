/** Tells a pupil who is on another page that a round has started. */

import { el, linkButton, need } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { t } from "../lib/messages.js";
import { redraw } from "./redraw.js";

/** Returns a way to show the call for a round, or none for 0. @param {string} room_id */
export function raceCall(room_id) {
  const call = el("div", { class: "race-call", role: "alert" });
  need("main").prepend(call);
  return (/** @type {number} */ round) => {
    const words = el("p", {}, t("Round {round} has started, and the clock is running.", { round }));
    const link = linkButton(t("Go to the race"), `/race/${room_id}`, true);
    redraw(call, round, () => (round ? [words, link] : []));
  };
}

/** @param {string} room_id */
export function listenForRounds(room_id) {
  const show = raceCall(room_id);
  follow(
    "GET /internal/rooms/{room_id}/pupil",
    { room_id },
    ({ room, game }) => show(game?.status === "playing" ? room.round : 0),
    () => show(0),
  );
}
