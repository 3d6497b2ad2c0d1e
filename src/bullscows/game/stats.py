"""Statistics, derived from finished games."""

from collections.abc import Iterable
from dataclasses import dataclass

from bullscows.game.rules import Rules

# What a finished game adds to the statistics: won, guesses, seconds and hinted. A plain tuple,
# because a keen player has thousands.
Result = tuple[bool, int, float, bool]


@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    win_rate: float
    streak: int
    best_streak: int
    best_time: float | None
    fewest_guesses: int | None
    distribution: list[int]


def tally(rules: Rules, results: Iterable[Result]) -> Stats:
    """The statistics of these results, given in the order that their games ended."""
    played = streak = best_streak = 0
    distribution = [0] * rules.guesses
    times, lengths = [], set()
    for is_win, guesses, seconds, hinted in results:
        played += 1
        streak = streak + 1 if is_win else 0
        best_streak = max(best_streak, streak)
        if is_win:
            distribution[guesses - 1] += 1
        if is_win and not hinted:
            times.append(seconds)
            lengths.add(guesses)
    won = sum(distribution)
    return Stats(
        played=played,
        won=won,
        win_rate=round(100 * won / played, 1) if played else 0,
        streak=streak,
        best_streak=best_streak,
        best_time=round(min(times), 2) if times else None,
        fewest_guesses=min(lengths, default=None),
        distribution=distribution,
    )


def records_broken(before: Stats, after: Stats) -> list[str]:
    """The records that one more game beat. A first win has none to beat."""
    broken = {
        "fewest guesses": before.fewest_guesses not in (None, after.fewest_guesses),
        "best time": before.best_time not in (None, after.best_time),
        "best streak": before.best_streak not in (0, after.best_streak),
    }
    return [record for record, is_broken in broken.items() if is_broken]


def figures(stats: Stats, unset: str = "—") -> dict[str, str]:
    """The seven figures as a player reads them."""
    return {
        "Played": f"{stats.played:,}",
        "Won": f"{stats.won:,}",
        "Win rate": f"{stats.win_rate:.0f}%",
        "Streak": f"{stats.streak:,}",
        "Best streak": f"{stats.best_streak:,}",
        "Best time": unset if stats.best_time is None else clock_time(stats.best_time),
        "Fewest guesses": str(stats.fewest_guesses or unset),
    }


def clock_time(seconds: float) -> str:
    """As in "0:42" and "1:05:00"."""
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
