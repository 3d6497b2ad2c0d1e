"""Training aids, and the light review made of them. They never wait for the compiled search.

`keeper/coaching.js` gives the same answers in the pocket edition.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bullscows.coach.evidence import Conclusion
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score, score
from bullscows.text.messages import Message

MOST_CODES_LISTED = 12
WARNINGS = {
    "tried": Message("{guess} cannot be the code: it was tried in row {row}."),
    "clash": Message(
        "{guess} cannot be the code. If it were, row {row} would have scored {score}."
    ),
}


@dataclass(frozen=True)
class Misfit:
    """A row that a guess contradicts, from 1, and its score if that guess had been the code."""

    row: int
    bulls: int
    cows: int


@dataclass(frozen=True)
class LightMove:
    """One row, with how many codes fitted `before` and `after` it.

    `codes` are those left after it, if they are few. `hinted` is whether the guess was the hint.
    """

    guess: str
    bulls: int
    cows: int
    before: int
    after: int
    codes: tuple[str, ...]
    contradicts: Misfit | None
    hinted: bool


def light_review(
    rules: Rules, rows: Sequence[Row], hinted: Collection[int] = ()
) -> tuple[LightMove, ...]:
    """`hinted` are the rows played from a hint, counted from 1."""
    space = space_of(rules)
    codes, moves = space.all(), []
    for number, row in enumerate(rows, 1):
        before, codes = len(codes), codes[space.fits(row, codes)]
        few = tuple(space.texts(codes)) if 0 < len(codes) <= MOST_CODES_LISTED else ()
        clash = contradicted(rows[: number - 1], row.guess)
        moves.append(LightMove(*row, before, len(codes), few, clash, number in hinted))
    return tuple(moves)


def codes_left(rules: Rules, rows: Sequence[Row]) -> list[int]:
    """How many codes fit after each row."""
    return [move.after for move in light_review(rules, rows)]


def contradicted(rows: Sequence[Row], guess: str) -> Misfit | None:
    """The row in which a legal guess was tried already, or else the first that it does not fit."""
    clashes = [
        Misfit(number, *would)
        for number, row in enumerate(rows, 1)
        if (would := score(guess, row.guess)) != row.score
    ]
    return min(clashes, key=lambda clash: clash.bulls < len(guess), default=None)


def ruled_out(rows: Sequence[Row], guess: str) -> Conclusion | None:
    """Why a legal guess cannot be the code, or None if it can."""
    if not (clash := contradicted(rows, guess)):
        return None
    sentence = WARNINGS["tried" if clash.bulls == len(guess) else "clash"]
    text = sentence(guess=guess, row=clash.row, score=Score(clash.bulls, clash.cows))
    return Conclusion(text, (clash.row,))
