/** How to join, for the projector. @import { Room } from "../lib/types.js" */
import { el, need } from "../lib/dom.js";
import { howToShare, invitation, qrCode } from "../lib/invitation.js";
import { redraw } from "./redraw.js";

/** @type {ReturnType<typeof invitation> | undefined} */
let link;

/** @param {Room} room */
export async function showHowToJoin({ id, join_code, locked, has_register, name }) {
  link ??= invitation(`/join/${id}`);
  const { url, qr } = await link;
  const { protocol, host, origin } = new URL(url);
  const site = protocol === "http:" ? host : origin;
  const address = el("strong", { class: "address" }, site, el("wbr"), "/join");
  const takesNobodyNew = has_register || locked;
  const code = has_register ? "Type the code on your card" : "Type your return code";
  redraw(need("#how-to-join"), [takesNobodyNew, code, !name], () => [
    qr && qrCode(qr),
    el("p", {}, "Go to", address),
    takesNobodyNew
      ? el("p", {}, el("strong", {}, code))
      : el("p", {}, "Type", el("strong", { class: "join-code" }, join_code)),
    locked && !has_register && el("p", { class: "fine" }, "The room is locked to anybody new."),
    !takesNobodyNew &&
      name &&
      el("p", { class: "fine" }, "Been here before? Type your return code instead."),
    !qr && howToShare(),
  ]);
}
