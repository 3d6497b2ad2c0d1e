/** @import { Duel } from "../lib/types.js" @import { GameSession } from "../board/session.js" */
import { Board } from "../board/board.js";
import { code } from "../board/pieces.js";
import { Rows } from "../board/rows.js";
import { reason, request, slowRequest } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { confirmed } from "../lib/dialog.js";
import { actions, button, el, linkButton, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { sentences, t, tc, tparts } from "../lib/messages.js";
import { scoreWords } from "../lib/words.js";
import { onSecret, showLobby } from "./lobby.js";
import { scoreOfRun } from "./score.js";
import {
  helpWords,
  hidWords,
  lastTurnWords,
  resignedWords,
  reviewWords,
  turnWords,
  winWords,
} from "./seat-words.js";

const params = { duel_id: idInAddress() };
const rival = new Rows();
const runningScore = el("span", { class: "running-score" });
/** @type {Board} */
const board = new Board(need(".board"), {
  changed: showSides,
  // The stream brings the turn too, unless it is down.
  scored: ({ id, rows }) =>
    duel.seats.some(({ game }) => game?.id === id && game.rows.length < rows.length) &&
    move(request("GET /internal/duels/{duel_id}", params)),
  whyWait() {
    const rows = duel.seats[mySeat()].game?.rows ?? [];
    const isMyTurn = duel.turn === mySeat() && board.session?.turn === rows.length + 1;
    return isMyTurn || duel.opponent === "here"
      ? ""
      : t("It is not your turn yet. Your row will keep.");
  },
});
board.tables.append(rival.element);

/** @type {Duel} */
let duel;
let isCancelling = false;

/** What this tab knows of each of the player's own seats. @type {(GameSession | undefined)[]} */
let sessions = [];

/** The seat that the pad plays for. On a shared device, whoever is to guess after the waiting rows. */
function mySeat() {
  if (duel.opponent !== "here") return duel.seats.findIndex((seat) => seat.mine);
  if (duel.over) return 0;
  const [first, second] = [duel.first, 1 - duel.first];
  return Number(sessions[first]?.turn) > Number(sessions[second]?.turn) ? second : first;
}

const computerToPlay = () =>
  duel.turn !== null && !duel.seats[duel.turn].mine && duel.opponent !== "link";

/** How far a duel has got, so that a late answer never replaces a newer one. @param {Duel} view */
function progress({ seats, over }) {
  const steps = seats.map(({ ready, game }) => +ready + (game?.rows.length ?? 0));
  return steps[0] + steps[1] + +over;
}

/** @param {Duel} view */
function show(view) {
  const hasNews = view.over && view.rematch?.outcome !== duel?.rematch?.outcome;
  if (duel && progress(view) <= progress(duel) && !hasNews) return;
  duel = view;
  const begun = duel.seats.every((seat) => seat.game) && duel.seats.some((seat) => seat.mine);
  need("#lobby").hidden = begun;
  board.root.hidden = !begun;
  need("#resign").hidden = !begun || duel.over;
  if (!begun) return showLobby(duel);
  sessions = duel.seats.map(({ mine, game }) =>
    mine && game ? board.sessions.of(game) : undefined,
  );
  showSides();
  // A row that was typed ahead may have been waiting for this turn.
  for (const session of sessions) if (session?.hasUnsent) session.sync();
  if (duel.turn === null) showEnding();
  else announceTurn(duel.turn);
  if (computerToPlay()) setTimeout(letComputerPlay, 600);
}

function showSides() {
  const seat = mySeat();
  const [mine, other] = [sessions[seat], sessions[1 - seat]];
  const theirs = other?.game ?? duel.seats[1 - seat].game;
  if (!(mine && theirs)) return;
  if (board.session !== mine) return board.begin(mine.confirmed, duel.heading);
  runningScore.textContent = duel.over ? "" : ` ${scoreOfRun(duel)}`;
  board.aim.append(runningScore);
  rival.show(theirs, other?.waiting);
  board.tables.classList.toggle("long", duel.rules.length > 5);
  board.tables.classList.toggle("swapped", seat === 1);
  const toPlay = other && !duel.over ? seat : duel.turn;
  [board.rows, rival].forEach((rows, side) => {
    const at = side ? 1 - seat : seat;
    const sought = duel.seats[1 - at].secret;
    const target = el(
      "span",
      { class: "target" },
      ...tparts("seeks {code}", { code: code(duel.rules, sought ?? "") }),
    );
    rows.name(duel.seats[at].label, !!sought && !duel.over && target);
    rows.element.classList.toggle("to-play", toPlay === at);
  });
}

/** @param {number} turn */
function announceTurn(turn) {
  const [next, last] = [duel.seats[turn], duel.seats[1 - turn]];
  const scores = [next, last].map((seat) => {
    const row = seat.game?.rows.at(-1);
    return row && t("{name}: {score}.", { name: seat.label, score: scoreWords(row) });
  });
  const whose = last.game?.status === "won" ? lastTurnWords(next) : turnWords(next);
  board.say([sentences(...scores), " ", el("strong", {}, whose)]);
}

async function showEnding() {
  const [winner, resigned] = [duel.winner, duel.resigned].map((seat) =>
    seat === null ? null : duel.seats[seat],
  );
  const headline = winner ? winWords(winner) : t("It is a draw");
  const rematch = () =>
    move(request("POST /internal/duels/{duel_id}/rematch", params), ({ id }) =>
      location.assign(`/duel/${id}`),
    );
  const hidden = duel.seats.map((seat) =>
    el("p", { class: "reveal" }, ...hidWords(seat, code(duel.rules, seat.secret ?? ""))),
  );
  const reviews = duel.seats.map(
    (seat) => !!seat.game?.rows.length && linkButton(reviewWords(seat), `/review/${seat.game.id}`),
  );
  const more = actions(...reviews);
  const news = sentences(
    ...duel.seats.map((seat) => seat.had_help && helpWords(seat)),
    scoreOfRun(duel),
    duel.rematch && t("Rematch: {outcome}.", { outcome: duel.rematch.outcome }),
  );
  const onward = !duel.rematch
    ? t("Rematch")
    : duel.rematch.over
      ? t("See the rematch")
      : t("Join the rematch");
  board.showEnding(
    el("h2", {}, sentences(resigned && resignedWords(resigned), headline)),
    ...hidden,
    news && el("p", { class: "running-score" }, news),
    button(onward, rematch, { class: "button primary" }),
    more,
  );
  board.say(sentences(headline, news));
  const mine = duel.seats.find((seat) => seat.who === "you")?.game;
  if (!mine) return;
  const { share } = await request("GET /internal/games/{game_id}/ending", { game_id: mine.id });
  more.append(copyButton(t("Share"), share));
}

const letComputerPlay = () => move(slowRequest("POST /internal/duels/{duel_id}/computer", params));

/** @param {Promise<Duel>} coming @param {(duel: Duel) => unknown} then */
function move(coming, then = show) {
  coming.then(then, (error) => {
    board.refuse(reason(error));
    // The computer must get its move, or the duel could never go on.
    if (computerToPlay()) {
      setTimeout(letComputerPlay, 3000);
    }
  });
}

onSecret(async (body) =>
  show(await request("POST /internal/duels/{duel_id}/secret", params, body)),
);

need("#resign").addEventListener("click", async () => {
  const seat = mySeat();
  const who =
    duel.opponent === "here" ? t("Player {number}: resign?", { number: seat + 1 }) : t("Resign?");
  if (
    await confirmed(
      who,
      t("Your opponent wins, and both codes are shown."),
      t("Resign"),
      t("Keep playing"),
    )
  ) {
    move(request("POST /internal/duels/{duel_id}/resignation", params, { seat }));
  }
});

need("#cancel").addEventListener("click", async () => {
  const detail = t("Its link will stop working, and nobody wins or loses.");
  const isShared = duel.opponent === "link";
  if (
    isShared &&
    !(await confirmed(
      t("Cancel this duel?"),
      detail,
      tc("a duel", "Cancel it"),
      tc("a duel or a challenge", "Keep it"),
    ))
  )
    return;
  isCancelling = true;
  try {
    await request("DELETE /internal/duels/{duel_id}", params);
    location.replace("/together");
  } catch (error) {
    isCancelling = false;
    board.refuse(reason(error));
  }
});

follow("GET /internal/duels/{duel_id}", params, show, (why) => isCancelling || deadEnd(why));
