/** Help with a saved game: a hint, the training aids and the light review, as in coach/aids.py.
 * @import { Game, Row, Shapes } from "../lib/types.js" @import { JOBS } from "./greedy.js" @import { Saved } from "./store.js" */
import { say } from "../lib/messages.js";
import { scoreWords } from "../lib/words.js";
import { FACTS, KINDS, offline, refusal, said } from "./facts.js";
import { changing, gameJson, isPlaying, kindOf, own, requirePlaying } from "./games.js";
import { readCode } from "./notation.js";
import { contradicted, sizeOf } from "./rules.js";
import { add } from "./starting.js";
import { transact } from "./store.js";

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<never>} */
let failure;

/** @template {keyof typeof JOBS} Job
 * @param {Job} job @param {Pick<Game, "rules" | "rows">} game @param {Parameters<(typeof JOBS)[Job]>[2]} [given]
 * @returns {Promise<ReturnType<(typeof JOBS)[Job]>>} */
function think(job, { rules, rows }, given) {
  if (!worker) {
    const started = new Worker(new URL("./greedy.js", import.meta.url), { type: "module" });
    worker = started;
    failure = new Promise((resolve) => started.addEventListener("error", resolve)).then(() => {
      worker = undefined;
      return offline();
    });
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ job, rules, rows, given }, [port2]);
  const answer = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return Promise.race([answer, failure]).finally(() => port1.close());
}

/** A code that could still be the secret. The game now counts as hinted. @param {string} id
 * @returns {Promise<{guess: string, exact: boolean}>} */
export async function hint(id) {
  const asked = await transact(() => own(id));
  requirePlaying(asked);
  const found = await think("greedy", gameJson(asked));
  await transact(() =>
    changing(id, (saved) => {
      requirePlaying(saved);
      if (saved.guesses.length !== asked.guesses.length)
        throw refusal("stale_turn", FACTS.coaching.moved_on);
      saved.hints[saved.guesses.length + 1] = found.guess;
    }),
  );
  return found;
}

/** They count as help, between the first score and the last.
 * @param {string} id @param {string | null} [planned] */
export async function aids(id, planned) {
  const saved = await transact(() =>
    changing(id, (game) => {
      game.aided ||= game.guesses.length > 0 && isPlaying(game);
    }),
  );
  const game = gameJson(saved);
  const warning = planned ? warningOf(game.rows, readCode(game.rules, planned)) : "";
  return { codes_left: (await think("codesLeft", game, 0)).map(({ count }) => count), warning };
}

/** Of a finished game, or of practice. @param {string} id @returns {Promise<Shapes["LightMove"][]>} */
export async function lightReview(id) {
  const saved = await transact(() => own(id));
  if (![KINDS.chosen, KINDS.replay].includes(kindOf(saved))) requireOver(saved);
  const game = gameJson(saved);
  const left = await think("codesLeft", game, FACTS.most_codes_listed);
  return game.rows.map((row, at) => ({
    ...row,
    before: at ? left[at - 1].count : sizeOf(game.rules),
    after: left[at].count,
    codes: left[at].codes,
    contradicts: contradicted(game.rows.slice(0, at), row.guess),
    hinted: saved.hints[at + 1] === row.guess,
  }));
}

/** A finished game from just before this row, with a new code if another fits the rows kept.
 * @param {string} id @param {number} row */
export async function tryAgain(id, row) {
  const saved = requireOver(await transact(() => own(id)));
  const { rules, rows } = gameJson(saved);
  if (!rows[row - 1]) throw refusal("no_row", say(FACTS.coaching.no_row, { row }));
  const [chance] = crypto.getRandomValues(new BigUint64Array(1));
  const kept = { rules, rows: rows.slice(0, row - 1) };
  const secret = await think("anotherCode", kept, { secret: saved.secret, chance });
  const kind = kindOf(saved).shared ? KINDS.chosen : KINDS.replay;
  return transact(() => add(kind, rules, secret, { guesses: saved.guesses.slice(0, row - 1) }));
}

/** @param {Saved} saved */
export function requireOver(saved) {
  if (isPlaying(saved)) throw refusal("still_playing", said("still_playing"));
  return saved;
}

/** @param {Row[]} rows @param {string} guess */
function warningOf(rows, guess) {
  const clash = contradicted(rows, guess);
  if (!clash) return "";
  const sentence = FACTS.coaching[clash.bulls === guess.length ? "tried" : "clash"];
  return say(sentence, { guess, row: clash.row, score: scoreWords(clash) });
}
