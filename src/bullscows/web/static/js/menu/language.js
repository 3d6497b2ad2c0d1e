/** Changing the language. A page that is opened with `?lang=` has that remembered as the choice. */
import { openDialog } from "../lib/dialog.js";
import { el, fromTemplate } from "../lib/dom.js";
import { LANGUAGE, t } from "../lib/messages.js";
import { store, stored } from "../lib/storage.js";

const LAST_SHOWN = "language last shown";
/** What the page that was left had in its history, such as the game on its board. */
const CARRIED = "history for the new language";

/** As its own speakers write it. @param {string} tag */
export function languageName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return el("span", { lang: tag, translate: "no" }, name[0].toLocaleUpperCase(tag) + name.slice(1));
}

export function showLanguages() {
  const dialog = openDialog(t("Language"), fromTemplate("#menu-languages"));
  dialog.classList.add("menu");
  for (const link of dialog.querySelectorAll("a")) {
    const address = new URL(location.href);
    address.searchParams.set("lang", link.lang);
    link.href = address.href;
    link.append(languageName(link.lang));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      store(CARRIED, history.state);
      location.replace(address);
    });
  }
}

/** Before the page's own script reads its address and its history. */
function arrive() {
  const [address, carried] = [new URL(location.href), stored(CARRIED)];
  const isChosen = address.searchParams.has("lang");
  if (isChosen) address.searchParams.delete("lang");
  if (isChosen || carried) history.replaceState(carried ?? history.state, "", address);
  store(CARRIED, null);
  store(LAST_SHOWN, LANGUAGE === "en" ? null : LANGUAGE);
}

arrive();
// Back may bring a page from the browser's memory, in the language that it had.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && (stored(LAST_SHOWN) ?? "en") !== LANGUAGE) location.reload();
});
