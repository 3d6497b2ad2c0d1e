/** @import { Duel } from "../lib/types.js" */
import { t } from "../lib/messages.js";

/** How a run of rematches stands, or "" in its first duel. @param {Duel} duel */
export function scoreOfRun({ is_rematch, seats: [first, second], draws }) {
  if (!is_rematch) return "";
  const blanks = {
    first: first.label,
    first_wins: first.wins,
    second: second.label,
    second_wins: second.wins,
    draws,
  };
  return draws
    ? t("Score: {first} {first_wins}, {second} {second_wins}, drawn {draws}.", blanks)
    : t("Score: {first} {first_wins}, {second} {second_wins}.", blanks);
}
