"""What every use case needs."""

import os
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random, SystemRandom
from secrets import token_urlsafe

from bullscows.game.errors import OverLimit
from bullscows.store import games
from bullscows.store.database import Database, Transaction, default_path, size_in_bytes

# Where the request in hand came from. Cookies cost nothing, so shares go by this.
# It is empty in the terminal and in housekeeping.
current_address = ContextVar("current_address", default="")


@dataclass
class Backend:
    """The store, with the clock and the chance that tests can choose."""

    store: Database
    clock: Callable[[], float] = time.time
    random: Random = field(default_factory=SystemRandom)
    daily_salt: str = ""
    most_games_each: int = 50_000
    most_bytes: int = 2_000_000_000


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
    require_bytes(backend, db)
    if games.count(db, player) >= backend.most_games_each:
        message = (
            f"You have {backend.most_games_each:,} saved games, the most that a player can have."
        )
        raise OverLimit("too_many_games", f"{message} Use another browser to play more.")


def require_bytes(backend: Backend, db: Transaction) -> None:
    """Raises OverLimit if nobody may store anything new."""
    if size_in_bytes(db) >= backend.most_bytes:
        message = "This server has no room for new games. Tell whoever looks after it."
        raise OverLimit("store_limit", message)
