/** The class's programs, for the projector: totals or one program, and no names. @import { Shapes } from "../lib/types.js" */

import { bar } from "../board/pieces.js";
import { reason, request } from "../lib/api.js";
import { el, fill, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { t, tn, tparts } from "../lib/messages.js";
import { listing } from "../workshop/listing.js";
import { LESSON } from "../workshop/work.js";
import { showHowToJoin } from "./how-to-join.js";
import { redraw } from "./redraw.js";

const params = { room_id: idInAddress() };

/** @param {Shapes["GridJson"]} grid */
function show({ room, functions, pupils, fault, projected }) {
  need(".room").hidden = projected !== null;
  need("#projected").hidden = need("#take-off").hidden = projected === null;
  redraw(need("#projected div"), projected, () => [
    projected && listing(projected, t("A program")),
  ]);
  showHowToJoin(room);
  const finished = pupils.filter((pupil) => pupil.finished.includes(LESSON)).length;
  const words = tn(
    "{finished} of {count} pupil finished",
    "{finished} of {count} pupils finished",
    pupils.length,
    { finished },
  );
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
  fill(
    need("#fault"),
    ...tparts("The hardest one just now: {name}", { name: el("code", {}, fault?.function) }),
  );
}

need("#race", HTMLAnchorElement).href = `/room/${params.room_id}`;
need("#own", HTMLAnchorElement).href = `/desk/${params.room_id}`;
need("#take-off").addEventListener("click", () =>
  request("DELETE /internal/rooms/{room_id}/projection", params).catch(reason),
);
follow("GET /internal/rooms/{room_id}/grid", params, show, deadEnd);
