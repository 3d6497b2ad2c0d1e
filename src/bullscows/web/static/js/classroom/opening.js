/** Finding out whose work the workshop is to open. @import { Workshop } from "../workshop/workshop.js" */

import { reason, request } from "../lib/api.js";
import { el, fill, linkButton, need } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { fromClass } from "../workshop/versions.js";
import { LESSON, NOBODY, Work } from "../workshop/work.js";
import { leave } from "./leaving.js";
import { offerLeftBehind } from "./left-behind.js";
import { openWithClass } from "./my-class.js";
import { cover, keepChecking, reloadOnChangeFrom } from "./who.js";

/** @param {(work: Work) => Workshop} open */
export async function openForClass(open) {
  const pupil = await request("GET /internal/pupil").catch((error) =>
    cover(
      t("The workshop cannot open just now"),
      el("p", {}, reason(error)),
      linkButton(t("Try again"), "/code"),
    ),
  );
  if (pupil) {
    await keepChecking(pupil, () => leave(pupil, "/join"));
    openWithClass(pupil, open);
  } else if (pupil === null) {
    reloadOnChangeFrom(NOBODY);
    need("#my-class").addEventListener("click", () => location.assign("/join"));
    need("#my-class").hidden = false;
    offerLeftBehind(open(new Work(NOBODY)));
  }
}

/** For a teacher to run and change. @param {string} path "room/number/task" @param {(work: Work) => Workshop} open */
export async function openTeachersCopy(path, open) {
  const [room_id, number, task] = path.split("/");
  try {
    const { in_use, step } = await request(
      "GET /internal/rooms/{room_id}/pupils/{number}/work/{task}",
      {
        room_id,
        number: Number(number),
        task,
      },
    );
    const work = Work.unsaved();
    if (in_use) work.adopt(task, fromClass(in_use), 0);
    work.about = { step: task === LESSON ? step : task };
    open(work);
    need("#saved").hidden = true;
    const notice = t(
      "This is a copy to try. Changes are not saved, and the pupil sees none of them.",
    );
    fill(need("#notice"), el("p", {}, notice));
  } catch (error) {
    cover(t("That program cannot be opened"), el("p", {}, reason(error)));
  }
}
