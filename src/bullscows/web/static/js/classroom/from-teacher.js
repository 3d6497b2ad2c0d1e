/** A pupil's marks and comments, in their workshop. @import { Shapes } from "../lib/types.js" */

import { reason, request } from "../lib/api.js";
import { button, el, need } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { withCode } from "../workshop/value.js";
import { redraw } from "./redraw.js";

/** @type {Set<string>} */
const justRead = new Set();

/** @param {number} mark @param {number} most */
export const markOutOf = (mark, most) => tc("a mark", "{mark} of {most}", { mark, most });

/** @param {Shapes["MarkJson"]} mark */
export const markWords = ({ value, out_of }) =>
  value === null ? t("Could not be checked") : markOutOf(value, out_of);

/** A new comment on any task stands out. The rest, and the mark, are for the open task.
 * @param {Shapes["WorkplaceJson"]} workplace @param {string} task @param {{room_id: string, number: number}} params */
export function showFromTeacher(workplace, task, params) {
  const section = need("#from-teacher");
  const unread = workplace.comments.filter(({ id, is_read }) => !is_read && !justRead.has(id));
  const read = workplace.comments.filter((each) => each.task === task && !unread.includes(each));
  const mark = workplace.marks[task];

  /** @param {Shapes["Comment"]} comment */
  const fresh = ({ id, text }) => {
    const noteRead = () => {
      justRead.add(id);
      showFromTeacher(workplace, task, params);
      const route = "POST /internal/rooms/{room_id}/pupils/{number}/comments/{comment_id}/read";
      request(route, { ...params, comment_id: id }).catch(reason);
    };
    return el(
      "div",
      { class: "new-comment" },
      el("h2", {}, t("From your teacher")),
      el("p", { class: "told", dir: "auto" }, text),
      button(t("Got it"), noteRead, { class: "button small" }),
    );
  };
  const kept = () => {
    const advice = mark && !mark.passed && !mark.by_hand && mark.report?.next?.message;
    const told = [...(advice ? [withCode(advice)] : []), ...read.map(({ text }) => [text])];
    const lines = told.map((parts) => el("p", { class: "told", dir: "auto" }, ...parts));
    const heading = mark
      ? t("Your mark: {mark}", { mark: markWords(mark) })
      : t("Your teacher's comments");
    if (!lines.length) return mark && el("p", { class: "your-mark" }, heading);
    return el(
      "details",
      { class: "your-mark" },
      el("summary", {}, heading),
      el("div", {}, ...lines),
    );
  };
  const shown = [unread.map(({ id }) => id), read.map(({ id }) => id), mark];
  if (redraw(section, shown, () => [...unread.map(fresh), kept()]) && unread.length)
    section.scrollIntoView({ block: "nearest" });
}
