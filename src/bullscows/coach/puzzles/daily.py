"""Which of the numbered puzzles is a day's. It is the same for everyone, in every version."""

from dataclasses import replace
from datetime import date

from bullscows.coach.puzzles.catalogue import Puzzle, PuzzleGrade, puzzle
from bullscows.game.rules import Rules

# From Monday to Sunday.
WEEK: tuple[PuzzleGrade, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
FIRST_MONDAY = date(2025, 12, 29)
# Each grade goes round its first so many, which the pocket edition has too.
DAILY_PUZZLES = 100


def daily_puzzle(day: date) -> tuple[PuzzleGrade, int]:
    """Its grade and number. The numbers count down, as players who go in order begin at 1."""
    weeks, weekday = divmod((day - FIRST_MONDAY).days, len(WEEK))
    grade = WEEK[weekday]
    earlier = weeks * WEEK.count(grade) + WEEK[:weekday].count(grade)
    return grade, DAILY_PUZZLES - earlier % DAILY_PUZZLES


def puzzle_of_day(rules: Rules, day: date) -> Puzzle:
    """Raises BadInput if these rules have no puzzles."""
    return replace(puzzle(rules, *daily_puzzle(day)), day=day)


def daily_puzzle_name(mode: str, day: date) -> str:
    """A try is kept under its day, so a puzzle that comes round again is fresh."""
    return f"{mode}-{day.isoformat()}"
