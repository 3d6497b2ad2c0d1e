/** The challenges that this player has sent, and how each try went. @import { Shapes, Summary } from "../lib/types.js" */
import { code } from "../board/pieces.js";
import { reason, request } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { actions, button, el, fill, need } from "../lib/dom.js";
import { invitation, invitationCard } from "../lib/invitation.js";
import { t, tc, tn } from "../lib/messages.js";
import { dateWords, entry } from "../lib/summary.js";

let pages = 1;
/** The cards, which are made once so that the focus stays. @type {Map<string, ReturnType<typeof makeCard>>} */
const cards = new Map();

/** @param {string} id */
export async function showLink(id) {
  const words = t(
    "Everyone who opens this link gets one try. You will see how they did on this page.",
  );
  openDialog(t("Your challenge"), el("p", {}, words), await invitationCard(`/challenge/${id}`));
}

/** Draw the list, or bring it up to date. */
export async function showSent() {
  let { challenges: sent, next } = await request("GET /internal/challenges");
  for (let page = 1; next && page < pages; page++) {
    const older = await request("GET /internal/challenges", { before: next });
    sent = sent.concat(older.challenges);
    next = older.next;
  }
  const shown = await Promise.all(
    sent.map(async (challenge) => {
      const made = cards.get(challenge.id) ?? makeCard(challenge);
      cards.set(challenge.id, made);
      const { card, update } = await made;
      update(challenge);
      return card;
    }),
  );
  const list = need("#sent .cards");
  if (shown.some((card, at) => card !== list.children[at])) fill(list, ...shown);
  need("#sent").hidden = !shown.length;
  need("#older").hidden = !next;
}

need("#older").addEventListener("click", () => {
  pages++;
  showSent();
});

/** @param {Shapes["SentJson"]} challenge */
async function makeCard({ id, rules, secret, created_at }) {
  const { url, qr } = await invitation(`/challenge/${id}`);
  const tries = el("div", { class: "tries" });
  const problem = el("p", { class: "problem", role: "alert" });
  const close = async () => {
    const detail = t(
      "Nobody new can try it. Anyone who has begun can finish, and their results stay.",
    );
    if (
      !(await confirmed(
        t("Close this challenge?"),
        detail,
        tc("a challenge", "Close it"),
        tc("a duel or a challenge", "Keep it"),
      ))
    )
      return;
    await request("DELETE /internal/challenges/{challenge_id}", { challenge_id: id })
      .then(showSent)
      .catch((error) => fill(problem, reason(error)));
  };
  const whileOpen = el(
    "div",
    { class: "tries" },
    el("p", { class: "link" }, url),
    actions(
      copyButton(t("Copy the link"), url),
      qr && button(t("QR code"), () => showLink(id)),
      button(t("Close the challenge"), close),
    ),
    problem,
  );
  const card = el(
    "article",
    { class: "card sent", id: `challenge-${id}`, tabindex: -1 },
    el("h3", {}, rules.title, " ", el("span", { class: "fine" }, dateWords(created_at))),
    tries,
    whileOpen,
    el("details", {}, el("summary", {}, t("Your code")), code(rules, secret)),
  );
  let drawn = "";
  /** @param {Shapes["SentJson"]} now */
  const update = (now) => {
    if (drawn === JSON.stringify(now)) return;
    drawn = JSON.stringify(now);
    if (now.closed)
      fill(whileOpen, el("p", { class: "fine" }, t("Closed. Nobody new can try it.")));
    const others = now.tries.length
      ? tn(
          "{count} earlier player tried it too.",
          "{count} earlier players tried it too.",
          now.others,
        )
      : tn("{count} earlier player tried it.", "{count} earlier players tried it.", now.others);
    fill(
      tries,
      now.tries.length > 0 && el("ol", { class: "games" }, ...now.tries.map(tryEntry)),
      now.others > 0 && el("p", {}, others),
      !now.tries.length && !now.others && el("p", {}, t("Nobody has tried it yet.")),
    );
  };
  return { card, update };
}

/** @param {Summary} summary */
const tryEntry = ({ guesser, outcome, review }) =>
  entry(el("bdi", {}, guesser), outcome, review && `/review/${review}`, t("Review"));
