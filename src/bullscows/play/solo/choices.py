"""How well a player has been choosing, in their latest games with no help.

`keeper/progress.js` is its twin in the pocket edition, which knows no costs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from bullscows.game.rules import Rules
from bullscows.game.stats import count_fitted, percentage
from bullscows.play import games
from bullscows.play.backend import Backend
from bullscows.records.games import SavedGame
from bullscows.store import costs
from bullscows.store import games as stored_games
from bullscows.store.costs import Cost

RECENT_GAMES = 20
MISTAKES_SHOWN = 3
_MISTAKES = ("loose", "mistake", "wasted")


@dataclass(frozen=True)
class Averages:
    """Over some games: what the choices cost in one, and the percentage of guesses that fitted.

    Both are None with no games. The cost is None too until that of each game is known.
    """

    games: int
    cost: float | None
    fitted: float | None


@dataclass(frozen=True)
class Mistake:
    game: str
    row: int
    guess: str
    cost: float | None
    played_at: float


@dataclass(frozen=True)
class Choices:
    """`earlier` is of the games before the `latest`, and `trend` has each of both, oldest first.

    `unknown` are the ids of those whose cost is still to find, the latest first.
    """

    latest: Averages
    earlier: Averages
    trend: list[Averages]
    mistakes: list[Mistake]
    unknown: list[str]


_Played = tuple[SavedGame, Cost | None]


def choices(backend: Backend, player: str, rules: Rules, most: int = 2 * RECENT_GAMES) -> Choices:
    """It reviews no game, and so answers at once."""
    with backend.store.read() as db:
        found = stored_games.latest_without_help(db, player, rules, most)
        played = [(saved, costs.of(db, saved)) for saved in found]
    latest = played[:RECENT_GAMES]
    mistakes = [
        Mistake(
            saved.id, row, saved.game.rows[row - 1].guess, cost.mistake_cost, saved.ended_at or 0
        )
        for saved, cost in latest
        if cost and (row := cost.mistake_row)
    ]
    return Choices(
        latest=_averages(latest),
        earlier=_averages(played[RECENT_GAMES:]),
        trend=[_averages([each]) for each in reversed(played)],
        mistakes=mistakes[:MISTAKES_SHOWN],
        unknown=[saved.id for saved, cost in played if cost is None],
    )


def find_cost(
    backend: Backend, player: str, game_id: str, progress: Callable[[int, int], None] | None = None
) -> float:
    """What the player's own choices cost in a finished game. The first time takes a review."""
    from bullscows.play.solo import coaching

    saved = games.get(backend, player, game_id)
    with backend.store.read() as db:
        cost = costs.of(db, saved)
    if cost is None:
        moves = enumerate(coaching.review(backend, player, game_id, progress).moves, 1)
        own = {row: move for row, move in moves if not move.hinted}
        mistakes = {row: move.cost for row, move in own.items() if move.grade in _MISTAKES}
        worst = max(mistakes, key=mistakes.__getitem__, default=None)
        cost = Cost(sum(move.cost for move in own.values()), worst, worst and mistakes[worst])
        with backend.store.write() as db:
            costs.save(db, saved, cost)
    return cost.total


def _averages(played: Sequence[_Played]) -> Averages:
    if not played:
        return Averages(0, None, None)
    known = [cost.total for _, cost in played if cost]
    fitted = sum(count_fitted(saved.game.rows) for saved, _ in played)
    guesses = sum(len(saved.game.rows) for saved, _ in played)
    cost = round(fmean(known), 2) if len(known) == len(played) else None
    return Averages(len(played), cost, percentage(fitted, guesses, places=1))
