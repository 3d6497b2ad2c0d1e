/** The teacher's own view of the class at work. @import { Room, Shapes } from "../lib/types.js" */
import { reason, request } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { button, el, fill, need, spoken } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { howToShare, invitation } from "../lib/invitation.js";
import { follow } from "../lib/live.js";
import { counted } from "../lib/words.js";
import { LESSON } from "../workshop/work.js";
import { Panel } from "./panel.js";
import { redraw } from "./redraw.js";
import { allTasks, showTabs } from "./tabs.js";

/** @typedef {Shapes["PupilLine"]} Line */

const params = { room_id: idInAddress() };
const link = invitation(`/join/${params.room_id}`).catch(() => null);
const HEADINGS = Object.fromEntries(allTasks().map(({ name, heading }) => [name, heading]));
const CELLS = {
  pass: ["✓", "works"],
  fail: ["✗", "fails"],
  unknown: ["?", "not known"],
  missing: ["·", "not written"],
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
    not_started: "Not started",
    away: "Away",
    working: "At work",
    stuck: `Stuck for ${minutes} min`,
    finished: "Finished",
  }[activity];
  if (task === LESSON) return words;
  const lesson = finished.includes(LESSON) && "Lesson finished";
  return [lesson, `${HEADINGS[task]}: ${words}`].filter(Boolean).join(" · ");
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
  const open = `Post this link for your class, or have them type ${join_code} at ${address}.`;
  const closed = locked
    ? "The class is locked, so pupils sign in here with their return codes."
    : open;
  const words = has_register ? "Pupils open this link, and type the code on their card." : closed;
  redraw(need("#joining"), words, () => [
    el("div", {}, el("p", {}, words), el("p", { class: "link" }, url)),
    copyButton("Copy the link", url),
    !qr && howToShare(),
  ]);
}

/** @param {string} id @param {Line[]} listed @param {string} none */
function showNames(id, listed, none) {
  redraw(
    need(id),
    listed.map(({ number, name }) => [number, name]),
    () =>
      listed.length
        ? listed.map((line) => nameButton(line, "button small"))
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
  showNames("#queue", asking, "Nobody is waiting.");
  const stuck = pupils.filter(({ activity }) => activity === "stuck");
  showNames("#stuck", stuck, "Nobody is stuck.");
  redraw(need("#fault"), fault, () =>
    fault
      ? [
          el(
            "p",
            {},
            el("code", {}, fault.function),
            ` fails for ${counted(fault.pupils, "pupil")}.`,
          ),
          el("p", { class: "told fine" }, fault.message),
        ]
      : [el("p", { class: "fine" }, "None just now.")],
  );
  const finished = pupils.filter((line) => line.finished.includes(LESSON)).length;
  redraw(need("#grid thead tr"), [functions, finished, pupils.length], () => [
    el("th", { scope: "col" }, `${finished} of ${pupils.length} finished`),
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
