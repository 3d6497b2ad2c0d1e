/** The teacher's own view of the class's programs. @import { Shapes } from "../lib/types.js" */

import { reason } from "../lib/api.js";
import { button, el, fill, need, spoken } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { counted } from "../lib/words.js";
import { Manage } from "./manage.js";
import { showPupilsWork } from "./pupils-work.js";

/** @typedef {Shapes["PupilLine"]} Line */

const params = { room_id: idInAddress() };
const manage = new Manage(params);
const CELLS = {
  pass: ["✓", "works"],
  fail: ["✗", "fails"],
  unknown: ["?", "not known"],
  missing: ["·", "not written"],
};

/** What each element shows, so that only changes are drawn and the focus stays. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {Element} element @param {unknown} data @param {() => Parameters<typeof fill>[1][]} content */
function update(element, data, content) {
  if (drawn.get(element) === JSON.stringify(data)) return;
  drawn.set(element, JSON.stringify(data));
  const focused = element.contains(document.activeElement);
  fill(element, ...content());
  if (focused) element.querySelector("button")?.focus();
}

/** @param {Line} line @param {string} look */
function nameButton({ number, name }, look) {
  const open = () =>
    showPupilsWork({ ...params, number }).catch((error) => fill(need("#problem"), reason(error)));
  return button(el("bdi", {}, name), open, { class: look });
}

/** @param {Line} line */
const activityWords = ({ activity, minutes }) =>
  ({
    not_started: "Not started",
    away: "Away",
    working: "",
    stuck: `Stuck for ${minutes} min`,
    finished: "Finished",
  })[activity];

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
    return el(
      "td",
      {},
      el("span", { "data-status": status, "aria-hidden": "true" }, sign),
      spoken(words),
    );
  }),
];

/** @param {Shapes["GridJson"]} grid */
function show({ room, functions, pupils, fault }) {
  manage.update(
    room,
    pupils.filter((line) => !line.removed).map(({ number, name }) => ({ number, nickname: name })),
  );
  const count = (/** @type {Line["activity"][]} */ ...wanted) =>
    pupils.filter((line) => wanted.includes(line.activity));
  const here = `${count("working", "stuck").length} at work, ${count("finished").length} finished`;
  const joining = room.locked ? "The room is locked" : `Join code ${room.join_code}`;
  update(need("#summary"), [here, joining, pupils.length], () => [
    `${counted(pupils.length, "pupil")}: ${here}. ${joining}.`,
  ]);
  const stuck = count("stuck").sort((a, b) => b.minutes - a.minutes || a.number - b.number);
  update(
    need("#stuck"),
    stuck.map(({ number, name }) => [number, name]),
    () =>
      stuck.length
        ? stuck.map((line) => nameButton(line, "button small"))
        : [el("p", {}, "Nobody is stuck.")],
  );
  update(need("#fault"), fault, () =>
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
      : [el("p", {}, "None just now.")],
  );
  update(need("#grid thead tr"), functions, () => [
    el("th", { scope: "col" }, "Pupil"),
    ...functions.map((name, at) =>
      el("th", { scope: "col" }, String(at + 1), el("span", { class: "function" }, ` ${name}`)),
    ),
  ]);
  const body = need("#grid tbody");
  while (body.children.length > pupils.length) body.lastChild?.remove();
  pupils.forEach((line, at) => {
    const row = body.children[at] ?? body.appendChild(el("tr"));
    row.className = line.activity;
    update(row, [line.number, line.name, line.statuses, activityWords(line)], () =>
      cells(line, functions),
    );
  });
  need("#grid").hidden = !pupils.length;
  need("#nobody").hidden = !!pupils.length;
}

for (const link of need("#views").querySelectorAll("a")) link.href += params.room_id;
need("#manage").addEventListener("click", () => manage.open());
follow("GET /internal/rooms/{room_id}/grid", params, show, deadEnd);
