/** The teacher's own view of the class at work. @import { Room, Shapes } from "../lib/types.js" */

import { reason, request } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { button, el, fill, need, spoken } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { invitation } from "../lib/invitation.js";
import { follow } from "../lib/live.js";
import { t, tc, tn } from "../lib/messages.js";
import { withCode } from "../workshop/value.js";
import { LESSON } from "../workshop/work.js";
import { howToShare } from "./how-to-join.js";
import { Panel } from "./panel.js";
import { redraw } from "./redraw.js";
import { allTasks, showTabs } from "./tabs.js";

/** @typedef {Shapes["PupilLine"]} Line */

const params = { room_id: idInAddress() };
const link = invitation(`/join/${params.room_id}`).catch(() => null);
const HEADINGS = Object.fromEntries(allTasks().map(({ name, heading }) => [name, heading]));
const CELLS = {
  pass: ["✓", tc("a function", "works")],
  fail: ["✗", tc("a function", "fails")],
  unknown: ["?", tc("a function", "not known")],
  missing: ["·", tc("a function", "not written")],
};

/** @type {Line[]} */
let lines = [];

/** @param {Line} line @param {string} look */
function nameButton({ number, name }, look) {
  const task = () => lines.find((line) => line.number === number)?.task ?? LESSON;
  const open = () => new Panel({ ...params, number }, name, task());
  return button(el("bdi", {}, name), open, { class: look });
}

/** @param {Line} line */
function activityWords({ activity, minutes, task, finished }) {
  const words = {
    not_started: tc("a pupil", "Not started"),
    away: tc("a pupil", "Away"),
    working: tc("a pupil", "At work"),
    stuck: t("Stuck for {minutes} min", { minutes }),
    finished: tc("a pupil", "Finished"),
  }[activity];
  if (task === LESSON) return words;
  const lesson = finished.includes(LESSON) && t("Lesson finished");
  return [lesson, t("{task}: {state}", { task: HEADINGS[task], state: words })]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Line} line @param {string[]} functions */
const cells = (line, functions) => [
  el(
    "th",
    { scope: "row" },
    nameButton(line, "name"),
    el("span", { class: "fine" }, activityWords(line)),
  ),
  ...functions.map((name) => {
    const status = line.statuses[name] ?? "missing";
    const [sign, words] = CELLS[status];
    const shown = el("span", { "data-status": status, "aria-hidden": "true" }, sign);
    return el("td", {}, shown, spoken(words));
  }),
];

/** @param {Room} room */
async function showHowToJoin({ join_code, has_register, locked }) {
  const { url, qr } = (await link) ?? {};
  if (!url) return;
  const address = `${new URL(url).host}/join`;
  const open = t("Post this link for your class, or have them type {code} at {address}.", {
    code: join_code,
    address,
  });
  const closed = locked
    ? t("The class is locked, so pupils sign in here with their return codes.")
    : open;
  const words = has_register
    ? t("Pupils open this link, and type the code on their card.")
    : closed;
  redraw(need("#joining"), words, () => [
    el("div", {}, el("p", {}, words), el("p", { class: "link" }, url)),
    copyButton(t("Copy the link"), url),
    !qr && howToShare(),
  ]);
}

/** @param {string} id @param {Line[]} named @param {string} none */
function showNames(id, named, none) {
  redraw(
    need(id),
    named.map(({ number, name }) => [number, name]),
    () =>
      named.length
        ? named.map((line) => nameButton(line, "button small"))
        : [el("p", { class: "fine" }, none)],
  );
}

/** @param {Shapes["GridJson"]} grid */
function show({ room, functions, pupils, queue, fault, projected }) {
  lines = pupils;
  showTabs(room);
  showHowToJoin(room);
  need("#projecting").hidden = projected === null;
  const asking = queue.flatMap((number) => pupils.filter((line) => line.number === number));
  showNames("#queue", asking, t("Nobody is waiting."));
  const stuck = pupils.filter(({ activity }) => activity === "stuck");
  showNames("#stuck", stuck, t("Nobody is stuck."));
  redraw(need("#fault"), fault, () =>
    fault
      ? [
          el(
            "p",
            {},
            ...withCode(
              tn(
                "`{name}` fails for {count} pupil.",
                "`{name}` fails for {count} pupils.",
                fault.pupils,
                { name: fault.function },
              ),
            ),
          ),
          el("p", { class: "told fine" }, ...withCode(fault.message)),
        ]
      : [el("p", { class: "fine" }, tc("no common fault", "None just now."))],
  );
  const finished = pupils.filter((line) => line.finished.includes(LESSON)).length;
  redraw(need("#grid thead tr"), [functions, finished, pupils.length], () => [
    el("th", { scope: "col" }, t("{finished} of {all} finished", { finished, all: pupils.length })),
    ...functions.map((name, at) =>
      el("th", { scope: "col" }, String(at + 1), el("span", { class: "function" }, ` ${name}`)),
    ),
  ]);
  const body = need("#grid tbody");
  while (body.children.length > pupils.length) body.lastChild?.remove();
  pupils.forEach((line, at) => {
    const row = body.children[at] ?? body.appendChild(el("tr"));
    row.className = line.activity;
    redraw(row, [line.number, line.name, line.statuses, activityWords(line)], () =>
      cells(line, functions),
    );
  });
  need("#grid").hidden = need(".attention").hidden = !pupils.length;
  need("#nobody").hidden = !!pupils.length;
}

need("#projecting button").addEventListener("click", () =>
  request("DELETE /internal/rooms/{room_id}/projection", params).catch((error) =>
    fill(need("#problem"), reason(error)),
  ),
);
follow("GET /internal/rooms/{room_id}/grid", params, show, deadEnd);
