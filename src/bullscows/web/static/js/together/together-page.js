/** @import { Shapes } from "../lib/types.js" */
import { pause, reason, request } from "../lib/api.js";
import { fill, need } from "../lib/dom.js";
import { chosenRules, onSubmit, setFields } from "../lib/forms.js";
import { store, stored } from "../lib/storage.js";
import { unfinishedEntry } from "../lib/summary.js";
import { followRules } from "./secret-pad.js";
import { showLink, showSent } from "./sent.js";

const challenge = need("#challenge", HTMLFormElement);

onSubmit(need("#duel", HTMLFormElement), async (values) => {
  const { id, seats } = await request(
    "POST /internal/duels",
    {},
    {
      rules: chosenRules(values),
      opponent: /** @type {Shapes["NewDuel"]["opponent"]} */ (values.opponent),
      answering_turn: !!values.answering_turn,
      hints_allowed: !!values.hints_allowed,
    },
  );
  // The menu's "Play the computer" plays the one that was chosen last.
  if (seats[1].who === "computer") store("computer", values.opponent);
  location.assign(`/duel/${id}`);
});

onSubmit(challenge, async (values) => {
  const id = await request(
    "POST /internal/challenges",
    {},
    {
      rules: chosenRules(values),
      secret: values.secret,
      hints_allowed: !!values.hints_allowed,
    },
  );
  setFields(challenge, { secret: "" });
  await Promise.all([showLink(id), showSent()]);
});

let duelsShown = "";

async function showDuels() {
  const duels = await request("GET /internal/duels");
  if (duelsShown === JSON.stringify(duels)) return;
  duelsShown = JSON.stringify(duels);
  fill(need("#duels ol"), ...duels.map(unfinishedEntry));
  need("#duels").hidden = !duels.length;
}

/** A refusal leaves the lists as they are, until the next time. */
async function keepUpToDate() {
  if (!document.hidden) await Promise.all([showDuels(), showSent()]).catch(reason);
}

if (new URLSearchParams(location.search).has("computer"))
  setFields(need("#duel", HTMLFormElement), { opponent: stored("computer") ?? "medium" });
followRules(challenge);
document.addEventListener("visibilitychange", keepUpToDate);
await keepUpToDate();
document.getElementById(location.hash.slice(1))?.focus();
for (;;) await pause(5000).then(keepUpToDate);
