"""Rules of thumb: the guess whose split of the codes looks best, with no thought of later ones."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bullscows.codes.space import Codes
from bullscows.game.rules import Rules
from bullscows.solver.loading import kernel
from bullscows.solver.position import Position, place_orders
from bullscows.solver.work import RENAMING_CELLS, Array

# Up to this many codes, every guess is weighed against every code. Larger games use samples.
WHOLE = 50_000
_SAMPLED_PAIRS = 30_000_000
_SAMPLED_GUESSES = 4_000
_BLOCK = 704  # Not a power of two, whose rows would crowd into the same lines of the cache.


class Measure(NamedTuple):
    """The cost of a part, by its size. The best guess has the least sum, or the least worst."""

    cost: Callable[[Array], Array]
    worst_only: bool = False


SQUARES = Measure(lambda size: size**2)
ENTROPY = Measure(lambda size: size * np.log2(np.maximum(size, 1)))
PARTS = Measure(lambda size: -np.sign(size))
LARGEST = Measure(lambda size: size, worst_only=True)


def is_sampled(rules: Rules) -> bool:
    """Whether the rules make so many codes that a rule of thumb weighs only some of them."""
    return rules.size > WHOLE


def pick(position: Position, measure: Measure, *, fitting: bool) -> int:
    """The best guess by this measure. Ties go to one that fits, then to the first in order."""
    space, codes = position.space, position.codes
    if len(codes) <= 2:
        return int(codes[0])
    pools = [codes] if fitting else [codes, space.all()]
    if is_sampled(space.rules):
        pools = [_sample(pool, _SAMPLED_GUESSES) for pool in pools]
        codes = _sample(codes, _SAMPLED_PAIRS // sum(map(len, pools)))
    elif len(codes) > space.win:
        pools = [distinct(position, pool) for pool in pools]
    words, costs = space.words(codes), measure.cost(np.arange(len(codes) + 1.0))
    best, lowest = 0, np.inf
    for guesses in pools:
        block = min(_BLOCK, len(guesses))
        better, lowest = kernel().best_splitter(
            words,
            space.words(guesses),
            space.rules.length,
            costs,
            measure.worst_only,
            lowest,
            np.empty((len(codes), block), np.uint8),
            np.arange(len(codes), dtype=np.uint16),
            np.empty(block, np.uint16),
            np.empty(block, np.int16),
            np.empty(space.win + 1, np.int32),
        )
        if better >= 0:
            best = int(guesses[better])
    return best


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
        np.empty((len(orders), RENAMING_CELLS), np.int8),
        rules.symbols,
        int(not rules.leading_zero),
    )
    return guesses if kept == len(guesses) else np.asarray(listed[:kept], np.int32)


def _sample(codes: Codes, size: int) -> Codes:
    if len(codes) <= size:
        return codes
    # NumPy keeps a bit generator's stream the same in every release, but not `choice`'s.
    return codes.take(np.unique(np.random.PCG64(0).random_raw(size) % len(codes)).astype(np.intp))
