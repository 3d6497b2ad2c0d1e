"""Challenges: one player sets a code, and anybody with the link gets one try at it."""

from dataclasses import dataclass, replace

from bullscows.game.errors import Conflict, Forbidden, NotFound, OverLimit
from bullscows.game.game import Game
from bullscows.game.notation import read_secret
from bullscows.game.rules import Rules
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.classroom.nickname import read_nickname
from bullscows.play.starting import contest_game
from bullscows.play.summaries import Summary, summarise
from bullscows.records.challenges import Challenge
from bullscows.records.games import SavedGame
from bullscows.records.kinds import CHALLENGE
from bullscows.store import challenges, games
from bullscows.store.database import Transaction
from bullscows.text.messages import t, tn

MOST_TRIES = 5_000
MOST_TRIES_SHOWN = 200


@dataclass(frozen=True)
class Visit:
    """What somebody finds at a challenge's link. `game` is their try, once it has begun."""

    rules: Rules
    is_sender: bool
    game: SavedGame | None


@dataclass(frozen=True)
class Sent:
    """A challenge as its sender sees it, with the newest tries first.

    Tries whose players were never told that the sender sees them are only counted, in `others`.
    """

    challenge: Challenge
    tries: list[Summary]
    others: int


def set_code(
    backend: Backend, player: str, rules: Rules, secret: str, hints_allowed: bool, key: str = ""
) -> Challenge:
    code = read_secret(rules, secret)
    challenge = Challenge(new_id(player, key), player, rules, code, hints_allowed, backend.clock())
    with backend.store.write() as db:
        if made := challenges.by_id(db, challenge.id):
            return made
        require_space(backend, db, player)
        challenges.save(db, challenge)
    return challenge


def visit(backend: Backend, player: str, challenge_id: str) -> Visit:
    with backend.store.read() as db:
        challenge = _challenge(db, challenge_id)
        game = games.in_contest(db, challenge_id, player)
    if challenge.closed and not (game or challenge.player == player):
        raise _closed()
    return Visit(challenge.rules, challenge.player == player, game)


def has_part_in(backend: Backend, player: str, challenge_id: str) -> bool:
    """Whether the player sent it, or has a try at it."""
    with backend.store.read() as db:
        challenge = challenges.by_id(db, challenge_id)
        is_sender = challenge is not None and challenge.player == player
        return is_sender or games.in_contest(db, challenge_id, player) is not None


def close(backend: Backend, player: str, challenge_id: str) -> None:
    """Take no new tries. Those begun go on, and with none the challenge goes. Twice is as once."""
    with backend.store.write() as db:
        challenge = challenges.by_id(db, challenge_id)
        if challenge is None:
            return
        if challenge.player != player:
            raise Forbidden("not_your_challenge", t("Only the sender can close a challenge."))
        if games.count_tries(db, challenge_id, but_for=""):
            challenges.save(db, replace(challenge, closed=True))
        else:
            challenges.delete(db, challenge_id)


def accept(backend: Backend, player: str, challenge_id: str, nickname: str = "") -> SavedGame:
    """The player's try, begun now if need be. They have been told that the sender will see it."""
    nickname = read_nickname(nickname) if nickname.strip() else ""
    with backend.store.write() as db:
        challenge = _challenge(db, challenge_id)
        if saved := games.in_contest(db, challenge_id, player):
            return saved
        if challenge.player == player:
            raise Conflict(
                "own_challenge", t("This is your own challenge. Send the link to a friend.")
            )
        if challenge.closed:
            raise _closed()
        require_space(backend, db, player)
        if games.count_tries(db, challenge_id, but_for=challenge.player) >= MOST_TRIES:
            message = tn(
                "This challenge has had its {count} try. Ask for a new one.",
                "This challenge has had its {count} tries. Ask for a new one.",
                MOST_TRIES,
            )
            raise OverLimit("too_many_tries", message)
        game = Game(challenge.rules, challenge.secret)
        saved = contest_game(
            backend, player, CHALLENGE, challenge_id, game, challenge.hints_allowed
        )
        saved.nickname = nickname
        games.save(db, saved)
    return saved


def sent(backend: Backend, player: str, limit: int, before: str = "") -> list[Sent]:
    """The player's challenges, newest first, from the one after `before`."""
    with backend.store.read() as db:
        newest = challenges.of_player(db, player, before, limit)
    # A transaction for each, so that a long list holds up nobody's guess.
    return [_with_tries(backend, challenge) for challenge in newest]


def summarise_try(db: Transaction, reader: str, saved: SavedGame) -> Summary:
    if reader == saved.player:
        return summarise(saved)
    guesser = saved.nickname or t("A friend")
    return replace(summarise(saved), what=t("your challenge"), guesser=guesser, page=None)


def _with_tries(backend: Backend, challenge: Challenge) -> Sent:
    with backend.store.read() as db:
        told = games.with_nicknames(db, challenge.id, MOST_TRIES_SHOWN)
        tries = [summarise_try(db, challenge.player, saved) for saved in told]
        others = games.count_tries(db, challenge.id, but_for=challenge.player) - len(tries)
    return Sent(challenge, tries, max(others, 0))


def _challenge(db: Transaction, challenge_id: str) -> Challenge:
    challenge = challenges.by_id(db, challenge_id)
    if challenge is None:
        raise _closed()
    return challenge


def _closed() -> NotFound:
    message = t("This challenge was closed, or its link is wrong. Ask for a new link.")
    return NotFound("no_challenge", message)
