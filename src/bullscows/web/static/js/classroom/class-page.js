import { addressOf, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { POCKET, pageAt } from "../lib/edition.js";
import { chosenRules, onSubmit } from "../lib/forms.js";
import { dateWords, entry } from "../lib/summary.js";
import { followRules } from "../together/secret-pad.js";

onSubmit(need("#together", HTMLFormElement), async (values) => {
  const body = { rules: chosenRules(values), secret: values.secret.trim() || null };
  location.assign(pageAt((await request("POST /internal/class-games", {}, body)).page));
});
followRules(need("#together", HTMLFormElement));

if (!POCKET) {
  onSubmit(need("#race", HTMLFormElement), openRoom);
  onSubmit(need("#sheet", HTMLFormElement), makeSheet);
  await listRooms();
}

/** @param {Record<string, string>} values */
async function openRoom(values) {
  const body = {
    rules: chosenRules(values),
    hints_allowed: !!values.hints_allowed,
    gives_nicknames: !!values.gives_nicknames,
    keeps_work: !!values.keeps_work,
  };
  location.assign(`/room/${(await request("POST /internal/rooms", {}, body)).id}`);
}

/** @param {Record<string, string>} values */
async function makeSheet(values) {
  await request("GET /internal/worksheet/check", chosenRules(values));
  location.assign(
    addressOf("/worksheet", { ...chosenRules(values), ...(values.worked && { worked: true }) }),
  );
}

async function listRooms() {
  const rooms = await request("GET /internal/rooms");
  const entries = rooms.map(({ id, join_code, keeps_work, expires_at }) =>
    entry(
      `Room ${join_code}`,
      `Kept until ${dateWords(expires_at)}`,
      `/${keeps_work ? "totals" : "room"}/${id}`,
      "Open",
    ),
  );
  fill(need("#rooms ol"), ...entries);
  need("#rooms").hidden = !entries.length;
}
