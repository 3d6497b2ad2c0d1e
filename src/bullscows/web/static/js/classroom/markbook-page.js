/** A class's marks, with a column for each task. @import { Shapes } from "../lib/types.js" @import { Task } from "./tabs.js" */

import { addressOf, Refusal, request } from "../lib/api.js";
import { button, el, fill, need, spoken } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { listed, t, tc } from "../lib/messages.js";
import { ClassMarker } from "../marking/class-marker.js";
import { drawClassSlips } from "../marking/class-slips.js";
import { awaitFetch } from "../workshop/first-use.js";
import { ENDINGS } from "../workshop/running.js";
import { Ended } from "../workshop/sandbox.js";
import { byName } from "./by-name.js";
import { markWords } from "./from-teacher.js";
import { Panel } from "./panel.js";
import { redraw } from "./redraw.js";
import { allTasks, showTabs } from "./tabs.js";

/** @typedef {Shapes["MarkbookLineJson"]} Line */

const params = { room_id: idInAddress() };

/** @param {Line} line @param {Task} task @param {() => unknown} refresh */
function cell({ number, name, saved_at, marks, comments }, task, refresh) {
  const [mark, savedAt] = [marks[task.name], saved_at[task.name]];
  const open = () =>
    new Panel({ ...params, number }, name, task.name).dialog.addEventListener("close", refresh);
  const shown = mark ? markWords(mark) : savedAt ? t("Not marked") : "–";
  const remarks = [
    mark?.by_hand && tc("a mark that the teacher gave", "By hand"),
    mark && !mark.passed && mark.value === mark.out_of && t("Game fails"),
    mark && !mark.passed && savedAt > mark.marked_at && t("Newer work"),
    comments.some((each) => each.task === task.name) && t("Commented"),
  ].filter(Boolean);
  const label = [
    spoken(`${tc("spoken before a mark", "{name}, {task}:", { name, task: task.heading })} `),
    el("strong", {}, shown),
    remarks.length > 0 && el("span", { class: "fine" }, remarks.join(" · ")),
  ];
  const look = mark?.passed ? "passed" : mark ? "marked" : "";
  return el("td", {}, button(label, open, { class: look }));
}

/** @param {string[]} functions */
async function refresh(functions) {
  const { room, pupils } = await request("GET /internal/rooms/{room_id}/marks", params);
  pupils.sort((one, other) => byName(one.name, other.name));
  const tasks = allTasks();
  showTabs(room);
  const body = need("#marks tbody");
  while (body.children.length > pupils.length) body.lastChild?.remove();
  const again = () => attempt(() => refresh(functions));
  pupils.forEach((line, at) => {
    redraw(body.children[at] ?? body.appendChild(el("tr")), line, () => [
      el("th", { scope: "row" }, el("bdi", {}, line.name)),
      ...tasks.map((task) => cell(line, task, again)),
    ]);
  });
  need("#book").hidden = !pupils.length;
  need("#nobody").hidden = !!pupils.length;
  drawClassSlips(room.name, pupils, tasks, functions);
}

/** @param {() => Promise<unknown>} action */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) fill(need("#problem"), error.message);
    else if (error instanceof Ended) fill(need("#problem"), ENDINGS[error.why]);
    else throw error;
  }
}

/** @param {ClassMarker} marker @param {string[]} functions */
async function markEverything(marker, functions) {
  const [start, stop, progress] = [need("#mark"), need("#stop"), need("#progress")];
  const job = new AbortController();
  stop.onclick = () => job.abort();
  [start.hidden, stop.hidden] = [true, false];
  stop.focus();
  for (const id of ["#problem", "#findings"]) fill(need(id));
  fill(progress, t("Getting the work ready…"));
  let [done, all] = [0, 0];
  await attempt(async () => {
    const identical = await marker.markAll(job.signal, async (...counts) => {
      [done, all] = counts;
      fill(progress, t("Marked {done} of {all}…", { done, all }));
      if (done) await refresh(functions);
    });
    const groups = identical.map(({ task, pupils }) =>
      el(
        "p",
        { class: "advice" },
        t("Identical programs ({task}): {names}", {
          task: task.heading,
          names: listed(pupils.sort(byName)),
        }),
      ),
    );
    fill(need("#findings"), ...groups);
  });
  const ending =
    done < all
      ? t("Stopped after {done} of {all}.", { done, all })
      : t("Programs marked: {done}.", { done });
  fill(progress, ending);
  [start.hidden, stop.hidden] = [false, true];
  start.focus();
}

if (document.querySelector("#first-use")) awaitFetch();
else {
  const { files, functions } = JSON.parse(need("#given").textContent ?? "");
  const marker = new ClassMarker(params.room_id, allTasks(), files);
  need("#mark").addEventListener("click", () => markEverything(marker, functions));
  need("#print").addEventListener("click", () => attempt(() => refresh(functions).then(print)));
  need("#zip").addEventListener("click", () => attempt(() => marker.downloadAll()));
  need("#csv", HTMLAnchorElement).href = addressOf("/internal/rooms/{room_id}/marks.csv", params);
  refresh(functions).catch((error) => deadEnd(error.message));
}
