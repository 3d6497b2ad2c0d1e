/** How to join, for the projector. @import { Room } from "../lib/types.js" */
import { el, fill, need } from "../lib/dom.js";
import { howToShare, invitation, qrCode } from "../lib/invitation.js";

/** @type {boolean | undefined} */
let drawnLocked;

/** @param {Room} room */
export async function showHowToJoin({ id, join_code, locked, keeps_work }) {
  if (locked === drawnLocked) return;
  drawnLocked = locked;
  const { url, qr } = await invitation(`/race/${id}`);
  const { protocol, host, origin } = new URL(url);
  const address = el(
    "strong",
    { class: "address" },
    protocol === "http:" ? host : origin,
    el("wbr"),
    "/join",
  );
  const parts = drawnLocked
    ? [
        el("p", {}, el("strong", {}, "The room is locked")),
        el("p", {}, "Return codes work at", address),
      ]
    : [
        qr && qrCode(qr),
        el("p", {}, qr ? "Scan, or go to" : "Go to", address),
        el("p", {}, "and type", el("strong", { class: "join-code" }, join_code)),
        keeps_work &&
          el("p", { class: "fine" }, "Been here before? Type your return code instead."),
        !qr && howToShare(),
      ];
  fill(need("#how-to-join"), ...parts);
}
