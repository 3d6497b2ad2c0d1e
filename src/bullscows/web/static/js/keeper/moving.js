/** Exporting the finished games, and merging in those from elsewhere. @import { Saved } from "./store.js" */
import { say } from "../lib/messages.js";
import { now } from "./daily.js";
import { FACTS, KINDS, refusal } from "./facts.js";
import { isPlaying, JUST_AFTER, kindOf } from "./games.js";
import { read, write } from "./games-file.js";
import { merge } from "./merging.js";
import { keyOf } from "./rules.js";
import { allGames, save, transact } from "./store.js";

/** Those with a guess in them, in the order that they ended. */
const finished = () =>
  allGames()
    .filter((saved) => saved.guesses.length && !isPlaying(saved))
    .sort((a, b) => Number(a.end_order) - Number(b.end_order));

/** @param {Saved} saved */
const isPuzzle = (saved) => kindOf(saved) === KINDS.puzzle;

/** What tells a finished game from any other, wherever it is kept. @param {Saved} saved */
const fingerprint = (saved) =>
  [keyOf(saved.rules), saved.secret, saved.guesses, saved.ended_at, kindOf(saved).shared].join();

/** The day or the puzzle that it is the one try at, if any. @param {Saved} saved */
const tryAt = ({ daily, rules, contest }) => (daily ? `${daily} ${rules.mode}` : contest);

export const exportGames = () =>
  transact(() =>
    write(
      finished().filter((saved) => !isPuzzle(saved)),
      finished()
        .filter(isPuzzle)
        .sort((a, b) => Number(a.ended_at) - Number(b.ended_at)),
    ),
  );

/** @param {Blob} file */
export async function importGames(file) {
  const arrivals = await read(file);
  return transact(() => take(arrivals));
}

/** @param {Saved[]} arrivals */
function take(arrivals) {
  const known = new Map(finished().map((saved) => [fingerprint(saved), saved]));
  const tries = new Map(
    allGames()
      .filter(tryAt)
      .map((saved) => [tryAt(saved), saved]),
  );
  const count = new Set([...known.keys(), ...arrivals.map(fingerprint)]).size;
  if (count > known.size && count > FACTS.most_games) {
    const message = say(FACTS.file.refusals.too_many_games, { count: FACTS.most_games });
    throw refusal("too_many_games", message);
  }
  const merged = { added: 0, skipped: 0, second_tries: 0, reset: 0 };
  let lastOrder = -Infinity;
  for (const arrival of arrivals) {
    const [twin, rival] = [known.get(fingerprint(arrival)), tries.get(tryAt(arrival))];
    // By its time, unless that would put it ahead of the game before it, or of games to come.
    const byTime = Math.min(Number(arrival.ended_at), now());
    arrival.end_order = twin?.end_order ?? Math.max(byTime, lastOrder + JUST_AFTER);
    lastOrder = Math.max(lastOrder, arrival.end_order);
    const { kept, counts } = merge(arrival, twin, rival);
    for (const name of counts) merged[name]++;
    for (const saved of kept.filter((each) => each !== twin && each !== rival)) {
      known.set(fingerprint(saved), save(saved));
      if (tryAt(saved)) tries.set(tryAt(saved), saved);
    }
  }
  return merged;
}
