/** The teacher's side of a race, for the projector. @import { Room, Shapes } from "../lib/types.js" @import { Tile } from "./tiles.js" */

import { code } from "../board/pieces.js";
import { addressOf, reason, request } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { el, fill, fromTemplate, need, spoken } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { choiceOf, chosenRules, deadEnd, onSubmit, setFields } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { listed, t, tc, tn, tparts } from "../lib/messages.js";
import { clockTime } from "../lib/words.js";
import { showHowToJoin } from "./how-to-join.js";
import { Tiles } from "./tiles.js";

/** For this long after a round, a second press cannot start the next and hide the ranking. */
const PAUSE_MILLISECONDS = 2000;

const params = { room_id: idInAddress() };
const tiles = new Tiles(need("#pupils"));
const chooser = need("#shown", HTMLSelectElement);
const go = need("#go", HTMLButtonElement);

/** @type {Shapes["ProjectorJson"] | undefined} */
let latest;

/** @param {Room} room @param {Shapes["Standing"]} pupil @returns {Tile} */
function roundTile({ racing, rules }, { nickname, status, guesses, seconds, place, with_help }) {
  const tried = tn("{count} guess", "{count} guesses", guesses);
  const timed = seconds === null ? tried : listed([tried, clockTime(seconds)], ",");
  const pips = Array.from({ length: rules.guesses }, (_, at) =>
    el("i", { class: at < guesses && "used" }),
  );
  const under = {
    won: with_help
      ? tc("a number of guesses, on a small tile", "{guesses}, with help", { guesses })
      : timed,
    lost: tc("the code, on a small tile", "Not found"),
    playing: el("span", { class: "pips" }, spoken(tried), ...pips),
  };
  const badge = place ? (racing ? "✓" : String(place)) : "";
  return { nickname, look: status ?? "", badge, under: status && under[status] };
}

/** @param {Shapes["FinalStanding"]} pupil @returns {Tile} */
function finalTile({ nickname, found = 0, guesses = 0, place, with_help }) {
  const words = with_help
    ? tc("codes found, on a small tile", "{found} found, with help", { found })
    : tc("codes found and guesses used, on a small tile", "{found} found in {guesses}", {
        found,
        guesses,
      });
  const under = place ? words : tc("no code, on a small tile", "None found");
  return { nickname, look: place ? "won" : "lost", badge: String(place ?? ""), under };
}

/** @param {string} heading @param {string} words */
function announce(heading, words) {
  fill(need("#heading"), heading);
  if (need("#progress").textContent !== words) fill(need("#progress"), words);
}

/** @param {Room} room @param {number} round @param {Shapes["Standing"][]} pupils */
function showRound(room, round, pupils) {
  const found = pupils.filter((pupil) => pupil.status === "won").length;
  const racers = pupils.filter((pupil) => pupil.status).length;
  const allDone =
    room.racing && pupils.length > 0 && pupils.every(({ status }) => status !== "playing");
  if (round) {
    const words = allDone
      ? t("{found} of {racers} found the code. All finished!", { found, racers })
      : t("{found} of {racers} found the code", { found, racers });
    announce(
      room.racing ? t("Round {round}", { round }) : t("Round {round}: results", { round }),
      words,
    );
  } else {
    const words = pupils.length
      ? tn("{count} player ready", "{count} players ready", pupils.length)
      : t("Waiting for players");
    announce(t("Race: {rules}", { rules: room.rules.title }), words);
  }
  // While they race, nobody's tile moves.
  const ordered = room.racing ? [...pupils].sort((a, b) => a.number - b.number) : pupils;
  tiles.show(
    ordered.map((pupil) => roundTile(room, pupil)),
    round > 0,
  );
}

/** Only the code is seen. @param {Room} room @param {string} secret */
const revealed = ({ rules }, secret) =>
  tparts("The code was {code}", { code: code(rules, secret) }).map((part) =>
    typeof part === "string" ? part && spoken(part) : part,
  );

