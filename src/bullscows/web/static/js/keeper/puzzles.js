/** The numbered puzzles. A try is kept as a game whose rows are given, with one to go.
 * @import { Rules, Mark, Shapes, Step } from "../lib/types.js" @import { Saved } from "./store.js" */
import { changes } from "../lib/marks.js";
import { say, t } from "../lib/messages.js";
import { scoreWords } from "../lib/words.js";
import { dayNumber, isDay, now, readDay } from "./daily.js";
import { dailyPuzzle } from "./days.js";
import { FACTS, dataFile as fromPython, KINDS, refusal } from "./facts.js";
import { changing, gameJson, isPlaying, kindOf, own, playRow } from "./games.js";
import { readCode } from "./notation.js";
import { rulesOf, score } from "./rules.js";
import { add } from "./starting.js";
import { allGames, transact } from "./store.js";
import { dayWords, withLink } from "./summaries.js";

/** Words as web/pocket/puzzle_facts.py packs them: a message's number, and then its blanks.
 * @typedef {[number, ...any[]]} Packed */
/** @typedef {[text: Packed, rows: number[], chain?: PackedStep[]]} PackedStep */
/** @typedef {{name: string, mode: Rules["mode"], grade: string, number: number, secret: string, guesses: string[], steps: PackedStep[], notes: string[], day?: string}} Puzzle */

/** Only a puzzle's page has these. */
const WORDS = FACTS.puzzle_words;

/** @type {Record<string, Puzzle[]>} */
const shelves = {};

/** The numbered puzzle that a name means, with its day if it is a day's.
 * @param {string} name as in "numbers-easy-1" or "numbers-2026-12-25" */
export function readName(name) {
  const [, mode, rest = ""] = /^([a-z]+)-(.*)$/.exec(name) ?? [];
  if (isDay(rest) && rest >= FACTS.first_day) return { mode, ...dailyPuzzle(rest), day: rest };
  const [, grade, number] = /^([a-z]+)-(\d+)$/.exec(rest) ?? [];
  return { mode, grade, number: +number, day: undefined };
}

/** @param {string} name @returns {Promise<Puzzle>} */
async function puzzleNamed(name) {
  const { mode, grade, number, day } = readName(name);
  if (!(Object.hasOwn(FACTS.levels, mode) && FACTS.grades.includes(grade) && number))
    throw refusal("no_puzzle", WORDS.no_puzzle);
  if (number > FACTS.puzzles_each)
    throw refusal(
      "no_puzzle",
      t("The pocket edition has puzzles 1 to {last}. Choose one of those.", {
        last: FACTS.puzzles_each,
      }),
    );
  const shelf = `${mode}-${grade}`;
  shelves[shelf] ??= await dataFile(shelf);
  return { ...shelves[shelf][number - 1], ...(day && { name, day }) };
}

/** @param {string} name */
export const dataFile = (name) => fromPython(`puzzles/${name}`);

/** What is solved of each grade. The `flawless` ones had no slip or hint. @param {Rules["mode"]} mode */
export const shelf = (mode) => ({
  mode,
  grades: FACTS.grades.map((grade) => solvedIn(mode, grade)),
});

/** The player's try, begun now if need be. @param {string} name */
export async function attempt(name) {
  const puzzle = await puzzleNamed(name);
  const { mode, secret, guesses, day } = puzzle;
  if (day) readDay(day);
  return transact(() => {
    const tries = allGames().filter(({ contest }) => contest === puzzle.name);
    const rules = rulesOf({ mode, guesses: guesses.length + 1 });
    const given = { guesses: [...guesses], contest: puzzle.name, started_at: now() };
    const saved =
      tries.find((each) => !isPlaying(each)) ?? tries[0] ?? add(KINDS.puzzle, rules, secret, given);
    return puzzleJson(puzzle, saved);
  });
}

/** Refuses a wrong one, with a row that it breaks. The player may try again.
 * @param {string} id @param {string} text */
export const answer = (id, text) =>
  onPuzzle(id, (puzzle) => {
    const code = readCode(rulesOf({ mode: puzzle.mode }), text);
    const scores = puzzle.guesses.map((guess) =>
      [code, puzzle.secret].map((each) => scoreWords(score(each, guess))),
    );
    const row = scores.findIndex(([would, did]) => would !== did) + 1;
    const saved = changing(id, (tried) => {
      if (isPlaying(tried) && row) tried.aided = true;
      else if (isPlaying(tried)) playRow(tried, code);
    });
    if (!row) return saved;
    const [would, did] = scores[row - 1];
    throw refusal("wrong_answer", say(WORDS.wrong_answer, { code, row, would, score: did }), [row]);
  });

/** Point to a wrong note, or show the first step that the notes lack, from this one on.
 * @param {string} id @param {number} step counted from 1 */
export async function showStep(id, step) {
  /** @type {Shapes["Nudge"] | null} */
  let nudge = null;
  const shown = await onPuzzle(id, (puzzle) =>
    changing(id, (saved) => {
      nudge = isPlaying(saved)
        ? nudgeFor(puzzle, saved, Math.min(step - 1, saved.steps_shown))
        : null;
      if (!nudge) return;
      saved.aided ||= nudge.kind !== "nothing_new";
      saved.steps_shown = Math.max(saved.steps_shown, ...nudge.steps);
    }),
  );
  return { ...shown, nudge };
}

