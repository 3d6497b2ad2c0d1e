"""Past games: finding them, and telling what each one was."""

from collections.abc import Callable
from typing import NamedTuple

from bullscows.game.errors import NotFound
from bullscows.game.rules import Rules
from bullscows.play import games
from bullscows.play.backend import Backend
from bullscows.play.classroom import rounds
from bullscows.play.summaries import Summary, summarise
from bullscows.play.together import challenges, duels
from bullscows.records import kinds
from bullscows.records.games import SavedGame
from bullscows.store import duels as stored_duels
from bullscows.store import games as stored_games
from bullscows.store.database import Transaction
from bullscows.text.command import COMMAND

ENTRIES_A_PAGE = 50

# The kinds that have more to tell than their game does.
_SUMMARISERS: dict[kinds.Kind, Callable[[Transaction, str, SavedGame], Summary]] = {
    kinds.CHALLENGE: challenges.summarise_try,
    kinds.DUEL: duels.summarise_side,
    kinds.RACE: rounds.summarise_race,
}


class Entries(NamedTuple):
    summaries: list[Summary]
    next: str | None  # Pass it as `before` for the older ones.


def summary(backend: Backend, reader: str, saved: SavedGame) -> Summary:
    with backend.store.read() as db:
        return _summary(db, reader, saved)


def entries(backend: Backend, player: str, finished: bool, before: str | None = None) -> Entries:
    """What the player has finished, or can go back to, newest first. A duel is one entry."""
    with backend.store.read() as db:
        # Duels that have no games yet come first, so a page can end on one.
        after_duel = stored_duels.number_of(db, before) if before else None
        after = games.own(db, player, before) if before and not after_duel else None
        waiting: dict[str, Summary] = {}
        if finished:
            found = stored_games.finished(db, player, after, ENTRIES_A_PAGE + 1)
        else:
            if not after:
                waiting = duels.not_begun(db, player, after_duel, ENTRIES_A_PAGE + 1)
            drawn = [kind for kind in kinds.KINDS.values() if kind.drawn]
            wanted = ENTRIES_A_PAGE + 1 - len(waiting)
            found = stored_games.unfinished(db, player, drawn, after, wanted)
        by_id = waiting | {saved.id: _summary(db, player, saved) for saved in found}
    shown = list(by_id)[:ENTRIES_A_PAGE]
    return Entries([by_id[each] for each in shown], shown[-1] if len(by_id) > len(shown) else None)


def games_of(
    backend: Backend,
    player: str,
    mode: str,
    level: str,
    status: str,
    before: str | None,
    limit: int,
) -> list[SavedGame]:
    """Every game of the player's, newest first. An empty mode, level or status means any."""
    wanted = {
        "mode": mode and Rules(mode).mode,
        "level": level if level in ("", "custom") else Rules(level=level).level,
        "status": status,
    }
    with backend.store.read() as db:
        if before is not None:
            games.own(db, player, before)
        return stored_games.page(db, player, wanted, before, limit)


def last_finished(backend: Backend, player: str) -> SavedGame:
    """Raises NotFound if the player has finished no game with a guess in it."""
    with backend.store.read() as db:
        saved = stored_games.last_finished(db, player)
    if saved is None:
        raise NotFound("no_game", f"You have not finished a game yet. Play one: {COMMAND} play")
    return saved


def _summary(db: Transaction, reader: str, saved: SavedGame) -> Summary:
    summariser = _SUMMARISERS.get(saved.kind) if saved.contest else None
    return summariser(db, reader, saved) if summariser else summarise(saved)
