/** The table of the pupil's own tests of the function in hand. `teach/pupils_tests` runs them.
 * @import { Sandbox } from "./sandbox.js" @import { Row, Tests } from "./saved-tests.js"
 * @import { Extras } from "./extras.js" */

import { button, el, fill, icon, need } from "../lib/dom.js";
import { t, tc, tn } from "../lib/messages.js";
import { ENDINGS } from "./running.js";
import { asText, Ended } from "./sandbox.js";
import { fingerprint, PRINTERS, testsIn, testsTable } from "./saved-tests.js";
import { asAnswer, asPython } from "./typing.js";
import { withCode } from "./value.js";
import { watchButton } from "./watch.js";

const MOST_ROWS = 10;
// A class keeps 20,000 bytes beside a program, and results need room too.
const MOST_BYTES = 14_000;
const MILLISECONDS = 15_000;

/** For each function, what a test gives it, and an example of that and of what to expect.
 * @type {Record<string, [string, string, string]>} */
const FIELDS = {
  welcome: ["", "", tc("a word that the rules might have in them", "bull")],
  validate_actual: [t("Call it with"), '"4561"', "True"],
  actual: [t("Make `randint` give"), "4565, 4561", '"4561"'],
  validate_guess: [t("Call it with"), '"1234"', "True"],
  guess: [t("The player types"), "12, 1234", '"1234"'],
  bulls_and_cows: [t("Call it with"), '"4561", "4610"', "(1, 2)"],
  main: [
    t("The number is 4561. The player types"),
    "1234 x 9, 4561",
    tc("words that a game prints for a win", "Well done"),
  ],
};

/** @typedef {{extras: Extras, keepExtras: (changes: Extras) => void, program: string}} Keeper */

export class MyTests {
  /** @type {(file: string) => void} */
  onDownload = () => {};
  #keeper;
  #sandbox;
  #name = "";
  #isBusy = false;
  /** What Python said of the rows in hand, beyond what is kept.
   * @type {{about: string, program: string, results: any[], hint: string} | null} */
  #heard = null;
  #fold = need("#tests", HTMLDetailsElement);
  #form = need("#new-test", HTMLFormElement);
  #given = need("#test-given", HTMLInputElement);
  #expected = need("#test-expected", HTMLInputElement);
  #problem = need("#tests .problem");