/** As `in_puzzle`, in coach/reasons/nudges.py.
 * @param {Puzzle} puzzle @param {Saved} saved @param {number} after @returns {Shapes["Nudge"]} */
function nudgeFor({ secret, notes }, saved, after) {
  const onSymbols = Object.entries(saved.notes).map(([symbol, note]) => ({
    symbol,
    place: null,
    note,
  }));
  const byPlace = Object.entries(saved.not_at).flatMap(([symbol, places]) =>
    places.map((place) => ({ symbol, place, note: "out" })),
  );
  const wrong = [onSymbols, byPlace]
    .flatMap((marks) => [...marks].sort((a, b) => a.symbol.localeCompare(b.symbol)))
    .find(
      ({ symbol, place, note }) =>
        (place ? secret[place - 1] : secret).includes(symbol) !== (note === "in"),
    );
  if (wrong) {
    const { symbol, place, note } = wrong;
    const sentence = WORDS[place ? "wrong_place" : `wrong_${note}`];
    const text = say(sentence, { symbol: `[${symbol}]`, place: place ?? 0 });
    return { kind: "wrong_note", text, steps: [], notes: [{ symbol, place, note: null }] };
  }
  const lacking = notes.map((short) => marksOf(short).filter((mark) => changes(saved, mark)));
  let at = lacking.findIndex((marks, number) => number >= after && marks.length);
  if (at < 0) {
    const text = WORDS[after < notes.length ? "rest_noted" : "last_step"];
    return { kind: "nothing_new", text, steps: [], notes: [] };
  }
  // The steps just before it come first, if notes cannot hold them.
  while (at > after && !notes[at - 1]) at--;
  return { kind: "step", text: "", steps: [at + 1], notes: lacking[at] };
}

/** @param {string} short as in "7+ 3- 72": 7 is in, 3 is out, and 7 is not second
 * @returns {Mark[]} */
const marksOf = (short) =>
  (short.match(/\S\S/g) ?? []).map(([symbol, sign]) => ({
    symbol,
    place: +sign || null,
    note: sign === "+" ? "in" : "out",
  }));

/** @param {Packed} packed @returns {string} */
function worded([number, ...values]) {
  const [forms, ...names] = FACTS.reasons[number];
  const filled = values.map((value) =>
    Array.isArray(value) ? worded(/** @type {Packed} */ (value)) : value,
  );
  return say(forms, Object.fromEntries(names.map((name, at) => [name, filled[at]])));
}

/** Without its facts, which no page reads. @param {PackedStep} packed @returns {Step} */
const stepOf = ([text, rows, chain]) => ({
  text: worded(text),
  rows,
  facts: [],
  ...(chain && { steps: chain.map(stepOf) }),
});

/** @param {string} id @param {(puzzle: Puzzle) => Saved} work */
async function onPuzzle(id, work) {
  const puzzle = await puzzleNamed(await transact(() => own(id).contest ?? ""));
  return transact(() => puzzleJson(puzzle, work(puzzle)));
}

/** @param {string} mode @param {string} grade @returns {Shapes["GradeJson"]} */
function solvedIn(mode, grade, after = 0) {
  const won = allGames().filter((saved) => kindOf(saved) === KINDS.puzzle && !isPlaying(saved));
  const numbers = Array.from({ length: FACTS.puzzles_each }, (_, at) => at + 1);
  const [solved, flawless] = [won, won.filter(({ aided }) => !aided)].map((tries) => {
    const names = new Set(tries.map(({ contest }) => contest));
    return numbers.filter((number) => names.has(`${mode}-${grade}-${number}`));
  });
  const unsolved = numbers.filter((number) => !solved.includes(number));
  const next = unsolved.find((number) => number > after) ?? unsolved[0] ?? null;
  return { grade, count: numbers.length, solved, flawless, next };
}

/** @param {Puzzle} puzzle @param {Saved} saved @returns {Shapes["PuzzleJson"]} */
function puzzleJson({ name, mode, grade, number, steps, notes, day }, saved) {
  const shown = isPlaying(saved) ? saved.steps_shown : steps.length;
  const modeName = rulesOf({ mode }).title;
  const heading = day
    ? say(WORDS.of_a_day, { mode: modeName, day: dayWords({ daily: day }, "numeric") ?? "" })
    : say(WORDS[grade], { mode: modeName, number });
  const told = {
    game: gameJson(saved),
    heading,
    legend: WORDS.legend,
    is_daily: !!day,
    steps: steps.slice(0, shown).map(stepOf),
    notes: notes.slice(0, shown).map(marksOf),
    nudge: null,
  };
  if (isPlaying(saved)) return { ...told, result: "", next: null, share: "" };
  const { next } = solvedIn(mode, grade, number);
  const result = WORDS[saved.steps_shown ? "helped" : saved.aided ? "aided" : "flawless"];
  const title = day
    ? say(WORDS.shared_day, { number: String(dayNumber(day)), mode: modeName })
    : heading;
  const text = `${FACTS.game_name} ${title}\n${result}`;
  return {
    ...told,
    result,
    next: next ? `${mode}-${grade}-${next}` : null,
    share: withLink(text, `/puzzles/${name}`),
  };
}
