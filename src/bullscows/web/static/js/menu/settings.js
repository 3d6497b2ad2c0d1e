/** @import { Setting } from "../lib/settings.js" */
import { openDialog } from "../lib/dialog.js";
import { fromTemplate } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { choose, isOn, setting } from "../lib/settings.js";
import { onChoice, showChoice } from "./choices.js";

export function showSettings() {
  const dialog = openDialog(t("Settings"), fromTemplate("#menu-settings"));
  showChoice(dialog, "theme", setting("theme"));
  onChoice(dialog, "theme", (theme) => choose("theme", theme));
  for (const box of dialog.querySelectorAll("input")) {
    const name = /** @type {Setting} */ (box.name);
    box.checked = isOn(name);
    box.addEventListener("change", () => choose(name, box.checked ? "on" : "off"));
  }
}
