/** @import { Rules } from "../lib/types.js" */
import { isOn } from "../lib/settings.js";

/**
 * @typedef {{does: "type" | "note", symbol: string} | {does: "step", by: number}
 *   | {does: "place", place: number} | {does: "again", at: number}
 *   | {does: "not", symbol: string, place: number}
 *   | {does: "back" | "places" | "enter" | "hint" | "new" | "full"}} Action
 */

/** @type {Record<string, Action>} */
const COMMANDS = {
  backspace: { does: "back" },
  arrowleft: { does: "step", by: -1 },
  arrowright: { does: "step", by: 1 },
  enter: { does: "enter" },
  x: { does: "places" },
  h: { does: "hint" },
  n: { does: "new" },
  f: { does: "full" },
};

/** What a key means under these rules. @param {KeyboardEvent} event @param {Rules} rules
 * @returns {Action | undefined} */
export function actionOf({ key, code, shiftKey }, rules) {
  const digitKey = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  // AZERTY types its digits with Shift, so a digit in `key` is always an entry.
  const typed = /^\d$/.test(key) ? key : /^\p{Nd}$/u.test(key) ? digitKey : undefined;
  const digit = typed ?? (shiftKey ? digitKey : undefined);
  const colour = digit && rules.alphabet["1234567890".indexOf(digit)];
  const symbol = (rules.mode === "colours" && colour) || (digit ?? key.toUpperCase());
  const command = COMMANDS[key.toLowerCase()];
  // A letter or digit that is no symbol here is passed on too, so that the board can say so.
  if (command || !/^[\p{L}\d]$/u.test(symbol)) return command;
  return { does: shiftKey && !typed ? "note" : "type", symbol };
}

/**
 * Pass on the key presses that are meant for the board.
 * @param {HTMLElement} board
 * @param {boolean} anywhere whether keys count when the focus is outside the board
 * @param {(event: KeyboardEvent) => boolean} take returns whether the key meant anything
 */
export function listenForKeys(board, anywhere, take) {
  // Enter presses the focused control only if the keyboard went there and has not played since.
  let steering = false;
  addEventListener("focusin", ({ target }) => {
    steering = target instanceof Element && target.matches(":focus-visible");
  });
  addEventListener("pointerdown", () => {
    steering = false;
  });
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    // A tablet may have one after all.
    if (event.code) document.documentElement.classList.add("has-keyboard");
    if (event.ctrlKey || event.altKey || event.metaKey || !(target instanceof Element)) return;
    if (!board.offsetParent || document.querySelector("dialog[open]")) return;
    if (target.matches("input:not([type=checkbox]), textarea, select")) return;
    if (!board.contains(target) && !(anywhere && isOn("shortcuts"))) return;
    if (key === "Enter" && steering && target.matches("a, button, summary")) return;
    if (/^[hnfx]$/i.test(key) && !isOn("shortcuts")) return;
    if (take(event)) {
      event.preventDefault();
      steering = false;
    }
  });
}
