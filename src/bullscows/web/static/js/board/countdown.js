import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** With its units, since 29:58 could be hours. @param {number} seconds */
function waitWords(seconds) {
  if (seconds <= 0) return t("A new code is ready");
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 60) return t("Next code in {minutes} min", { minutes });
  return t("Next code in {hours} h {minutes} min", {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
}

/** A running count of the time to the daily code after that day's, or today's. It stops when taken off the page. */
export function countdown(day = "", whenDue = () => {}) {
  const shown = el("span", { class: "countdown", role: "timer" }, t("Next code in …"));
  request("GET /internal/next-code", day ? { day } : {}).then((seconds) => {
    const due = Date.now() + seconds * 1000;
    const tick = () => {
      const left = (due - Date.now()) / 1000;
      shown.textContent = waitWords(left);
      if (shown.isConnected) setTimeout(left > 0 ? tick : whenDue, 1000);
    };
    tick();
  });
  return shown;
}
