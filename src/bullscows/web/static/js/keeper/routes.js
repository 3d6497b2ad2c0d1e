/** The calls that the keeper answers. Their types are the server's own.
 * @import { Answer, Body, Params, Route } from "../lib/types.js" @import { Keeper } from "../lib/api.js" */
import { t } from "../lib/messages.js";
import { aids, hint, lightReview, requireOver, tryAgain } from "./coaching.js";
import { dayOf } from "./daily.js";
import { calendar, isCodeWaiting, secondsToNextCode, today } from "./days.js";
import { KINDS, offline, refusal } from "./facts.js";
import { changing, gameJson, giveUp, guess, kindOf, own, takeEntries } from "./games.js";
import { rulesOf } from "./rules.js";
import {
  classGame,
  daily,
  nextGame,
  rememberedRules,
  reopen,
  resume,
  resumeDaily,
} from "./starting.js";
import { resetStats } from "./stats.js";
import { transact } from "./store.js";
import { ending, opened, pastGames, summary } from "./summaries.js";

// The board has no need of these, so they are loaded when they are used.
const puzzles = () => import("./puzzles.js").catch(offline);
const progress = () => import("./progress.js").catch(offline);
const moving = () => import("./moving.js").catch(offline);

/** Each of these is one transaction.
 * @type {{[R in Route]?: (params: Params<R>, body: NonNullable<Body<R>>) => Answer<R> | void}} */
const AT_ONCE = {
  "POST /internal/resume"(_, body) {
    const rules = body.rules ? rulesOf(body.rules) : rememberedRules();
    const medium = rulesOf({ mode: rules.mode });
    if (typeof body.day === "string") return opened(daily(medium, body.day));
    return opened(body.daily ? resumeDaily(medium) : resume(rules));
  },
  "POST /internal/class-games": (_, { rules, secret }) => opened(classGame(rulesOf(rules), secret)),
  "GET /internal/rules": rulesOf,
  "GET /internal/usual-rules": rememberedRules,
  "GET /api/games/{game_id}": ({ game_id }) => gameJson(own(game_id)),
  "GET /internal/games/{game_id}": ({ game_id }) => opened(reopen(own(game_id))),
  "GET /internal/games/{game_id}/finished": ({ game_id }) => summary(requireOver(own(game_id))),
  "POST /internal/games/{game_id}/next": ({ game_id }) => opened(nextGame(own(game_id))),
  "POST /api/games/{game_id}/guesses": ({ game_id }, body) =>
    gameJson(changing(game_id, (saved) => guess(saved, body.guess, body.turn))),
  "POST /api/games/{game_id}/give-up": ({ game_id }, { turn }) =>
    gameJson(changing(game_id, (saved) => giveUp(saved, turn))),
  "GET /internal/games/{game_id}/ending": ({ game_id }) => ending(own(game_id)),
  "POST /internal/stats/reset": (_, choice) => resetStats(rulesOf(choice)),
  "GET /internal/history": ({ finished, before }) => pastGames(finished, before),
  "GET /internal/calendar": calendar,
  "GET /internal/today": today,
  "GET /internal/code-is-waiting": isCodeWaiting,
  "GET /internal/next-code": ({ day }) => secondsToNextCode(day ?? dayOf()),
};

/** These wait for something between their transactions.
 * @type {{[R in Route]?: (params: Params<R>, body: NonNullable<Body<R>>) => Promise<Answer<R>>}} */
const IN_STEPS = {
  async "POST /internal/games/{game_id}/entries"({ game_id }, entries) {
    const saved = await transact(() => takeEntries(game_id, entries));
    if (!entries.guess || kindOf(saved) !== KINDS.puzzle) return gameJson(saved);
    return (await (await puzzles()).answer(game_id, entries.guess)).game;
  },
  "POST /api/games/{game_id}/hint": ({ game_id }) => hint(game_id),
  "POST /internal/games/{game_id}/aids": ({ game_id }, body) => aids(game_id, body.guess),
  "GET /internal/games/{game_id}/light-review": ({ game_id }) => lightReview(game_id),
  "POST /internal/games/{game_id}/again": async ({ game_id }, { row }) =>
    opened(await tryAgain(game_id, row)),
  "GET /api/export": async () => (await moving()).exportGames(),
  "POST /api/import": async (_, file) => (await moving()).importGames(/** @type {Blob} */ (file)),
  async "GET /internal/stats"(choice) {
    const { stats } = await progress();
    return transact(() => stats(choice.mode ? rulesOf(choice) : rememberedRules()));
  },
  async "GET /internal/choices"(choice) {
    const { choices } = await progress();
    return transact(() => choices(rulesOf(choice)));
  },
  "GET /internal/overall": async () => transact((await progress()).overall),
  async "GET /internal/puzzles"({ mode }) {
    const { shelf } = await puzzles();
    return transact(() => shelf(mode ? rulesOf({ mode }).mode : rememberedRules().mode));
  },
  "POST /internal/puzzles/{name}": async ({ name }) => (await puzzles()).attempt(name),
  "POST /internal/games/{game_id}/step": async ({ game_id }, { step }) =>
    (await puzzles()).showStep(game_id, step),
};

/** @type {Keeper} */
export const keeper = {
  async answer(route, params = {}, body = {}) {
    const [atOnce, inSteps] = [AT_ONCE[route], IN_STEPS[route]];
    if (!(atOnce || inSteps))
      throw refusal("no_route", t("That needs the full edition of Bullscows."));
    const answer = atOnce ? transact(() => atOnce(params, body)) : inSteps?.(params, body);
    // A copy, as from a server, so that a page cannot change what is kept.
    return structuredClone(await answer) ?? null;
  },
};
