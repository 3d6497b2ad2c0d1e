/** Who is in a room, and its settings. @import { Room, Shapes } from "../lib/types.js" */

import { reason, request } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, el, fill, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd, onSubmit, setFields } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { LOCALE, t, tc } from "../lib/messages.js";
import { redraw } from "./redraw.js";
import { showTabs } from "./tabs.js";
import { showKey } from "./teachers-key.js";

const params = { room_id: idInAddress() };
const switches = need("#switches", HTMLFormElement);
const naming = need("#naming", HTMLFormElement);
const adding = need("#adding", HTMLFormElement);

/** @type {Room | undefined} */
let last;

/** @param {string} where the card that is to say what went wrong @param {() => Promise<unknown>} action */
function attempt(where, action) {
  const problem = need(`${where} > .problem`);
  fill(problem);
  action().catch((error) => fill(problem, reason(error)));
}

/** @param {Shapes["RegisterLine"]} pupil */
function rename({ number, name }) {
  const field = el("input", { name: "name", value: name, autocomplete: "off", dir: "auto" });
  const form = el(
    "form",
    { method: "dialog" },
    el("label", { class: "field" }, t("New name"), field),
    el("p", { class: "problem", role: "alert" }),
    el("button", { type: "submit", class: "button primary" }, t("Save the name")),
  );
  const dialog = openDialog(t("Rename a pupil"), form);
  field.focus();
  field.select();
  onSubmit(form, async ({ name }) => {
    await request(
      "PUT /internal/rooms/{room_id}/pupils/{number}/name",
      { ...params, number },
      { name },
    );
    dialog.close();
  });
}

/** A line keeps its place, and Undo is never where Remove was, so a second press does nothing.
 * @param {Shapes["RegisterLine"]} pupil */
function line(pupil) {
  const { number, name, removed } = pupil;
  const route = "PUT /internal/rooms/{room_id}/pupils/{number}/removal";
  const toggle = () =>
    attempt("#pupils", () => request(route, { ...params, number }, { removed: !removed }));
  /** @param {string} label */
  const small = (label) => ({ class: "button small", "aria-label": label });
  return removed
    ? [
        el("s", {}, el("bdi", {}, name)),
        button(t("Undo"), toggle, small(t("Undo the removal of {name}", { name }))),
        el("span", { class: "fine" }, tc("a pupil", "Removed")),
      ]
    : [
        el("bdi", {}, name),
        button(t("Rename"), () => rename(pupil), small(t("Rename {name}", { name }))),
        button(tc("a pupil", "Remove"), toggle, small(t("Remove {name}", { name }))),
      ];
}

/** @param {Shapes["RegisterJson"]} view */
function show({ room, pupils }) {
  showTabs(room);
  const list = need(".register");
  pupils.forEach((pupil, at) => {
    redraw(list.children[at] ?? list.appendChild(el("li")), pupil, () => line(pupil));
  });
  need("#nobody").hidden = !!pupils.length;
  need("#cards").hidden = !pupils.length;
  for (const name of /** @type {const} */ (["has_register", "locked", "gives_nicknames"]))
    if (room[name] !== last?.[name]) setFields(switches, { [name]: room[name] });
  if (room.name !== last?.name) setFields(naming, { name: room.name });
  last = room;
  need("#nicknames").hidden = room.has_register;
  need("#as-a-class").hidden = !!room.name;
  need("#kept").hidden = !room.name;
  const when = new Date(room.expires_at * 1000).toLocaleString(LOCALE, {
    dateStyle: "long",
    timeStyle: room.name ? undefined : "short",
  });
  const [aClass, aRace] = [
    t("The class is erased on {when}, unless somebody uses it before then.", { when }),
    t("This room is erased on {when}.", { when }),
  ];
  fill(need("#closes"), room.name ? aClass : aRace);
  fill(need("#erase"), room.name ? t("Erase the class") : t("Erase the room"));
  need("#register").hidden = false;
}

async function erase() {
  const detail = t(
    "Its names, results, programs and marks are gone for good. Download what you want first.",
  );
  if (!(await confirmed(t("Erase it all?"), detail, t("Erase it"), t("Keep it")))) return;
  await request("DELETE /internal/rooms/{room_id}", params);
  location.replace("/class");
}

onSubmit(adding, async ({ names }) => {
  fill(need("#added"));
  const added = await request("POST /internal/rooms/{room_id}/register", params, { names });
  adding.reset();
  const none = t("Those names are on the register already.");
  fill(
    need("#added"),
    added ? t("Names added: {added}. Print their cards next.", { added }) : none,
  );
});
onSubmit(naming, ({ name }) => request("PUT /internal/rooms/{room_id}/options", params, { name }));
switches.addEventListener("change", ({ target }) => {
  const { name, checked } = /** @type {HTMLInputElement} */ (target);
  attempt("#settings", () =>
    request("PUT /internal/rooms/{room_id}/options", params, { [name]: checked }),
  );
});
need("#cards", HTMLAnchorElement).href = `/cards/${params.room_id}`;
need("#key").addEventListener("click", () => attempt("#settings", () => showKey(params)));
need("#erase").addEventListener("click", () => attempt("#settings", erase));
follow("GET /internal/rooms/{room_id}/register", params, show, deadEnd);
