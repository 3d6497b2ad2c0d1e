/** @import { Game, Mark } from "./types.js" */

/** Put a note on a symbol, or on a symbol at a place, or clear it.
 * @param {Pick<Game, "notes" | "not_at">} game @param {Mark} mark */
export function addMark({ notes, not_at }, { symbol, place, note }) {
  if (place) {
    const others = (not_at[symbol] ?? []).filter((each) => each !== place);
    not_at[symbol] = note === "out" ? [...others, place].sort() : others;
    if (!not_at[symbol].length) delete not_at[symbol];
  } else if (note) notes[symbol] = note;
  else delete notes[symbol];
}

/** Whether a mark would tell the notes anything. A symbol that is ruled out needs none by place.
 * @param {Pick<Game, "notes" | "not_at">} game @param {Mark} mark */
export function changes({ notes, not_at }, { symbol, place, note }) {
  if (!place) return (notes[symbol] ?? null) !== note;
  const isStruck = !!not_at[symbol]?.includes(place);
  return note ? !isStruck && notes[symbol] !== "out" : isStruck;
}
