"""The compiled loops. Importing this loads Numba, so reach it through `loading.kernel()`.

The kernel allocates nothing and checks no index: its callers hand it every array. For the exact
search those are one `Work`, described in `solver/work.py`, which is the place to start reading.

    least.py             The search. At each position it takes a shortlist of guesses, splits the
                         codes by each, and calls itself on the parts.
    shortlist.py         Makes that shortlist, by bounds on all the guesses at once.
    partition.py         Sets out the parts of one guess, with what is known of each.
    part_order.py        Chooses which part to search next, and how far.
    symmetry.py          Drops guesses that are alike, and gives like positions one key.
    many_guesses.py      Scores and parts for many guesses at once. The rules of thumb use it too.
    endings.py           Plays small positions to their ends by a rule of thumb.
    packing.py           The words that hold several numbers: choices, memo entries and namings.

    jit.py               `@entry` marks what Python calls, and `@helper` what only the kernel does.
    machine_code.py      A short cut through Numba's private parts: the compiled entries as bytes.
    compiler_process.py  Makes those bytes in a process of its own, for `loading`.
"""

from bullscows.solver.kernel.endings import play_endings
from bullscows.solver.kernel.jit import CORES, compile_entries
from bullscows.solver.kernel.least import least
from bullscows.solver.kernel.many_guesses import best_splitter, fill_table
from bullscows.solver.kernel.symmetry import keep_distinct

__all__ = [
    "CORES",
    "best_splitter",
    "compile_entries",
    "fill_table",
    "keep_distinct",
    "least",
    "play_endings",
]
