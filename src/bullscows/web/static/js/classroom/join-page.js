/** Signing in: by a code at /join, and at a room's own link by a nickname or a card too.
 * @import { Pupil, Room, Shapes } from "../lib/types.js" */

import { request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { deadEnd, onSubmit } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { t } from "../lib/messages.js";
import { store } from "../lib/storage.js";
import { CODE_IS_DUE, leave } from "./leaving.js";
import { redraw } from "./redraw.js";
import { Sync } from "./sync.js";
import { askIfItIs, forgetWhoIsHere, ownerOf, setHere, uncover } from "./who.js";

const [, , room_id] = location.pathname.split("/");
const byCode = need("#by-code", HTMLFormElement);
const byNickname = need("#by-nickname", HTMLFormElement);
let isSigningIn = false;
/** The number of the pupil who is being asked about. @type {number | undefined} */
let asked;

// Whoever was here last is about to be signed out, so their work goes to their class first.
const handedIn = request("GET /internal/pupil").then(
  (last) => (last ? new Sync(last).now() : undefined),
  () => {},
);

/** @param {Room} room */
const goOn = ({ id, name, racing }) => location.replace(name && !racing ? "/code" : `/race/${id}`);

/** @param {() => Promise<void>} signIn */
async function signingIn(signIn) {
  isSigningIn = true;
  forgetWhoIsHere();
  try {
    await handedIn;
    await signIn();
  } catch (error) {
    isSigningIn = false;
    throw error;
  }
}

/** @param {Shapes["PupilsViewJson"]} view */
function show({ room, pupil, removed }) {
  if (isSigningIn) return;
  const last = removed ? null : pupil;
  if (last?.number !== asked) {
    asked = last?.number;
    if (last) askIfItIs(last, () => leave(last, location.pathname)).then(() => goOn(room));
    else uncover();
  }
  const isClosed = room.has_register || room.locked;
  const wasHidden = byNickname.hidden && byCode.hidden;
  byNickname.hidden = isClosed;
  byCode.hidden = !isClosed;
  need("#by-nickname .field").hidden = room.gives_nicknames;
  need("#given").hidden = !room.gives_nicknames;
  need("#or-return").hidden = true;
  need("#locked").hidden = room.has_register;
  fill(need("#code-label"), room.has_register ? t("The code on your card") : t("Your return code"));
  for (const heading of document.querySelectorAll("form h1"))
    fill(heading, room.name ? t("Join {name}", { name: room.name }) : t("Join the race"));
  redraw(need("#by-nickname .problem"), [isClosed, removed], () => [
    removed && t("Your teacher removed you. If that is a mistake, tell them."),
  ]);
  if (wasHidden && !last) need("form:not([hidden]) input").focus();
}

onSubmit(byCode, ({ code }) =>
  signingIn(async () => {
    const { page, pupil } = await request("POST /internal/join-code", {}, { code });
    if (pupil) setHere(pupil);
    // The code is private, so Back must not bring it to the next person.
    byCode.reset();
    location.assign(page);
  }),
);

onSubmit(byNickname, ({ nickname }) =>
  signingIn(async () => {
    const view = await request("POST /internal/rooms/{room_id}/pupil", { room_id }, { nickname });
    const pupil = /** @type {Pupil} */ (view.pupil);
    setHere(pupil);
    if (view.room.name) store(CODE_IS_DUE, ownerOf(pupil));
    goOn(view.room);
  }),
);

addEventListener("pageshow", () => {
  isSigningIn = false;
});
if (room_id) follow("GET /internal/rooms/{room_id}/pupil", { room_id }, show, deadEnd);
else {
  byCode.hidden = false;
  need("[name=code]").focus();
}
