/** @import { Duel } from "../lib/types.js" */

/** How a run of rematches stands, or "" in its first duel. @param {Duel} duel */
export function scoreOfRun({ is_rematch, seats: [first, second], draws }) {
  if (!is_rematch) return "";
  return draws
    ? `Score: ${first.label} ${first.wins}, ${second.label} ${second.wins}, drawn ${draws}.`
    : `Score: ${first.label} ${first.wins}, ${second.label} ${second.wins}.`;
}
