"""The compiled loops. Importing this loads Numba, so reach it through `loading.kernel()`."""

from bullscows.solver.kernel.jit import CORES, can_cache, compile_all
from bullscows.solver.kernel.least import least
from bullscows.solver.kernel.scoring import best_splitter, fill_table
from bullscows.solver.kernel.symmetry import keep_distinct

__all__ = [
    "CORES",
    "best_splitter",
    "can_cache",
    "compile_all",
    "fill_table",
    "keep_distinct",
    "least",
]
