import { request } from "./api.js";
import { copyButton } from "./copy.js";
import { el } from "./dom.js";
import { COMMAND } from "./edition.js";
import { t, tparts } from "./messages.js";

/** @param {string} path */
export const invitation = (path) => request("GET /internal/invitation", { path });

/** @param {string} source */
export const qrCode = (source) =>
  el("img", { class: "qr", src: source, alt: t("QR code of the link") });

const howToShare = () =>
  el(
    "p",
    { class: "advice" },
    ...tparts(
      "Only this computer can open the link. To let other devices in, stop Bullscows, start it with {command} and reload this page.",
      {
        command: el("code", {}, `${COMMAND} serve `, el("span", { class: "flag" }, "--share")),
      },
    ),
  );

/** A link to copy or scan. @param {string} path */
export async function invitationCard(path) {
  const { url, qr } = await invitation(path);
  return el(
    "div",
    { class: "invitation" },
    qr && qrCode(qr),
    el("p", { class: "link" }, url),
    copyButton(t("Copy the link"), url),
    !qr && howToShare(),
  );
}
