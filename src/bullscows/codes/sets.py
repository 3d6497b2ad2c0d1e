"""Sets of codes as the bits of one integer, since the coach intersects them thousands of times."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import and_

import numpy as np
from numpy.typing import NDArray

from bullscows.codes.space import Codes, space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

CodeSet = int


def every_code(rules: Rules) -> CodeSet:
    return (1 << rules.size) - 1


# A set takes at most 250 KB.
@lru_cache(maxsize=128)
def fitting(rules: Rules, row: Row) -> CodeSet:
    """The codes that fit one row."""
    return _packed(space_of(rules).fits(row))


@lru_cache(maxsize=4)
def placings(rules: Rules) -> dict[str, list[CodeSet]]:
    """For each symbol and each place, the codes that have it there."""
    places = np.ascontiguousarray(space_of(rules).digits().T)
    return {
        symbol: [_packed(place == digit) for place in places]
        for digit, symbol in enumerate(rules.alphabet)
    }


def members(rules: Rules, codes: CodeSet) -> Codes:
    """The codes of a set, as the solver knows them."""
    octets = np.frombuffer(codes.to_bytes(rules.size // 8 + 1, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(octets, bitorder="little")).astype(np.int32)


def narrowing(codes: CodeSet, sets: Iterable[CodeSet]) -> list[CodeSet]:
    """The codes, then what is left of them after each set in turn."""
    return list(accumulate(sets, and_, initial=codes))


def without_each(codes: CodeSet, sets: Sequence[CodeSet]) -> list[CodeSet]:
    """For each set, the codes that are in all the others."""
    earlier, later = narrowing(codes, sets), narrowing(codes, reversed(sets))
    return [earlier[left_out] & later[-left_out - 2] for left_out in range(len(sets))]


def at_least(codes: CodeSet, sets: Sequence[CodeSet]) -> list[CodeSet]:
    """The codes that are in at least 0, 1, 2… of the sets. The list ends with an empty set."""
    tiers = [codes] + [0] * (len(sets) + 1)
    for seen, each in enumerate(sets, 1):
        for count in range(seen, 0, -1):
            tiers[count] |= tiers[count - 1] & each
    return tiers


def _packed(chosen: NDArray[np.bool_]) -> CodeSet:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")
