"""Scores that cannot all be right: which rows conflict, and what would mend them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bullscows.coach.evidence import fewest_rows
from bullscows.codes.sets import every_code, fitting, members, without_each
from bullscows.codes.space import space_of
from bullscows.game.errors import Contradiction
from bullscows.game.notation import short
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score, score
from bullscows.text.messages import listed, sentences, t, tn

_EFFORT = 10**10


@dataclass(frozen=True)
class Correction:
    """Another score for a row. `remaining` codes would then fit; None if the code is known."""

    row: int
    bulls: int
    cows: int
    remaining: int | None
    text: str


@dataclass(frozen=True)
class Clash:
    """Why no code fits: the `rows` that conflict, and the `corrections` that would mend them.

    `fault` and `remedy` say those two things in words.
    """

    rows: tuple[int, ...]
    fault: str
    corrections: tuple[Correction, ...]
    remedy: str


def contradiction(rules: Rules, rows: Sequence[Row]) -> Contradiction:
    """The error for rows that no code fits."""
    found = clash(rules, rows)
    return Contradiction("contradiction", f"{found.fault}\n{found.remedy}", found.rows)


def clash(rules: Rules, rows: Sequence[Row]) -> Clash:
    """What is wrong with rows that no code fits."""
    evidence = fewest_rows(every_code(rules), [fitting(rules, row) for row in rows], _EFFORT)
    numbers = listed(evidence.rows)
    fault: str
    if len(evidence.rows) == 1:
        row = rows[evidence.rows[0] - 1]
        fault = t(
            "Row {row} cannot be right: no code scores {score} for {guess}.",
            row=numbers,
            score=str(row.score),
            guess=row.guess,
        )
    elif len(evidence.rows) == 2:
        fault = t("Rows {rows} contradict each other: no code gives both scores.", rows=numbers)
    else:
        fault = t(
            "Rows {rows} contradict each other: no code gives all of those scores.", rows=numbers
        )
    if not evidence.smallest:
        fault = sentences(fault, t("A smaller set of rows might conflict too."))
    mends = corrections(rules, rows)
    return Clash(tuple(evidence.rows), fault, tuple(mends), _remedy(rows, mends))


def corrections(rules: Rules, rows: Sequence[Row]) -> list[Correction]:
    """Every change of one score that ends a contradiction; none if there is no contradiction.

    They come row by row, and within a row the smallest slip first. Only the last row can become
    a win, since a win would have ended the game.
    """
    space, fits = space_of(rules), [fitting(rules, row) for row in rows]
    found = []
    for number, others in enumerate(without_each(every_code(rules), fits), 1):
        if others & fits[number - 1]:
            return []
        if not others:
            continue
        row = rows[number - 1]
        parts = space.split(space.index(row.guess), members(rules, others))
        for _, mended in sorted((_slip(row.score, each), each) for each in parts):
            if mended.bulls == rules.length and number < len(rows):
                continue
            count = len(parts[mended])
            text = tn(
                "If row {row}, {guess}, scored {score}, {count} code would fit.",
                "If row {row}, {guess}, scored {score}, {count} codes would fit.",
                count,
                row=number,
                guess=row.guess,
                score=str(mended),
            )
            found.append(Correction(number, *mended, count, text))
    return found


def misscored(rows: Sequence[Row], secret: str) -> list[Correction]:
    """The right score for each row that was scored wrongly, given the real code."""
    found = []
    for number, row in enumerate(rows, 1):
        if (right := score(secret, row.guess)) != row.score:
            text = t(
                "Row {row}, {guess}, scores {right}, not {wrong}.",
                row=number,
                guess=row.guess,
                right=str(right),
                wrong=str(row.score),
            )
            found.append(Correction(number, *right, None, text))
    return found


def _slip(given: Score, right: Score) -> int:
    """How far out a score was. Swapping bulls and cows is one slip, as miscounting by one is."""
    if given == right[::-1]:
        return 1
    return max(abs(given.bulls - right.bulls), abs(sum(given) - sum(right)))


def _remedy(rows: Sequence[Row], mends: Sequence[Correction]) -> str:
    changes = [
        f"row {number} ({rows[number - 1].guess}) to "
        + listed((short(Score(each.bulls, each.cows)) for each in group), "or")
        for number, group in groupby(mends, lambda each: each.row)
    ]
    if not changes:
        return t("No single change mends it, so at least two rows are wrong. Check them all.")
    # This is for the terminal and for Python. A page has a button for each change instead.
    return f"To mend it, change the score of {'; or '.join(changes)}."
