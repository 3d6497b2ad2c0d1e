"""Puzzles: a few scored rows that exactly one code fits, with no row to spare.

- `catalogue` gives the numbered puzzles, from the files in `numbered/`. It needs no NumPy.
- `daily` chooses one of them for each day.
- `making` makes and grades puzzles under any rules, with the chance of `seeded_random`. Worksheets
  use it, and so does `python -m bullscows.coach.puzzles`, which adds to the numbered ones.
"""

from bullscows.coach.puzzles.catalogue import (
    PUZZLE_GRADES,
    BrokenRow,
    Puzzle,
    PuzzleGrade,
    puzzle,
    puzzle_count,
)

__all__ = ["PUZZLE_GRADES", "BrokenRow", "Puzzle", "PuzzleGrade", "puzzle", "puzzle_count"]
