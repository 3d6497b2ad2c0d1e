"""Guessers side by side on the same codes, and whether a gap between two could be only luck."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import TypedDict

from bullscows.teach.judge.rivals import RIVALS, all_codes, lengths_of
from bullscows.teach.steps import ATTEMPTS

GAMES = 200
# Two guessers that are just as good are further apart than this once in twenty contests.
_STANDARD_ERRORS = 1.97


class Gap(TypedDict):
    """How many more guesses a game takes."""

    guesses: float
    could_be_luck: bool


class Standing(TypedDict):
    name: str
    # How a rival plays, and "" for a pupil.
    method: str
    average: float
    worst: int
    # How many games took one guess, two guesses, and so on.
    spread: list[int]
    # To the best pupil, and to the row above.
    to_leader: Gap | None
    to_above: Gap | None


def codes_for(seed: int) -> list[str]:
    return Random(seed).sample(all_codes(), GAMES)


def league(seed: int, pupils: Sequence[tuple[str, list[int]]]) -> list[Standing]:
    """Each pupil has a name and the lengths of their games. The rivals are added, best first."""
    rows = [(name, "", lengths) for name, lengths in pupils]
    rows += [(rival.name(), rival.method(), lengths_of(rival, codes_for(seed))) for rival in RIVALS]
    rows.sort(key=lambda row: sum(row[2]))
    leader = next((at for at, (_, method, _) in enumerate(rows) if not method), None)
    return [
        Standing(
            name=name,
            method=method,
            average=fmean(lengths),
            worst=max(lengths),
            spread=[lengths.count(guesses) for guesses in range(1, ATTEMPTS + 1)],
            to_leader=None if leader is None or leader == at else gap(lengths, rows[leader][2]),
            to_above=gap(lengths, rows[at - 1][2]) if at else None,
        )
        for at, (name, method, lengths) in enumerate(rows)
    ]


def gap(lengths: Sequence[int], others: Sequence[int]) -> Gap:
    """A paired t-test, code by code."""
    more = [one - other for one, other in zip(lengths, others, strict=True)]
    margin = _STANDARD_ERRORS * stdev(more) / sqrt(len(more))
    return Gap(guesses=fmean(more), could_be_luck=abs(fmean(more)) <= margin)
