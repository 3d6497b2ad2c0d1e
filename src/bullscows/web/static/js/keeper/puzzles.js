/** The numbered puzzles. A try is kept as a game whose rows are given, with one to go.
 * @import { Rules, Shapes, Step } from "../lib/types.js" @import { Saved } from "./store.js" */
import { capitalised, scoreWords } from "../lib/words.js";
import { now } from "./daily.js";
import { FACTS, dataFile as fromPython, KINDS, refusal } from "./facts.js";
import { changing, gameJson, isPlaying, kindOf, own, playRow } from "./games.js";
import { readCode } from "./notation.js";
import { rulesOf, score } from "./rules.js";
import { add } from "./starting.js";
import { allGames, transact } from "./store.js";
import { withLink } from "./summaries.js";

/** @typedef {{name: string, mode: string, grade: string, number: number, secret: string, guesses: string[], steps: Step[]}} Puzzle */

/** @type {Record<string, Puzzle[]>} */
const shelves = {};

/** @param {string} name as in "numbers-easy-1" */
async function puzzleNamed(name) {
  const [, mode, grade, number] = /^([a-z]+)-([a-z]+)-(\d+)$/.exec(name) ?? [];
  if (!(Object.hasOwn(FACTS.levels, mode) && FACTS.grades.includes(grade) && +number))
    throw refusal("no_puzzle", "There is no puzzle at this address. Check the link.");
  if (+number > FACTS.puzzles_each)
    throw refusal(
      "no_puzzle",
      `The pocket edition has puzzles 1 to ${FACTS.puzzles_each}. Choose one of those.`,
    );
  const shelf = `${mode}-${grade}`;
  shelves[shelf] ??= await dataFile(shelf);
  return shelves[shelf][+number - 1];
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
  const { mode, secret, guesses } = puzzle;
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
    throw refusal(
      "wrong_answer",
      `If the code were ${code}, row ${row} would score ${would}. It scored ${did}.`,
      [row],
    );
  });

/** Show the steps up to this one, counted from 1. @param {string} id @param {number} step */
export const showStep = (id, step) =>
  onPuzzle(id, ({ steps }) =>
    changing(id, (saved) => {
      if (!isPlaying(saved)) return;
      saved.aided = true;
      saved.steps_shown = Math.max(saved.steps_shown, Math.min(step, steps.length));
    }),
  );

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
function puzzleJson({ name, mode, grade, number, steps }, saved) {
  const heading = `${capitalised(mode)}: ${grade} puzzle ${number}`;
  const told = {
    game: gameJson(saved),
    heading,
    legend: FACTS.legends[mode],
    flawless: !saved.aided,
  };
  if (isPlaying(saved))
    return { ...told, steps: steps.slice(0, saved.steps_shown), next: null, share: "" };
  const { next } = solvedIn(mode, grade, number);
  const text = `Bullscows ${heading}, solved${saved.aided ? "" : " with no slip or hint"}`;
  return {
    ...told,
    steps,
    next: next ? `${mode}-${grade}-${next}` : null,
    share: withLink(text, `/puzzles/${name}`),
  };
}