/** The latest round, or the ranking that has been chosen. */
async function draw() {
  if (!latest) return;
  const { room, pupils } = latest;
  const chosen = chooser.value;
  const isLatest = chooser.hidden || chosen === String(room.round);
  const secret = isLatest && room.secret;
  fill(need("#reveal"), ...(secret ? revealed(room, secret) : []));
  if (isLatest) return showRound(room, room.round, pupils);
  const { rounds, final } = await request("GET /internal/rooms/{room_id}/rankings", params);
  if (chooser.hidden || chooser.value !== chosen) return;
  if (chosen !== "final") return showRound(room, Number(chosen), rounds[Number(chosen) - 1]);
  announce(
    t("Final ranking"),
    tn(
      "Codes found in {count} round, and the guesses used",
      "Codes found in {count} rounds, and the guesses used",
      rounds.length,
    ),
  );
  tiles.show(final.map(finalTile), true);
}

const redraw = () => draw().catch((error) => fill(need("#control .problem"), reason(error)));

/** @param {Shapes["ProjectorJson"]} view */
function show(view) {
  const { room } = view;
  if (latest?.room.racing && !room.racing) {
    go.setAttribute("aria-disabled", "true");
    setTimeout(() => go.removeAttribute("aria-disabled"), PAUSE_MILLISECONDS);
  }
  if (room.round !== latest?.room.round) {
    const rounds = Array.from({ length: room.round }, (_, at) =>
      el("option", { value: at + 1 }, t("Round {round}", { round: at + 1 })),
    );
    fill(chooser, ...rounds, el("option", { value: "final" }, t("Final ranking")));
    chooser.value = String(room.round);
  }
  latest = view;
  chooser.hidden = room.racing || room.round < 2;
  need(".room").classList.toggle("begun", room.round > 0);
  fill(go, room.racing ? t("End the round") : room.round ? t("Next round") : t("Start the round"));
  go.hidden = false;
  showHowToJoin(room);
  need("#programs").hidden = !room.name;
  need("#results").hidden = !room.round;
  need("#rules").hidden = room.racing;
  redraw();
}

/** @param {Room} room */
function changeRules({ rules, hints_allowed }) {
  const dialog = openDialog(t("Rules for the next round"), fromTemplate("#rules-form"));
  const form = need("dialog form", HTMLFormElement);
  setFields(form, { ...choiceOf(rules), level: rules.level, hints_allowed });
  onSubmit(form, async (values) => {
    const body = { rules: chosenRules(values), hints_allowed: !!values.hints_allowed };
    await request("PUT /internal/rooms/{room_id}/rules", params, body);
    dialog.close();
  });
}

onSubmit(need("#control", HTMLFormElement), async () => {
  if (!latest || go.hasAttribute("aria-disabled")) return;
  const { racing, round } = latest.room;
  if (!racing) return request("POST /internal/rooms/{room_id}/start", params, { round: round + 1 });
  const playing = latest.pupils.filter((pupil) => pupil.status === "playing").length;
  const detail = tn(
    "It would stop {count} player who has not finished.",
    "It would stop {count} players who have not finished.",
    playing,
  );
  if (
    !playing ||
    (await confirmed(t("End the round?"), detail, tc("the round", "End it"), t("Keep racing")))
  ) {
    await request("POST /internal/rooms/{room_id}/end", params, { round });
  }
});
chooser.addEventListener("change", redraw);
need("#programs", HTMLAnchorElement).href = `/totals/${params.room_id}`;
need("#register", HTMLAnchorElement).href = `/register/${params.room_id}`;
need("#results", HTMLAnchorElement).href = addressOf(
  "/internal/rooms/{room_id}/results.csv",
  params,
);
need("#rules").addEventListener("click", () => latest && changeRules(latest.room));
follow("GET /internal/rooms/{room_id}", params, show, deadEnd);
