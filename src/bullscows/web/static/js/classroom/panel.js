/** One pupil's work, live, for their teacher. All of it is only ever text. @import { Shapes } from "../lib/types.js" */

import { reason, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { button, el, fill, icon } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { follow } from "../lib/live.js";
import { t, tc } from "../lib/messages.js";
import { dateWords } from "../lib/summary.js";
import { showEarlier } from "../workshop/earlier.js";
import { listing } from "../workshop/listing.js";
import { withCode } from "../workshop/value.js";
import { fromClass } from "../workshop/versions.js";
import { markOutOf, markWords } from "./from-teacher.js";
import { helpUsed, theirTests } from "./how-they-worked.js";
import { redraw } from "./redraw.js";
import { allTasks } from "./tabs.js";

const PUPIL = "/internal/rooms/{room_id}/pupils/{number}";
const WORK = `${PUPIL}/work/{task}`;

export class Panel {
  #tasks = el("div", { class: "choices", role: "group", "aria-label": t("Task") });
  #program = el("div", { class: "program-part" });
  #error = el("div", { class: "error-part" });
  #tools = el("div", { class: "actions" });
  #comments = el("ul", { class: "comments" });
  #mark = el("div", { class: "mark-part" });
  #working = el("div", { class: "how-they-worked" });
  #news = el("p", { class: "fine", role: "status" });
  #problem = el("p", { class: "problem", role: "alert" });
  #stop = () => {};
  /** The line that was last scrolled to. @type {number | undefined} */
  #lit;

  /** @param {{room_id: string, number: number}} pupil @param {string} name @param {string} task */
  constructor(pupil, name, task) {
    this.params = { ...pupil, task };
    const side = [this.#tools, this.#news, this.#problem, this.#comments];
    this.dialog = openDialog(
      name,
      this.#tasks,
      el(
        "div",
        { class: "panel-parts" },
        this.#error,
        this.#program,
        el("div", { class: "side" }, ...side, this.#commentForm(), this.#mark, this.#working),
      ),
    );
    this.dialog.classList.add("pupils-panel");
    this.dialog.addEventListener("close", () => this.#stop());
    this.#open(task);
  }

  /** @param {string} task */
  #open(task) {
    this.#stop();
    this.params.task = task;
    this.#lit = undefined;
    fill(this.#news);
    redraw(this.#tasks, task, () =>
      allTasks().map(({ name, heading }) =>
        button(heading, () => this.#open(name), {
          class: "",
          "aria-pressed": String(name === task),
        }),
      ),
    );
    this.#stop = follow(
      `GET ${WORK}`,
      { ...this.params },
      (view) => this.#show(view),
      (why) => fill(this.#problem, why),
    );
  }

  /** @param {Shapes["PanelJson"]} view */
  #show(view) {
    const { error, is_edited_since, in_use, wants_help, comments, mark } = view;
    const { task } = this.params;
    this.#showProgram(view);
    redraw(this.#error, [error, is_edited_since], () => [
      error && errorCard(error, is_edited_since),
    ]);
    redraw(this.#tools, [task, !in_use, wants_help], () => this.#toolsFor(view));
    const { extras = {}, program = "" } = in_use ?? {};
    redraw(this.#working, [extras, program], () => [
      ...helpUsed(extras),
      ...theirTests(extras, program),
    ]);
    redraw(this.#comments, comments, () => comments.map((each) => this.#comment(each)));
    redraw(this.#mark, [task, mark, !in_use], () => (mark || in_use ? this.#markField(mark) : []));
  }

  /** At the line of the error, or else at the function in hand. @param {Shapes["PanelJson"]} view */
  #showProgram({ in_use, error, step }) {
    const lines = in_use?.program.split("\n") ?? [];
    const lit = error?.line || lines.findIndex((line) => line.startsWith(`def ${step}(`)) + 1;
    const old = this.#program.firstElementChild;
    const [top, hadFocus] = [old?.scrollTop ?? 0, old === document.activeElement];
    const isNew = redraw(this.#program, [this.params.task, in_use?.program, lit], () => [
      in_use
        ? listing(in_use.program, t("Their program"), lit)
        : el("p", { class: "fine" }, t("They have saved no program for this task.")),
    ]);
    const shown = this.#program.querySelector("ol");
    if (!isNew || !shown) return;
    const line = /** @type {HTMLElement | null} */ (shown.querySelector(".lit"));
    shown.scrollTop = line && lit !== this.#lit ? line.offsetTop - shown.clientHeight / 3 : top;
    this.#lit = lit;
    if (hadFocus) shown.focus();
  }

  /** @param {Shapes["PanelJson"]} view */
  #toolsFor({ in_use, wants_help }) {
    const { room_id, number, task } = this.params;
    const small = { class: "button small" };
    const helped = () => this.#attempt(() => request(`DELETE ${PUPIL}/help`, { room_id, number }));
    const project = () =>
      this.#attempt(async () => {
        await request(`POST ${WORK}/projection`, this.params);
        const link = el(
          "a",
          { href: `/totals/${room_id}`, target: "_blank" },
          t("Open the projector"),
        );
        fill(this.#news, t("It is on the projector, without its name."), " ", link);
      });
    const copy = `/code?copy=${room_id}/${number}/${task}`;
    return [
      wants_help && button(t("I have helped"), helped, { class: "button small primary" }),
      in_use && el("a", { ...small, href: copy, target: "_blank" }, t("Run a copy")),
      in_use && button(t("Put on the projector"), project, small),
      in_use && button(t("Earlier"), () => this.#attempt(() => this.#showEarlier()), small),
    ];
  }

  async #showEarlier() {
    const params = { ...this.params };
    const versions = await request(`GET ${WORK}/versions`, params);
    const [inUse] = [...versions].sort((a, b) => b.number - a.number);
    showEarlier(versions.map(fromClass), inUse.program, ({ id }) =>
      this.#attempt(async () => {
        await request(`POST ${WORK}/versions/{version_id}/copy`, { ...params, version_id: id });
        fill(this.#news, t("That version is back in their workshop."));
      }),
    );
  }

  #commentForm() {
    const form = el(
      "form",
      { method: "dialog" },
      el(
        "label",
        { class: "field" },
        t("A comment, for their workshop and their slip"),
        el("textarea", { name: "text", rows: 2, maxlength: 1000, dir: "auto" }),
      ),
      el("p", { class: "problem", role: "alert" }),
      el("button", { type: "submit", class: "button primary" }, t("Send")),
    );
    onSubmit(form, async ({ text }) => {
      await request(`POST ${WORK}/comments`, this.params, { text });
      form.reset();
    });
    return form;
  }

  /** @param {Shapes["Comment"]} comment */
  #comment({ id, text, written_at, is_read }) {
    const { room_id, number } = this.params;
    const remove = () =>
      request(`DELETE ${PUPIL}/comments/{comment_id}`, { room_id, number, comment_id: id });
    const about = `${dateWords(written_at)} · ${is_read ? tc("the pupil has read a comment", "Read") : t("Not read yet")}`;
    return el(
      "li",
      {},
      el(
        "div",
        {},
        el("p", { class: "told", dir: "auto" }, text),
        el("p", { class: "fine" }, about),
      ),
      button(icon("close"), () => this.#attempt(remove), {
        class: "tool",
        "aria-label": t("Delete this comment"),
      }),
    );
  }

  /** @param {Shapes["MarkJson"] | null} mark */
  #markField(mark) {
    const most = allTasks().find(({ name }) => name === this.params.task)?.out_of ?? 0;
    const checkers =
      mark && !mark.by_hand
        ? t("{mark}, from the checker", { mark: markWords(mark) })
        : tc("the checker's mark", "The checker's");
    const values = Array.from({ length: most + 1 }, (_, value) =>
      el(
        "option",
        { value, selected: mark?.by_hand && mark.value === value },
        markOutOf(value, most),
      ),
    );
    const first = el("option", {}, mark ? checkers : t("Not marked yet"));
    const chooser = el("select", {}, first, ...values);
    chooser.addEventListener("change", () => {
      const value = chooser.selectedIndex ? Number(chooser.value) : null;
      this.#attempt(() => request(`PUT ${PUPIL}/marks/{task}/by-hand`, this.params, { value }));
    });
    const advice = mark?.report?.next?.message;
    return [
      el("label", { class: "field" }, tc("noun: a pupil's grade", "Mark"), chooser),
      advice && el("p", { class: "told fine" }, ...withCode(advice)),
    ];
  }

  /** @param {() => Promise<unknown>} action */
  #attempt(action) {
    fill(this.#problem);
    fill(this.#news);
    action().catch((error) => fill(this.#problem, reason(error)));
  }
}

/** @param {Shapes["PupilsError"]} error @param {boolean} isEditedSince */
function errorCard({ source, line, message }, isEditedSince) {
  const headings = {
    run: line ? t("Run stopped at line {line}", { line }) : t("Run stopped"),
    check: line ? t("Check found a fault at line {line}", { line }) : t("Check found a fault"),
  };
  return el(
    "div",
    { class: "advice" },
    el("h3", {}, headings[source]),
    el("p", { class: "told" }, ...withCode(message)),
    isEditedSince && el("p", { class: "fine" }, t("They have changed the program since.")),
  );
}
