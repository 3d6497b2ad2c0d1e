"""The fewest rows that rule out some codes, and sentences that rest on rows.

A fact is shown by ruling out the codes that break it, and a contradiction by ruling out all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bullscows.codes.sets import CodeSet, narrowing, without_each
from bullscows.text.messages import t, tn

_EFFORT = 10**8
# A step of the search costs about as much as intersecting this many more codes would.
_STEP_OVERHEAD = 5_000


@dataclass(frozen=True)
class Conclusion:
    """A sentence, and the rows that are enough to show it, counted from 1."""

    text: str
    rows: tuple[int, ...]


class Evidence(NamedTuple):
    """Rows, counted from 1, of which none can be spared. `smallest` if no fewer would do."""

    rows: tuple[int, ...]
    smallest: bool


def fewest_rows(suspects: CodeSet, fits: Sequence[CodeSet], effort: int = _EFFORT) -> Evidence:
    """Rows that between them rule out the suspects, given the codes that fit each row.

    All the rows together must do so. The search is bounded by `effort`, in codes looked at.
    """
    essential = [row for row, left in enumerate(without_each(suspects, fits)) if left]
    suspects = narrowing(suspects, (fits[row] for row in essential))[-1]
    others = _unspareable(suspects, fits)
    search = _Search(fits, effort // (suspects.bit_length() + _STEP_OVERHEAD))
    for count in range(1, len(others)):
        if fewer := search.find(suspects, count):
            others = fewer
            break
    return Evidence(tuple(sorted(row + 1 for row in essential + others)), search.steps >= 0)


def how_many_fit(remaining: int) -> str:
    if remaining == 1:
        return t("Only one code fits the scores.")
    return tn("{count} code fits the scores.", "{count} codes fit the scores.", remaining)


def _unspareable(suspects: CodeSet, fits: Sequence[CodeSet]) -> list[int]:
    """A quick answer. The row that rules out the last suspect is needed, so keep it and repeat."""
    kept = []
    while suspects:
        left, row = suspects, 0
        while left := left & fits[row]:
            row += 1
        kept.append(row)
        suspects &= fits[row]
    return kept


class _Search:
    """Tries every choice of so many rows, until its steps run out."""

    def __init__(self, fits: Sequence[CodeSet], steps: int) -> None:
        self.fits = fits
        self.steps = steps

    def find(self, suspects: CodeSet, count: int, first: int = 0) -> list[int]:
        self.steps -= len(self.fits) - first
        for row in range(first, len(self.fits)):
            if self.steps < 0:
                break
            left = suspects & self.fits[row]
            if not left:
                return [row]
            if count > 1 and left != suspects and (rest := self.find(left, count - 1, row + 1)):
                return [row, *rest]
        return []
