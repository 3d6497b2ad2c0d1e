/**
 * Checking a program. The judge has one interpreter and the program another, and this carries the
 * judge's requests to the runner and its replies back, unread.
 */
/** @import { Interpreter, Sandbox } from "./sandbox.js" */
/** @import { ShownGame } from "../guesser/game.js" @import { Standing } from "../guesser/league.js" */
import { Ended } from "./sandbox.js";

// The runner ends ordinary loops itself. These are for a program that is stuck inside one call.
const MILLISECONDS_PER_REQUEST = 10_000;
const MILLISECONDS_PER_PROGRAM = 120_000;

/**
 * With the program added, `replay` is the request that makes the runner do again what went wrong.
 * The message is also `packed`, for a class in which each person reads their own language.
 * @typedef {{name: string, status: string, message: string, packed: string, line: number,
 *   started: boolean, replay?: object | null}} Check
 */
/**
 * As teach/judge/report.py has it. It has passed if there is no `next`.
 * @typedef {{checks: Check[], game: Check, notes: string[], next: Check | null, checked: boolean,
 *   packed_notes: string[], game_first: boolean, guesser?: Guesser}} Report
 * @typedef {{status: string, message: string, lengths: number[], worst_game: ShownGame | null,
 *   table: Standing[]}} Guesser
 */

/** For the codes that a guesser plays. Its program must have no way to work this out. */
export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
// One for the whole visit, so that a pupil's tries can be compared.
const SEED = newSeed();

/** A judge runs no program, so it can be used again. @type {WeakMap<Sandbox, Interpreter>} */
const idleJudges = new WeakMap();

/**
 * Rejects with `Ended` if there can be no report.
 * @param {Sandbox} sandbox @param {string | {base64: string}} program text, or a file's bytes
 * @param {string | null} extension
 * @param {AbortSignal} [signal]
 * @param {{seed?: number, secret?: string, onFound?: (codes: number) => void}} [contest] for a guesser
 * @returns {Promise<Report>}
 */
export async function checkProgram(sandbox, program, extension, signal, contest = {}) {
  const { seed = SEED, secret, onFound } = contest;
  if (signal?.aborted) throw new Ended("stopped");
  const idle = idleJudges.get(sandbox);
  idleJudges.delete(sandbox);
  const judge = idle?.isAlive ? idle : sandbox.fresh();
  let runner = sandbox.fresh();
  const stop = () => {
    judge.end();
    runner.end();
  };
  signal?.addEventListener("abort", stop);
  try {
    await runner.ready;
    const deadline = performance.now() + MILLISECONDS_PER_PROGRAM;
    let step = await judge.ask(
      { judge: program, extension, contest: { seed, secret } },
      undefined,
      Infinity,
    );
    while (step.ask) {
      if (Number.isInteger(step.found)) onFound?.(step.found);
      if (!runner.isAlive) runner = sandbox.fresh();
      const reply = performance.now() < deadline ? await replyTo(step.ask, runner) : "";
      step = await judge.ask({ reply }, undefined, Infinity);
    }
    idleJudges.get(sandbox)?.end();
    idleJudges.set(sandbox, judge);
    return asReport(step.report);
  } catch (error) {
    judge.end();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    runner.end();
  }
}

/** "" if the runner died, or had to be ended. @param {string} request @param {Interpreter} runner */
async function replyTo(request, runner) {
  await runner.ready;
  const timer = setTimeout(() => runner.end("stuck"), MILLISECONDS_PER_REQUEST);
  try {
    const reply = await runner.ask({ runner: request });
    return typeof reply === "string" ? reply : "";
  } catch (error) {
    if (error instanceof Ended && error.why !== "stopped") return "";
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** No line is 0 here. @param {Report} report @returns {Report} */
function asReport(report) {
  const asCheck = (/** @type {Check} */ check) => ({ ...check, line: check.line ?? 0 });
  const { checks, game, next } = report;
  return {
    ...report,
    checks: checks.map(asCheck),
    game: asCheck(game),
    next: next && asCheck(next),
  };
}
