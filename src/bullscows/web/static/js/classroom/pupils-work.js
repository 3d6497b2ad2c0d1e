/** One pupil's program and last result, for their teacher. Both are only ever text. */
import { reason, request } from "../lib/api.js";
import { confirmed, openDialog } from "../lib/dialog.js";
import { button, el, fill } from "../lib/dom.js";

/** @param {{room_id: string, number: number}} params */
export async function showPupilsWork(params) {
  const { nickname, program, result } = await request(
    "GET /internal/rooms/{room_id}/pupils/{number}",
    params,
  );
  const issued = el("div", { role: "status" });
  const issue = async () => {
    const detail =
      "Their old code stops working, and whoever is using it is shut out. Show the new one to this pupil alone, and have them type it.";
    if (!(await confirmed("Make a new return code?", detail, "Make one", "Cancel"))) return;
    await request("POST /internal/rooms/{room_id}/pupils/{number}/return-code", params).then(
      (code) => fill(issued, el("p", { class: "private-code" }, code)),
      (error) => fill(issued, el("p", { class: "problem" }, reason(error))),
    );
  };
  const lines = program?.trimEnd().split("\n") ?? [];
  const dialog = openDialog(
    nickname,
    !result && el("p", {}, "They have not pressed Check yet."),
    result && !result.next && el("p", {}, "Their last check found nothing to mend."),
    result?.next &&
      el(
        "p",
        { class: "advice told" },
        el("strong", {}, `Last check: ${result.next}\n`),
        result.message,
      ),
    program
      ? el(
          "ol",
          { class: "listing-of-code", tabindex: 0, "aria-label": "Their program" },
          ...lines.map((line) => el("li", {}, line)),
        )
      : el("p", {}, "They have saved no program yet."),
    button("New return code", issue, { class: "button small" }),
    issued,
  );
  dialog.classList.add("wide");
}
