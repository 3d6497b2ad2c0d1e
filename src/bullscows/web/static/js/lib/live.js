/** @import { Answer, Params, Route } from "./types.js" */
import { addressOf, markAway, pause, Refusal, reason, request } from "./api.js";
import { LANGUAGE } from "./messages.js";

/**
 * Show what a route gives, now and whenever it changes. Returns a way to stop.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @param {(view: Answer<R>) => void} show
 * @param {(message: string) => void} closed called once it can no longer be seen
 */
export function follow(route, params, show, closed) {
  const path = addressOf(route.split(" ")[1], params);
  /** @type {EventSource | undefined} */
  let stream;
  let isClosed = false;

  // Browsers allow six connections to a host, so a hidden tab lets go of its own.
  const connect = () => {
    stream?.close();
    if (document.hidden || isClosed) return;
    stream = new EventSource(`${path}/events?lang=${LANGUAGE}`);
    stream.addEventListener("message", (event) => {
      markAway(path, false);
      show(JSON.parse(event.data));
    });
    stream.addEventListener("error", async () => {
      stream?.close();
      await pause(500);
      catchUp();
    });
  };

  // A stream cannot say why it failed, but a plain request can, and it waits for the server.
  const catchUp = async () => {
    try {
      const view = await request(route, params);
      if (!isClosed) show(view);
    } catch (error) {
      const message = reason(error);
      if (isClosed) return;
      isClosed = !(error instanceof Refusal && error.isRetryable);
      markAway(path, !isClosed);
      if (isClosed) closed(message);
    }
    connect();
  };

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  catchUp();
  return () => {
    isClosed = true;
    stream?.close();
    markAway(path, false);
  };
}
