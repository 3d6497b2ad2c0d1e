/** The rules of a game, and the scorer. @import { Rules, RulesChoice, Score } from "../lib/types.js" @import { Choice } from "./facts.js" */
import { listed, say, sentences } from "../lib/messages.js";
import { FACTS, quoted, refusal } from "./facts.js";

const { modes, colours, titles, custom_titles, descriptions, bad_rules } = FACTS.wording;

/** The rules that a choice makes. Refuses any that are impossible or too large.
 * @param {RulesChoice} choice @returns {Rules} */
export function rulesOf(choice) {
  const typed = String(choice.mode || "numbers")
    .toLowerCase()
    .replace("colors", "colours");
  const chosen = /** @type {Rules["mode"]} */ (oneOf("mode", typed, FACTS.levels));
  const zero = choice.zero ?? true;
  const mode = chosen === "classic" && !zero ? "numbers" : chosen;
  const levels = FACTS.levels[mode];
  const usual = levels[oneOf("level", choice.level || "medium", levels)];
  const symbols = mode === "colours" ? Object.keys(colours) : [..."0123456789"].slice(+!zero);
  const sizes = {
    length: choice.length ?? usual.length,
    symbols: choice.symbols ?? Math.min(usual.symbols, symbols.length),
    repeats: choice.repeats ?? usual.repeats,
    guesses: choice.guesses ?? usual.guesses,
    zero,
  };
  for (const [name, { least, most }] of Object.entries(FACTS.ranges)) {
    const size = Object(sizes)[name];
    if (!Number.isInteger(size) || size < least || size > most) throw bad(name, { least, most });
  }
  const alphabet = symbols.slice(0, sizes.symbols);
  const isSame = (/** @type {string} */ level) =>
    keyOf({ mode, ...levels[level] }) === keyOf({ mode, ...sizes });
  const rules = {
    mode,
    level: Object.keys(levels).find(isSame) ?? "custom",
    ...sizes,
    leading_zero: mode !== "classic",
    alphabet: alphabet.join(""),
    names: alphabet.map((symbol) => colours[symbol] ?? symbol),
    title: "",
    short_title: "",
    description: "",
  };
  check(rules);
  const isLong = rules.level === "custom" && !isBaseball(rules);
  const short_title = isLong ? custom_titles[mode] : title(rules);
  return { ...rules, title: title(rules), short_title, description: describe(rules) };
}

/** The same text for the same rules. @param {Choice} rules */
export const keyOf = ({ mode, length, symbols, repeats, guesses, zero = true }) =>
  `${mode} ${length} ${symbols} ${repeats} ${guesses}${zero ? "" : " no-zero"}`;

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
  throw bad(what, { typed: quoted(typed), names: listed(names, "or") });
}

/** @param {string} fault @param {import("../lib/messages.js").Blanks} [blanks] */
const bad = (fault, blanks) => refusal("bad_rules", say(bad_rules[fault], blanks));

/** @param {Rules} rules */
function check(rules) {
  const { mode, length, symbols, repeats, zero, alphabet } = rules;
  if (!zero && mode === "colours") throw bad("colours_no_zero");
  if (alphabet.length < symbols) throw bad("ten_no_zero");
  if (!repeats && length > symbols) throw bad("too_few", { count: length });
  const [count, most] = [sizeOf(rules), FACTS.most_codes];
  if (count > most) throw bad("too_many", { count, most });
}

/** @param {Rules} rules */
const isBaseball = (rules) => keyOf(rules) === keyOf(FACTS.baseball);

/** @param {Rules} rules */
function title(rules) {
  const { level, length, symbols, repeats, guesses, zero } = rules;
  if (isBaseball(rules)) return say(titles.baseball);
  const mode = modes[rules.mode];
  if (level !== "custom") return level === "medium" ? mode : say(titles[level], { mode });
  const parts = [
    mode,
    say(rules.mode === "colours" ? titles.colours : titles.digits, { length, count: symbols }),
    ...(zero ? [] : [say(titles.no_zero)]),
    say(repeats ? titles.repeats : titles.no_repeats),
    say(titles.guesses, { count: guesses }),
  ];
  return listed(parts, ",");
}

/** @param {Rules} rules */
function describe({ mode, length, symbols, repeats, zero, leading_zero, alphabet }) {
  const repeat = repeats ? "_repeat" : "";
  if (mode === "colours") {
    const pegs = say(descriptions.pegs, { count: length });
    return sentences(pegs, say(descriptions[`colours${repeat}`], { count: symbols }));
  }
  const digits = descriptions[(symbols === 10 ? "digits" : "span") + repeat];
  return sentences(
    say(digits, { count: length, first: alphabet[0], last: alphabet[symbols - 1] }),
    zero && say(leading_zero ? descriptions.may_start : descriptions.never_starts),
  );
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
