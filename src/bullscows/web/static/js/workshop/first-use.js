/** The first visit to a server that has not yet fetched Python and the editor. */

import { pause, reason, request } from "../lib/api.js";
import { need } from "../lib/dom.js";
import { t } from "../lib/messages.js";

export function awaitFetch() {
  const problem = need("#first-use .problem");

  /** @param {string} text */
  function showProblem(text) {
    problem.textContent = text;
    need("#fetching").hidden = !!text;
    need("#failed").hidden = !text;
  }

  async function follow() {
    showProblem("");
    let fetch = await request("POST /internal/workshop");
    while (fetch.fetching) {
      need("progress", HTMLProgressElement).value = fetch.done;
      await pause(300);
      fetch = await request("GET /internal/workshop");
    }
    if (fetch.ready) location.reload();
    else showProblem(fetch.problem || t("Bullscows was restarted before it had finished."));
  }

  const start = () => follow().catch((error) => showProblem(reason(error)));
  need("#again").addEventListener("click", start);
  start();
}
