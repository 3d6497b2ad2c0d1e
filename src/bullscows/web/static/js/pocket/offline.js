/** The page's side of `service-worker.js`. Over plain http there is none, and pages work online. */
import { markAway } from "../lib/api.js";
import { IS_THIS_COMPUTER, POCKET, SITE } from "../lib/edition.js";
import { t } from "../lib/messages.js";
import { store, stored } from "../lib/storage.js";

const HAS_OPENED_WORKSHOP = "pocket workshop";
const NOTICE_MILLISECONDS = 6000;

export function workOffline() {
  if (!navigator.serviceWorker) return;
  if (POCKET?.is_workshop) store(HAS_OPENED_WORKSHOP, true);
  if ("languageIsAway" in document.documentElement.dataset) {
    markAway("language", true, t("You are offline. The language will change once you are online."));
    setTimeout(() => markAway("language", false), NOTICE_MILLISECONDS);
  }
  // After the page has loaded, so that its own files come first.
  addEventListener("load", () => register().catch(() => {}));
}

async function register() {
  const script = new URL("service-worker.js", SITE);
  const registration = await navigator.serviceWorker.register(script);
  const keepMissing = () => registration.active?.postMessage(!!stored(HAS_OPENED_WORKSHOP));
  keepMissing();
  navigator.serviceWorker.addEventListener("controllerchange", keepMissing);
  // On a home screen, a page can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    keepMissing();
    registration.update().catch(() => {});
  });
  // After a trial, the port may serve something else. Elsewhere a player keeps their copy, and so
  // the way to export their games, even if the host has dropped it.
  if (IS_THIS_COMPUTER && (await fetch(script, { cache: "no-store" })).status === 404) {
    await registration.unregister();
    location.reload();
  }
}
