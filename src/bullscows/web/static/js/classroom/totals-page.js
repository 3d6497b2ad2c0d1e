/** The class's programs, for the projector: totals, and no names. @import { Shapes } from "../lib/types.js" */
import { bar } from "../board/pieces.js";
import { el, fill, need, toggleFullScreen } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { counted } from "../lib/words.js";
import { showHowToJoin } from "./how-to-join.js";

const params = { room_id: idInAddress() };

/** @param {Shapes["GridJson"]} grid */
function show({ room, functions, pupils, fault }) {
  showHowToJoin(room);
  const finished = pupils.filter((pupil) => pupil.activity === "finished").length;
  const words = `${finished} of ${counted(pupils.length, "pupil")} finished`;
  if (need("#progress").textContent !== words) fill(need("#progress"), words);
  const lines = functions.map((name) => {
    const working = pupils.filter((pupil) => pupil.statuses[name] === "pass").length;
    return el(
      "li",
      {},
      el("code", {}, name),
      el("div", {}, bar(working / (pupils.length || 1))),
      el("strong", {}, String(working)),
    );
  });
  fill(need("#totals"), ...lines);
  const isShown = !!fault && fault.pupils > 1 && functions.includes(fault.function);
  need("#fault").hidden = !isShown;
  fill(need("#fault"), "The hardest one just now: ", el("code", {}, fault?.function));
}

need("#race", HTMLAnchorElement).href = `/room/${params.room_id}`;
need("#own", HTMLAnchorElement).href = `/progress/${params.room_id}`;
need("#full").addEventListener("click", toggleFullScreen);
follow("GET /internal/rooms/{room_id}/grid", params, show, deadEnd);
