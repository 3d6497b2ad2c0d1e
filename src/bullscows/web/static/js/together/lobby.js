/** Before a duel: hiding a code, and inviting a friend. @import { Duel } from "../lib/types.js" */

import { el, fill, need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { invitationCard } from "../lib/invitation.js";
import { sentences, t, tc } from "../lib/messages.js";
import { scoreOfRun } from "./score.js";
import { showSecretPad } from "./secret-pad.js";

const form = need("#hide", HTMLFormElement);
const field = need("[name=secret]");

/** @type {Record<string, string>} */
const COMPUTERS = {
  easy: t("You are playing the beginner computer."),
  medium: t("You are playing the skilled computer."),
  hard: t("You are playing the expert computer."),
};

/** The seat whose secret this visitor may set now, or -1. */
let hiding = -1;

/** @param {(body: {seat: number, secret: string | null}) => Promise<void>} send */
export function onSecret(send) {
  onSubmit(form, ({ secret, random }) => {
    form.reset();
    return send({ seat: hiding, secret: random ? null : secret });
  });
}

/** @param {Duel} duel */
export async function showLobby(duel) {
  const { seats, opponent, rules, is_rematch } = duel;
  const seated = seats.some((seat) => seat.mine);
  need("#cancel").hidden = !seated;
  hiding = seats.findIndex((seat) => !seat.ready && (seated ? seat.mine : !seat.taken));
  const seat = seats[hiding];
  form.hidden = !seat;
  need("#waiting").hidden = !!seat;
  if (!seat) return showWaiting(seats.some((each) => !each.taken));
  const own = seated ? t("Hide your code") : t("You are invited to a duel");
  fill(
    need("#hider"),
    opponent === "here" ? t("Player {number}, hide your code", { number: seat.number }) : own,
  );
  fill(
    need("#rule"),
    sentences(!seated && t("Hide a code for your friend to crack."), rules.description),
  );
  need("#rival").hidden = !(COMPUTERS[opponent] || is_rematch);
  if (is_rematch) fill(need("#rival"), scoreOfRun(duel));
  else if (COMPUTERS[opponent]) {
    const change = el("a", { href: "/together?computer" }, tc("choose another opponent", "Change"));
    fill(need("#rival"), COMPUTERS[opponent], " ", change);
  }
  showSecretPad(form, rules);
  field.focus();
}

/** @param {boolean} seatIsFree */
async function showWaiting(seatIsFree) {
  fill(
    need("#waiting"),
    el("h2", {}, seatIsFree ? t("Invite your friend") : t("Waiting for your friend")),
    el("p", {}, t("The duel begins as soon as they have hidden their code.")),
    seatIsFree && (await invitationCard(location.pathname)),
  );
}