  /** @param {Keeper} keeper @param {Sandbox} sandbox */
  constructor(keeper, sandbox) {
    this.#keeper = keeper;
    this.#sandbox = sandbox;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
    need("#run-tests").addEventListener("click", () => this.#run(this.#tests.rows));
    need("#download-tests").addEventListener("click", () => this.#download());
    this.#fold.addEventListener("toggle", () => this.#fold.scrollIntoView({ block: "nearest" }));
  }

  get #tests() {
    return testsIn(this.#keeper.extras, this.#name);
  }

  /** @param {string | null} name the function in hand */
  show(name) {
    this.#fold.hidden = !name;
    if (!name) return;
    if (name !== this.#name) this.#turnTo(name);
    const { rows, caught, broken } = this.#tests;
    const heard = this.#heard?.about === about(name, rows) ? this.#heard : null;
    /** @param {number} at */
    const more = (at) => {
      const { note, problem, replay } = Object(heard?.results[at]);
      const why = asText(note ?? problem);
      const watch = replay && !rows[at].passed && { ...replay, program: heard?.program, why };
      return {
        tool: button(icon("close"), () => this.#remove(at), {
          class: "tool",
          "aria-label": t("Remove test {number}", { number: at + 1 }),
        }),
        note: [why && el("p", {}, ...withCode(why)), watch && watchButton(watch)],
      };
    };
    fill(need("#my-rows"), rows.length > 0 && testsTable(name, rows, more));
    fill(
      need("#caught"),
      broken > 0 &&
        el(
          "b",
          {},
          tn(
            "Your tests catch {caught} of {count} broken version.",
            "Your tests catch {caught} of {count} broken versions.",
            broken,
            { caught },
          ),
        ),
      broken > 0 && heard?.hint && el("span", {}, ...withCode(heard.hint)),
    );
    need("#tests-intro").hidden = rows.length > 0;
    need("#tests-tools").hidden = !rows.length;
    this.showAge();
  }

  /** Results are about the program as it was when they were run. */
  showAge() {
    const { rows, ranOn } = this.#tests;
    const isOld = rows.length > 0 && ranOn !== fingerprint(this.#keeper.program);
    const passing = rows.filter(({ passed }) => passed).length;
    const state = isOld
      ? t("not run since your last change")
      : t("{passing} of {tests} pass", { passing, tests: rows.length });
    fill(need("#tests-state"), rows.length > 0 && state);
    this.#fold.classList.toggle("old", isOld);
  }

  /** @param {string} name */
  #turnTo(name) {
    this.#name = name;
    const [label, given, expected] = FIELDS[name];
    this.#form.reset();
    fill(this.#problem);
    need("label:has(#test-given)").hidden = !label;
    fill(need("label:has(#test-given) span"), ...withCode(label));
    const words = PRINTERS.includes(name) ? t("Words it should print") : t("It should return");
    fill(need("label:has(#test-expected) span"), words);
    [this.#given.placeholder, this.#expected.placeholder] = [given, expected];
  }

  async #add() {
    const typed = [this.#given.value, this.#expected.value];
    const given = asPython(typed[0]).trim();
    const expected = (PRINTERS.includes(this.#name) ? asAnswer : asPython)(typed[1]).trim();
    const rows = [...this.#tests.rows, { given, expected, got: "", passed: null }];
    const size = new Blob([JSON.stringify([this.#keeper.extras, given, expected])]).size;
    if (rows.length > MOST_ROWS || size > MOST_BYTES)
      return fill(this.#problem, t("There is no room for another test. Remove one first."));
    if (!(await this.#run(rows, true))) return;
    // The pupil may have begun the next one.
    if (this.#given.value !== typed[0] || this.#expected.value !== typed[1]) return;
    this.#form.reset();
    if (this.#form.contains(document.activeElement))
      (FIELDS[this.#name][0] ? this.#given : this.#expected).focus();
  }

  /** @param {number} at */
  #remove(at) {
    if (this.#isBusy) return;
    const rows = this.#tests.rows.filter((_, each) => each !== at);
    this.#keep(this.#name, { ...this.#tests, rows, caught: 0, broken: 0 });
    need("#tests summary").focus();
    if (rows.length) this.#run(rows);
  }

  /** Returns whether they were kept. @param {Row[]} rows */
  async #run(rows, isLastNew = false) {
    const [name, { program }] = [this.#name, this.#keeper];
    const reply = await this.#ask({ tests: rows, function: name, program });
    if (!reply || name !== this.#name) return false;
    /** @type {any[]} */
    const results = rows.map((_, at) => Object(reply.results?.[at]));
    if (isLastNew && results.at(-1).problem) {
      fill(this.#problem, ...withCode(asText(results.at(-1).problem)));
      return false;
    }
    this.#heard = { about: about(name, rows), program, results, hint: asText(reply.hint) };
    this.#keep(name, {
      rows: rows.map((row, at) => ({
        ...row,
        got: [...asText(results[at].got)].slice(0, 60).join(""),
        passed: results[at].passed === true,
      })),
      caught: Number(reply.caught) || 0,
      broken: Number(reply.broken) || 0,
      ranOn: fingerprint(program),
    });
    this.#form.scrollIntoView({ block: "nearest" });
    return true;
  }

  /** @param {string} name @param {Tests} tests */
  #keep(name, tests) {
    this.#keeper.keepExtras({ tests: { ...Object(this.#keeper.extras.tests), [name]: tests } });
  }

  async #download() {
    const { extras, program } = this.#keeper;
    const tables = Object.keys(FIELDS).map((name) => [name, testsIn(extras, name).rows]);
    const reply = await this.#ask({ tests_file: Object.fromEntries(tables), program });
    if (typeof reply?.file === "string") this.onDownload(reply.file);
    else if (reply)
      fill(this.#problem, t("Python cannot read your program. Press Run to see why."));
  }

  /** Null if Python is busy with the last request, or gave no answer. @param {object} request */
  async #ask(request) {
    if (this.#isBusy) return null;
    this.#isBusy = true;
    this.#fold.ariaBusy = "true";
    fill(this.#problem);
    const python = this.#sandbox.fresh();
    let timer = 0;
    try {
      await python.ready;
      timer = setTimeout(() => python.end("stuck"), MILLISECONDS);
      return Object(await python.ask(request));
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      fill(this.#problem, ENDINGS[error.why]);
      return null;
    } finally {
      clearTimeout(timer);
      python.end();
      this.#isBusy = false;
      this.#fold.ariaBusy = "false";
    }
  }
}

/** @param {string} name @param {Row[]} rows */
const about = (name, rows) => JSON.stringify([name, rows.map((row) => [row.given, row.expected])]);
