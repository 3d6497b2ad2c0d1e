/** @import { Game, Shapes } from "./types.js" */

/** Put a note on a symbol, or on a symbol at a place, or clear it.
 * @param {Pick<Game, "notes" | "not_at">} game @param {Shapes["Mark"]} mark */
export function addMark({ notes, not_at }, { symbol, place, note }) {
  if (place) {
    const others = (not_at[symbol] ?? []).filter((each) => each !== place);
    not_at[symbol] = note === "out" ? [...others, place].sort() : others;
    if (!not_at[symbol].length) delete not_at[symbol];
  } else if (note) notes[symbol] = note;
  else delete notes[symbol];
}
