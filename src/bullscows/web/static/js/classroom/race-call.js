/** Tells a pupil who is on another page that a round has started. */
import { el, fill, linkButton, need } from "../lib/dom.js";
import { follow } from "../lib/live.js";

/** @param {string} room_id */
export function listenForRounds(room_id) {
  const call = el("div", { class: "race-call", role: "alert" });
  need("main").prepend(call);
  let shown = 0;
  follow(
    "GET /internal/rooms/{room_id}/pupil",
    { room_id },
    ({ room, game }) => {
      const round = game?.status === "playing" ? room.round : 0;
      if (round === shown) return;
      shown = round;
      const words = el("p", {}, `Round ${round} has started, and the clock is running.`);
      fill(call, ...(round ? [words, linkButton("Go to the race", `/race/${room_id}`, true)] : []));
    },
    () => call.remove(),
  );
}
