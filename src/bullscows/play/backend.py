"""What every use case needs."""

import os
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random, SystemRandom
from secrets import token_urlsafe
from typing import NamedTuple

from bullscows.game.errors import OverLimit
from bullscows.store import devices, games, shares
from bullscows.store.database import Database, Transaction, default_path, size_in_bytes
from bullscows.text.messages import t, tn

# Where the request in hand came from. Cookies cost nothing, so shares go by this.
# It is empty in the terminal and in housekeeping.
current_address = ContextVar("current_address", default="")

_DAY_SECONDS = 24 * 3600


class Share(NamedTuple):
    """The bytes that may lately have been added from an address, for each use of more.

    A school shares an address, so imports stop before play does, and new players before the rest.
    """

    imports: int = 50_000_000
    new_players: int = 170_000_000
    players: int = 230_000_000
    forgotten_each_day: int = 30_000_000


@dataclass
class Backend:
    """The store, with the clock and the chance that tests can choose."""

    store: Database
    clock: Callable[[], float] = time.time
    random: Random = field(default_factory=SystemRandom)
    daily_salt: str = ""
    most_games_each: int = 50_000
    most_bytes: int = 2_000_000_000
    share: Share = field(default_factory=Share)

    def __post_init__(self) -> None:
        self.store.around_write = self._counting

    @contextmanager
    def _counting(self, db: Transaction) -> Iterator[None]:
        """Count what a write adds to the file, or frees, against the address that it is for."""
        address, before = current_address.get(), size_in_bytes(db)
        yield
        if address and (growth := size_in_bytes(db) - before):
            in_all, lately, now = _added(self, db)
            # What is begun may go on past every other limit, but it too can grow.
            if growth > 0 and in_all > max(7 * (self.most_bytes - before), self.most_bytes / 2):
                raise _past_share()
            shares.save(db, address, shares.Added(in_all + growth, max(lately + growth, 0), now))


def open_backend() -> Backend:
    """The backend on the user's data folder. Raises Unavailable if its file cannot be used."""
    return Backend(Database(default_path()), daily_salt=os.environ.get("BULLSCOWS_DAILY_SALT", ""))


def new_id(player: str = "", key: str = "") -> str:
    """An id that nobody can guess, so that a link with it can be an invitation.

    A player's random `key` always gives the same one, so that asking twice makes one thing.
    """
    if not key:
        return token_urlsafe(16)
    return urlsafe_b64encode(sha256(f"{player} {key}".encode()).digest())[:22].decode()


def require_space(backend: Backend, db: Transaction, player: str) -> None:
    """Raises OverLimit if the player may not store anything new."""
    now = backend.clock()
    first = shares.first_game_at(db, devices.owner(db, player))
    is_new = first is None or first > now - _DAY_SECONDS
    _require_share(backend, db, backend.share.new_players if is_new else backend.share.players, 3)
    if games.count(db, player) >= backend.most_games_each:
        message = tn(
            "You have {count} saved game, the most that a player can have. "
            "Use another browser to play more.",
            "You have {count} saved games, the most that a player can have. "
            "Use another browser to play more.",
            backend.most_games_each,
        )
        raise OverLimit("too_many_games", message)


def require_bytes(backend: Backend, db: Transaction) -> None:
    """Raises OverLimit if there is no room for many games at once, as from an import."""
    _require_share(backend, db, backend.share.imports, 1)


def _require_share(backend: Backend, db: Transaction, most_lately: int, times_free: int) -> None:
    """An address may have added so many times the room that is free, so it never takes the last."""
    free = backend.most_bytes - size_in_bytes(db)
    if free <= 0:
        message = t("This server has no room for new games. Tell whoever looks after it.")
        raise OverLimit("store_limit", message)
    if current_address.get():
        in_all, lately, _ = _added(backend, db)
        if in_all > times_free * free:
            raise _past_share()
        if lately > most_lately:
            message = t(
                "A great many games have been saved from your network lately. Try tomorrow."
            )
            raise OverLimit("network_limit", message)


def _added(backend: Backend, db: Transaction) -> shares.Added:
    """From the current address, as of now. It is never more than the whole file."""
    (in_all, lately, at), now = shares.added(db, current_address.get()), backend.clock()
    forgotten = backend.share.forgotten_each_day * max(now - at, 0) / _DAY_SECONDS
    return shares.Added(max(min(in_all, size_in_bytes(db)), 0), max(lately - forgotten, 0), now)


def _past_share() -> OverLimit:
    message = t(
        "This server has no more room for your network's games. Tell whoever looks after it."
    )
    return OverLimit("store_limit", message)
