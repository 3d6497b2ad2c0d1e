"""A hint in plain NumPy, for when the kernel is not ready.

The loader may be importing Numba meanwhile. Each NumPy call can then wait its turn for the
interpreter lock, and an import can wait for the loader's. So this makes a few large calls, and
uses nothing that NumPy imports late, such as `np.random` and `np.unique`.
"""

import numpy as np

from bullscows.codes.space import Codes
from bullscows.solver.position import Position
from bullscows.solver.rules_of_thumb import ENTROPY

_SAMPLED_GUESSES = 500
_SAMPLED_CODES = 2_000
_STRIDE = 2_654_435_761  # A prime above any number of codes, so that its multiples never repeat.


def hint(position: Position) -> tuple[int, int | None]:
    """The fitting guess with the most information, and the least total if it plainly reaches it."""
    space, size = position.space, len(position.codes)
    guesses = _spread(position.codes, _SAMPLED_GUESSES)
    codes = _spread(position.codes, _SAMPLED_CODES)
    marks = space.win + 1
    cells = space.marks(guesses[:, None], codes) + marks * np.arange(len(guesses))[:, None]
    sizes = np.bincount(cells.ravel(), minlength=marks * len(guesses)).reshape(-1, marks)
    best = ENTROPY.cost(sizes).sum(axis=1).argmin()
    # With a part for each code, one takes one guess and the rest two, which nothing can beat.
    # Failing that, one pair costs one guess more. No other split has as much information as these.
    crowded = size - int(np.count_nonzero(sizes[best]))
    return int(guesses[best]), 2 * size - 1 + crowded if crowded <= 1 else None


def _spread(codes: Codes, most: int) -> Codes:
    if len(codes) <= most:
        return codes
    return codes[np.arange(most, dtype=np.int64) * _STRIDE % len(codes)]
