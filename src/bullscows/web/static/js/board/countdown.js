import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";

/** With its units, since 29:58 could be hours. @param {number} seconds */
function waitWords(seconds) {
  if (seconds <= 0) return "A new code is ready";
  const minutes = Math.ceil(seconds / 60);
  if (minutes < 60) return `Next code in ${minutes} min`;
  return `Next code in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A running count of the time to the daily code after that day's, or today's. It stops when taken off the page. */
export function countdown(day = "", whenDue = () => {}) {
  const shown = el("span", { class: "countdown", role: "timer" }, "Next code in …");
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
