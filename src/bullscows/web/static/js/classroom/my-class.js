/** The class's part of the workshop: its button, its news, and saving there. @import { Saved } from "./sync.js" @import { Workshop } from "../workshop/workshop.js" */
import { pause } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { actions, button, el, fill, linkButton, need } from "../lib/dom.js";
import { store, stored } from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { hasUnsentWork, link, unlink } from "./class-copy.js";
import { listenForRounds } from "./race-call.js";
import { checkWhoIsHere, leaveThisComputer, returnCode } from "./return-code.js";
import { Sync } from "./sync.js";

const JOIN = "/join?for=code";

/** @param {Workshop} workshop @param {string} starter */
export function joinToClass(workshop, starter) {
  let isGreeted = false;
  const room = new URLSearchParams(location.search).get("room") ?? "";
  const sync = new Sync(
    { starter, show: (program) => workshop.take(program), choose, claim, synced },
    room,
  );

  /** @param {Saved | null} saved @param {string} problem */
  function synced(saved, problem) {
    const lost =
      !saved && link()
        ? "Your work is saved only on this computer now. Press My class to see why."
        : "";
    const removed =
      saved && !saved.nickname
        ? "Your teacher removed your nickname. Press My class to choose another. Your work is safe."
        : "";
    const news = problem || lost || removed;
    if (need("#class-news").textContent !== news) fill(need("#class-news"), news);
    fill(need("#my-class span"), saved || link() ? "My class" : "Join a class");
    if (!saved) return;
    if (!problem && !hasUnsentWork() && saved.program !== null)
      fill(need("#saved"), "Saved with your class");
    if (isGreeted) return;
    isGreeted = true;
    checkWhoIsHere(saved.nickname).then(() => {
      listenForRounds(saved.room.id);
      if (stored("return code shown") !== saved.pupil) showClass(saved);
    });
  }

  /** The server may be away, and a button must still answer. */
  const syncBriefly = () => Promise.race([sync.now(true), pause(1000)]);

  /** @param {Saved} saved */
  function showClass({ room, pupil, nickname, return_code }) {
    store("return code shown", pupil);
    const leave = () => syncBriefly().then(() => leaveThisComputer(return_code));
    const dialog = openDialog(
      "My class",
      nickname &&
        el(
          "p",
          {},
          "You are ",
          el("strong", {}, el("bdi", {}, nickname)),
          ". Your teacher can see your program as you work.",
        ),
      ...returnCode(return_code, room.id),
      !nickname && el("p", {}, `Your teacher sees you as Pupil ${pupil}.`),
      !nickname && linkButton("Choose a nickname", `/race/${room.id}?for=code`),
      actions(
        button("Leave this computer", leave),
        button("Carry on", () => dialog.close(), { class: "button primary" }),
      ),
    );
  }

  workshop.onChange = () => sync.soon();
  workshop.onCheck = ({ checks, next }) =>
    sync.report({
      statuses: Object.fromEntries(
        checks.map(({ name, status }) => [name, /** @type {any} */ (status)]),
      ),
      next: next?.name.slice(0, 30) ?? "",
      message: [...(next?.message ?? "")].slice(0, 1000).join(""),
    });
  need("#my-class").addEventListener("click", async () => {
    await syncBriefly();
    if (sync.saved) showClass(sync.saved);
    else if (link()) showShutOut();
    else location.assign(JOIN);
  });
  // Another tab has become another pupil, and Undo here must not bring this one's program back.
  addEventListener("storage", () => {
    const pupil = link()?.pupil;
    if (sync.saved && pupil && pupil !== sync.saved.pupil) location.replace("/code");
  });
}

function showShutOut() {
  const alone = () => {
    unlink();
    location.reload();
  };
  openDialog(
    "My class",
    el(
      "p",
      {},
      "This computer is no longer in the class. You may have used another one, or been given a new return code, or the room may have closed.",
    ),
    linkButton("Type my return code", JOIN, true),
    actions(
      button("Go on without a class", alone),
      button("Leave this computer", () => leaveThisComputer(null)),
    ),
  );
}

/** @param {string} nickname */
function claim(nickname) {
  const detail = `It was written on this computer by ${nickname || "a pupil"}, in another room.`;
  return confirmed("Is this program yours?", detail, "Yes, keep it", "No, start afresh");
}

/** Whether to keep this computer's. Closing the dialog keeps the class's. @param {string} mine @param {string} theirs @returns {Promise<boolean>} */
function choose(mine, theirs) {
  /** @param {string} label @param {string} program @param {string} value */
  const option = (label, program, value) =>
    button(`${label} (${counted(program.trimEnd().split("\n").length, "line")})`, () =>
      dialog.close(value),
    );
  const dialog = openDialog(
    "Which program do you want?",
    el(
      "p",
      {},
      "The program on this computer is not the one that is saved with your class. The one that you do not choose is kept in Earlier.",
    ),
    option("The one saved with my class", theirs, "theirs"),
    option("The one on this computer", mine, "mine"),
  );
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "mine")),
  );
}
