"""Exporting a player's finished games to a file, and importing those in one."""

from itertools import chain
from math import inf, nextafter
from typing import NamedTuple

from bullscows.play.backend import Backend
from bullscows.play.batches import in_batches
from bullscows.play.moving import games_file
from bullscows.play.moving.holders import held, merge_in, require_room
from bullscows.play.moving.merging import Merged
from bullscows.records.games import SavedGame
from bullscows.records.kinds import PUZZLE
from bullscows.store import devices, games
from bullscows.store.database import Transaction


class Exported(NamedTuple):
    file: bytes
    games: int
    puzzles: int


def export(backend: Backend, player: str) -> Exported:
    """The games with a guess in them, whose secret the player has been shown."""
    with backend.store.read() as db:
        owner = devices.owner(db, player)
    games_and_puzzles: dict[bool, list[tuple[float | None, bytes]]] = {False: [], True: []}
    for saved in chain(held(backend, owner), held(backend, player, shared=False)):
        if saved.shown_secret and saved.game.rows:
            order = saved.ended_at if saved.kind is PUZZLE else saved.end_order
            games_and_puzzles[saved.kind is PUZZLE].append((order, games_file.line_of(saved)))
    played, solved = ([line for _, line in sorted(each)] for each in games_and_puzzles.values())
    return Exported(games_file.write(played, solved), len(played), len(solved))


def import_file(backend: Backend, player: str, data: bytes) -> Merged:
    """Raises BadInput for a bad file, having changed nothing."""
    return import_games(backend, player, games_file.read(data))


def import_games(backend: Backend, player: str, contents: games_file.Contents) -> Merged:
    """Raises OverLimit for too many games, having changed nothing."""
    require_room(backend, player, contents, len(contents))
    merged, last_order = Merged(), -inf

    def take(db: Transaction, saved: SavedGame) -> None:
        nonlocal merged, last_order
        # By its time, unless that would put it ahead of the game before it, or of games to come.
        by_time = min(saved.ended_at or 0, backend.clock())
        saved.player = devices.owner_of_kind(db, player, saved.kind)
        twin = games.twin(db, saved)
        saved.end_order = twin.end_order if twin else max(by_time, nextafter(last_order, inf))
        last_order = max(last_order, saved.end_order or 0)
        merged += merge_in(db, saved, twin)

    in_batches(backend, contents, take)
    return merged
