"""Statistics, derived from finished games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, score
from bullscows.text.messages import Message
from bullscows.text.messages import figures as figure

# What a finished game adds to the statistics: won, guesses, its start, its end and hinted.
# A plain tuple, because a keen player has thousands.
Result = tuple[bool, int, float | None, float | None, bool]

# Early on, nearly every game is the best so far.
GAMES_BEFORE_RECORDS = 5
# What `prove` gives. They stand here so that statistics never wait for the solver.
LEAST_TOTALS = {
    Rules("numbers"): 26_274,
    Rules("colours"): 5_625,
    Rules("classic"): 23_283,
    Rules("numbers", "easy"): 3_575,
    Rules("colours", "easy"): 854,
    Rules("classic", "easy"): 3_151,
}
FIGURES = {
    "played": Message("Played", context="games"),
    "won": Message("Won", context="games"),
    "win_rate": Message("Win rate"),
    "streak": Message("Streak"),
    "best_streak": Message("Best streak"),
    "best_time": Message("Best time"),
    "fewest_guesses": Message("Fewest guesses"),
    "average": Message("Average guesses"),
    "perfect_average": Message("Perfect play"),
}
RECORDS = {
    "fewest_guesses": Message("fewest guesses", context="in a list of new records"),
    "best_time": Message("best time", context="in a list of new records"),
    "best_streak": Message("best streak", context="in a list of new records"),
}


@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    with_help: int  # Of those played.
    win_rate: float
    streak: int
    best_streak: int
    best_time: float | None
    fewest_guesses: int | None
    distribution: list[int]
    average: float | None  # The guesses in a win.
    perfect_average: float | None  # None where it has not been proved.


def tally(rules: Rules, results: Iterable[Result]) -> Stats:
    """The statistics of these results, given in the order that their games ended."""
    played = with_help = streak = best_streak = 0
    distribution = [0] * rules.guesses
    times, lengths = [], set()
    for is_win, guesses, started_at, ended_at, hinted in results:
        played += 1
        with_help += hinted
        streak = streak + 1 if is_win else 0
        best_streak = max(best_streak, streak)
        if is_win:
            distribution[guesses - 1] += 1
        if is_win and not hinted:
            times.append(time_taken(started_at, ended_at))
            lengths.add(guesses)
    won = sum(distribution)
    guesses_in_wins = sum(guesses * wins for guesses, wins in enumerate(distribution, 1))
    least = LEAST_TOTALS.get(rules)
    best_time = min((seconds for seconds in times if seconds is not None), default=None)
    return Stats(
        played=played,
        won=won,
        with_help=with_help,
        win_rate=percentage(won, played, places=1),
        streak=streak,
        best_streak=best_streak,
        best_time=None if best_time is None else round(best_time, 2),
        fewest_guesses=min(lengths, default=None),
        distribution=distribution,
        average=round(guesses_in_wins / won, 2) if won else None,
        perfect_average=round(least / rules.size, 2) if least else None,
    )


def percentage(part: int, whole: int, places: int) -> float:
    """Rounded, but never to 0 or 100 unless it is exactly that."""
    if part in (0, whole):
        return 100 if part else 0
    step: float = 10**-places
    return min(max(round(100 * part / whole, places), step), 100 - step)


def count_fitted(rows: Sequence[Row]) -> int:
    """How many of these guesses could have been the code, given the scores before them."""
    return sum(
        all(score(row.guess, earlier.guess) == earlier.score for earlier in rows[:at])
        for at, row in enumerate(rows)
    )


def time_taken(started_at: float | None, ended_at: float | None) -> float | None:
    """The seconds in between. None for a game in play, or if the clock went back past its start."""
    if started_at is None or ended_at is None or ended_at < started_at:
        return None
    return ended_at - started_at


def records_broken(before: Stats, after: Stats) -> list[str]:
    """The records that one more game beat. A first win has none to beat."""
    if before.played < GAMES_BEFORE_RECORDS:
        return []
    broken = {
        "fewest_guesses": before.fewest_guesses not in (None, after.fewest_guesses),
        "best_time": before.best_time not in (None, after.best_time),
        "best_streak": before.best_streak not in (0, after.best_streak),
    }
    return [RECORDS[record]() for record, is_broken in broken.items() if is_broken]


def figures(stats: Stats, unset: str = "—") -> dict[str, str]:
    """The figures as a player reads them."""
    perfect, average = stats.perfect_average, stats.average
    shown = {
        "played": figure(stats.played),
        "won": figure(stats.won),
        "win_rate": f"{percentage(stats.won, stats.played, places=0):.0f}%",
        "streak": figure(stats.streak),
        "best_streak": figure(stats.best_streak),
        "best_time": unset if stats.best_time is None else clock_time(stats.best_time),
        "fewest_guesses": str(stats.fewest_guesses or unset),
        "average": figure(average, 2) if average else unset,
        **({"perfect_average": figure(perfect, 2)} if perfect else {}),
    }
    return {FIGURES[name](): value for name, value in shown.items()}


def clock_time(seconds: float) -> str:
    """As in "0:42" and "1:05:00"."""
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
