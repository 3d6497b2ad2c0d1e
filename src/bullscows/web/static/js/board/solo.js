/** @import { Game, OpenedGame, RulesChoice, Shapes } from "../lib/types.js" */
import { addressOf, markAway, pause, Refusal, reason, request } from "../lib/api.js";
import { copyButton } from "../lib/copy.js";
import { confirmed } from "../lib/dialog.js";
import { actions, button, el, fill, linkButton } from "../lib/dom.js";
import { choiceOf } from "../lib/forms.js";
import { sentences, t, tc, tparts } from "../lib/messages.js";
import { rememberGame } from "../lib/way-back.js";
import { Board } from "./board.js";
import { countdown } from "./countdown.js";
import { dayEnding } from "./day-ending.js";
import { code } from "./pieces.js";

const NOT_TODAY = t("An earlier day stays out of your statistics.");
const SECOND_TRY = t(
  "You began this code in two places. Your other try stands, and this one is kept as practice.",
);

/** @param {RulesChoice} [rules] left out, the remembered ones */
export const resume = (rules, daily = false, /** @type {string | null} */ day = null) =>
  request("POST /internal/resume", {}, { rules, daily, day });

/** It waits for a locked store. @param {string} game_id @returns {Promise<OpenedGame>} */
export const gameWithId = (game_id) =>
  request("GET /internal/games/{game_id}", { game_id })
    .catch(async (error) => {
      if (error.code !== "store_busy") throw error;
      markAway(game_id, true, error.message);
      await pause(1000);
      return gameWithId(game_id);
    })
    .finally(() => markAway(game_id, false));

/** For a game that proves to be somebody else's, or whose player this browser has forgotten.
 * @template Result @param {Promise<Result>} work @param {() => Promise<Result>} instead */
export const orElse = (work, instead) =>
  work.catch((error) => (error.code === "no_game" ? instead() : Promise.reject(error)));

/** Playing alone on a board: starting games, giving up, and how each one ends. */
export class Solo {
  /** The game on show, as it was when it was opened. @type {OpenedGame | undefined} */
  opened;
  /** The game whose ending is on show or on its way. */
  #ended = "";
  #known = "";
  #opening = 0;
  #aboutTheDay = el("span", {});
  #tabs = new BroadcastChannel("bullscows");

