/** A pupil's side of a race. @import { Game, Room } from "../lib/types.js" */
import { Board } from "../board/board.js";
import { code } from "../board/pieces.js";
import { request } from "../lib/api.js";
import { actions, el, fill, linkButton, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { counted, ordinal, shortTitle } from "../lib/words.js";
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
  else board.begin(game, `Round ${room.round}: ${shortTitle(room.rules)}`);
  if (game.status !== "playing") showEnding(view, game);
}

/** @param {Room} room */
const toWorkshop = (room) => room.name && linkButton("Open the workshop", "/code");

/** @param {PupilsView} view */
function showWaiting({ room, pupil }) {
  redraw(need("#waiting"), [pupil, room], () => [
    el("h2", {}, "You are in, ", el("bdi", {}, pupil?.name), "!"),
    el("p", {}, `A race begins here when your teacher starts it. ${room.rules.description}`),
    toWorkshop(room),
  ]);
}

/** @param {PupilsView} view @param {Game} game */
function showEnding({ room, place, with_help }, { id, rules, status, rows, secret }) {
  const guesses = counted(rows.length, "guess");
  const found = with_help
    ? `You found it in ${guesses}, with help!`
    : `You found it in ${guesses}!`;
  const headline =
    status === "won" ? found : room.racing ? "Out of guesses. Good try!" : "The round is over";
  const next = room.racing
    ? "Keep it to yourself: the others are still racing."
    : "Stay here for the next round.";
  board.showEnding(
    el("h2", {}, headline),
    !!place && el("p", { class: "record" }, el("strong", {}, `You came ${ordinal(place)}.`)),
    secret && el("p", { class: "reveal" }, "The code was ", code(rules, secret)),
    el(
      "p",
      {},
      room.racing && status === "lost" ? "You will see the code when the round ends." : next,
    ),
    actions(secret && rows.length > 0 && linkButton("Review", `/review/${id}`), toWorkshop(room)),
  );
  board.say(secret ? `${headline} The code was ${secret}.` : headline);
}

/** The pupil whose page this is, once they have said so. @type {{number: number, isHere: Promise<void>} | undefined} */
let greeted;

/** Nothing of a pupil's is shown until it is known that they are the one who is here. @param {PupilsView} view */
async function hear(view) {
  const { pupil } = view;
  if (!pupil || view.removed || pupil.number !== (greeted ?? pupil).number) {
    cover("One moment…");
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
