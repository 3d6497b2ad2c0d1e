/**
 * Work in this browser that is in no class: what was written with nobody signed in, and that of a
 * class which has closed. It becomes somebody's only when they say that it is theirs.
 *
 * @import { Workshop } from "../workshop/workshop.js"
 */

import { Refusal, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { actions, button, el } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { store, stored } from "../lib/storage.js";
import { dateWords } from "../lib/summary.js";
import { differences } from "../workshop/listing.js";
import { NOBODY, owners, Work } from "../workshop/work.js";

/** Each piece is offered once to each person, and after that from Earlier. */
const OFFERED = "work offered";
const MOST_REMEMBERED = 200;

/** @param {Workshop} workshop */
export async function offerLeftBehind(workshop) {
  /** @type {Work[]} */
  const found = [];
  for (const other of owners().map((owner) => new Work(owner))) {
    if (other.owner === workshop.work.owner) continue;
    if (other.owner === NOBODY || !(await isClassOpen(other.owner))) found.push(other);
    else if (!other.hasUnsent) other.forget();
  }
  const waiting = () => found.filter((other) => newest(other, workshop));
  workshop.offers = () =>
    waiting().map((other) =>
      button(t("Is a program that was left on this computer yours?"), () => ask(other, workshop)),
    );
  for (const other of waiting()) {
    const mark = `${workshop.work.owner} ${newest(other, workshop)?.id}`;
    /** @type {string[]} */
    const offered = stored(OFFERED) ?? [];
    if (offered.includes(mark)) continue;
    await ask(other, workshop);
    store(OFFERED, [mark, ...offered].slice(0, MOST_REMEMBERED));
  }
}

/** @param {string} owner */
const isClassOpen = (owner) =>
  request("GET /internal/rooms/{room_id}/pupil", { room_id: owner.split("/")[0] }).then(
    ({ room }) => !!room.name,
    (error) => !(error instanceof Refusal && error.code === "no_room"),
  );

/** The latest version that is more than the starter. @param {Work} work @param {Workshop} workshop */
const newest = (work, workshop) =>
  work.tasks
    .flatMap((task) => [work.current(task) ?? [], work.earlier(task)].flat())
    .filter(({ program }) => !workshop.isStarter(program))
    .sort((a, b) => b.savedAt - a.savedAt)
    .at(0);

/** @param {Work} other @param {Workshop} workshop */
async function ask(other, workshop) {
  const version = newest(other, workshop);
  if (!version) return;
  for (const earlier of document.querySelectorAll("dialog.roomy")) earlier.remove();
  const [when, { name }] = [dateWords(version.savedAt / 1000), other.about];
  const whose = name
    ? t("It was written on this computer by {name}, whose class has closed.", { name })
    : t("It was written on this computer by a pupil, whose class has closed.");
  const about =
    other.owner === NOBODY
      ? [
          el(
            "p",
            {},
            t("It was written on this computer on {when}, with nobody signed in.", { when }),
          ),
          differences(version.program, workshop.starter),
        ]
      : [el("p", {}, whose)];
  const dialog = openDialog(
    t("Is this program yours?"),
    ...about,
    el(
      "p",
      { class: "fine" },
      t("Neither answer deletes anything. Earlier has the other program."),
    ),
    actions(
      button(t("No, leave it here"), () => dialog.close(), { autofocus: true }),
      button(t("Yes, it is mine"), () => dialog.close("yes")),
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  if (dialog.returnValue !== "yes") return;
  workshop.work.takeOver(other);
  workshop.showWork();
  workshop.onChange();
}
