"""Help with a saved game: hints, training aids and reviews. Importing this loads NumPy."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bullscows import coach, solver
from bullscows.coach.aids import LightMove
from bullscows.coach.aids import light_review as lightly_reviewed
from bullscows.coach.reasons.guidance import Guidance, guide
from bullscows.coach.review import Move, Review, last_move
from bullscows.coach.review import review as reviewed
from bullscows.codes.space import space_of
from bullscows.game.errors import Conflict, Forbidden, NotFound
from bullscows.game.game import Game, require_playing
from bullscows.game.notation import read_code
from bullscows.play import games, starting
from bullscows.play.backend import Backend
from bullscows.play.solo import history
from bullscows.records.games import SavedGame
from bullscows.records.kinds import PRACTICE, REPLAY
from bullscows.text.messages import Message, t

MOVED_ON = Message("This game has moved on. Ask for the hint again.")
NO_ROW = Message("That game has no row {row}.")


@dataclass(frozen=True)
class Aids:
    """The codes left after each row, and why a planned guess cannot be the code, if it cannot."""

    codes_left: list[int]
    warning: str


def hint(backend: Backend, player: str, game_id: str) -> solver.Suggestion:
    """A code that could still be the secret. The game now counts as hinted."""
    asked = games.get(backend, player, game_id)
    _require_help_allowed(asked)
    require_playing(asked.game)
    # Thinking happens outside the transaction, so that it holds up nobody's guess.
    suggestion = solver.suggest_at_once(asked.game.rules, asked.game.rows)
    with games.changing(backend, player, game_id) as saved:
        require_playing(saved.game)
        if saved.game.rows != asked.game.rows:
            raise Conflict("stale_turn", MOVED_ON())
        saved.hints[str(len(saved.game.rows) + 1)] = suggestion.guess
    return suggestion


def explain(backend: Backend, player: str, game_id: str) -> Guidance:
    """A nudge for the player's notes, the steps so far, and why their hint. It counts as help."""
    saved = _aided(backend, player, game_id)
    rules, rows = saved.game.rules, saved.game.rows
    return guide(rules, rows, saved.notes, saved.places_noted, saved.hints.get(str(len(rows) + 1)))


def aids(backend: Backend, player: str, game_id: str, planned: str | None = None) -> Aids:
    """The training aids. They count as a hint."""
    game = _aided(backend, player, game_id).game
    fact = None if planned is None else coach.ruled_out(game.rows, read_code(game.rules, planned))
    return Aids(coach.codes_left(game.rules, game.rows), fact.text if fact else "")


def review(
    backend: Backend, player: str, game_id: str, progress: Callable[[int, int], None] | None = None
) -> Review:
    saved = games.finished(backend, player, game_id)
    return reviewed(
        saved.game,
        hinted=saved.hinted_rows,
        aided=saved.aided,
        progress=progress,
        guesser=history.summary(backend, player, saved).guesser,
        stopped=saved.kind.ends_together,
    )


def light_review(backend: Backend, player: str, game_id: str) -> tuple[LightMove, ...]:
    saved = _reviewable(backend, player, game_id)
    return lightly_reviewed(saved.game.rules, saved.game.rows, saved.hinted_rows)


def grade(backend: Backend, player: str, game_id: str, row: int) -> Move:
    """One row of a review, counted from 1."""
    saved = _reviewable(backend, player, game_id)
    _require_row(saved.game, row)
    return last_move(saved.game.rules, saved.game.rows[:row], saved.hinted_rows)


def try_again(backend: Backend, player: str, game_id: str, row: int, key: str = "") -> SavedGame:
    """A finished game from just before this row, with a new code if another fits the rows kept."""
    saved = games.finished(backend, player, game_id)
    old, space = saved.game, space_of(saved.game.rules)
    _require_row(old, row)
    kept = old.rows[: row - 1]
    codes = space.fitting(kept)
    others = codes[codes != space.index(old.secret)]
    secret = old.secret
    if len(others):
        secret = space.text(others[backend.random.randrange(len(others))])
    game = Game(old.rules, secret, (earlier.guess for earlier in kept))
    return starting.practice(backend, player, saved, game, key)


def _reviewable(backend: Backend, player: str, game_id: str) -> SavedGame:
    """A finished game, or practice, whose guesses may be graded as they are played."""
    with suppress(NotFound):
        saved = games.get(backend, player, game_id)
        if saved.kind in (PRACTICE, REPLAY):
            return saved
    return games.finished(backend, player, game_id)


def _require_row(game: Game, row: int) -> None:
    if not 1 <= row <= len(game.rows):
        raise Conflict("no_row", NO_ROW(row=row))


def _aided(backend: Backend, player: str, game_id: str) -> SavedGame:
    saved = games.get(backend, player, game_id)
    _require_help_allowed(saved)
    # Before the first score there is nothing to tell, and after the last it is no help.
    if saved.game.rows and saved.game.status == "playing" and not saved.aided:
        with games.changing(backend, player, game_id) as saved:
            saved.aided = saved.aided or saved.game.status == "playing"
    return saved


def _require_help_allowed(saved: SavedGame) -> None:
    if not saved.hints_allowed:
        raise Forbidden("hints_off", t("Hints are off in this game."))
