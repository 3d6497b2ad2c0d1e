/** Drawing the rows that were entered. @import { Row, Rules } from "../lib/types.js" */
import { scored } from "../board/pieces.js";
import { button, el, icon } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/**
 * @param {Rules} rules @param {Row[]} rows @param {number[]} conflicting counted from 1
 * @param {{edit(at: number): void, remove(at: number): void, restart(): void}} on
 */
export function rowList(rules, rows, conflicting, on) {
  if (!rows.length) return [el("p", { class: "fine" }, t("None yet."))];
  const items = rows.map((row, at) => {
    const clashes = conflicting.includes(at + 1);
    /** @param {string} picture @param {string} label @param {(at: number) => void} action */
    const tool = (picture, label, action) =>
      button(icon(picture), () => action(at), {
        class: "tool",
        "aria-label": label,
      });
    return el(
      "li",
      { class: clashes && "conflict" },
      el(
        "div",
        {},
        scored(rules, row),
        clashes && el("strong", { role: "img", "aria-label": t("In conflict") }, "!"),
        tool("edit", t("Change row {row}", { row: at + 1 }), on.edit),
        tool("close", t("Remove row {row}", { row: at + 1 }), on.remove),
      ),
    );
  });
  return [
    el("ol", { class: "row-list entered" }, ...items),
    button(t("Start again"), on.restart, { class: "button small" }),
  ];
}
