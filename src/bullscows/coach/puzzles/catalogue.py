"""The numbered puzzles. A number is the same puzzle for everyone, in every version.

Each mode and grade has a file, and puzzle N is its line N: the secret, then the guesses.
"""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from bullscows.coach.reasons.reasoning import reason
from bullscows.coach.reasons.steps import Step
from bullscows.coach.reasons.wording import worded
from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules, title
from bullscows.game.scoring import Row, score
from bullscows.text.messages import Message, listed
from bullscows.text.quoting import quoted

PuzzleGrade = Literal["easy", "medium", "hard"]
PUZZLE_GRADES: tuple[PuzzleGrade, ...] = get_args(PuzzleGrade)
SHIPPED = Path(__file__).parent / "numbered"
WRONG_ANSWER = Message("If the code were {code}, row {row} would score {would}. It scored {score}.")


@dataclass(frozen=True)
class BrokenRow:
    """Why an answer is wrong: a sentence, and the row that it names, counted from 1."""

    text: str
    row: int


@dataclass(frozen=True)
class Puzzle:
    """Rows that only the secret fits, with none to spare."""

    rules: Rules
    grade: PuzzleGrade
    number: int
    rows: tuple[Row, ...]
    secret: str
    day: date | None = None  # If it is being played as that day's puzzle.

    def steps(self) -> tuple[Step, ...]:
        """The worked answer. Its facts leave only the secret."""
        return worded(reason(self.rules, self.rows).deductions)

    def check(self, answer: str) -> BrokenRow | None:
        """The first row that an answer breaks, or None if it is right.

        The answer is read as a guess is. Raises BadInput if it is no code.
        """
        code = read_code(self.rules, answer)
        for number, row in enumerate(self.rows, 1):
            if (would := score(code, row.guess)) != row.score:
                text = WRONG_ANSWER(code=code, row=number, would=would, score=row.score)
                return BrokenRow(text, number)
        return None


def puzzle_count(rules: Rules, grade: str) -> int:
    """How many puzzles there are. Raises BadInput if there are none for the rules or the grade."""
    return len(lines_of(rules.mode, _checked(rules, grade)))


def puzzle(rules: Rules, grade: str, number: int) -> Puzzle:
    """The puzzle with this number, from 1. Raises BadInput if there is none."""
    known_grade = _checked(rules, grade)
    lines = lines_of(rules.mode, known_grade)
    if not 1 <= number <= len(lines):
        message = f"There is no puzzle {number}. Choose a number from 1 to {len(lines):,}."
        raise BadInput("no_puzzle", message)
    secret, *guesses = lines[number - 1].split()
    rows = tuple(Row(guess, *score(secret, guess)) for guess in guesses)
    return Puzzle(rules, known_grade, number, rows, secret)


def file_for(folder: Path, mode: str, grade: PuzzleGrade) -> Path:
    return folder / f"{mode}-{grade}.txt"


@cache
def lines_of(mode: str, grade: PuzzleGrade) -> list[str]:
    return file_for(SHIPPED, mode, grade).read_text(encoding="ascii").splitlines()


def _checked(rules: Rules, grade: str) -> PuzzleGrade:
    if rules != Rules(rules.mode, guesses=rules.guesses):
        message = f"There are no puzzles for {title(rules)}. Choose a mode at medium level."
        raise BadInput("no_puzzle", message)
    for known in PUZZLE_GRADES:
        if known == grade:
            return known
    message = f"There is no grade called {quoted(grade)}. Choose {listed(PUZZLE_GRADES, 'or')}."
    raise BadInput("no_puzzle", message)
