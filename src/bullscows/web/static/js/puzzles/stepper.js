/** A puzzle's hints and its worked answer, one step at a time.
 * @import { Board } from "../board/board.js" @import { Shapes } from "../lib/types.js" */
import { button, el, fill } from "../lib/dom.js";
import { changes } from "../lib/marks.js";
import { t } from "../lib/messages.js";
import { noteLabel, stepWords, withPegs } from "../reasons/step.js";

export class Stepper {
  /** @type {Shapes["PuzzleJson"] | undefined} */
  #puzzle;
  /** It stands in for the steps until that note is gone. @type {Shapes["Nudge"] | null} */
  #wrongNote = null;
  #at = 0;
  /** The first step that was shown, which has the legend under it. */
  #first = -1;
  #count = el("span", { class: "fine" });
  #words = el("p", { class: "step-words", "aria-live": "polite" });
  #take = button("", () => this.board.takeNotes(this.#notes), { class: "button small" });
  #back = button("‹", () => this.#goTo(this.#at - 1), {
    class: "tool turn",
    "aria-label": t("The step before"),
  });
  #on = button("›", () => this.#goTo(this.#at + 1), {
    class: "tool turn",
    "aria-label": t("The step after"),
  });
  element = el(
    "section",
    { class: "stepper", "aria-label": t("Steps"), hidden: true },
    el("div", {}, this.#back, this.#count, this.#on, this.#take),
    this.#words,
  );

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Shapes["PuzzleJson"]} puzzle */
  show(puzzle) {
    const { nudge, steps, game } = puzzle;
    this.#puzzle = puzzle;
    this.#wrongNote = nudge?.kind === "wrong_note" ? nudge : null;
    this.#at = game.status === "won" ? 0 : (nudge?.steps[0] ?? Math.max(steps.length, 1)) - 1;
    this.#draw();
    if (nudge) this.element.scrollIntoView({ block: "nearest" });
  }

  /** The notes have changed, or may have. */
  refresh() {
    const notes = this.#notes;
    if (this.#wrongNote && !notes.length) {
      this.#wrongNote = null;
      return this.#draw();
    }
    if (!notes.length && document.activeElement === this.#take)
      this.board.root.focus({ preventScroll: true });
    this.#take.hidden = !notes.length;
    fill(this.#take, notes.length > 0 && noteLabel(notes));
  }

  /** What one tap would change. */
  get #notes() {
    const game = this.board.session?.game;
    const notes = this.#wrongNote?.notes ?? this.#puzzle?.notes[this.#at] ?? [];
    return game?.status === "playing" ? notes.filter((mark) => changes(game, mark)) : [];
  }

  /** @param {number} at */
  #goTo(at) {
    if (!this.#puzzle?.steps[at]) return;
    this.#at = at;
    this.#draw();
  }

  #draw() {
    if (!this.#puzzle) return;
    const { steps, legend, game } = this.#puzzle;
    const [at, wrong] = [this.#at, this.#wrongNote];
    const step = wrong ? undefined : steps[at];
    this.element.hidden = !(wrong || step);
    this.element.classList.toggle("wrong", !!wrong);
    this.#back.hidden = this.#on.hidden = !step;
    this.#back.setAttribute("aria-disabled", String(!at));
    this.#on.setAttribute("aria-disabled", String(at === steps.length - 1));
    const count =
      game.status === "won"
        ? t("Worked answer: step {number} of {total}", { number: at + 1, total: steps.length })
        : t("Step {number}", { number: at + 1 });
    fill(this.#count, wrong ? t("A wrong note") : count);
    if (step && this.#first < 0) this.#first = at;
    const note = at === this.#first && el("span", { class: "fine" }, legend);
    if (step) fill(this.#words, ...stepWords(game.rules, step), note);
    else fill(this.#words, wrong && withPegs(game.rules, wrong.text));
    this.board.rows.light(step?.rows ?? []);
    this.refresh();
  }
}
