"""Bulls and Cows. The names in `__all__` are the whole public API; all else is internal.

>>> score("4561", "4610")
Score(bulls=1, cows=2)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bullscows.game import notation as _notation
from bullscows.game import scoring as _scoring
from bullscows.game.errors import BadInput, BullscowsError, Contradiction
from bullscows.game.game import Game, given_game, require_playing
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score

__version__ = "1.5.0"

__all__ = [
    "BadInput",
    "BullscowsError",
    "Contradiction",
    "Game",
    "Row",
    "Rules",
    "Score",
    "evaluate",
    "explain",
    "fitting",
    "hint",
    "partition",
    "prove",
    "review",
    "score",
    "score_table",
    "solve",
]

# These need NumPy, so they are imported when first used.
_LATER = {
    "evaluate": "solver",
    "prove": "solver",
    "explain": "coach",
    "solve": "coach",
    "fitting": "coach.strategy_tools",
    "partition": "coach.strategy_tools",
    "score_table": "coach.strategy_tools",
}

if TYPE_CHECKING:
    from bullscows.coach import explain, solve
    from bullscows.coach.review import Review
    from bullscows.coach.strategy_tools import fitting, partition, score_table
    from bullscows.solver import evaluate, prove
else:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'bullscows' has no attribute {name!r}")
        return getattr(import_module(f"bullscows.{_LATER[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def score(secret: str, guess: str) -> Score:
    """Score any two codes of equal length, typed in any usual way. Raises BadInput otherwise."""
    return _scoring.score(*_notation.read_pair(secret, guess))


def hint(game: Game) -> str:
    """The best guess that could still be the secret. Raises BullscowsError if the game is over."""
    from bullscows.solver import suggest

    require_playing(given_game(game))
    return suggest(game.rules, game.rows).guess


def review(game: Game) -> "Review":
    """What each guess cost, and how lucky it was. Raises BullscowsError for a game in play."""
    from bullscows.coach.review import review as reviewed

    return reviewed(given_game(game))
