/** A one-time link, as each of its two devices sees it. */
/** @import { Child } from "../lib/dom.js" @import { Answer } from "../lib/types.js" */
import { pause, Refusal, reason, request, slowRequest } from "../lib/api.js";
import { actions, button, el, fill, linkButton, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { invitationCard } from "../lib/invitation.js";
import { t, tparts } from "../lib/messages.js";
import { clockTime } from "../lib/words.js";
import { aboutMerge } from "./news.js";

/** @typedef {Answer<"GET /internal/links/{link_id}">} Link */

const params = { link_id: idInAddress() };
const problem = need("#link .problem");
let shown = "";
let isOver = false;
// An answer that set out before a button was pressed must not undo what that did.
let presses = 0;

/** @param {Child[]} words */
const paragraph = (...words) => el("p", {}, ...words);
const look = () => request("GET /internal/links/{link_id}", params);
const startAgain = () => linkButton(t("Make a new link"), "/move#devices", true);

/** @param {string} label @param {() => Promise<Link>} send */
function choice(label, send, primary = false) {
  const made = button(label, press, { class: primary ? "button primary" : "button" });
  async function press() {
    if (made.ariaDisabled) return;
    made.ariaDisabled = "true";
    fill(problem);
    try {
      const link = await send();
      presses++;
      await show(link);
    } catch (error) {
      fill(problem, reason(error));
    }
    made.ariaDisabled = null;
  }
  return made;
}

/** @param {string} label */
const cancel = (label) => choice(label, () => request("DELETE /internal/links/{link_id}", params));

/** A heading, and what goes under it. @param {Link} link @returns {Promise<[string, ...Child[]]>} */
async function step({ stage, is_party, other, number, has_confirmed, merged }) {
  const name = el("strong", {}, other);
  if (stage === "offered" && is_party) {
    return [
      t("Use on another device"),
      paragraph(t("Open this link on your other device, and keep this page open. It works once.")),
      await invitationCard(location.pathname),
      cancel(t("Cancel")),
    ];
  }
  if (stage === "offered") {
    const take = () => request("POST /internal/links/{link_id}/device", params);
    return [
      t("Link this device?"),
      paragraph(
        ...tparts(
          "This link is from {name}. The two will be one player, and each will see and play the other's solo games.",
          { name },
        ),
      ),
      el(
        "p",
        { class: "advice" },
        t("Go on only if you made this link yourself, on a device of your own."),
      ),
      actions(linkButton(t("No, just play"), "/"), choice(t("Go on"), take, true)),
    ];
  }
  if (stage === "taken") {
    const confirm = () => slowRequest("POST /internal/links/{link_id}/confirmation", params);
    const digits = el("p", { class: "link-number" }, number);
    if (has_confirmed) {
      const words = paragraph(
        ...tparts("Press “Link them” on {name} too. Nothing changes until you do.", { name }),
      );
      return [t("Now the other device"), digits, words, cancel(t("Cancel"))];
    }
    return [
      t("Is it the same number?"),
      digits,
      paragraph(
        ...tparts(
          "Your other device, {name}, should be showing it now. If you cannot see it there, do not link them.",
          { name },
        ),
      ),
      actions(cancel(t("Do not link")), choice(t("Link them"), confirm, true)),
    ];
  }
  if (stage === "linking") return [t("Linking…"), paragraph(t("Bringing your games together."))];
  if (stage === "cancelled")
    return [
      t("Not linked"),
      paragraph(t("The link was cancelled, and nothing has changed.")),
      startAgain(),
    ];
  return [
    t("Linked"),
    paragraph(
      ...tparts("You are now the same player here and on {name}, with the games of both.", {
        name,
      }),
    ),
    ...(merged ? aboutMerge(merged) : []),
    actions(linkButton(t("Your devices"), "/move#devices"), linkButton(t("Play"), "/", true)),
  ];
}

/** @param {string} heading @param {Child[]} content */
function draw(heading, ...content) {
  need("#link").hidden = false;
  fill(need("#link h1"), heading);
  fill(need(".link-step"), ...content);
  if (isOver) fill(problem);
  need("#link h1").focus();
}

/** @param {Link} link */
async function show(link) {
  const { stage, is_party, has_confirmed, seconds_left } = link;
  const isOpen = stage === "offered" || stage === "taken";
  isOver = stage === "linked" || stage === "cancelled";
  fill(
    need("#time-left"),
    isOpen && t("This link runs out in {time}.", { time: clockTime(seconds_left) }),
  );
  const state = String([stage, is_party, has_confirmed]);
  if (state === shown) return;
  shown = state;
  const drawn = await step(link);
  if (state === shown) draw(...drawn);
}

while (!isOver) {
  try {
    const before = presses;
    const link = await look();
    if (before === presses) await show(link);
  } catch (error) {
    const message = reason(error);
    if (error instanceof Refusal && !error.isRetryable) {
      isOver = true;
      fill(need("#time-left"));
      draw(t("This link no longer works"), paragraph(message), startAgain());
    }
  }
  await pause(1000);
}
