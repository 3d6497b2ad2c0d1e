"""The solver's strategies that a pupil's guesser is set beside.

A browser has no NumPy, so `teach/rival_games.py` writes down how long each of their games is.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bullscows.game.rules import Rules
from bullscows.text.messages import Message

RULES = Rules("classic")
FILE = "rivals.json"


class Rival(NamedTuple):
    strategy: str
    name: Message
    method: Message


RIVALS = (
    Rival(
        "first",
        Message("First Fit", context="a computer guesser's name"),
        Message("Guesses the lowest code that fits every score."),
    ),
    Rival(
        "minimax",
        Message("Play Safe", context="a computer guesser's name"),
        Message("Picks the guess whose worst score leaves the fewest codes."),
    ),
    Rival(
        "greedy",
        Message("Best Fit", context="a computer guesser's name"),
        Message("Of the codes that fit, guesses the one that should leave fewest."),
    ),
    Rival(
        "perfect",
        Message("Proved Best", context="a computer guesser's name"),
        Message("Plans every game to its end. Over all codes, none is better."),
    ),
)


@cache
def all_codes() -> tuple[str, ...]:
    return tuple(code for code in map(str, range(1000, 10_000)) if len(set(code)) == len(code))


def lengths_of(rival: Rival, codes: Sequence[str]) -> list[int]:
    """How many guesses it takes to find each."""
    by_code = dict(zip(all_codes(), _table()[rival.strategy], strict=True))
    return [int(by_code[code]) for code in codes]


@cache
def _table() -> dict[str, str]:
    """For each strategy, one digit for each code."""
    return dict(json.loads(files("bullscows.teach").joinpath("judge", FILE).read_bytes()))
