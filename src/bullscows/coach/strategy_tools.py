"""The building blocks of a strategy, for people who write their own."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from bullscows.coach.assistant.given_rows import GivenRows, checked_rows
from bullscows.codes.space import space_of
from bullscows.game.errors import BadInput
from bullscows.game.notation import read_pair
from bullscows.game.rules import COLOURS, RANGES, Rules, given_rules, symbol_word
from bullscows.game.scoring import Score, score

MOST_TABLED_CODES = 16_384
_ROWS_AT_ONCE = 32
_TIDY = re.compile(f"[0-9]+|[{''.join(COLOURS)}]+")


def fitting(rules: Rules, rows: GivenRows = ()) -> list[str]:
    """Every code that could still be the secret, in order. There are none if the rows conflict.

    A row is a Row, a tuple such as ("1234", 1, 2) or text such as "1234=1b2c".
    Raises BadInput for an illegal row.
    """
    played = checked_rows(rules, rows)
    space = space_of(rules)
    return space.texts(space.fitting(played))


def partition(guess: str, codes: Iterable[str]) -> dict[Score, list[str]]:
    """The codes by the score that each gives the guess. Scores ascend, and codes keep their order.

    A score that no code gives is left out. Raises BadInput for a pair that `score` would refuse.
    """
    if isinstance(codes, str | bytes) or not np.iterable(codes):
        message = 'Give a guess, then a list of codes: partition("1234", ["1243", "5678"]).'
        raise BadInput("bad_codes", message)
    codes = list(codes)
    if _are_tidy([guess, *codes]):
        scores = [score(code, guess) for code in codes]
    else:
        read_pair(guess, guess)
        scores = [score(*read_pair(code, guess)) for code in codes]
    parts: dict[Score, list[str]] = {each: [] for each in sorted(set(scores))}
    for each, code in zip(scores, codes, strict=True):
        parts[each].append(code)
    return parts


def score_table(rules: Rules) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """Bulls and cows for every pair of codes: `[i, j]` is the ith of `rules.codes()` with the jth.

    The arrays are the caller's to change. Raises BadInput if the rules make over 16,384 codes.
    """
    rules = given_rules(rules)
    if rules.size > MOST_TABLED_CODES:
        raise BadInput(
            "too_large",
            f"These rules make {rules.size:,} codes, and their scores would take "
            f"{2 * rules.size**2 / 1e6:,.0f} MB. The limit is {MOST_TABLED_CODES:,} codes. "
            f"Use fewer {symbol_word(rules)}s or a shorter code.",
        )
    space = space_of(rules)
    bulls_of, cows_of = np.zeros((2, space.win + 1), np.int8)
    for mark, each in space.score_of.items():
        bulls_of[mark], cows_of[mark] = each
    bulls, cows = (np.empty((space.size, space.size), np.int8) for _ in Score._fields)
    # Scoring every pair in one call would take several times the memory of the answer.
    for start in range(0, space.size, _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        marks = space.marks(space.all()[rows, None])
        bulls[rows], cows[rows] = bulls_of.take(marks), cows_of.take(marks)
    return bulls, cows


def _are_tidy(codes: list[str]) -> bool:
    """Whether reading them would change nothing. Reading a pair takes far longer than scoring."""
    return (
        all(isinstance(code, str) and len(code) == len(codes[0]) for code in codes)
        and len(codes[0]) in RANGES["length"]
        and _TIDY.fullmatch("".join(codes)) is not None
    )
