/** The rules of a game, and the scorer. @import { Rules, RulesChoice, Score } from "../lib/types.js" @import { Choice } from "./facts.js" */
import { capitalised, counted, symbolWord } from "../lib/words.js";
import { FACTS, listed, quoted, refusal } from "./facts.js";

/** The rules that a choice makes. Refuses any that are impossible or too large.
 * @param {RulesChoice} choice @returns {Rules} */
export function rulesOf(choice) {
  const typed = String(choice.mode || "numbers")
    .toLowerCase()
    .replace("colors", "colours");
  const mode = /** @type {Rules["mode"]} */ (oneOf("mode", typed, FACTS.levels));
  const levels = FACTS.levels[mode];
  const usual = levels[oneOf("level", choice.level || "medium", levels)];
  const sizes = {
    length: choice.length ?? usual.length,
    symbols: choice.symbols ?? usual.symbols,
    repeats: choice.repeats ?? usual.repeats,
    guesses: choice.guesses ?? usual.guesses,
  };
  for (const [name, { least, most, rule }] of Object.entries(FACTS.ranges)) {
    const size = Object(sizes)[name];
    if (!Number.isInteger(size) || size < least || size > most) throw refusal("bad_rules", rule);
  }
  const symbols = mode === "colours" ? Object.keys(FACTS.colours) : [..."0123456789"];
  const alphabet = symbols.slice(0, sizes.symbols);
  const isSame = (/** @type {string} */ level) =>
    keyOf({ mode, ...levels[level] }) === keyOf({ mode, ...sizes });
  const rules = {
    mode,
    level: Object.keys(levels).find(isSame) ?? "custom",
    ...sizes,
    leading_zero: mode !== "classic",
    alphabet: alphabet.join(""),
    names: alphabet.map((symbol) => FACTS.colours[symbol] ?? symbol),
    title: "",
    description: "",
  };
  checkSize(rules);
  return { ...rules, title: title(rules), description: describe(rules) };
}

/** The same text for the same rules. @param {Choice} rules */
export const keyOf = ({ mode, length, symbols, repeats, guesses }) =>
  `${mode} ${length} ${symbols} ${repeats} ${guesses}`;

/** How many codes there are. @param {Rules} rules */
export const sizeOf = (rules) => (rules.symbols - +!rules.leading_zero) * endings(rules, 1);

/** The code at this place in dictionary order. @param {Rules} rules @param {number} index */
export function codeAt(rules, index) {
  let rest = index + (rules.leading_zero ? 0 : endings(rules, 1));
  const free = [...rules.alphabet];
  let code = "";
  for (let placed = 1; placed <= rules.length; placed++) {
    const choice = Math.floor(rest / endings(rules, placed));
    rest %= endings(rules, placed);
    code += rules.repeats ? free[choice] : free.splice(choice, 1);
  }
  return code;
}

/** With 64 bits, no code is likelier than another by a part in a trillion. @param {Rules} rules */
export function drawSecret(rules) {
  const [chance] = crypto.getRandomValues(new BigUint64Array(1));
  return codeAt(rules, Number(chance % BigInt(sizeOf(rules))));
}

/** @param {string} secret @param {string} guess @returns {Score} */
export function score(secret, guess) {
  const bulls = [...guess].filter((symbol, place) => symbol === secret[place]).length;
  const unmatched = [...guess].reduce((left, symbol) => left.replace(symbol, ""), secret);
  return { bulls, cows: secret.length - unmatched.length - bulls };
}

/** How many ways there are to finish a code once its first places are filled.
 * @param {Rules} rules @param {number} placed @returns {number} */
function endings(rules, placed) {
  if (placed === rules.length) return 1;
  return (rules.symbols - (rules.repeats ? 0 : placed)) * endings(rules, placed + 1);
}

/** @param {string} what @param {string} typed @param {object} known */
function oneOf(what, typed, known) {
  const [name, names] = [typed.trim().toLowerCase(), Object.keys(known)];
  if (names.includes(name)) return name;
  const message = `There is no ${what} called ${quoted(typed)}. Choose ${listed(names, "or")}.`;
  throw refusal("bad_rules", message);
}

/** @param {Rules} rules */
function checkSize(rules) {
  const word = symbolWord(rules);
  if (!rules.repeats && rules.length > rules.symbols) {
    const fault = `${rules.symbols} ${word}s cannot fill ${rules.length} places without repeating.`;
    throw refusal("bad_rules", `${fault} Use more ${word}s or a shorter code, or allow repeats.`);
  }
  if (sizeOf(rules) > FACTS.most_codes) {
    const fault = `These rules make ${counted(sizeOf(rules), "code")}, and the limit is ${FACTS.most_codes.toLocaleString("en-GB")}.`;
    throw refusal("bad_rules", `${fault} Use fewer ${word}s or a shorter code.`);
  }
}

/** @param {Rules} rules */
function title(rules) {
  const { level, length, symbols, repeats, guesses } = rules;
  const mode = capitalised(rules.mode);
  if (level !== "custom") return level === "medium" ? mode : `${mode}, ${level}`;
  const size = `${length} of ${symbols} ${symbolWord(rules)}s`;
  return `${mode}, ${size}, ${repeats ? "repeats" : "no repeats"}, ${counted(guesses, "guess")}`;
}

/** @param {Rules} rules */
function describe({ mode, length, symbols, repeats, leading_zero }) {
  const places = capitalised(FACTS.spelled[length]);
  if (mode === "colours") {
    const again = repeats ? "Colours may repeat." : "No colour repeats.";
    return `${places} pegs from ${FACTS.spelled[symbols]} colours. ${again}`;
  }
  const span = symbols === 10 ? "" : ` from 0 to ${symbols - 1}`;
  const digits = repeats ? `digits${span}, which may repeat` : `different digits${span}`;
  return `${places} ${digits}. It ${leading_zero ? "may start" : "never starts"} with 0.`;
}

/** The row in which a guess was tried already, or else the first that it does not fit.
 * @param {import("../lib/types.js").Row[]} rows @param {string} guess */
export function contradicted(rows, guess) {
  const clashes = rows.flatMap((row, at) => {
    const { bulls, cows } = score(guess, row.guess);
    return bulls === row.bulls && cows === row.cows ? [] : { row: at + 1, bulls, cows };
  });
  return clashes.find(({ bulls }) => bulls === guess.length) ?? clashes.at(0) ?? null;
}
