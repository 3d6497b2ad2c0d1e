/** The teacher's first page. */

import { addressOf, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { POCKET, pageAt } from "../lib/edition.js";
import { chosenRules, onSubmit } from "../lib/forms.js";
import { t, tc } from "../lib/messages.js";
import { entry } from "../lib/summary.js";
import { followRules } from "../together/secret-pad.js";
import { showStaff } from "./staff.js";
import { roomName } from "./tabs.js";

const together = need("#together", HTMLFormElement);

onSubmit(together, async (values) => {
  const rules = chosenRules(values);
  if (values.make === "race") {
    const room = await request("POST /internal/rooms", {}, { rules, hints_allowed: false });
    location.assign(`/room/${room.id}`);
  } else if (values.make === "sheet") {
    await request("GET /internal/worksheet/check", rules);
    location.assign(addressOf("/worksheet", rules));
  } else {
    const body = { rules, secret: values.secret.trim() || null };
    location.assign(pageAt((await request("POST /internal/class-games", {}, body)).page));
  }
});
followRules(together);

if (!POCKET) {
  onSubmit(need("#new-class", HTMLFormElement), async ({ name }) => {
    const body = { name, rules: { mode: "classic" }, hints_allowed: false };
    location.assign(`/desk/${(await request("POST /internal/rooms", {}, body)).id}`);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && listRooms());
  await Promise.all([listRooms(), showStaff()]);
}

async function listRooms() {
  const entries = (await request("GET /internal/rooms")).map((room) => {
    const href = `/${room.name ? "desk" : "room"}/${room.id}`;
    return entry(
      roomName(room),
      room.name
        ? t("Join code {code}", { code: room.join_code })
        : tc("how long a room lasts", "For a day"),
      href,
      tc("verb", "Open"),
    );
  });
  fill(need("#rooms ol"), ...entries);
  need("#rooms").hidden = !entries.length;
}
