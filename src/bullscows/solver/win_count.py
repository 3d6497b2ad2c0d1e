"""Counting the codes that can be found in the guesses that are left."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from bullscows.codes.space import Codes, Marks, Space

# What it costs, in scores, to start splitting some codes, and to see if a split is a new one.
_SPLIT_OVERHEAD, _GLANCE_OVERHEAD = 40_000, 4_000


class OutOfEffort(Exception):
    pass


class WinCount:
    """A search for the most codes found in time. A code is known by its row in the table.

    With `fitting`, only guesses that fit are played, and a guess too is known by its row.
    Effort is counted in scores looked at, never by the clock, so that answers repeat.
    """

    def __init__(self, space: Space, codes: Codes, effort: int, *, fitting: bool = False) -> None:
        self.everyone = np.arange(len(codes), dtype=np.int32)
        self._fitting = fitting
        self._as_guesses = self.everyone if fitting else codes
        self._marks = space.marks(codes[:, None], codes if fitting else None)
        # With a bit for each score, the parts that a guess makes are the bits in a column.
        self._bits = np.min_scalar_type(1 << space.win).type(1) << self._marks
        self._known: dict[tuple[bytes, int], int] = {}
        self._effort = self._stock = effort

    def count(self, guess: int, left: int) -> int | None:
        """The codes found if this guess is next, or None if a fresh stock of effort runs out."""
        self._effort = self._stock
        with suppress(OutOfEffort):
            return self._after(guess, self.everyone, left)
        return None

    def better(
        self, codes: Codes, left: int, most: int, among: Codes | None = None
    ) -> Iterator[tuple[int, int]]:
        """Guesses and the codes that they find, each finding more than the last and than `most`.

        Only those `among` some are tried, if the others are known to be like them.
        """
        if most == len(codes):
            return
        parts = self._parts(codes)
        # Many parts promise most, and among equals a guess that fits wins sooner.
        promise = 2 * parts.astype(np.int8)
        promise[self._as_guesses[codes]] += 1
        tried, widest = set(), int(parts.max())
        guesses = among if among is not None else codes if self._fitting else np.arange(len(parts))
        for guess in guesses[np.argsort(-promise[guesses], kind="stable")].tolist():
            # No later guess makes more parts than the best does now.
            ceiling = int(parts[guess]) * widest ** (left - 2)
            if most >= min(len(codes), ceiling) or parts[guess] == 1:
                return
            self._spend(_GLANCE_OVERHEAD)
            split = self._marks[codes, guess].tobytes()
            if split not in tried and (found := self._after(guess, codes, left, most)) > most:
                most = found
                yield guess, found
            tried.add(split)

    def _after(self, guess: int, codes: Codes, left: int, to_beat: int = -1) -> int:
        """Stops early, with too high a count, once the guess cannot find more than `to_beat`."""
        self._spend(_SPLIT_OVERHEAD)
        marks = self._marks[codes, guess]
        sizes = np.bincount(marks)
        found = len(codes)
        for mark in np.argsort(-sizes, kind="stable").tolist():
            # A part is safe if there is time to try each of its codes.
            if sizes[mark] < left or found <= to_beat:
                break
            found -= int(sizes[mark]) - self._most(codes[marks == mark], left - 1)
        return found

    def _most(self, codes: Codes, left: int) -> int:
        key = codes.tobytes(), left
        if key not in self._known:
            if left == 2:
                self._known[key] = int(self._parts(codes)[codes if self._fitting else ...].max())
            else:
                self._known[key] = max(found for _, found in self.better(codes, left, 0))
        return self._known[key]

    def _parts(self, codes: Codes) -> Marks:
        """How many parts each guess makes of these codes."""
        self._spend(len(codes) * self._bits.shape[1] + _SPLIT_OVERHEAD)
        return np.asarray(np.bitwise_count(np.bitwise_or.reduce(self._bits[codes])))

    def _spend(self, scores: int) -> None:
        self._effort -= scores
        if self._effort < 0:
            raise OutOfEffort
