"""Fills the compile cache. `loading` runs this in a child process."""

from bullscows.solver.kernel import compile_all

compile_all()
