/** The class's part of the workshop: saving there, being there, and asking for help.
 * @import { Pupil, Shapes } from "../lib/types.js" @import { Version } from "../workshop/versions.js"
 * @import { Work } from "../workshop/work.js" @import { Workshop } from "../workshop/workshop.js" */

import { addressOf, Refusal, reason, request, requestOnce } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, el, fill, need } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { t } from "../lib/messages.js";
import { store, stored } from "../lib/storage.js";
import { dateWords } from "../lib/summary.js";
import { checkWords } from "../workshop/earlier.js";
import { differences } from "../workshop/listing.js";
import { fromClass } from "../workshop/versions.js";
import { showFromTeacher } from "./from-teacher.js";
import { CODE_IS_DUE, showPupil, showShutOut } from "./leaving.js";
import { offerLeftBehind } from "./left-behind.js";
import { raceCall } from "./race-call.js";
import { Sync, sendOnLeaving } from "./sync.js";
import { hasGone, idleFor, isCovered } from "./who.js";

const PUPIL = "/internal/rooms/{room_id}/pupils/{number}";
const ATTEND_MILLISECONDS = 30_000;
/** With no key or tap for so long, a pupil whose hand is not up is away. */
const GONE_MILLISECONDS = 10 * 60_000;
const SHUT_OUT = ["signed_out", "removed", "no_room"];

/** The workshop opens once the class has said what it has.
 * @param {Pupil} pupil @param {(work: Work) => Workshop} open */
export function openWithClass(pupil, open) {
  const sync = new Sync(pupil);
  /** @type {MyClass | undefined} */
  let myClass;
  follow(
    `GET ${PUPIL}/workplace`,
    sync.params,
    (workplace) => {
      if (hasGone(sync.work.owner)) return;
      sync.hear(workplace.in_use);
      myClass ??= new MyClass(pupil, sync, open(sync.work), workplace);
      myClass.show(workplace);
    },
    (why) => !hasGone(sync.work.owner) && showShutOut(why, sync.work.hasUnsent),
  );
}

class MyClass {
  #help = need("#help");
  #callToRace;

  /** @param {Pupil} pupil @param {Sync} sync @param {Workshop} workshop @param {Shapes["WorkplaceJson"]} workplace */
  constructor(pupil, sync, workshop, workplace) {
    this.pupil = pupil;
    this.sync = sync;
    this.workshop = workshop;
    this.workplace = workplace;
    this.#callToRace = raceCall(pupil.room);
    this.#wireSaving();
    this.#wireAttendance();
    need("#my-class").addEventListener("click", () => this.#showPupil());
    this.#help.addEventListener("click", () => this.#askForHelp());
    for (const id of ["#my-class", "#help"]) need(id).hidden = false;
    offerLeftBehind(workshop);
  }

  /** @param {Shapes["WorkplaceJson"]} workplace */
  show(workplace) {
    const { name, room, wants_help, is_racing } = workplace;
    this.workplace = workplace;
    this.pupil.name = this.workshop.pupilsName = name;
    this.sync.work.about = { name };
    fill(need("#my-class"), el("bdi", {}, name));
    this.#callToRace(is_racing ? room.round : 0);
    this.#showHelp(wants_help);
    this.#showCodeIfDue();
    showFromTeacher(workplace, this.workshop.task, this.sync.params);
  }

  #wireSaving() {
    const { sync, workshop } = this;
    sync.choose = async (task, mine, theirs) =>
      isCovered() ? null : choose(workshop.titleOf(task), mine, theirs);
    sync.onAdopt = () => workshop.showWork();
    sync.onSynced = (refusal) => {
      if (refusal && SHUT_OUT.includes(refusal.code))
        return !hasGone(sync.work.owner) && showShutOut(refusal.message, sync.work.hasUnsent);
      const news = refusal?.message ?? "";
      if (need("#class-news").textContent !== news) fill(need("#class-news"), news);
      const isSaved = !refusal && sync.work.tasks.length && !sync.work.hasUnsent;
      if (isSaved) fill(need("#saved"), t("Saved with your class"));
    };
    workshop.onChange = () => sync.soon();
    workshop.onCheck = () => sync.now();
    workshop.classVersions = async (task) =>
      (await requestOnce(`GET ${PUPIL}/work/{task}/versions`, { ...sync.params, task })).map(
        fromClass,
      );
  }

