"""What the exact search works on. The kernel allocates nothing: `search.py` hands it all this."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bullscows.game.rules import DIGITS

# Compiled code reads single numbers out of arrays, which NumPy's annotations cannot follow.
Array = NDArray[Any]

# Contiguous arrays, by element and dimensions. The kernel is compiled for what these say.
Uint8Vector = Annotated[Array, np.uint8, 1]
Uint16Vector = Annotated[Array, np.uint16, 1]
Int16Vector = Annotated[Array, np.int16, 1]
Int32Vector = Annotated[Array, np.int32, 1]
Int64Vector = Annotated[Array, np.int64, 1]
Float64Vector = Annotated[Array, np.float64, 1]
Uint8Grid = Annotated[Array, np.uint8, 2]
Uint16Grid = Annotated[Array, np.uint16, 2]
Uint32Grid = Annotated[Array, np.uint32, 2]
Uint64Grid = Annotated[Array, np.uint64, 2]
Int8Grid = Annotated[Array, np.int8, 2]
Int32Grid = Annotated[Array, np.int32, 2]
Int64Grid = Annotated[Array, np.int64, 2]
Int64Cube = Annotated[Array, np.int64, 3]

FIELD_BITS = 20  # The width of a total, or of a guess, in a packed word.
UNLIMITED = (1 << FIELD_BITS) - 1  # More than any total.
# Rows of guesses are padded to whole blocks of this many, and start on a line of the cache.
BLOCK = 64

# A renaming has a cell for each symbol's new name, then one for the order that it goes with.
ORDER_CELL = len(DIGITS)
RENAMING_CELLS = ORDER_CELL + 1

# The orders of up to three rows. The first order serves one row, and the first two serve two.
ROW_ORDERS = np.array([[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]])
MOST_KEYED_ROWS = 3
MOST_KEYED_SYMBOLS = 15  # As many as fit in a word, at four bits each.

# The columns of `Work.parts`. Once a part is SOLVED, its FLOOR is its total. It has been
# searched ASKED times, and those searches have SPENT so much effort.
SIZE, START, KEY, FLOOR, SOLVED, ASKED, SPENT = PART_COLUMNS = range(7)

# The columns of `Work.line`: TRYING one of so many CHOICES, to beat the LIMIT and the BEST guess.
TRYING, CHOICES, LIMIT, BEST = LINE_COLUMNS = range(4)

# The cells of `Work.report`. EFFORT counts steps of about one table look-up each.
NODES, EFFORT = REPORT_CELLS = range(2)


class Work(NamedTuple):
    """One thread's view of a search.

    A guess is a column of the table, and a code is a row. The first columns are the codes
    themselves, and the last are padding. `depth` counts the guesses played,
    from the start of the game.
    """

    # The problem.
    fitting: bool  # Whether every guess must fit.
    any_total: bool  # Whether any strategy that ends in time will do.
    backwards: bool  # Whether this thread solves the smallest parts first.
    symbols: int
    fixed: int  # 1 if the first symbol may not be renamed, as in Classic; else 0.
    root: int  # The depth of the position asked about.
    last: int  # Every game must be won by this depth.
    keyed: int  # Large positions down to this depth are remembered by their rows.
    table: Uint8Grid  # [code, guess]: the mark.
    digits: Uint8Grid  # [guess, place]: the symbol.
    orders: Uint8Grid  # [order, place]: the ways to reorder places, the unchanged one first.
    common: Uint8Vector  # The commonest marks.
    keys: Int64Vector  # [code]: random bits; a set's key is the XOR of its codes'.
    floors: Int32Grid  # [branching, size]: no set of that size has a smaller total.
    reach: Int32Grid  # [branching, turns]: no larger set can be solved in so many turns.
    weights: Int64Vector  # [size]: a set's likely total, in sixteenths. It only orders guesses.

    # Shared between threads, in single words that need no lock.
    memo: Int64Vector  # What is known of each set's total: see `kernel/packing.py`.
    busy: Int64Vector  # Guesses that some thread is searching.
    budget: Int64Vector  # [0]: the effort allowed. Below zero, every thread stops.

    # The line being searched, by depth.
    line: Int64Grid  # [depth, column]
    path: Uint8Grid  # [depth, place]: the guess.
    path_marks: Int64Vector  # [depth]: its mark.
    codes: Uint16Grid  # [depth, i]: the codes, grouped by part.
    parts: Int64Cube  # [depth, mark, column]
    choices: Int64Grid  # [depth, i]: the guesses still worth a search.

    # Scratch.
    seen: Uint16Vector  # [guess]: a bit for each mark that it has given.
    merits: Int16Vector  # [guess]: how far its bound falls below three guesses a code.
    counts: Uint8Vector  # [guess]: the codes that give it one mark.
    sizes: Int32Vector  # [mark]: the size of one guess's part.
    renamings: Int8Grid  # [symmetry, cell]
    shapes: Int64Vector  # [row order]: a hash of the path's guesses.
    report: Int64Vector  # [cell]
