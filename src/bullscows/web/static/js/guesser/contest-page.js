/** Every guesser in a class on the same new codes, for the projector. It names nobody who failed. */

import { showTabs } from "../classroom/tabs.js";
import { Refusal, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { idInAddress } from "../lib/edition.js";
import { deadEnd } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { checkProgram, newSeed } from "../workshop/checking.js";
import { awaitFetch } from "../workshop/first-use.js";
import { ENDINGS } from "../workshop/running.js";
import { Ended, Sandbox } from "../workshop/sandbox.js";
import { GUESSER } from "./guesser.js";
import { leagueTable } from "./league.js";

const room_id = idInAddress();
const AT_ONCE = Math.min(Math.ceil((navigator.hardwareConcurrency || 1) / 2), 4);

/** The program in use plays or, if that fails, the best checked one.
 * @param {Sandbox} sandbox @param {string[]} programs @param {number} seed @param {AbortSignal} signal */
async function lengthsOf(sandbox, programs, seed, signal) {
  for (const program of [...programs].reverse()) {
    const { guesser } = await checkProgram(sandbox, program, GUESSER, signal, { seed });
    if (guesser?.status === "pass") return guesser.lengths;
  }
  return null;
}

/** @param {Sandbox} sandbox @param {AbortSignal} signal */
async function playEveryone(sandbox, signal) {
  const params = { room_id, task: GUESSER };
  const everyone = await request("GET /internal/rooms/{room_id}/handed-in/{task}", params);
  const waiting = everyone.filter(({ programs }) => programs.length);
  const [all, seed, progress] = [waiting.length, newSeed(), need("#progress")];
  if (!all) return fill(progress, t("Nobody has started extension D yet."));
  /** @type {[string, number[]][]} */
  const finishers = [];
  let played = 0;
  const ranker = sandbox.fresh();
  const playInTurn = async () => {
    for (let pupil = waiting.shift(); pupil; pupil = waiting.shift()) {
      fill(progress, t("Guessers played: {played} of {all}…", { played, all }));
      const lengths = await lengthsOf(sandbox, pupil.programs, seed, signal);
      played++;
      if (lengths) finishers.push([pupil.name, lengths]);
      fill(need("#league"), leagueTable(await ranker.ask({ league: finishers, seed }), true));
      need("#key").hidden = false;
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, playInTurn));
    fill(
      progress,
      t("Guessers that found all 200 codes: {finishers} of {all}.", {
        finishers: finishers.length,
        all,
      }),
    );
  } finally {
    ranker.end();
  }
}

/** @param {Sandbox} sandbox */
async function runContest(sandbox) {
  const [start, stop, progress] = [need("#play"), need("#stop"), need("#progress")];
  const job = new AbortController();
  stop.onclick = () => job.abort();
  [start.hidden, stop.hidden, need("#key").hidden] = [true, false, true];
  progress.focus();
  for (const id of ["#problem", "#league"]) fill(need(id));
  fill(progress, t("Getting the guessers ready…"));
  try {
    await playEveryone(sandbox, job.signal);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Ended)) throw error;
    fill(progress, t("Stopped before everybody had played."));
    const why = error instanceof Ended ? ENDINGS[error.why] : error.message;
    if (!job.signal.aborted) fill(need("#problem"), why);
  } finally {
    job.abort();
    [start.hidden, stop.hidden] = [false, true];
  }
}

if (document.querySelector("#first-use")) awaitFetch();
else {
  const sandbox = new Sandbox(JSON.parse(need("#given").textContent ?? "").files);
  need("#play").addEventListener("click", () => runContest(sandbox));
  request("GET /internal/rooms/{room_id}/marks", { room_id }).then(
    ({ room }) => {
      showTabs(room);
      need("#play").hidden = false;
    },
    (error) => deadEnd(error.message),
  );
}