  #wireAttendance() {
    const { sync, workshop } = this;
    /** @param {boolean} is_here */
    const presence = (is_here) => ({ task: workshop.task, step: workshop.step, is_here });
    const attend = async () => {
      const isWaiting = this.#help.getAttribute("aria-pressed") === "true";
      if (document.hidden || isCovered() || (idleFor() > GONE_MILLISECONDS && !isWaiting)) return;
      await requestOnce(`POST ${PUPIL}/attendance`, sync.params, presence(true)).catch(reason);
    };
    const saveThenAttend = () => sync.now().then(attend);
    workshop.onStep = () => {
      showFromTeacher(this.workplace, workshop.task, sync.params);
      saveThenAttend();
    };
    workshop.onRun = async (task, line, error) => {
      await sync.now();
      await requestOnce(`PUT ${PUPIL}/run`, sync.params, { task, line, error }).catch(reason);
    };
    document.addEventListener("visibilitychange", saveThenAttend);
    addEventListener("pagehide", () => {
      sync.sendLast();
      sendOnLeaving(addressOf(`${PUPIL}/attendance`, sync.params), presence(false));
    });
    setInterval(saveThenAttend, ATTEND_MILLISECONDS);
    attend();
  }

  async #askForHelp() {
    const wanted = this.#help.getAttribute("aria-pressed") !== "true";
    try {
      await this.sync.now();
      await request(`PUT ${PUPIL}/help`, this.sync.params, { wanted });
      this.#showHelp(wanted);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.sync.onSynced(error);
    }
  }

  /** @param {boolean} isWanted */
  #showHelp(isWanted) {
    this.#help.setAttribute("aria-pressed", String(isWanted));
    fill(need("#help span + span"), isWanted ? t("Hand is up") : t("Ask for help"));
  }

  #showCodeIfDue() {
    const [notice, code] = [need("#notice"), this.workplace.return_code];
    if (!code || stored(CODE_IS_DUE) !== this.sync.work.owner) return fill(notice);
    if (notice.textContent?.includes(code)) return;
    const advice = t("Write down your return code. It brings your work back on any computer.");
    fill(
      notice,
      el("p", {}, advice),
      el("strong", { class: "private-code" }, code),
      button(t("I have written it down"), () => this.#putCodeAway(), { class: "button small" }),
    );
  }

  #putCodeAway() {
    store(CODE_IS_DUE, null);
    fill(need("#notice"));
  }

  #showPupil() {
    const { room, return_code } = this.workplace;
    this.#putCodeAway();
    const seen = t("You are in {name}. Your teacher can see your programs as you work.", {
      name: room.name,
    });
    showPupil(this.pupil, return_code, el("p", { class: "fine" }, seen));
  }
}

/** Whether to use this computer's. With no answer, the class's stays in use.
 * @param {string} title the task's @param {Version} mine @param {Version} theirs @returns {Promise<boolean>} */
function choose(title, mine, theirs) {
  /** @param {string} heading @param {string} label @param {Version} version @param {Version} other */
  const option = (heading, label, version, other) =>
    el(
      "section",
      { class: "option" },
      el("h3", {}, heading),
      el("p", { class: "fine" }, `${dateWords(version.savedAt / 1000)} · ${checkWords(version)}`),
      differences(version.program, other.program),
      button(label, () => dialog.close(version === mine ? "mine" : "")),
    );
  const dialog = openDialog(
    t("Which version do you want?"),
    el("p", {}, el("strong", {}, title)),
    el(
      "p",
      {},
      t("It was changed in two places. These lines differ. Both versions are kept in Earlier."),
    ),
    el(
      "div",
      { class: "cards" },
      option(t("Saved with your class"), t("Use my class's"), theirs, mine),
      option(t("On this computer"), t("Use this computer's"), mine, theirs),
    ),
  );
  dialog.classList.add("wide");
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "mine")),
  );
}
