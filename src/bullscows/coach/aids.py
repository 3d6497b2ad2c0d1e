"""Training aids. They never wait for the compiled search."""

from collections.abc import Sequence

from bullscows.coach.evidence import Conclusion
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, score


def codes_left(rules: Rules, rows: Sequence[Row]) -> list[int]:
    """How many codes fit after each row."""
    space = space_of(rules)
    codes, counts = space.all(), []
    for row in rows:
        codes = codes[space.fits(row, codes)]
        counts.append(len(codes))
    return counts


def ruled_out(rows: Sequence[Row], guess: str) -> Conclusion | None:
    """Why a legal guess cannot be the code, or None if it can."""
    for number, row in enumerate(rows, 1):
        if row.guess == guess and row.bulls < len(guess):
            return Conclusion(
                f"{guess} cannot be the code: it was tried in row {number}.", (number,)
            )
    for number, row in enumerate(rows, 1):
        if (would := score(guess, row.guess)) != row.score:
            text = (
                f"{guess} cannot be the code. If it were, row {number} would have scored {would}."
            )
            return Conclusion(text, (number,))
    return None
