/** @import { Game } from "../lib/types.js" @import { Action } from "./keys.js" @import { Child } from "../lib/dom.js" */
import { reason } from "../lib/api.js";
import { animate, button, el, fill, toggleFullScreen } from "../lib/dom.js";
import { isOn } from "../lib/settings.js";
import { codeWords, counted, scoreWords, symbolName, symbolWord } from "../lib/words.js";
import { playedIn, refusalOf, shortfallOf, warningOf } from "./draft.js";
import { codesLeft, hintFor, showExplanation, warnIfRuledOut } from "./help.js";
import { actionOf, listenForKeys } from "./keys.js";
import { NOTE_WORDS, Pad } from "./pad.js";
import { Rows } from "./rows.js";
import { Sitting } from "./sitting.js";

/**
 * What a page tells its board.
 * @typedef {object} Host
 * @property {(game: Game, guess: string) => Promise<Game>} play send a guess to be scored
 * @property {(game: Game) => void} [changed] the game on show has changed
 * @property {() => void} [next] the player asks for a new code
 * @property {() => string} [whyWait] why a guess cannot be played just now
 * @property {() => boolean} [counts] whether to show the codes left, instead of the setting
 * @property {boolean} [embedded] take keys only while the board has the focus
 */

/** The board that every page plays on: the aim, the rows, a message, the notes and the pad. */
export class Board {
  /** @type {Sitting | undefined} */
  sitting;
  rows = new Rows();
  pad = new Pad((action) => this.press(action));
  aim = el("p", { class: "aim" });
  tables = el("div", { class: "tables" }, this.rows.element);
  status = el("p", { role: "status" });
  why = button("Why?", () => this.#attempt(showExplanation), {
    class: "button small",
    hidden: true,
  });
  ending = el("section", { class: "ending", tabindex: -1, "aria-label": "Result", hidden: true });
  #typed = el("p", { class: "spoken", "aria-live": "polite" });
  /** Keys pressed while a game is loading. @type {KeyboardEvent[] | null} */
  #early = [];
  #counts = { of: "", left: /** @type {number[]} */ ([]) };
  #enteredAt = -Infinity;
  /** While a hint is on its way: whether Enter is waiting to play it. @type {{enter: boolean} | null} */
  #thinking = null;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    root.tabIndex = -1;
    listenForKeys(root, !host.embedded, (event) => this.#key(event));
    addEventListener("storage", () => this.draw());
  }

  /** Keep the keys pressed from now on, for the game that is on its way. */
  expect() {
    this.#early ??= [];
  }

  /** Start showing another game, with an empty row. @param {Game} game @param {string} title */
  begin(game, title) {
    const { rules } = game;
    /** @type {Sitting} */
    const sitting = new Sitting(game, (now, guess) => this.#play(now, guess), {
      changed: () => this.sitting === sitting && this.draw(),
      scored: (after) => this.sitting === sitting && this.#announce(after),
      refused: (message) => this.sitting === sitting && this.refuse(message),
    });
    this.sitting = sitting;
    const aim = ` Find the code in ${counted(rules.guesses, "guess")}. ${rules.description}`;
    fill(this.aim, el("strong", {}, title), aim);
    if (!this.aim.isConnected) {
      const message = el("div", { class: "message" }, this.status, this.why, this.#typed);
      this.root.append(
        this.aim,
        this.tables,
        el("div", { class: "controls" }, message, this.pad.element, this.ending),
      );
    }
    this.showEnding();
    // The form that led here has been hidden, and the focus would be lost with it.
    if (document.activeElement?.closest("[hidden]")) this.root.focus();
    this.say(legend(game));
    this.draw();
    const early = this.#early ?? [];
    this.#early = null;
    for (const event of early) this.#key(event);
  }

  draw() {
    if (!this.sitting) return;
    const { game, entered, draft, isOpen } = this.sitting;
    this.rows.show(game, isOpen ? [...entered, draft] : entered, this.#codesLeft(game));
    this.pad.show(game, draft.length === game.rules.length);
    this.host.changed?.(game);
  }

  /** @param {Child | Child[]} message @param {"" | "warning" | "refusal"} tone */
  say(message, tone = "") {
    this.status.className = tone;
    this.why.hidden = true;
    fill(this.status, ...[message].flat());
  }

  /** @param {string} message */
  refuse(message) {
    this.#early = null;
    if (!this.status.isConnected)
      this.root.append(el("p", { class: "problem", role: "alert" }, message));
    this.say(message, "refusal");
    this.rows.shake();
  }

  /** Put this in place of the pad; with nothing, bring the pad back. @param {Child[]} content */
  showEnding(...content) {
    const over = content.length > 0;
    const hadFocus = this.root.contains(document.activeElement);
    const changes = this.ending.hidden === over;
    fill(this.ending, ...content);
    this.ending.hidden = !over;
    this.root.classList.toggle("over", over);
    if (changes && over) animate(this.ending, "arriving");
    // The focus never goes to a button, which a second Enter would press by mistake.
    if ((hadFocus && (changes || over)) || (changes && over && !this.host.embedded)) {
      (over ? this.ending : this.root).focus({ preventScroll: true });
    }
  }

  /** @param {Action} action */
  press(action) {
    const sitting = this.sitting;
    if (action.does === "full") return toggleFullScreen();
    if (action.does === "new") return this.host.next?.();
    if (!sitting?.isOpen) return;
    sitting.startClock();
    if (action.does === "type") this.#type(sitting, action.symbol);
    if (action.does === "note") this.#note(sitting, action.symbol);
    if (action.does === "back") this.#setDraft(sitting, sitting.draft.slice(0, -1));
    if (action.does === "enter") this.#enter(sitting);
    if (action.does === "hint") this.#hint(sitting);
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.#early) this.#early.push(event);
    const action = !this.#early && this.sitting && actionOf(event, this.sitting.game.rules);
    if (action && (!event.repeat || action.does === "back")) this.press(action);
    return !!action;
  }

  /** @param {Sitting} sitting @param {string} symbol */
  #type(sitting, symbol) {
    const refusal = refusalOf(sitting.game, sitting.draft, symbol);
    if (refusal) {
      this.refuse(refusal);
      this.pad.shake(symbol);
    } else this.#setDraft(sitting, sitting.draft + symbol);
  }

  /** @param {Sitting} sitting @param {string} draft */
  #setDraft(sitting, draft) {
    sitting.draft = draft;
    this.#typed.textContent = codeWords(sitting.game.rules, draft) || "Empty";
    const warning = warningOf(sitting.game, draft);
    if (warning) this.say(warning, "warning");
    else if (this.status.className || !this.why.hidden) this.say(legend(sitting.game));
  }

  /** @param {Sitting} sitting @param {string} symbol */
  #note(sitting, symbol) {
    const { rules } = sitting.game;
    if (!rules.alphabet.includes(symbol)) return;
    const note = sitting.stepNote(symbol);
    this.say(`Note: ${symbolName(rules, symbol)} is ${note ? NOTE_WORDS[note] : "unmarked"}.`);
  }

  /** @param {Sitting} sitting */
  #enter(sitting) {
    if (this.#thinking && !sitting.draft) {
      this.#thinking.enter = true;
      return;
    }
    const isEcho = sitting.entered.length > 0 || performance.now() - this.#enteredAt < 1000;
    if (!sitting.draft && isEcho) return;
    const refusal = shortfallOf(sitting.game, sitting.draft) || this.host.whyWait?.();
    if (refusal) return this.refuse(refusal);
    this.#enteredAt = performance.now();
    sitting.enter();
  }

  /** @param {Game} game @param {string} guess */
  async #play(game, guess) {
    await warnIfRuledOut(game, guess);
    return this.host.play(game, guess);
  }

  /** @param {Game} game */
  #announce(game) {
    const row = game.rows[game.rows.length - 1];
    const first = playedIn(game, row.guess);
    const again = first < game.rows.length ? ` You had played that in row ${first}.` : "";
    const last = game.status === "playing" && game.guesses_left === 1 ? " One guess left." : "";
    this.say([el("strong", {}, scoreWords(row)), (again || last) && `.${again}${last}`]);
  }

  /** @param {Sitting} sitting */
  async #hint(sitting) {
    if (this.#thinking || !sitting.game.hints_allowed) return;
    const thinking = { enter: false };
    const before = sitting.draft;
    this.#thinking = thinking;
    const slow = [
      setTimeout(() => this.say("Thinking…"), 200),
      setTimeout(() => this.say("Thinking… The very first hint can take ten seconds."), 2500),
    ];
    await sitting.settled();
    await this.#attempt(async (game) => {
      const { guess, exact } = await hintFor(game);
      if (this.sitting !== sitting || sitting.game.rows.length !== game.rows.length) return;
      // What the player has typed in the meantime is theirs.
      const fills = sitting.draft === before;
      if (fills) sitting.draft = guess;
      const doubt = exact ? "" : ", but is not proved best";
      this.say(
        `Hint: ${codeWords(game.rules, guess)} could be the code${doubt}.${fills ? " Enter plays it." : ""}`,
      );
      this.why.hidden = false;
      if (document.activeElement === this.pad.hint) this.pad.enter.focus();
      if (fills && thinking.enter) this.#enter(sitting);
      this.draw();
    });
    slow.forEach(clearTimeout);
    this.#thinking = null;
  }

  /** The counts for these rows, fetched if they are not yet known. @param {Game} game */
  #codesLeft(game) {
    const wanted = this.host.counts ? this.host.counts() : isOn("counts");
    if (!wanted || !game.hints_allowed) return [];
    const position = `${game.id} ${game.rows.length}`;
    if (this.#counts.of !== position) {
      const left = this.#counts.of.startsWith(game.id) ? this.#counts.left : [];
      const counts = { of: position, left };
      this.#counts = counts;
      this.#attempt(async () => {
        counts.left = await codesLeft(game);
        this.draw();
      });
    }
    return this.#counts.left;
  }

  /** @param {(game: Game) => Promise<unknown>} request */
  async #attempt(request) {
    try {
      if (this.sitting) await request(this.sitting.game);
    } catch (error) {
      this.refuse(reason(error));
    }
  }
}

/** @param {Game} game */
function legend({ rules }) {
  const word = symbolWord(rules);
  /** @param {string} kind @param {string} text */
  const line = (kind, text) =>
    el("span", { class: "legend" }, el("span", { class: `mark ${kind}` }), text);
  return [
    line("bull", `Bull: right ${word}, right place. `),
    line("cow", `Cow: right ${word}, wrong place.`),
  ];
}
