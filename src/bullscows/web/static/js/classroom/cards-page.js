/** Sign-in cards, to print and cut out. @import { Shapes } from "../lib/types.js" */

import { reason, slowRequest } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, el, fill, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { invitation } from "../lib/invitation.js";
import { t, tc } from "../lib/messages.js";
import { roomName } from "./tabs.js";

const params = { room_id: idInAddress() };

/** @param {number[]} replaced */
async function load(replaced) {
  const { room, cards } = await slowRequest("POST /internal/rooms/{room_id}/cards", params, {
    replaced,
  });
  const { protocol, host, origin } = new URL((await invitation(`/join/${room.id}`)).url);
  const address = `${protocol === "http:" ? host : origin}/join`;
  const how = t("Go to {address} and type this return code. Keep it to yourself.", { address });
  /** @param {Shapes["Card"]} card */
  const drawn = ({ number, name, code }) =>
    el(
      "li",
      { class: !code && "unprinted" },
      el("p", { class: "fine" }, `Bullscows · ${roomName(room)}`),
      el("h2", {}, el("bdi", {}, name)),
      el(
        "p",
        {},
        code ? how : t("Their code works, but it was made elsewhere and cannot be shown."),
      ),
      code && el("p", { class: "private-code" }, code),
      button(tc("a return code", "New code"), () => replace([number]), {
        class: "button small",
        "aria-label": t("New code for {name}", { name }),
      }),
    );
  fill(need(".sign-in-cards"), ...cards.map(drawn));
  const unshown = cards.filter(({ code }) => !code).map(({ number }) => number);
  const all = cards.map(({ number }) => number);
  fill(
    need("#tools"),
    unshown.length < all.length && button(t("Print"), () => print(), { class: "button primary" }),
    unshown.length > 0 && button(t("New codes for the blank cards"), () => replace(unshown)),
    unshown.length < all.length && button(t("New codes for everyone"), () => replace(all)),
  );
}

/** @param {number[]} numbers */
async function replace(numbers) {
  const detail = t(
    "An old code stops working, and whoever used it is signed out until they type the new one. No work is lost.",
  );
  const question =
    numbers.length > 1 ? t("Make new codes?") : tc("return code", "Make a new code?");
  if (await confirmed(question, detail, t("Go ahead"), t("Cancel")))
    await load(numbers).catch((error) => fill(need("#problem"), reason(error)));
}

need("#way-back", HTMLAnchorElement).href = `/register/${params.room_id}`;
load([]).catch((error) => deadEnd(reason(error)));
