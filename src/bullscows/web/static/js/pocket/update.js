/** A page that is open keeps its version. If opening it again would give another, it offers that. */
import { button, need } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";

const VERSION = /(static-\w+)\/js\/pocket\//;
const offer = button(tc("a button that takes a new version", "Update"), () => location.reload(), {
  class: "button primary update",
  title: t("A new version is ready. Your games are kept."),
});

export function offerUpdates() {
  document.addEventListener("visibilitychange", () => document.hidden || look());
  navigator.serviceWorker?.addEventListener("controllerchange", look);
  // A new version may have taken over while this page was loading.
  if (navigator.serviceWorker?.controller) look();
}

async function look() {
  try {
    const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
    const version = VERSION.exec(page)?.[1];
    if (!version || import.meta.url.includes(version)) offer.remove();
    else if (!offer.isConnected) need(".brand").after(offer);
  } catch {
    // Offline, with no copy of this page.
  }
}
