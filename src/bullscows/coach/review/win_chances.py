"""The chance of winning in the guesses that are left, which the shortest play can overlook.

A chance is counted in codes: of those that fit, how many would be found in time.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from bullscows import solver
from bullscows.codes.space import Codes, Marks, Space, space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

# The most pairs of a guess and a code to score. Earlier in a game the limit seldom matters, so
# less is spent there.
_LARGEST_TABLE, _LARGEST_EARLY_TABLE = 2_000_000, 200_000
_LATE = 4
# Work is counted in scores looked at, never by the clock, so that answers repeat.
_EFFORT = 60_000_000
# What it costs, in scores, to start splitting some codes, and to see if a split is a new one.
_SPLIT_OVERHEAD, _GLANCE_OVERHEAD = 40_000, 4_000


class WinChances:
    """The guess with the best chance after some rows, as far as a bounded search can tell.

    `safest` finds `most` codes in time, or None if that is not known. It is `shortest`, the guess
    that gives the shortest game, unless another finds more. Where `proved`, none finds more.
    """

    def __init__(self, rules: Rules, rows: Sequence[Row], codes: Codes, shortest: str) -> None:
        self._space, self._codes = space_of(rules), codes
        self._left = left = rules.guesses - len(rows)
        self._known: dict[str, int | None] = {}
        largest = _LARGEST_TABLE if left <= _LATE else _LARGEST_EARLY_TABLE
        searchable = 2 < left <= len(codes) and len(codes) * rules.size <= largest
        self._search = _WinCount(self._space, codes) if searchable else None
        self.safest, self.most = shortest, self.after(shortest)
        self.proved = self.most == len(codes)
        if self.most is None or self.proved:
            return
        if self._search:
            with suppress(_OutOfEffort):
                for guess, found in self._search.better(self._search.everyone, left, self.most):
                    self.safest, self.most = self._space.text(guess), found
                self.proved = True
            self._known[self.safest] = self.most
            return
        rival = solver.suggest(rules, rows, "first" if left == 1 else "parts").guess
        if (found := self._at_the_end(rival)) > self.most:
            self.safest, self.most = rival, found
        self.proved = left == 1 or not solver.is_sampled(rules)

    def after(self, guess: str) -> int | None:
        """The most codes that can be found in time if this guess is next, or None if not known."""
        if self._left <= 2:
            return self._at_the_end(guess)
        if len(self._codes) < self._left:
            # Even after a wasted guess, there is time to try every code.
            return len(self._codes)
        if self._search and guess not in self._known:
            self._known[guess] = self._search.count(self._space.index(guess), self._left)
        return self._known.get(guess)

    def _at_the_end(self, guess: str) -> int:
        """The last guess finds one code if it fits. The last but one finds a code in each part."""
        marks = self._space.marks(self._space.index(guess), self._codes)
        if self._left == 1:
            return int(self._space.win in marks)
        return int(np.count_nonzero(np.bincount(marks)))


class _OutOfEffort(Exception):
    pass


class _WinCount:
    """A search for the most codes found in time. A code is known by its row in the table."""

    def __init__(self, space: Space, codes: Codes) -> None:
        self.everyone = np.arange(len(codes), dtype=np.int32)
        self._codes = codes
        self._marks = space.marks(codes[:, None])
        # With a bit for each score, the parts that a guess makes are the bits in a column.
        self._bits = np.min_scalar_type(1 << space.win).type(1) << self._marks
        self._known: dict[tuple[bytes, int], int] = {}
        self._effort = _EFFORT

    def count(self, guess: int, left: int) -> int | None:
        """The codes found if this guess is next, or None if a fresh stock of effort runs out."""
        self._effort = _EFFORT
        with suppress(_OutOfEffort):
            return self._after(guess, self.everyone, left)
        return None

    def better(self, codes: Codes, left: int, most: int) -> Iterator[tuple[int, int]]:
        """Guesses and the codes that they find, each finding more than the last and than `most`."""
        if most == len(codes):
            return
        parts = self._parts(codes)
        # Many parts promise most, and among equals a guess that fits wins sooner.
        promise = 2 * parts.astype(np.int8)
        promise[self._codes[codes]] += 1
        tried, widest = set(), int(parts.max())
        for guess in np.argsort(-promise, kind="stable").tolist():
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
                self._known[key] = int(self._parts(codes).max())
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
            raise _OutOfEffort
