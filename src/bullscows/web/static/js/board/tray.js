/** @import { Action } from "./keys.js" @import { GameSession } from "./session.js" */
import { button, el, fill, icon } from "../lib/dom.js";
import { LANGUAGE, t } from "../lib/messages.js";

/** Rows that were entered and could not be played, with the reason. A tap puts one in the row. */
export class Tray {
  element = el("div", { class: "tray", "aria-live": "polite" });
  #drawn = "";
  /** The game that was on show when each one's rows were told of. @type {Map<GameSession, GameSession>} */
  #toldOn = new Map();

  /** @param {(action: Action) => void} press @param {HTMLElement} board takes the focus afterwards */
  constructor(press, board) {
    this.press = press;
    this.board = board;
  }

  /** @param {GameSession} shown @param {GameSession[]} all */
  show(shown, all) {
    // A finished game may never be opened again, so its rows are mentioned once, on any board.
    const from = [shown, ...all.filter((each) => each.isOver)].find((each) => {
      const { handedBack, isTold } = each.pending.read();
      return handedBack.length && (each === shown || !isTold || this.#toldOn.get(each) === shown);
    });
    const { handedBack = [], refusal, language = "en", isTold } = from?.pending.read() ?? {};
    if (from && !isTold && !document.hidden) {
      this.#toldOn.set(from, shown);
      from.pending.settle((record) => (record.isTold = true));
    }
    const canTakeBack = from === shown && shown.isOpen;
    const signature = JSON.stringify([from?.confirmed.id, handedBack, refusal, canTakeBack]);
    if (signature === this.#drawn) return;
    this.#drawn = signature;
    if (this.element.contains(document.activeElement)) this.board.focus({ preventScroll: true });
    if (!from) return fill(this.element);
    const rows = handedBack.map((guess, at) => {
      if (!canTakeBack) return el("strong", {}, guess);
      const attributes = {
        class: "button small",
        "aria-label": t("Put {code} in the row", { code: guess }),
      };
      return button(guess, () => this.press({ does: "again", at }), attributes);
    });
    fill(
      this.element,
      el(
        "p",
        {},
        from === shown ? t("Not played:") : t("Not played, in an earlier game:"),
        " ",
        ...rows,
      ),
      el("p", { class: "fine" }, language === LANGUAGE && refusal),
      button(icon("close"), () => from.dismiss(), { class: "tool", "aria-label": t("Dismiss") }),
    );
  }
}
