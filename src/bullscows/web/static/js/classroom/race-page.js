/** A pupil's side of a race. @import { Game, Room } from "../lib/types.js" */
import { Board } from "../board/board.js";
import { code } from "../board/pieces.js";
import { request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { actions, button, el, fill, linkButton, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd, onSubmit } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { counted, ordinal, shortTitle } from "../lib/words.js";
import { checkWhoIsHere, leaveThisComputer, returnCode, setKnown } from "./return-code.js";

/** @typedef {import("../lib/types.js").Shapes["PupilsViewJson"]} PupilsView */

const params = { room_id: idInAddress() };
const workshop = `/code?room=${params.room_id}`;
const isForWorkshop = new URLSearchParams(location.search).get("for") === "code";
const joinForm = need("#join", HTMLFormElement);
const board = new Board(need(".board"), {
  // The stream brings the place too, unless it is down.
  scored: ({ id, status }) =>
    id === latest?.game?.id &&
    status !== "playing" &&
    board.attempt(async () => show(await request("GET /internal/rooms/{room_id}/pupil", params))),
});

/** @type {PupilsView | undefined} */
let latest;

/** Rounds count up, and each runs before it ends. @param {Room} room */
const stage = ({ round, racing }) => 2 * round - +racing;

/** @param {PupilsView} view */
function show(view) {
  if (latest && stage(view.room) < stage(latest.room)) return;
  if (view.removed && !latest?.removed) {
    const again = view.room.gives_nicknames ? "join again for a new one" : "choose another";
    const next = view.room.locked
      ? `Ask them to unlock the room, then ${again}.`
      : `Please ${again}.`;
    fill(need("#join .problem"), `Your teacher removed your nickname. ${next} Your work is safe.`);
    joinForm.reset();
  }
  latest = view;
  const { room, nickname, game } = view;
  if (nickname && isForWorkshop) return location.replace(workshop);
  fill(need("#nickname"), nickname);
  need("#me").hidden = !nickname;
  need("#join .field").hidden = room.gives_nicknames;
  fill(
    need("#join h2"),
    room.gives_nicknames ? "You will be given a nickname" : "Choose a nickname",
  );
  need("#lobby").hidden = !!game;
  board.root.hidden = !game;
  joinForm.hidden = !!nickname;
  need("#waiting").hidden = !nickname;
  if (!nickname) return need("[name=nickname]").focus();
  if (!game) return showWaiting(view);
  if (board.session?.game.id === game.id) board.session.accept(game);
  else board.begin(game, `Round ${room.round}: ${shortTitle(room.rules)}`);
  if (game.status !== "playing") showEnding(view, game);
}

/** @param {PupilsView} view */
function showWaiting({ room, nickname, return_code }) {
  const waiting = need("#waiting");
  const shown = JSON.stringify([nickname, room.keeps_work, return_code]);
  if (waiting.dataset.shown === shown) return;
  waiting.dataset.shown = shown;
  fill(
    waiting,
    el("h2", {}, "You are in, ", el("bdi", {}, nickname), "!"),
    el("p", {}, `A race begins here when your teacher starts it. ${room.rules.description}`),
    ...(room.keeps_work ? returnCode(return_code, room.id) : []),
    linkButton("Open the workshop", workshop, room.keeps_work),
    button("Not you? Leave this computer", () => leaveThisComputer(return_code), {
      class: "button",
    }),
  );
}

function showMe() {
  const code = latest?.return_code ?? null;
  openDialog(
    "My class",
    ...returnCode(code, params.room_id),
    actions(
      button("Leave this computer", () => leaveThisComputer(code)),
      linkButton("Open the workshop", workshop, true),
    ),
  );
}

/** @param {PupilsView} view @param {Game} game */
function showEnding({ room, place }, { id, rules, status, rows, secret }) {
  const found = `You found it in ${counted(rows.length, "guess")}!`;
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
    actions(
      secret && rows.length > 0 && linkButton("Review", `/review/${id}`),
      linkButton("Open the workshop", workshop),
    ),
  );
  board.say(secret ? `${headline} The code was ${secret}.` : headline);
}

/** @type {Promise<void> | undefined} */
let greeted;

/** Nothing of a pupil's is shown until it is known that they are the one who is here. @param {PupilsView} view */
async function greetThenShow(view) {
  const isSomebody = view.room.keeps_work && (view.nickname || view.removed);
  greeted ??= isSomebody ? checkWhoIsHere(view.nickname ?? "") : Promise.resolve();
  await greeted;
  show(view);
}

onSubmit(joinForm, async ({ nickname }) => {
  const view = await request("POST /internal/rooms/{room_id}/pupil", params, { nickname });
  setKnown(true);
  show(view);
});
need("#me").addEventListener("click", showMe);
follow("GET /internal/rooms/{room_id}/pupil", params, greetThenShow, deadEnd);