  /**
   * @param {HTMLElement} root
   * @param {{embedded?: boolean, counts?: () => boolean, opened?: (game: OpenedGame) => void, ended?: () => void,
   *   afresh?: (rules: RulesChoice) => Promise<OpenedGame>}} options
   */
  constructor(root, options = {}) {
    this.options = options;
    this.board = new Board(root, {
      ...options,
      changed: () => this.#changed(),
      next: () => this.next(),
    });
    this.#tabs.addEventListener("message", ({ data }) => data === this.game?.id && this.#refresh());
    addEventListener("focus", () => this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  get game() {
    return this.board.session?.confirmed;
  }

  /** Show the game when it arrives. Throws its refusal. @param {Promise<OpenedGame>} coming */
  async open(coming) {
    const opening = ++this.#opening;
    this.board.input.hold();
    const game = await coming.catch((error) => {
      if (opening === this.#opening) this.board.input.release(false);
      throw error;
    });
    if (opening !== this.#opening) return;
    this.#ended = "";
    this.opened = game;
    if (!this.options.embedded) rememberGame(game);
    this.options.opened?.(game);
    this.board.begin(game, game.heading);
    if (game.daily || game.second_try) this.board.aim.append(" ", this.#aboutTheDay);
    this.#aboutTheDay.replaceChildren();
    this.#sayIfTheDayCounts(game);
  }

  /** Do something, and say on the board if it is refused. @param {() => Promise<unknown>} action */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.board.refuse(reason(error));
    }
  }

  /** A new code. After a guess that means giving up, which shows the old code first. */
  next() {
    const session = this.board.session;
    if (!session) return;
    // The turn is taken now, so that the server refuses if another tab has moved by then.
    const { turn, game } = session;
    const params = { game_id: game.id };
    const giveUp = async () => {
      await session.settled();
      if (session.game.status !== "playing") return session.game;
      return request("POST /api/games/{game_id}/give-up", params, { turn }).catch(async (error) => {
        const now = await request("GET /api/games/{game_id}", params);
        if (error instanceof Refusal && error.code === "game_over") return now;
        session.accept(now);
        throw error;
      });
    };
    const isBegun = game.status === "playing" && turn > 1;
    const leave = async () => {
      const following = () => request("POST /internal/games/{game_id}/next", params);
      if (game.second_try) return this.open(following());
      if (!isBegun) return this.open(giveUp().then(following));
      if (!(await confirmGivingUp(game.counts))) return;
      const after = await giveUp();
      if (after.rows.length) session.accept(after);
      else await this.open(following());
    };
    const afresh = this.options.afresh ?? resume;
    this.attempt(() => orElse(leave(), () => this.open(afresh(choiceOf(game.rules)))));
  }

  /** A first guess that comes too late turns today's code into an earlier day's. @param {Game} game */
  #sayIfTheDayCounts({ daily, counts, second_try, mode }) {
    if (daily) fill(this.#aboutTheDay, counts ? countdown(daily) : NOT_TODAY);
    else if (second_try && !this.#aboutTheDay.querySelector("a")) {
      const href = `/?daily=${mode}&day=${second_try}`;
      fill(this.#aboutTheDay, SECOND_TRY, " ", el("a", { href }, t("See the other")));
    }
  }

  #refresh() {
    if (this.game?.status === "playing") this.board.session?.sync();
  }

  #changed() {
    const game = this.game;
    if (!game) return;
    // It has become practice since it was opened, and has another heading.
    if (game.second_try && !this.opened?.second_try && this.opened) {
      this.opened.second_try = game.second_try;
      this.attempt(() => this.open(gameWithId(game.id)));
    }
    if (!game.counts) this.#sayIfTheDayCounts(game);
    const state = JSON.stringify([game.id, game.status, game.rows.length, game.notes, game.not_at]);
    if (state !== this.#known) this.#tabs.postMessage(game.id);
    this.#known = state;
    if (game.status !== "playing" && this.#ended !== game.id) {
      this.#ended = game.id;
      this.attempt(() => this.#end(game));
    }
  }

  /** @param {Game} game */
  async #end(game) {
    // Given up before any guess, in another tab: there is nothing to tell.
    if (!game.rows.length) return this.next();
    if (game.secret === null) return this.#showSetAside(game);
    const ending = await request("GET /internal/games/{game_id}/ending", { game_id: game.id });
    const isDays = !!game.daily && game.counts;
    const onward = isDays ? await dayEnding(game, ending) : this.#onward(game, ending);
    if (this.#ended !== game.id) return;
    this.options.ended?.();
    this.board.showEnding(
      el("h2", {}, ending.headline),
      // A day has more to tell, and a winning row shows the code already.
      !(isDays && game.status === "won") &&
        el(
          "p",
          { class: "reveal" },
          ...tparts("The code was {code}", { code: code(game.rules, game.secret ?? "") }),
        ),
      el(
        "p",
        {},
        ending.detail,
        " ",
        ending.record && el("strong", { class: "record" }, ending.record),
      ),
      ...onward,
    );
    const reveal = t("The code was {code}.", { code: game.secret });
    this.board.status.append(" ", sentences(ending.headline, reveal, ending.detail));
  }

  /** @param {Game} game @param {Shapes["Ending"]} ending */
  #onward({ id, daily, mode, level }, { share }) {
    const label = [t("New game"), el("kbd", { "aria-hidden": "true" }, "N")];
    const progress = addressOf("/progress", level === "custom" ? {} : { mode, level });
    return [
      button(label, () => this.next(), { class: "button primary" }),
      actions(
        linkButton(t("Review"), `/review/${id}`),
        copyButton(t("Share"), share),
        daily ? linkButton(t("Today"), "/today") : linkButton(t("Progress"), progress),
      ),
    ];
  }

  /** A browser and the terminal each had a try at one code, and were then joined. @param {Game} game */
  #showSetAside({ daily }) {
    this.board.showEnding(
      el("h2", {}, t("Your other try stands")),
      el("p", {}, t("You began this code in two places, and there is only one try at it.")),
      linkButton(
        tc("leads to the other try", "Find it"),
        daily ? `/today?day=${daily}` : "/together",
      ),
    );
  }
}

/** @param {boolean} counts */
function confirmGivingUp(counts) {
  const detail = counts
    ? t("You will see the code, and it counts as a loss.")
    : t("You will see the code.");
  return confirmed(t("Give up this code?"), detail, t("Give up"), t("Keep playing"));
}
