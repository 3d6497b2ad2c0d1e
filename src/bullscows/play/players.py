"""Who is playing. A player is whoever holds a token, and has no account."""

from collections.abc import Iterator
from hashlib import sha256
from secrets import token_urlsafe

from bullscows.game.kinds import DUEL
from bullscows.game.rules import Rules
from bullscows.play.backend import Backend
from bullscows.store import local_player, players, visitors

VISITOR_DAYS = 30


def new_token() -> str:
    return token_urlsafe(32)


def player_of(token: str) -> str:
    """Only this digest is stored with games, so the file cannot be used to pose as a visitor."""
    return sha256(token.encode()).hexdigest()


def local_token(backend: Backend) -> str:
    """The token of the player at this computer's terminal."""
    with backend.store.read() as db:
        token = local_player.token(db)
    if token is not None:
        return token
    with backend.store.write() as db:
        local_player.offer_token(db, new_token())
    return local_token(backend)


def is_local(backend: Backend, player: str) -> bool:
    with backend.store.read() as db:
        token = local_player.token(db)
    return token is not None and player == player_of(token)


def join_local(backend: Backend, player: str) -> str:
    """Give a browser's games to the local player. Returns the token that it should now hold."""
    from bullscows.play.handing_over import hand_over  # Starting a game needs this module.

    token = local_token(backend)
    if player != player_of(token):
        hand_over(backend, player, player_of(token))
    return token


def remembered_rules(backend: Backend, player: str) -> Rules:
    with backend.store.read() as db:
        return players.remembered_rules(db, player) or Rules()


def clear_visitors(backend: Backend) -> Iterator[None]:
    """Clear what those who never played left long ago, in steps so short that no guess waits."""
    return visitors.clear(backend.store, backend.clock() - VISITOR_DAYS * 24 * 3600, DUEL)
