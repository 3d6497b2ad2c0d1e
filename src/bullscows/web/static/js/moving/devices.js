/** On Move your games: making a link, and the devices that are linked. */
/** @import { Answer } from "../lib/types.js" */
import { reason, request, slowRequest } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { button, el, fill, need } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { t } from "../lib/messages.js";
import { dateWords } from "../lib/summary.js";
import { tellNews } from "./news.js";

/** @typedef {Answer<"GET /internal/devices">[number]} Device */

const done = need("#devices .done");
const problem = need("#devices .problem");

/** @param {Device} device */
function entry(device) {
  const name = device.is_this ? t("This device: {name}", { name: device.name }) : device.name;
  const detail = el(
    "span",
    { class: "fine" },
    t("Linked {date}", { date: dateWords(device.linked_at) }),
  );
  const about = el("span", {}, el("strong", {}, name), detail);
  const label = {
    "aria-label": device.is_this ? t("Unlink this device") : t("Unlink {name}", { name }),
  };
  return el(
    "li",
    {},
    about,
    button(t("Unlink"), () => unlink(device), label),
  );
}

async function showDevices() {
  const devices = await request("GET /internal/devices");
  fill(need(".devices"), ...devices.map(entry));
  need(".devices").hidden = !devices.length;
  tellNews();
}

/** @param {Device} device */
async function unlink({ number, name, is_this }) {
  const detail = t(
    "Both sides keep every game so far. What is played after that stays where it is played.",
  );
  const question = is_this ? t("Unlink this device?") : t("Unlink {name}?", { name });
  if (!(await confirmed(question, detail, t("Unlink"), t("Keep it linked")))) return;
  fill(done);
  fill(problem);
  try {
    await slowRequest("DELETE /internal/devices/{number}", { number });
    fill(
      done,
      is_this
        ? t("This device is unlinked, and has kept its games.")
        : t("{name} is unlinked, and has kept its games.", { name }),
    );
  } catch (error) {
    fill(problem, reason(error));
  }
  need("#make-link button").focus();
  refresh();
}

const refresh = () => showDevices().catch((error) => fill(problem, reason(error)));

onSubmit(need("#make-link", HTMLFormElement), async () => {
  location.assign(`/link/${(await request("POST /internal/links")).id}`);
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();
