"""Help with a saved game: hints, training aids and reviews. Importing this loads NumPy."""

from collections.abc import Callable
from dataclasses import dataclass

from bullscows import coach, solver
from bullscows.coach.reasons.guidance import Guidance, guide
from bullscows.coach.review import Review
from bullscows.coach.review import review as reviewed
from bullscows.game.errors import Conflict, Forbidden
from bullscows.game.game import require_playing
from bullscows.game.notation import read_code
from bullscows.play import games
from bullscows.play.backend import Backend
from bullscows.play.solo import history
from bullscows.records.games import SavedGame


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
            raise Conflict("stale_turn", "This game has moved on. Ask for the hint again.")
        saved.hints[str(len(saved.game.rows) + 1)] = suggestion.guess
    return suggestion


def explain(backend: Backend, player: str, game_id: str) -> Guidance:
    """The steps so far, beside the player's notes and their hint. It counts as a hint."""
    saved = _aided(backend, player, game_id)
    rules, rows = saved.game.rules, saved.game.rows
    not_at = [(symbol, place) for symbol, places in saved.not_at.items() for place in places]
    return guide(rules, rows, saved.notes, not_at, saved.hints.get(str(len(rows) + 1)))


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
        progress=progress,
        guesser=history.summary(backend, player, saved).guesser,
        stopped=saved.kind.ends_together,
    )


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
        raise Forbidden("hints_off", f"Hints are off in this {saved.kind.noun}.")
