"""Who is playing. A player is whoever holds a token, and has no account."""

from collections.abc import Iterator
from secrets import token_urlsafe

from bullscows.game.rules import Rules
from bullscows.play.backend import Backend
from bullscows.records.kinds import DUEL
from bullscows.store import digests, players, visitors

VISITOR_DAYS = 30


def new_token() -> str:
    return token_urlsafe(32)


def player_of(token: str) -> str:
    """Only this digest is stored with games, so the file cannot be used to pose as a visitor."""
    return digests.of_token(token)


def local_player(backend: Backend) -> str:
    """The player at this computer's terminal. No token is theirs: `local.let_in` adds browsers."""
    return backend.store.identity.local_player


def is_local(backend: Backend, player: str) -> bool:
    return player == local_player(backend)


def remembered_rules(backend: Backend, player: str) -> Rules:
    with backend.store.read() as db:
        return players.remembered_rules(db, player) or Rules()


def clear_visitors(backend: Backend) -> Iterator[None]:
    """Clear what those who never played left long ago, in steps so short that no guess waits."""
    return visitors.clear(backend.store, backend.clock() - VISITOR_DAYS * 24 * 3600, DUEL)
