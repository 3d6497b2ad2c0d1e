"""Which versions of a program are kept. `js/workshop/versions.js` does the same without a class."""

from collections.abc import Sequence
from itertools import pairwise

from bullscows.records.work import Version

MOST_VERSIONS = 20
NEWEST_KEPT = 8


def best_checked(versions: Sequence[Version]) -> Version | None:
    """Of equals, the first."""
    checked = [(each.checked, each) for each in versions if each.checked]
    return max(checked, key=lambda pair: (pair[0].passed, pair[0].working))[1] if checked else None


def surplus(versions: Sequence[Version]) -> list[Version]:
    """Which of these, newest first, to let go: those with the fewest lines that the next lacks.

    It is never one of the newest, the one in use or the best checked.
    """
    kept, dropped = list(versions), []
    while len(kept) > MOST_VERSIONS:
        safe = [*kept[:NEWEST_KEPT], max(kept, key=lambda each: each.number), best_checked(kept)]
        pairs = [(newer, older) for newer, older in pairwise(kept) if older not in safe]
        _, least = min(pairs, key=lambda pair: _worth(*pair))
        kept.remove(least)
        dropped.append(least)
    return dropped


def _worth(newer: Version, older: Version) -> tuple[int, float]:
    only_there = set(older.program.split("\n")) - set(newer.program.split("\n"))
    return len(only_there), newer.saved_at - older.saved_at
