"""The chance of winning in the guesses that are left, which the shortest play can overlook.

A chance is counted in codes: of those that fit, how many would be found in time.
"""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from bullscows import solver
from bullscows.codes.space import Codes, space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

# The most pairs of a guess and a code to score. Earlier in a game the limit seldom matters, so
# less is spent there.
_LARGEST_TABLE, _LARGEST_EARLY_TABLE = 2_000_000, 200_000
_LATE = 4
# Work is counted in scores looked at, never by the clock, so that answers repeat.
_EFFORT = 60_000_000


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
        self._search = solver.WinCount(self._space, codes, _EFFORT) if searchable else None
        self.safest, self.most = shortest, self.after(shortest)
        self.proved = self.most == len(codes)
        if self.most is None or self.proved:
            return
        if self._search:
            with suppress(solver.OutOfEffort):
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
