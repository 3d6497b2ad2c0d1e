"""Every code of some rules as arrays, and the scores of many codes at once.

A code is known here by its index in `rules.codes()`, and a score by its `mark`.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score, scores

Codes = NDArray[np.int32]
Marks = NDArray[np.uint8]


def mark(bulls: int, cows: int) -> int:
    """A score as one small number. The win has the largest."""
    matches = bulls + cows
    return matches * (matches + 1) // 2 + bulls


class Space:
    """The codes of some rules. Get one from `space_of`; it never changes."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.size = rules.size
        self.win = mark(rules.length, 0)
        self.score_of = {mark(*score): score for score in scores(rules.length)}
        self._all = np.arange(self.size, dtype=np.int32)
        self._all.flags.writeable = False
        self._shifts = 4 * np.arange(rules.length - 1, -1, -1, dtype=np.uint32)
        # `packed` has four bits a place, the first place highest, so that the array is sorted.
        # A tally has a bit for each symbol's first use, second use and so on: shared bits match.
        self.packed, self.tallies = _list_codes(rules)

    def all(self) -> Codes:
        """Every code, in an array that cannot be changed."""
        return self._all

    def index(self, code: str) -> int:
        """Where a legal code stands."""
        packed = int("".join(str(self.rules.alphabet.index(symbol)) for symbol in code), 16)
        return int(self.packed.searchsorted(np.uint32(packed)))

    def text(self, code: int | np.integer) -> str:
        """A code as players write it."""
        return f"{int(self.packed[code]):0{self.rules.length}x}".translate(self._letters)

    @cached_property
    def _letters(self) -> dict[int, str]:
        return dict(enumerate(self.rules.alphabet, ord("0")))

    def texts(self, codes: Iterable[int] | Codes) -> list[str]:
        """Many codes as players write them."""
        alphabet = np.array(list(self.rules.alphabet))
        letters = alphabet[self.digits(np.fromiter(codes, np.int32))]
        return list(letters.view(f"U{self.rules.length}").ravel().tolist())

    def digits(self, codes: Codes | None = None) -> NDArray[np.uint8]:
        """A row for each code, holding each place's symbol as its index in the alphabet."""
        columns = [self._symbol(place, codes) for place in range(self.rules.length)]
        return np.stack(columns, axis=-1)

    @cached_property
    def every_digit(self) -> NDArray[np.uint8]:
        """`digits()`, kept for those who ask often."""
        return self.digits()

    def words(self, codes: Codes) -> NDArray[np.uint32]:
        """For the compiled scorer: rows of the codes' places, and of their tallies' two halves."""
        return self._every_word if codes is self._all else self._words(codes)

    def marks(self, guess: int | Codes, codes: Codes | None = None) -> Marks:
        """What a guess scores against these codes, or all. A column of guesses gives a table."""
        chosen = slice(None) if codes is None or codes is self._all else codes
        unlike = self.packed[chosen] ^ self.packed[guess]
        unlike |= unlike >> 1
        unlike |= unlike >> 2
        unlike &= 0x11111111
        matches = np.bitwise_count(self.tallies[chosen] & self.tallies[guess])
        bulls = self.rules.length - np.bitwise_count(unlike)
        return np.asarray((matches * (matches + 1) >> 1) + bulls, np.uint8)

    def fits(self, row: Row, codes: Codes | None = None) -> NDArray[np.bool_]:
        """Which of these codes, or of all, would have given the row its score."""
        possible = min(row.score) >= 0 and sum(row.score) <= self.rules.length
        wanted = mark(*row.score) if possible else self.win + 1
        return np.asarray(self.marks(self.index(row.guess), codes) == wanted)

    def fitting(self, rows: Sequence[Row]) -> Codes:
        """The codes that could still be the secret, in order."""
        codes = self.all()
        for row in rows:
            codes = codes[self.fits(row, codes)]
        return codes

    def split(self, guess: int, codes: Codes) -> dict[Score, Codes]:
        """The codes by the score they give the guess, without the empty parts."""
        marks = self.marks(guess, codes)
        found = np.flatnonzero(np.bincount(marks)).tolist()
        return {self.score_of[each]: codes[marks == each] for each in found}

    @cached_property
    def _every_word(self) -> NDArray[np.uint32]:
        return self._words(self._all)

    def _words(self, codes: Codes) -> NDArray[np.uint32]:
        halves = self.tallies.take(codes).view(np.uint32)
        return np.array([self.packed.take(codes), halves[::2], halves[1::2]])

    def _symbol(self, place: int, codes: Codes | None = None) -> NDArray[np.uint8]:
        packed = self.packed if codes is None else self.packed[codes]
        return np.asarray(packed >> self._shifts[place] & 15, np.uint8)


def space_of(rules: Rules) -> Space:
    """The space of these rules, shared by all that differ only in the guesses allowed."""
    plain = Rules(
        rules.mode,
        length=rules.length,
        symbols=rules.symbols,
        repeats=rules.repeats,
        zero=rules.zero,
    )
    return (_small_space if rules.size <= 50_000 else _large_space)(plain)


# The largest take 32 MB each, so few of those are kept.
_small_space = lru_cache(maxsize=16)(Space)
_large_space = lru_cache(maxsize=1)(Space)


def _list_codes(rules: Rules) -> tuple[NDArray[np.uint32], NDArray[np.uint64]]:
    """Every code, packed, and its tally. Each round adds one place to all the beginnings."""
    uses = rules.length if rules.repeats else 1
    narrowest = np.min_scalar_type(2 ** (uses * rules.symbols) - 1)
    symbols = np.arange(rules.symbols, dtype=np.uint32)
    first_use = (1 << symbols).astype(narrowest)
    every_use = first_use * sum(1 << use * rules.symbols for use in range(uses))
    first = int(not rules.leading_zero)
    packed, tallies = symbols[first:], first_use[first:]
    for _ in range(1, rules.length):
        before = tallies[:, None]
        after = (before << rules.symbols | first_use) & every_use | before
        # Without repeats there is no bit for a second use, so the tally stays as it was.
        allowed = after != before
        packed, tallies = (packed[:, None] << 4 | symbols)[allowed], after[allowed]
    return packed.astype(np.uint32, copy=False), tallies.astype(np.uint64, copy=False)
