/** The one seam between the pages and whoever keeps the code.
 * @import { Answer, Body, Params, Route } from "./types.js" */
import { LANGUAGE, t } from "./messages.js";

/** The server heard the request and said no. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, rows?: number[]}} problem */
  constructor({ code, message, rows = [] }, status = 0) {
    super(message);
    this.code = code;
    this.rows = rows;
    /** Whether the same request may well work in a moment. */
    this.isRetryable = status === 503 || status === 429;
  }
}

/**
 * What stands in for the server in the pocket edition.
 * @typedef {object} Keeper
 * @property {(route: Route, params: any, body: any) => Promise<any>} answer
 */

/** @type {Keeper | undefined} */
let keeper;

/** @param {Keeper} chosen */
export function useKeeper(chosen) {
  keeper = chosen;
}

/** @type {Map<unknown, string>} */
const waiting = new Map();
/** @type {((why: string) => void)[]} */
const watchers = [];
const PATIENCE = 8000;
export const LONG_PATIENCE = 300_000;
const AWAY = t("Cannot reach Bullscows. This page keeps trying.");

/** Hear why something is waiting for the server, or "" once nothing is.
 * @param {(why: string) => void} watcher */
export const onAway = (watcher) => watchers.push(watcher);

/** @param {unknown} waiter @param {boolean} away */
export function markAway(waiter, away, why = AWAY) {
  if (away) waiting.set(waiter, why);
  else waiting.delete(waiter);
  const [first = ""] = waiting.values();
  for (const watcher of watchers) watcher(first);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Not `crypto.randomUUID`, which plain http lacks. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Ask the server, again and again if it is away. Throws a Refusal if it says no.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} [params]
 * @param {Body<R>} [body]
 * @param {number} [patience] milliseconds after which a silent connection is given up
 * @returns {Promise<Answer<R>>}
 */
export async function request(route, params, body, patience = PATIENCE) {
  // With the same key on every try, the server makes a thing once even if its answer is lost.
  const key = randomKey();
  for (let tries = 1; ; tries++) {
    let isAway = false;
    try {
      return await requestOnce(route, params, body, patience, key);
    } catch (error) {
      isAway = error instanceof Refusal && error.code === "away";
      if (!isAway) throw error;
    } finally {
      markAway(key, isAway);
    }
    await pause(Math.min(300 * tries, 2000));
  }
}

/** One try of `request`, for which the server's being away is a refusal too.
 * @template {Route} R @param {R} route @param {Params<R>} [params] @param {Body<R>} [body]
 * @returns {Promise<Answer<R>>} */
export async function requestOnce(route, params, body, patience = PATIENCE, key = randomKey()) {
  if (keeper) return keeper.answer(route, params, body);
  const [method, path] = route.split(" ");
  const answer = await tryOnce(method, addressOf(path, params), body, key, patience);
  if (!answer) throw new Refusal({ code: "away", message: AWAY }, 503);
  if (answer.status >= 300) throw new Refusal(answer.value.error, answer.status);
  return answer.value;
}

/** Like `request`, for work that may take the server a while. @type {typeof request} */
export const slowRequest = (route, params, body) => request(route, params, body, LONG_PATIENCE);

/** A path with its {places} filled in, and the other values as its query.
 * @param {string} path @param {unknown} [params] */
export function addressOf(path, params) {
  const rest = new URLSearchParams(query(Object(params)));
  const filled = path.replace(/{(\w+)}/g, (_, name) => {
    const value = rest.get(name) || "-";
    rest.delete(name);
    return encodeURIComponent(value);
  });
  return String(rest) ? `${filled}?${rest}` : filled;
}

/** @param {object} values */
export const query = (values) =>
  String(new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined)));

/** A refusal's sentence. Any other error is a fault of ours. @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Null if the server is away.
 * @param {string} method @param {string} path @param {unknown} body @param {string} key @param {number} patience */
async function tryOnce(method, path, body, key, patience) {
  try {
    const response = await fetch(path, {
      method,
      headers: {
        "Content-Type": "application/json",
        "Idempotency-Key": key,
        "Page-Language": LANGUAGE,
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    const { status } = response;
    if (status === 500) {
      const message = t("Something went wrong on the server. Reload the page and try again.");
      return { status, value: { error: { code: "fault", message } } };
    }
    if (status === 413 && !response.headers.get("Content-Type")?.includes("json")) {
      const message = t("That is more than this server takes. Tell whoever looks after it.");
      return { status, value: { error: { code: "body_too_large", message } } };
    }
    // A proxy's own error page is not JSON, so it too counts as the server being away.
    const value = status === 204 ? null : await response.json();
    return ["stopped", "solver_stopped"].includes(value?.error?.code) ? null : { status, value };
  } catch {
    return null;
  }
}
