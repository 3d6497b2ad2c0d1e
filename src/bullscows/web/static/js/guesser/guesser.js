/** Extension D in the workshop: watching a guesser crack one code, and its results on 200.
 * @import { Report } from "../workshop/checking.js" @import { Editor } from "../workshop/editor.js"
 * @import { Sandbox } from "../workshop/sandbox.js" */

import { openDialog } from "../lib/dialog.js";
import { button, el, fill, need } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { checkProgram, newSeed } from "../workshop/checking.js";
import { ENDINGS } from "../workshop/running.js";
import { Ended } from "../workshop/sandbox.js";
import { watchButton } from "../workshop/watch.js";
import { playBack } from "./game.js";
import { leagueTable } from "./league.js";

export const GUESSER = "guesser";

const HISTORY = '[("1234", 0, 2), ("5678", 1, 1)]';
const EMPTY_FUNCTION = `def next_guess(history):
    """${t("Return the computer's next guess, as text.")}

    ${t("history is like {example}, or [] at first.", { example: HISTORY })}
    """
    pass


`;

/** The program with a `next_guess` to fill in, above what starts the game. @param {string} program */
export function withGuesser(program) {
  if (/^def next_guess\b/m.test(program)) return program;
  const at = program.search(/^def main\b/m);
  return at < 0
    ? `${program.trimEnd()}\n\n\n${EMPTY_FUNCTION}`
    : program.slice(0, at) + EMPTY_FUNCTION + program.slice(at);
}

/** @param {string} text */
const isCode = (text) => /^[1-9]\d{3}$/.test(text) && new Set(text).size === 4;

function randomCode() {
  for (;;) {
    const code = String(Math.floor(Math.random() * 10_000));
    if (isCode(code)) return code;
  }
}

/** A line that starts with spaces quotes code. @param {string} message */
const paragraphs = (message) =>
  message
    .split("\n")
    .map((text) =>
      text.startsWith(" ") ? el("pre", { translate: "no" }, text.trim()) : el("p", {}, text),
    );

export class GuesserPanel {
  #sandbox;
  #editor;

  /** @param {Sandbox} sandbox @param {Editor} editor */
  constructor(sandbox, editor) {
    this.#sandbox = sandbox;
    this.#editor = editor;
    need("#crack").addEventListener("click", () => this.#openCracking());
  }

  /** After Check. @param {Report} report */
  show({ guesser }) {
    if (!guesser) return;
    const { message, table, worst_game: game } = guesser;
    const replay = () =>
      game &&
      openDialog(t("Its worst game"), playBack(game)).classList.add("guesser-dialog", "one-game");
    const worst = () => button(t("Replay its worst game"), replay);
    const compare = () =>
      openDialog(
        t("Your guesser and its rivals"),
        el("div", { class: "outcome" }, el("p", {}, message), worst()),
        leagueTable(table, false),
        el(
          "p",
          { class: "fine" },
          t(
            "All played the same codes, and fewer guesses is better. A gap marked “maybe luck” could go the other way on other codes.",
          ),
        ),
      ).classList.add("guesser-dialog");
    fill(
      need("#guesser-results"),
      table.length ? button(t("See the rivals"), compare) : game && worst(),
    );
    if (table.length && !document.querySelector("dialog, .cover")) compare();
  }

  #openCracking() {
    const field = el("input", {
      inputmode: "numeric",
      placeholder: tc("the hidden number, if none is typed", "random"),
      autocomplete: "off",
    });
    const form = el(
      "form",
      { class: "hide-a-code" },
      el("label", { class: "field" }, t("Hide a number of your own"), field),
      el("button", { type: "submit", class: "button primary" }, t("Play again")),
    );
    const stage = el("div", { role: "status" });
    const dialog = openDialog(t("Watch it crack a code"), form, stage);
    dialog.classList.add("guesser-dialog", "one-game", "cracking");
    let job = new AbortController();
    const play = () => {
      job.abort();
      job = new AbortController();
      const secret = field.value.normalize("NFKC").replace(/\s/g, "") || randomCode();
      const rule = t("Type four different digits, and do not start with 0.");
      if (isCode(secret)) this.#crack(secret, stage, job.signal);
      else fill(stage, el("p", { class: "problem" }, rule));
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      play();
    });
    dialog.addEventListener("close", () => job.abort());
    play();
  }

  /** @param {string} secret @param {HTMLElement} stage @param {AbortSignal} signal */
  async #crack(secret, stage, signal) {
    fill(stage, el("p", {}, t("Your guesser is thinking…")));
    try {
      const contest = { seed: newSeed(), secret };
      const { text } = this.#editor;
      const { guesser, next } = await checkProgram(this.#sandbox, text, GUESSER, signal, contest);
      if (signal.aborted || !guesser) return;
      if (text === this.#editor.text) this.#editor.mark(next?.line ?? 0);
      const said = paragraphs(guesser.message);
      if (next?.replay) said.push(el("p", {}, watchButton({ ...next.replay, program: text })));
      const game = guesser.worst_game;
      if (game && !next) fill(stage, playBack(game, ...said));
      else fill(stage, el("div", { class: "ending advice" }, ...said), game && playBack(game));
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      if (!signal.aborted) fill(stage, el("p", { class: "problem" }, ENDINGS[error.why]));
    }
  }
}
