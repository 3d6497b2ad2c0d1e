/** The file in which games move: writing it, and reading it with every game checked.
 * @import { Saved } from "./store.js" */
import { say } from "../lib/messages.js";
import { isDay } from "./daily.js";
import { FACTS, KINDS, refusal } from "./facts.js";
import { faultOf } from "./notation.js";
import { dataFile, readName } from "./puzzles.js";
import { keyOf, rulesOf } from "./rules.js";
import { fresh } from "./starting.js";

const { format, version, largest, most_values, last_time, refusals } = FACTS.file;

/** @param {Saved[]} games in the order that they ended @param {Saved[]} puzzles */
export const write = (games, puzzles) => ({
  format,
  version: games.some(({ rules }) => rules.zero === false) ? version : 1,
  games: games.map(
    ({ kind, rules, secret, guesses, daily, hints, aided, counted, started_at, ended_at }) => ({
      kind,
      rules,
      secret,
      guesses,
      day: daily,
      hints,
      aided,
      counted,
      started_at,
      ended_at,
    }),
  ),
  puzzles: puzzles.map(({ contest, secret, aided, ended_at }) => ({
    name: contest,
    answer: secret,
    aided,
    solved_at: ended_at,
  })),
});

/** Its games and then its puzzles. Refuses unless the whole file is sound. @param {Blob} blob */
export async function read(blob) {
  if (blob.size > largest) throw refused("file_too_large");
  const text = await textOf(blob);
  if (text.length - text.replace(/[,[{]/g, "").length > most_values)
    throw refused("file_too_large");
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw refused(text.includes(format) ? "damaged_file" : "foreign_file");
  }
  if (file?.format !== format) throw refused("foreign_file");
  if (typeof file.version === "number" && file.version > version) throw refused("newer_file");
  if (![1, version].includes(file.version) || ![file.games, file.puzzles].every(Array.isArray))
    throw refused("damaged_file");
  /** Every puzzle, as its secret and then its guesses. @type {Record<string, string[]>} */
  const shelves = file.puzzles.length ? await dataFile("all") : {};
  return [
    ...each("damaged_game", file.games, game),
    ...each("damaged_puzzle", file.puzzles, (entry) => puzzle(entry, shelves)),
  ];
}

/** @param {string} code */
const refused = (code) => refusal(code, say(refusals[code], { megabytes: largest / 1e6 }));

/** Unlike `blob.text()`, this goes by any byte-order mark. @param {Blob} blob @returns {Promise<string>} */
const textOf = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(blob);
  });

/** @param {string} fault @param {any[]} entries @param {(entry: any) => Saved | false} check */
const each = (fault, entries, check) =>
  entries.map((entry, at) => {
    try {
      const saved = check(entry);
      if (saved) return saved;
    } catch {
      // A part is missing, or is of the wrong sort.
    }
    throw refusal("damaged_file", say(refusals[fault], { number: at + 1 }));
  });

/** @param {unknown} value */
const isTime = (value) => typeof value === "number" && value >= 0 && value <= last_time;

/** @param {any} entry */
function game({
  kind: name,
  rules: choice,
  secret,
  guesses,
  day,
  hints,
  aided,
  counted,
  started_at,
  ended_at,
}) {
  const [kind, rules] = [KINDS[name], rulesOf(choice)];
  const isCode = (/** @type {unknown} */ code) => typeof code === "string" && !faultOf(rules, code);
  const isHint = (/** @type {[string, unknown]} */ [row, code]) =>
    /^[1-9]\d*$/.test(row) && +row <= rules.guesses && isCode(code);
  const hasDay = kind === KINDS.daily || kind === KINDS.earlier;
  const isSound =
    kind.name === name &&
    kind.listed &&
    keyOf(choice) === keyOf(rules) &&
    typeof choice.mode === "string" &&
    [undefined, true, false].includes(choice.zero) &&
    [choice.repeats, aided, counted].every((flag) => typeof flag === "boolean") &&
    isCode(secret) &&
    guesses.every(isCode) &&
    guesses.length >= 1 &&
    guesses.length <= rules.guesses &&
    !guesses.slice(0, -1).includes(secret) &&
    (hasDay
      ? typeof day === "string" && isDay(day) && day >= "1970" && rules.level === "medium"
      : day === null) &&
    Object.getPrototypeOf(hints) === Object.prototype &&
    Object.entries(hints).every(isHint) &&
    (kind.counts || !counted) &&
    isTime(started_at) &&
    isTime(ended_at);
  const times = { created_at: started_at, started_at, ended_at };
  return (
    isSound && fresh(kind, rules, secret, { guesses, daily: day, hints, aided, counted, ...times })
  );
}

/** @param {any} entry @param {Record<string, string[]>} shelves */
function puzzle({ name, answer, aided, solved_at }, shelves) {
  const { mode, grade, number, day } = readName(name);
  if (!day && name !== `${mode}-${grade}-${number}`) return false;
  const [secret, ...given] = shelves[`${mode}-${grade}`][number - 1].split(" ");
  const rules = rulesOf({ mode, guesses: given.length + 1 });
  const solved = {
    guesses: [...given, secret],
    contest: name,
    aided,
    created_at: solved_at,
    ended_at: solved_at,
  };
  const isSound = answer === secret && typeof aided === "boolean" && isTime(solved_at);
  return isSound && fresh(KINDS.puzzle, rules, secret, solved);
}
