/** A month of the calendar. Days are written as 2026-12-25. @import { Shapes } from "../lib/types.js" */
import { button, el } from "../lib/dom.js";
import { LOCALE, t, tc } from "../lib/messages.js";

// Firefox cannot say.
const WEEK_STARTS = Number(tc("never shown: 1 if a week starts on Monday, or 0 on Sunday", "1"));

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayWords = (day, parts) =>
  new Date(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** The first day of the month that is so many after this day's. @param {string} day @param {number} months */
export function monthAfter(day, months) {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months, 1);
  return date.toISOString().slice(0, 10);
}

/**
 * @param {Shapes["Calendar"]} calendar @param {string} first the month's first day
 * @param {string} chosen @param {(day: string) => void} choose
 */
export function monthCells({ today, days }, first, chosen, choose) {
  const length = (Date.parse(monthAfter(first, 1)) - Date.parse(first)) / 86_400_000;
  const cells = Array.from({ length }, (_, at) => {
    const day = `${first.slice(0, 8)}${String(at + 1).padStart(2, "0")}`;
    const { kept = false, tries = {} } = days[day] ?? {};
    const isWon = Object.values(tries).some((each) => each.status === "won");
    const date = dayWords(day, { day: "numeric", month: "long" });
    const [look, label] = kept
      ? ["kept", t("{date}, kept", { date })]
      : isWon
        ? ["late", t("{date}, won later", { date })]
        : Object.keys(tries).length
          ? ["tried", t("{date}, tried", { date })]
          : ["", date];
    return button(String(at + 1), () => choose(day), {
      class: look,
      disabled: day > today,
      "aria-label": label,
      "aria-pressed": String(day === chosen),
      "aria-current": day === today && "date",
    });
  });
  cells[0].style.gridColumn = String(((new Date(first).getUTCDay() - WEEK_STARTS + 7) % 7) + 1);
  // 2023 began on a Sunday.
  const names = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    el(
      "span",
      { class: "fine", "aria-hidden": "true" },
      dayWords(`2023-01-0${day + WEEK_STARTS}`, { weekday: "short" }),
    ),
  );
  return [...names, ...cells];
}
