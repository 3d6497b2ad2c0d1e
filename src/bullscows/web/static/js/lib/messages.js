/**
 * Sentences in the page's language, as in text/messages.py. A message must be written out in the
 * call, as one string in quotation marks: the page is given those that are found in its scripts.
 */

/** A translation, or one for each plural form. @typedef {string | string[]} Forms */
/** @typedef {Record<string, string | number>} Blanks */

/** @type {{counts: number[], forms: Record<string, Forms>}} */
const WORDS = JSON.parse(
  document.querySelector("#words")?.textContent ?? '{"counts":[1,2],"forms":{}}',
);
const BLANK = /{([a-z_][a-z0-9_]*)}/;

export const LANGUAGE = document.documentElement.lang;
/** For `Intl`. Our English is British. */
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

const plurals = new Intl.PluralRules(LOCALE);
const kindsOfCount = WORDS.counts.map((count) => plurals.select(count));

/** A number in a blank gets the language's separators. To avoid them, give it as text.
 * @param {string} text @param {Blanks} [blanks] */
export const t = (text, blanks) => say(formsOf(text, text), blanks);

/** The form that suits the count, which also fills the blank named `count`.
 * @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks] */
export const tn = (one, many, count, blanks) =>
  say(formsOf(one, [one, many]), { ...blanks, count });

/** With a context, which tells a translator what a short label means.
 * @param {string} context @param {string} text @param {Blanks} [blanks] */
export const tc = (context, text, blanks) => say(formsOf(`${context}|${text}`, text), blanks);

/** For a sentence with elements in its blanks.
 * @param {string} text @param {Record<string, Node | string | number>} blanks */
export const tparts = (text, blanks) => partsOf(formsOf(text, text), blanks);

/** For a message that Python has put into the page. @param {Forms} forms @param {Blanks} [blanks] */
export const say = (forms, blanks = {}) => partsOf(forms, blanks).join("");

/** @param {Forms} forms @param {Record<string, Node | string | number>} blanks */
export function partsOf(forms, blanks) {
  const form =
    typeof forms === "string"
      ? forms
      : (forms.at(kindsOfCount.indexOf(plurals.select(Number(blanks.count)))) ?? "");
  return form.split(BLANK).map((part, at) => {
    const value = at % 2 ? (blanks[part] ?? `{${part}}`) : part;
    return typeof value === "number" ? figure(value) : value;
  });
}

/** Whole sentences, one after another. Those that are empty are left out.
 * @param {(string | false | null | undefined)[]} said @returns {string} */
export const sentences = (...said) =>
  said.reduce(
    (/** @type {string} */ first, next) =>
      first && next ? tc("two sentences", "{first} {next}", { first, next }) : first || next || "",
    "",
  );

/** As in "1, 2 and 3". @param {(string | number)[]} things @param {"and" | "or" | ","} last */
export function listed(things, last = "and") {
  const all = things.map(String);
  if (last !== ",") {
    const type = last === "or" ? "disjunction" : "conjunction";
    return new Intl.ListFormat(LOCALE, { type }).format(all);
  }
  return all
    .slice(1)
    .reduce((first, next) => tc("within a list", "{first}, {next}", { first, next }), all[0] ?? "");
}

/** As in "5,040" and "5.21". @param {number} number @param {number} [places] */
export const figure = (number, places) =>
  number.toLocaleString(LOCALE, {
    useGrouping: true,
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });

/** What `t` gave for a message with no blanks, as text/packing.py would send it to another reader.
 * @param {string} said */
export const packed = (said) =>
  JSON.stringify({
    text: Object.keys(WORDS.forms).find((key) => WORDS.forms[key] === said) ?? said,
  });

/** @param {string} key @param {Forms} english */
const formsOf = (key, english) => (Object.hasOwn(WORDS.forms, key) ? WORDS.forms[key] : english);
