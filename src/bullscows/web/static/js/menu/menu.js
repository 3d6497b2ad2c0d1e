/** The three-dot menu, which every page has. Its entries are in menu.html.
 * @import { OpenedGame, Rules, RulesChoice } from "../lib/types.js" */
import { addressOf, reason, request, requestOnce } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, fromTemplate, need, toggleFullScreen } from "../lib/dom.js";
import { pageAt } from "../lib/edition.js";
import { areSame, choiceOf, chosenRules, onSubmit, setFields } from "../lib/forms.js";
import { LANGUAGE, t } from "../lib/messages.js";
import { store, stored } from "../lib/storage.js";
import { onChoice, showChoice } from "./choices.js";
import { languageName, showLanguages } from "./language.js";
import { showSettings } from "./settings.js";

/** The page's own board, on which a chosen game opens. Other pages go to the board for it.
 * @typedef {{rules: () => Rules | undefined, open: (coming: Promise<OpenedGame>) => unknown}} OwnBoard */

/** @type {OwnBoard | undefined} */
let board;

/** The rules that this language's players know, if its file asks the menu to offer them.
 * @type {import("../lib/forms.js").Choice | null} */
const OWN_GAME = JSON.parse(
  need("#menu-entries", HTMLTemplateElement)
    .content.querySelector("#own-game")
    ?.getAttribute("value") ?? "null",
);
/** @param {Rules} rules */
const isOwnGame = (rules) => !!OWN_GAME && areSame(rules, OWN_GAME);

/** @param {OwnBoard} own */
export function useBoard(own) {
  board = own;
}

/** So that Custom leads back to the player's own rules, after others. @param {Rules} rules */
export function rememberIfCustom(rules) {
  if (rules.level === "custom" && !isOwnGame(rules)) store("custom rules", choiceOf(rules));
}

/** @param {RulesChoice} [rules] left out, the remembered ones */
const resume = (rules) => request("POST /internal/resume", {}, { rules, daily: false });

/** @param {HTMLDialogElement} dialog @param {Promise<OpenedGame>} coming */
async function play(dialog, coming) {
  if (board) board.open(coming);
  else location.assign(pageAt((await coming).page));
  dialog.close();
}

function showMenu() {
  const menu = openDialog(t("Menu"), fromTemplate("#menu-entries"));
  menu.classList.add("menu");
  // At the top, under a globe, for somebody who cannot read the rest.
  const globe = need("#open-languages");
  globe.append(languageName(LANGUAGE));
  menu.querySelector("h2")?.after(globe);
  /** @param {() => unknown} action */
  const attempt = async (action) => {
    try {
      await action();
    } catch (error) {
      fill(need(".menu .problem"), reason(error));
    }
  };
  /** @param {string} selector of an entry that this edition may lack @param {() => unknown} action */
  const onPress = (selector, action) =>
    menu.querySelector(selector)?.addEventListener("click", (event) => {
      event.preventDefault();
      attempt(action);
    });
  const known = board?.rules();
  const usual = async () => known ?? request("GET /internal/usual-rules");
  /** @param {Rules} rules */
  const showRules = (rules) => {
    const isOwn = isOwnGame(rules);
    showChoice(menu, "mode", isOwn ? "" : rules.mode);
    showChoice(menu, "level", isOwn ? "" : rules.level);
    menu.querySelector("#own-game")?.setAttribute("aria-pressed", String(isOwn));
    menu.querySelector("#assistant")?.setAttribute("href", addressOf("/solve", choiceOf(rules)));
  };
  if (known) showRules(known);
  else requestOnce("GET /internal/usual-rules").then(showRules, reason);

  onChoice(menu, "mode", (mode) =>
    attempt(async () => {
      const { level } = await usual();
      await play(menu, resume({ mode, level: level === "custom" ? "medium" : level }));
    }),
  );
  onChoice(menu, "level", (level) =>
    attempt(async () => {
      const rules = await usual();
      if (level !== "custom") return play(menu, resume({ mode: rules.mode, level }));
      menu.close();
      showCustomRules(rules);
    }),
  );
  if (board) onPress("#play", () => play(menu, resume()));
  onPress("#play-computer", async () => {
    const opponent = stored("computer") ?? "medium";
    const duel = { rules: choiceOf(await usual()), opponent };
    location.assign(`/duel/${await request("POST /internal/computer-duel", {}, duel)}`);
    menu.close();
  });
  if (OWN_GAME) onPress("#own-game", () => play(menu, resume(OWN_GAME)));
  onPress("#open-languages", () => {
    menu.close();
    showLanguages();
  });
  onPress("#open-settings", () => {
    menu.close();
    showSettings();
  });
  onPress("#full-screen", () => {
    menu.close();
    toggleFullScreen();
  });
  menu.querySelector("#full-screen")?.toggleAttribute("hidden", !document.fullscreenEnabled);
}

/** @param {Rules} rules */
function showCustomRules(rules) {
  const dialog = openDialog(t("Custom rules"), fromTemplate("#menu-custom"));
  const form = need("dialog[open] form", HTMLFormElement);
  setFields(form, { ...choiceOf(stored("custom rules") ?? rules), level: "custom" });
  onSubmit(form, async (values) => {
    const game = await resume(chosenRules(values));
    await play(dialog, Promise.resolve(game));
  });
}

need("#menu").addEventListener("click", showMenu);
// Back may bring a page from the browser's memory, just as it was left.
addEventListener("pagehide", () => document.querySelector("dialog.menu")?.remove());
