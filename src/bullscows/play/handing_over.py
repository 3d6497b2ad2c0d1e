"""Giving all that a browser has played to the player at the terminal."""

from math import inf

from bullscows.game.kinds import PRACTICE
from bullscows.play import moving
from bullscows.play.backend import Backend
from bullscows.records.games import SavedGame
from bullscows.store import devices, games, players
from bullscows.store.database import Transaction


def hand_over(backend: Backend, player: str, local: str) -> None:
    with backend.store.write() as db:
        source, owner = devices.owner(db, player), devices.owner(db, local)
        if (source, owner) == (player, local):
            _merge(backend, db, player, local)
            return
    # The browser's other devices keep their games, and get none of the terminal's.
    joining = [] if source == owner else [player]
    copied_up_to = moving.copy_shared_games(backend, joining, owner)
    with backend.store.write() as db:
        if not devices.linked_with(db, player):
            moving.move_latest_games(db, joining, owner, copied_up_to)
        devices.forget(db, player)
        players.drop_shared_games(db, player)
        players.hand_over(db, player, local)


def _merge(backend: Backend, db: Transaction, old: str, new: str) -> None:
    games.delete_imported_twins(db, old, keeper=new)
    games.delete_imported_twins(db, new, keeper=old)
    for mine in games.dailies(db, old):
        if theirs := games.daily(db, new, mine.game.rules.mode, str(mine.daily)):
            _set_aside(backend, db, max(theirs, mine, key=_claim_to_the_day))
    if rules := players.remembered_rules(db, old):
        players.remember_rules(db, new, rules, backend.clock())
    players.hand_over(db, old, new)


def _claim_to_the_day(saved: SavedGame) -> tuple[float, int]:
    """Of two tries at one daily code, the least stands: the first to end, or the furthest on."""
    return saved.end_order or inf, -len(saved.game.rows)


def _set_aside(backend: Backend, db: Transaction, saved: SavedGame) -> None:
    """A second try stops counting. If it was in play it ends, and keeps its secret."""
    saved.kind, saved.daily, saved.counted = PRACTICE, None, False
    if saved.game.status == "playing":
        saved.game.give_up()
        saved.sealed, saved.ended_at = True, backend.clock()
    games.save(db, saved, fixed=["id"])
