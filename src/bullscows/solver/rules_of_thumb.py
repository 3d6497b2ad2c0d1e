"""Rules of thumb: the guess whose split of the codes looks best, with no thought of later ones."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from bullscows.codes.space import Codes, Space
from bullscows.game.rules import Rules
from bullscows.solver.loading import kernel
from bullscows.solver.position import Position, place_orders
from bullscows.solver.work import RENAMING_CELLS, Array

# Up to this many codes, every guess is weighed against every code. Larger games use samples.
WHOLE = 50_000
_SAMPLED_PAIRS = 30_000_000
_SAMPLED_GUESSES = 4_000
_BLOCK = 768  # Not a power of two, whose rows would crowd into the same lines of the cache.
_NO_MARK = 255
_WORTH_SIFTING = 200
_MOST_POOLS = 32
_latest_pools: dict[object, "_Pool"] = {}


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
    if is_sampled(space.rules):
        samples = [_sample(pool, _SAMPLED_GUESSES) for pool in [codes, space.all()][: 2 - fitting]]
        words = space.words(_sample(codes, _SAMPLED_PAIRS // sum(map(len, samples))))
        return _best(space, words, measure, [_Pool(each, space.words(each)) for each in samples])
    return _best(space, words := space.words(codes), measure, _pools(position, words, fitting))


class _Pool(NamedTuple):
    guesses: Codes
    words: Array


def _pools(position: Position, words: Array, fitting: bool) -> Iterator[_Pool]:
    """The guesses that fit, and then all. Of many that are alike, only the first."""
    space, codes = position.space, position.codes
    if len(codes) < _WORTH_SIFTING:
        yield _Pool(codes, words)
    else:
        yield _Pool(unlike := distinct(position, codes), space.words(unlike))
    if fitting:
        return
    if len(codes) <= space.win:
        yield _Pool(space.all(), space.words(space.all()))
        return
    # The positions after one guess have the same symmetries, unless a score rules a symbol out.
    used = int(np.bitwise_or.reduce(space.tallies[codes])) % 2**space.rules.symbols
    key = space, used, *(row.guess for row in position.clues)
    if (pool := _latest_pools.get(key)) is None:
        if len(_latest_pools) >= _MOST_POOLS:
            _latest_pools.clear()
        unlike = distinct(position, space.all())
        pool = _latest_pools[key] = _Pool(unlike, space.words(unlike))
    yield pool


def _best(space: Space, words: Array, measure: Measure, pools: Iterable[_Pool]) -> int:
    size, length = words.shape[1], space.rules.length
    costs = measure.cost(np.arange(size + 1.0))
    best, lowest = 0, np.inf
    for pool in pools:
        room = _room(space, size, min(_BLOCK, len(pool.guesses)))
        better, lowest = kernel().best_splitter(
            words, pool.words, length, costs, measure.worst_only, lowest, *room
        )
        if better >= 0:
            best = int(pool.guesses[better])
    return best


def play_endings(
    space: Space, positions: list[list[int]], lengths: Codes, measure: Measure, *, fitting: bool
) -> bool:
    """Add to `lengths` the guesses that `pick` takes for each code of some positions.

    None may have more codes than `space.win`. Returns whether every guess fitted.
    """
    sizes = np.array(list(map(len, positions)), np.int32)
    all_fit: bool = kernel().play_endings(
        np.fromiter(chain.from_iterable(positions), np.int32),
        sizes.cumsum(dtype=np.int32).repeat(sizes),
        lengths,
        space.words(space.all()),
        fitting,
        np.empty((3, space.win), np.uint32),
        np.empty((3, 1), np.uint32),
        space.rules.length,
        measure.cost(np.arange(space.win + 1.0)),
        measure.worst_only,
        *_room(space, space.win, _BLOCK),
    )
    return all_fit


def _room(space: Space, codes: int, block: int) -> tuple[Array, ...]:
    """For `best_splitter`."""
    return (
        np.full((codes + -codes % 6, block), _NO_MARK, np.uint8),
        np.arange(codes, dtype=np.uint16),
        np.empty(block, np.uint16),
        np.empty(block, np.int16),
        np.empty((2, block), np.uint64),
        np.empty((space.win, block), np.int32),
        np.empty(space.win + 1, np.int32),
    )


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
