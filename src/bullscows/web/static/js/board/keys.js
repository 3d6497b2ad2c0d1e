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

/** The letter or digit of a key's place on the keyboard. @param {string} code */
const onKeyCap = (code) => /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1];

/** What stands for a letter of another script, such as the H under Russian's Р and Korean's ㅗ.
 * @param {KeyboardEvent} event */
export const latinFor = ({ key, code }) =>
  /^(?!\p{Script=Latin})\p{L}$/u.test(key) ? onKeyCap(code) : undefined;

/** A key's name, as it would be with a Latin layout and no input method. @param {KeyboardEvent} event */
function plainKey(event) {
  const { key, code, isComposing, keyCode } = event;
  // What an input method has taken counts only as a letter or a digit. Its Enter ends a word.
  const isTaken = key === "Process" || isComposing || keyCode === 229;
  if (isTaken && key.length !== 1) {
    const cap = onKeyCap(code) ?? "";
    return event.shiftKey && /\d/.test(cap) ? "" : cap;
  }
  if (/^[０-９Ａ-Ｚａ-ｚ]$/.test(key)) return key.normalize("NFKC");
  return latinFor(event) ?? (/^(?!\d)\p{Nd}$/u.test(key) ? (onKeyCap(code) ?? key) : key);
}

/** What a key means under these rules. @param {KeyboardEvent} event @param {Rules} rules
 * @returns {Action | undefined} */
export function actionOf(event, rules) {
  const key = plainKey(event);
  const digitKey = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  // AZERTY types its digits with Shift, so a digit in `key` is always an entry.
  const typed = /^\d$/.test(key) ? key : undefined;
  // On the numeric pad, Windows hides Shift and gives the key's other meaning.
  const isShifted =
    event.shiftKey || (event.code.startsWith("Numpad") && event.getModifierState("NumLock"));
  const digit = typed ?? (isShifted ? digitKey : undefined);
  const colour = digit && rules.alphabet["1234567890".indexOf(digit)];
  const symbol = (rules.mode === "colours" && colour) || (digit ?? key.toUpperCase());
  const command = digit ? undefined : COMMANDS[key.toLowerCase()];
  // A letter or digit that is no symbol here is passed on too, so that the board can say so.
  if (command || !/^[\p{L}\d]$/u.test(symbol)) return command;
  return { does: isShifted && !typed ? "note" : "type", symbol };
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
    const { target } = event;
    const key = plainKey(event);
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
