"""Rules of thumb: the guess whose split of the codes looks best, with no thought of later ones."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bullscows.solver.loading import kernel
from bullscows.solver.position import Position, place_orders
from bullscows.solver.space import Codes
from bullscows.solver.work import Array

# Up to this many codes, every guess is weighed against every code. Larger games use samples.
WHOLE = 50_000
_SAMPLED_PAIRS = 30_000_000
_SAMPLED_GUESSES = 4_000
_BLOCK = 256


class Measure(NamedTuple):
    """The cost of a part, by its size. The best guess has the least sum, or the least worst."""

    cost: Callable[[Array], Array]
    worst_only: bool = False


SQUARES = Measure(lambda size: size**2)
ENTROPY = Measure(lambda size: size * np.log2(np.maximum(size, 1)))
PARTS = Measure(lambda size: -np.sign(size))
LARGEST = Measure(lambda size: size, worst_only=True)


def pick(position: Position, measure: Measure, *, fitting: bool) -> int:
    """The best guess by this measure. Ties go to one that fits, then to the first in order."""
    space, codes = position.space, position.codes
    if len(codes) <= 2:
        return int(codes[0])
    guesses = codes if space.size <= WHOLE else _sample(codes, _SAMPLED_GUESSES)
    # Few codes are usually told apart by one of their own, which no other guess can beat.
    if len(codes) <= space.win:
        guess = _best(position, guesses, codes, measure)
        if fitting or len(set(space.marks(guess, codes).tolist())) == len(codes):
            return guess
    if not fitting:
        every = space.all() if space.size <= WHOLE else _sample(space.all(), _SAMPLED_GUESSES)
        guesses = np.concatenate([guesses, every])
    if space.size > WHOLE:
        codes = _sample(codes, _SAMPLED_PAIRS // len(guesses))
    elif len(codes) > space.win:
        guesses = distinct(position, guesses)
    return _best(position, guesses, codes, measure)


def _best(position: Position, guesses: Codes, codes: Codes, measure: Measure) -> int:
    space = position.space
    best = kernel().best_splitter(
        space.packed.take(guesses),
        space.tallies.take(guesses),
        space.packed.take(codes),
        space.tallies.take(codes),
        space.rules.length,
        measure.cost(np.arange(len(codes) + 1.0)),
        measure.worst_only,
        np.empty(_BLOCK, np.uint8),
        np.zeros((_BLOCK, space.win + 1), np.uint16),
    )
    return int(guesses[best])


def distinct(position: Position, guesses: Codes) -> Codes:
    """The first of each class of guesses that the position's symmetries make alike."""
    rules, listed = position.space.rules, guesses.astype(np.int64)
    orders = place_orders(rules)
    kept = kernel().keep_distinct(
        listed,
        position.codes.astype(np.uint16),
        position.space.every_digit,
        position.path(),
        orders,
        np.empty((len(orders), 11), np.int8),
        rules.symbols,
        int(not rules.leading_zero),
    )
    return np.asarray(listed[:kept], np.int32)


def _sample(codes: Codes, size: int) -> Codes:
    if len(codes) <= size:
        return codes
    # NumPy keeps a bit generator's stream the same in every release, but not `choice`'s.
    return codes[np.unique(np.random.PCG64(0).random_raw(size) % np.uint64(len(codes)))]
