/** Keys and text as they come from an input method, or from a keyboard with another alphabet. */

/** Whether the key belongs to an input method. Safari ends the composition before its last key.
 * @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** For a shortcut. A key that has no Latin letter goes by its place. @param {KeyboardEvent} event */
export const keyOf = ({ key, code }) =>
  /^[^\x20-~]$/.test(key) ? code.replace("Key", "").toLowerCase() : key;

/** @param {string} text */
const narrow = (text) => text.normalize("NFKC");

/** Full-width digits and letters look like the plain ones, which are what a program expects.
 * @param {string} typed */
export const asAnswer = (typed) => typed.replace(/[０-９Ａ-Ｚａ-ｚ＂＇]/g, narrow);

/** Outside its quotation marks, Python needs plain punctuation too. @param {string} typed */
export const asPython = (typed) =>
  asAnswer(typed).replace(/("[^"]*"|'[^']*')|[！-～、\u3000]/g, (part, quoted) =>
    quoted ? part : narrow(part).replace("、", ","),
  );
