"""A sheet's six puzzles."""

from itertools import islice

from bullscows.coach.puzzles import Puzzle, PuzzleGrade
from bullscows.coach.puzzles.making import Draft, Maker
from bullscows.coach.puzzles.seeded_random import SeededRandom
from bullscows.game.rules import Rules

# The most that is spent on each grade, as the maker counts it.
_EFFORT = {"hard": 1_800_000, "medium": 400_000, "easy": 200_000}
# Few codes are soon all tried.
_EFFORT_A_CODE = 10_000
# With more codes than this, hard puzzles are too rare to be found in the time.
_MOST_CODES_FOR_HARD = 100_000


def sheet_puzzles(rules: Rules, chance: SeededRandom) -> list[Puzzle]:
    """Two of each grade, the easiest first. Where one is not found, an easier takes its place."""
    maker = Maker(rules)
    used: set[str] = set()
    made: list[tuple[PuzzleGrade, Draft]] = []

    def fill(grade: PuzzleGrade, total: int) -> None:
        drafts = maker.make(grade, chance, used, min(_EFFORT[grade], _EFFORT_A_CODE * rules.size))
        made.extend((grade, draft) for draft in islice(drafts, total - len(made)))

    if rules.size <= _MOST_CODES_FOR_HARD:
        fill("hard", 2)
    fill("medium", 4)
    # Under all rules, easy puzzles are common.
    while len(made) < 6:
        fill("easy", 6)
    return [
        Puzzle(rules, grade, number, draft.rows, draft.secret)
        for number, (grade, draft) in enumerate(reversed(made), 1)
    ]
