"""The daily codes, day by day: which were won, and the streak of days."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Literal

from bullscows.coach.puzzles.daily import daily_puzzle, daily_puzzle_name
from bullscows.game.daily import day_of
from bullscows.game.game import Status
from bullscows.game.rules import MODES, Mode
from bullscows.play.backend import Backend
from bullscows.records.games import DailyResult
from bullscows.store import games

TRIES_A_STEP = 2_000


@dataclass(frozen=True)
class DaysTry:
    """One that `counts` was begun on its day, however much later it ends."""

    status: Status
    guesses: int
    counts: bool
    with_help: bool


@dataclass
class Day:
    """It is `kept` by winning a try that counts. `tries` are by mode."""

    kept: bool = False
    tries: dict[str, DaysTry] = field(default_factory=dict)


@dataclass(frozen=True)
class Calendar:
    """`streak` is the days kept in a row up to today, or to yesterday while today is `open`.

    Today is `missed` once every one of its codes has been lost.
    """

    today: date
    today_is: Literal["open", "kept", "missed"]
    streak: int
    best_streak: int
    days: dict[date, Day]


@dataclass(frozen=True)
class Today:
    """The streak of days, and the modes whose code or puzzle of the day is not finished."""

    day: date
    streak: int
    codes_left: list[Mode]
    puzzles_left: list[Mode]
    puzzle_grade: str


def calendar(backend: Backend, player: str) -> Calendar:
    days: dict[date, Day] = {}
    for result in _results(backend, player):
        day = days.setdefault(date.fromisoformat(result.day), Day())
        day.tries[result.mode] = DaysTry(
            result.status, result.guesses, result.kind.counts, bool(result.hinted)
        )
        day.kept = day.kept or (result.kind.counts and result.status == "won")
    runs: dict[date, int] = {}
    for when in sorted(when for when, day in days.items() if day.kept):
        runs[when] = runs.get(when - timedelta(1), 0) + 1
    today, best = day_of(backend.clock()), max(runs.values(), default=0)
    if today in runs:
        return Calendar(today, "kept", runs[today], best, days)
    if sum(each.status != "playing" for each in days.get(today, Day()).tries.values()) < len(MODES):
        return Calendar(today, "open", runs.get(today - timedelta(1), 0), best, days)
    return Calendar(today, "missed", 0, best, days)


def today(backend: Backend, player: str) -> Today:
    days = calendar(backend, player)
    tries = days.days.get(days.today, Day()).tries
    with backend.store.read() as db:
        names = {mode: daily_puzzle_name(mode, days.today) for mode in MODES}
        puzzles = {mode: games.try_at_puzzle(db, name, player) for mode, name in names.items()}
    solved = [mode for mode, saved in puzzles.items() if saved and saved.game.status == "won"]
    return Today(
        day=days.today,
        streak=days.streak,
        codes_left=[mode for mode in MODES if mode not in tries or tries[mode].status == "playing"],
        puzzles_left=[mode for mode in MODES if mode not in solved],
        puzzle_grade=daily_puzzle(days.today)[0],
    )


def is_code_waiting(backend: Backend, player: str) -> bool:
    """Whether the player has finished none of today's codes."""
    today = day_of(backend.clock()).isoformat()
    with backend.store.read() as db:
        played = games.daily_results(db, player, today, len(MODES))
    # A later day can come from a device whose clock is ahead.
    return all(result.status == "playing" for result in played if result.day == today)


def _results(backend: Backend, player: str) -> Iterator[DailyResult]:
    """Read in steps, so that no guess waits. The day on which a step ends comes again."""
    since = ""
    while True:
        with backend.store.read() as db:
            step = games.daily_results(db, player, since, TRIES_A_STEP)
        yield from step
        if len(step) < TRIES_A_STEP:
            return
        since = step[-1].day
