"""All that Progress and `stats` show, apart from the list of games."""

from dataclasses import dataclass

from bullscows.game.rules import Rules
from bullscows.game.stats import Stats
from bullscows.play.backend import Backend
from bullscows.play.solo import days, results
from bullscows.play.solo.choices import RECENT_GAMES, choices
from bullscows.play.together.duel_results import DuelResults, duel_results
from bullscows.records.kinds import PUZZLE
from bullscows.store import games


@dataclass(frozen=True)
class StatsAndChoices(Stats):
    """`cost` and `fitted` are over the last 20 games with no help."""

    cost: float | None
    fitted: float | None


@dataclass(frozen=True)
class Overall:
    """What is not kept by rules. The `flawless` puzzles had no slip or hint."""

    days_in_a_row: int
    most_days_in_a_row: int
    puzzles: int
    flawless: int
    duels: list[DuelResults]


def stats_and_choices(backend: Backend, player: str, rules: Rules) -> StatsAndChoices:
    latest = choices(backend, player, rules, RECENT_GAMES).latest
    stats = results.stats(backend, player, rules)
    return StatsAndChoices(**vars(stats), cost=latest.cost, fitted=latest.fitted)


def overall(backend: Backend, player: str) -> Overall:
    calendar = days.calendar(backend, player)
    with backend.store.read() as db:
        had_help = list(games.contests_won(db, player, PUZZLE).values())
    return Overall(
        days_in_a_row=calendar.streak,
        most_days_in_a_row=calendar.best_streak,
        puzzles=len(had_help),
        flawless=len(had_help) - sum(had_help),
        duels=duel_results(backend, player),
    )
