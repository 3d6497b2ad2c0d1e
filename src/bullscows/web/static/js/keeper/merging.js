/** The one rule by which games come together. It is the twin of play/moving/merging.py, for arrivals from a
 * file, which are always finished. @import { Saved } from "./store.js" */
import { KINDS } from "./facts.js";
import { isHinted, isPlaying, kindOf, statusOf } from "./games.js";

/**
 * What an arrival does to the player's games: those to keep, and the counts to add to.
 * @param {Saved} arrival
 * @param {Saved | undefined} twin their copy of the same game
 * @param {Saved | undefined} rival their try at its day or puzzle
 * @returns {{kept: Saved[], counts: ("added" | "skipped" | "second_tries" | "reset")[]}}
 */
export function merge(arrival, twin, rival) {
  const game = twin ? asOne(twin, arrival) : arrival;
  const copies = twin ? [twin, arrival] : [];
  /** @type {ReturnType<typeof merge>["counts"]} */
  const counts = [twin ? "skipped" : "added"];
  if (copies.some(wasReset) && copies.some(({ counted }) => counted)) counts.push("reset");
  if (!rival || rival.id === game.id) return { kept: [game], counts };
  const [lesser, further] = isLess(howFar(rival), howFar(game)) ? [rival, game] : [game, rival];
  if (kindOf(lesser) !== KINDS.puzzle && lesser.guesses.length) {
    if (lesser === rival || !twin) counts.push("second_tries");
    return { kept: [setAside(lesser), further], counts };
  }
  // The lesser holds no guess of the player's own.
  if (lesser === game) return { kept: [], counts: ["skipped"] };
  // A page that has it open finds it finished.
  return { kept: [{ ...game, id: rival.id }], counts };
}

/** The copy that is further on, in the place of ours. A reset of either holds for it.
 * @param {Saved} ours @param {Saved} theirs @returns {Saved} */
function asOne(ours, theirs) {
  if (!kindOf(ours).shared) return ours;
  const [behind, ahead] = isLess(stage(ours), stage(theirs)) ? [ours, theirs] : [theirs, ours];
  const counted = ahead.counted && !wasReset(behind);
  if (ahead === ours && counted === ours.counted) return ours;
  const { id, notes, not_at, end_order, revision } = ours;
  return { ...ahead, id, notes, not_at, end_order, revision, counted };
}

/** A copy that still has its day is ahead of one that was set aside, and may claim it again.
 * @param {Saved} saved */
const stage = (saved) => [saved.daily !== null, kindOf(saved).counts, !isHinted(saved)];

/** @param {Saved} saved */
const wasReset = (saved) => kindOf(saved).counts && !saved.counted;

/** A finished try is further than any in play, since its player has seen the code. @param {Saved} saved */
const howFar = (saved) => [
  !isPlaying(saved),
  statusOf(saved) === "won",
  kindOf(saved).counts,
  !isHinted(saved),
  -Number(saved.ended_at),
  saved.secret,
  saved.guesses.join(" "),
];

/** By the first place at which they differ. @template Part @param {Part[]} one @param {Part[]} other */
function isLess(one, other) {
  const at = one.findIndex((part, place) => part !== other[place]);
  return one[at] < other[at];
}

/** A win on its own day stays in the statistics, as an ordinary game. The rest are practice.
 * @param {Saved} saved @returns {Saved} */
function setAside(saved) {
  if (kindOf(saved).counts && statusOf(saved) === "won")
    return { ...saved, kind: KINDS.regular.name, daily: null };
  const second_try = String(saved.daily);
  return { ...saved, kind: KINDS.chosen.name, daily: null, counted: false, second_try };
}
