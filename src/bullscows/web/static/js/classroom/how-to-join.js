/** How to join, for the projector. @import { Room } from "../lib/types.js" */

import { el, need } from "../lib/dom.js";
import { COMMAND } from "../lib/edition.js";
import { invitation, qrCode } from "../lib/invitation.js";
import { t, tparts } from "../lib/messages.js";
import { redraw } from "./redraw.js";

/** @type {ReturnType<typeof invitation> | undefined} */
let link;

export const howToShare = () =>
  el(
    "p",
    { class: "advice" },
    ...tparts(
      "Only this computer can open the link. To let your class in, stop Bullscows, start it with {command} and reload this page.",
      { command: el("code", {}, `${COMMAND} class`) },
    ),
  );

/** @param {Room} room */
export async function showHowToJoin({ id, join_code, locked, has_register, name }) {
  link ??= invitation(`/join/${id}`);
  const { url, qr } = await link;
  const { protocol, host, origin } = new URL(url);
  const site = protocol === "http:" ? host : origin;
  const address = el("strong", { class: "address" }, site, el("wbr"), "/join");
  const takesNobodyNew = has_register || locked;
  const code = has_register ? t("Type the code on your card") : t("Type your return code");
  redraw(need("#how-to-join"), [takesNobodyNew, code, !name], () => [
    qr && qrCode(qr),
    el("p", {}, ...tparts("Go to {address}", { address })),
    takesNobodyNew
      ? el("p", {}, el("strong", {}, code))
      : el(
          "p",
          {},
          ...tparts("Type {code}", { code: el("strong", { class: "join-code" }, join_code) }),
        ),
    locked && !has_register && el("p", { class: "fine" }, t("The room is locked to anybody new.")),
    !takesNobodyNew &&
      name &&
      el("p", { class: "fine" }, t("Been here before? Type your return code instead.")),
    !qr && howToShare(),
  ]);
}
