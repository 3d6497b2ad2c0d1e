/** A pupil's side of a race. @import { Game, Room } from "../lib/types.js" */

import { Board } from "../board/board.js";
import { code } from "../board/pieces.js";
import { request } from "../lib/api.js";
import { actions, el, fill, linkButton, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { sentences, t, tn, tparts } from "../lib/messages.js";
import { leave, showPupil } from "./leaving.js";
import { redraw } from "./redraw.js";
import { cover, keepChecking } from "./who.js";

/** @typedef {import("../lib/types.js").Shapes["PupilsViewJson"]} PupilsView */

const params = { room_id: idInAddress() };
const joining = `/join/${params.room_id}`;
const board = new Board(need(".board"), {
  // The stream brings the place too, unless it is down.
  scored: ({ id, status }) =>
    id === latest?.game?.id &&
    status !== "playing" &&
    board.attempt(async () => hear(await request("GET /internal/rooms/{room_id}/pupil", params))),
});

/** @type {PupilsView | undefined} */
let latest;

/** Rounds count up, and each runs before it ends. @param {Room} room */
const stage = ({ round, racing }) => 2 * round - +racing;

/** @param {PupilsView} view */
function show(view) {
  if (latest && stage(view.room) < stage(latest.room)) return;
  latest = view;
  const { room, pupil, game } = view;
  fill(need("#nickname"), pupil?.name);
  need("#me").hidden = false;
  need("#lobby").hidden = !!game;
  board.root.hidden = !game;
  if (!game) return showWaiting(view);
  if (board.session?.game.id === game.id) board.session.accept(game);
  else
    board.begin(
      game,
      t("Round {round}: {rules}", { round: room.round, rules: room.rules.short_title }),
    );
  if (game.status !== "playing") showEnding(view, game);
}

/** @param {Room} room */
const toWorkshop = (room) => room.name && linkButton(t("Open the workshop"), "/code");

/** @param {PupilsView} view */
function showWaiting({ room, pupil }) {
  redraw(need("#waiting"), [pupil, room], () => [
    el("h2", {}, ...tparts("You are in, {name}!", { name: el("bdi", {}, pupil?.name) })),
    el(
      "p",
      {},
      sentences(t("A race begins here when your teacher starts it."), room.rules.description),
    ),
    toWorkshop(room),
  ]);
}

/** @param {number} place */
const placeWords = (place) =>
  [t("You came 1st."), t("You came 2nd."), t("You came 3rd.")][place - 1] ??
  t("You finished in place {place}.", { place });

/** @param {PupilsView} view @param {Game} game */
function showEnding({ room, place, with_help }, { id, rules, status, rows, secret }) {
  const found = with_help
    ? tn(
        "You found it in {count} guess, with help!",
        "You found it in {count} guesses, with help!",
        rows.length,
      )
    : tn("You found it in {count} guess!", "You found it in {count} guesses!", rows.length);
  const headline =
    status === "won"
      ? found
      : room.racing
        ? t("Out of guesses. Good try!")
        : t("The round is over");
  const next = room.racing
    ? t("Keep it to yourself: the others are still racing.")
    : t("Stay here for the next round.");
  board.showEnding(
    el("h2", {}, headline),
    !!place && el("p", { class: "record" }, el("strong", {}, placeWords(place))),
    secret &&
      el("p", { class: "reveal" }, ...tparts("The code was {code}", { code: code(rules, secret) })),
    el(
      "p",
      {},
      room.racing && status === "lost" ? t("You will see the code when the round ends.") : next,
    ),
    actions(
      secret && rows.length > 0 && linkButton(t("Review"), `/review/${id}`),
      toWorkshop(room),
    ),
  );
  board.say(sentences(headline, secret && t("The code was {code}.", { code: secret })));
}

/** The pupil whose page this is, once they have said so. @type {{number: number, isHere: Promise<void>} | undefined} */
let greeted;

/** Nothing of a pupil's is shown until it is known that they are the one who is here. @param {PupilsView} view */
async function hear(view) {
  const { pupil } = view;
  if (!pupil || view.removed || pupil.number !== (greeted ?? pupil).number) {
    cover(t("One moment…"));
    return location.replace(joining);
  }
  greeted ??= { number: pupil.number, isHere: keepChecking(pupil, () => leave(pupil, joining)) };
  await greeted.isHere;
  show(view);
}

need("#me").addEventListener("click", () => {
  if (latest?.pupil) showPupil(latest.pupil, latest.return_code, toWorkshop(latest.room));
});
follow("GET /internal/rooms/{room_id}/pupil", params, hear, deadEnd);
