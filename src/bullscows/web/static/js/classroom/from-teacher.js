/** A pupil's marks and comments, in their workshop. @import { Shapes } from "../lib/types.js" */
import { reason, request } from "../lib/api.js";
import { button, el, need } from "../lib/dom.js";
import { redraw } from "./redraw.js";

/** @type {Set<string>} */
const justRead = new Set();

/** @param {Shapes["MarkJson"]} mark */
export const markWords = ({ value, out_of }) =>
  value === null ? "Could not be checked" : `${value} of ${out_of}`;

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
      el("h2", {}, "From your teacher"),
      el("p", { class: "told", dir: "auto" }, text),
      button("Got it", noteRead, { class: "button small" }),
    );
  };
  const kept = () => {
    const advice = mark && !mark.passed && !mark.by_hand && mark.report?.next?.message;
    const lines = [advice, ...read.map(({ text }) => text)].flatMap((text) =>
      text ? [el("p", { class: "told", dir: "auto" }, text)] : [],
    );
    const heading = mark ? `Your mark: ${markWords(mark)}` : "Your teacher's comments";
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
