"""Answers for the first guesses of the three modes, where a search would keep a player waiting.

A book is only a cache. `python -m bullscows.solver.rebuild` writes it again from the search.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

FOLDER = Path(__file__).with_name("books")
MOST_ROWS = 2

# Each position's key gives its best guess and least total.
Book = dict[str, tuple[str, int]]


def key(rows: Sequence[Row]) -> str:
    """As in "0123=0b1c 1456=1b1c". The rows are a `Twin`'s, so any opening finds them."""
    return " ".join(f"{row.guess}={row.bulls}b{row.cows}c" for row in rows)


def file_name(rules: Rules, *, fitting: bool) -> str:
    return f"{rules.mode}-{'hint' if fitting else 'perfect'}.json"


@cache
def read(rules: Rules, *, fitting: bool) -> Book:
    """The book of a mode at medium level."""
    try:
        entries = json.loads((FOLDER / file_name(rules, fitting=fitting)).read_bytes())
    except (OSError, ValueError):
        return {}  # The search gives the same answers, only later.
    return {position: (guess, total) for position, (guess, total) in entries.items()}
