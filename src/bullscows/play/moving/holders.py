"""Bringing games to a holder: a player, or the owner of linked devices' games.

`merging` decides what each arrival does. All of it goes in steps, so that nobody's guess waits.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from bullscows.game.errors import OverLimit, Unavailable
from bullscows.play.backend import Backend, new_id, require_bytes
from bullscows.play.batches import in_batches
from bullscows.play.moving.games_file import REFUSALS
from bullscows.play.moving.merging import Merged, is_same_game, merge
from bullscows.records.games import SavedGame
from bullscows.records.kinds import PUZZLE
from bullscows.store import devices, games
from bullscows.store.database import Transaction

GAMES_A_READ = 10


def merge_in(db: Transaction, arrival: SavedGame, twin: SavedGame | None) -> Merged:
    """Store what the rule makes of an arrival, whose `player` is the holder that it goes to."""
    rival = _try_at_the_same(db, arrival)
    change = merge(arrival, twin, rival)
    if change.dropped:
        games.delete(db, change.dropped)
    for saved in change.kept:
        if saved is not rival and saved != twin:
            saved.id = saved.id or new_id()
            games.save(db, saved, fixed=["id"])
    return change.merged


def require_room(backend: Backend, player: str, arrivals: Iterable[SavedGame], most: int) -> None:
    """The arrivals, of which there are at `most` so many, are read only if they might not fit."""
    with backend.store.read() as db:
        require_bytes(backend, db)
        room = backend.most_games_each - games.count_finished(db, player)
    if most <= room:
        return
    new = set()
    for saved in arrivals:
        with backend.store.read() as db:
            saved.player = devices.owner_of_kind(db, player, saved.kind)
            if games.twin(db, saved) is None:
                new.add(hash(saved.fingerprint))
        if len(new) > max(room, 0):
            message = REFUSALS["too_many_games"](count=backend.most_games_each)
            raise OverLimit("too_many_games", message)


def require_room_for(backend: Backend, sources: list[str], target: str) -> None:
    """Raises OverLimit if the target may not have the sources' shared games too."""
    with backend.store.read() as db:
        most = sum(games.count_finished(db, source) for source in sources)
    arrivals = chain.from_iterable(held(backend, source) for source in sources)
    require_room(backend, target, (saved for saved in arrivals if saved.end_order), most)


def copy_games(
    backend: Backend, sources: list[str], target: str, switch: Callable[[Transaction], None]
) -> Merged:
    """Merge the sources' shared games into the target's, and then `switch` players over to those.

    The sources lose nothing, so until the switch everybody plays on as before.
    """
    merged = Merged()

    def take(db: Transaction, saved: SavedGame) -> None:
        nonlocal merged
        merged += _copy(db, saved, target)

    for source in sources:
        in_batches(backend, held(backend, source), take)

    def catch_up_and_switch(db: Transaction, _: object) -> None:
        for source in sources:
            for saved in games.lately_played(db, source):
                _copy(db, saved, target)
        switch(db)

    in_batches(backend, [target], catch_up_and_switch)
    return merged


def clear_away(backend: Backend, source: str, target: str | None) -> None:
    """Delete the shared games of a holder that nobody plays as, once any target has each."""

    def clear(db: Transaction, saved: SavedGame) -> None:
        if target:
            _copy(db, saved, target)
        games.delete(db, saved)

    with suppress(Unavailable):  # What is left is out of sight, and only takes up room.
        in_batches(backend, held(backend, source), clear)


def held(backend: Backend, holder: str, shared: bool = True) -> Iterator[SavedGame]:
    """The games of the shared kinds, or of the others, that are stored under this id."""
    last = 0
    while True:
        with backend.store.read() as db:
            step = games.held(db, holder, shared, last, GAMES_A_READ)
        if not step:
            return
        last = max(step)
        yield from step.values()


def _copy(db: Transaction, saved: SavedGame, target: str) -> Merged:
    copy = replace(saved, player=target, is_copy=True)
    twin = games.twin(db, copy)
    if twin and twin.id != copy.id:
        # It came by file, under a new id, to a holder that still had it in play under the old.
        earlier = games.held_by_id(db, target, copy.id)
        if earlier and earlier.ended_at is None and is_same_game(earlier, copy):
            games.delete(db, earlier)
    while twin is None and (namesake := games.held_by_id(db, target, copy.id)):
        if is_same_game(namesake, copy):
            twin = namesake
        else:  # After an unlink, each side played on in its own way.
            copy.id = new_id(copy.id, "parted")
    return merge_in(db, copy, twin)


def _try_at_the_same(db: Transaction, saved: SavedGame) -> SavedGame | None:
    if saved.daily:
        return games.held_daily(db, saved.player, saved.game.rules.mode, saved.daily)
    if saved.kind is PUZZLE:
        return games.held_try_at_puzzle(db, str(saved.contest), saved.player)
    return None
