/** @import { Game } from "../lib/types.js" @import { Listener } from "./session.js" */
import { Refusal, request } from "../lib/api.js";
import { gamesWithRecords, Pending } from "./pending.js";
import { GameSession } from "./session.js";

const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;

/** The games that a board has shown, and those in which other pages left something. */
export class Sessions {
  /** @type {GameSession[]} */
  all = [];

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** @param {Game} game */
  of(game) {
    const known = this.all.find((each) => each.confirmed.id === game.id);
    const session = known ?? new GameSession(game, this.listener);
    if (!known) this.all.push(session);
    else if (game !== known.confirmed) known.accept(game);
    return session;
  }

  /** Send what is left in other games, and drop the records that have no more use.
   * @param {GameSession} shown */
  async tidy(shown) {
    for (const game_id of gamesWithRecords().filter((id) => id !== shown.confirmed.id)) {
      const pending = new Pending(game_id);
      const idleFor = () => Date.now() - pending.read().editedAt;
      const wasTold = pending.read().isTold;
      try {
        // The keeper is asked first, as the record may be the last person's at this computer.
        const session = this.of(await request("GET /api/games/{game_id}", { game_id }));
        const isToldOf = session.isOver && wasTold && !session.waiting.length;
        await session.settled();
        const isEmpty = !session.hasUnsent && !pending.read().handedBack.length;
        // Another tab may be typing in a game that is still on.
        const isLeft = session.isOver || (session.draft.isEmpty && idleFor() > MINUTE);
        if (isToldOf || (isEmpty && isLeft)) pending.forget();
        this.listener.changed();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code === "no_game" && idleFor() > WEEK) pending.forget();
      }
    }
  }
}
