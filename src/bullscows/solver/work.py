"""What the exact search works on. The kernel allocates nothing: `search.py` hands it all this."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

# Compiled code reads single numbers out of arrays, which NumPy's annotations cannot follow.
Array = NDArray[Any]

UNLIMITED = 2**20 - 1  # More than any total, and the most that the memo can hold.

# The columns of `Work.parts`. ROUND is the next round that must search the part.
SIZE, START, KEY, FLOOR, ROUND = range(5)
SHARE, SETTLE, EXACT = range(3)

# The cells of `Work.report`. EFFORT counts steps of about one table look-up each.
NODES, EFFORT, BEST, TRYING, CHOICES = range(5)


class Work(NamedTuple):
    """One thread's view of a search.

    A guess is a column of the table, and a code is a row. The first columns are the codes
    themselves. `depth` counts the guesses played, from the start of the game.
    """

    # The problem.
    fitting: bool  # Whether every guess must fit.
    backwards: bool  # Set in every other thread.
    symbols: int
    fixed: int  # 1 if the first symbol may not be renamed, as in Classic; else 0.
    root: int  # The depth of the position asked about.
    keyed: int  # Large positions down to this depth are remembered by their rows.
    table: Array  # [code, guess]: the mark.
    digits: Array  # [guess, place]: the symbol.
    orders: Array  # [order, place]: the ways to reorder places, the unchanged one first.
    common: Array  # The commonest marks.
    keys: Array  # [code]: random bits; a set's key is the XOR of its codes'.
    floors: Array  # [branching, size]: no set of that size has a smaller total.
    weights: Array  # [size]: a set's likely total, in sixteenths. It only orders guesses.

    # Shared between threads, in single words that need no lock.
    memo: Array  # Each word holds the top of a key, a total, and whether that is exact.
    busy: Array  # Guesses that some thread is searching.
    budget: Array  # [0]: the effort allowed. Below zero, every thread stops.

    # The line being searched, by depth.
    path: Array  # [depth, place]: the guess.
    path_marks: Array  # [depth]: its mark.
    codes: Array  # [depth, i]: the codes, grouped by part.
    parts: Array  # [depth, mark, column]
    choices: Array  # [depth, i]: the guesses still worth a search.

    # Scratch.
    seen: Array
    merits: Array
    counts: Array
    sizes: Array
    renamings: Array
    shapes: Array
    report: Array
