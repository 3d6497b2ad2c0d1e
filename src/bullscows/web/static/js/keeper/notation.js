/** Reading codes. Only a class's secret is typed freely: a board sends none but legal rows.
 * @import { Rules } from "../lib/types.js" */
import { say, sentences } from "../lib/messages.js";
import { FACTS, refusal } from "./facts.js";

/** The error that keeps this from being a code. @param {Rules} rules @param {string} code */
export function faultOf(rules, code) {
  if ([...code].some((symbol) => !rules.alphabet.includes(symbol))) return "unknown_symbol";
  if (!code) return "empty_code";
  if (code.length !== rules.length) return "wrong_length";
  if (!rules.repeats && new Set(code).size < code.length) return "repeated_symbol";
  if (!rules.leading_zero && code[0] === "0") return "leading_zero";
}

/** The code that the text spells. A refusal shows nothing of it. @param {Rules} rules @param {string} text */
export function readCode(rules, text) {
  const plain = text.replace(/\p{Nd}/gu, digitOf).replace(/\p{L}/gu, (it) => it.normalize("NFKC"));
  const words = plain.toUpperCase().split(new RegExp(FACTS.separators));
  const code = rules.mode === "colours" ? coloursOf(words.join(" ")) : words.join("");
  const fault = faultOf(rules, code);
  if (!fault) return code;
  const { bad_secrets, the_rule_is } = FACTS.wording;
  const rule = say(the_rule_is, { rule: rules.description });
  throw refusal(fault, sentences(bad_secrets[fault], rule));
}

/** @param {string} text @returns {string} */
function coloursOf(text) {
  const rest = text.trimStart();
  if (!rest) return "";
  const found = FACTS.colour_of.find(([name]) => rest.startsWith(name));
  return found ? found[1] + coloursOf(rest.slice(found[0].length)) : "?";
}

/** Unicode keeps each script's ten digits together, in order. @param {string} digit */
function digitOf(digit) {
  const point = Number(digit.codePointAt(0));
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}
