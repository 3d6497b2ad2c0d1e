"""The compile cache, in fresh processes. The two tests that compile take some ten seconds each."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bullscows

PRELUDE = """
import sys, time
from bullscows import Row, Rules, solver
"""
# Prints a total, whether this process ran the compiler, and whether there is a cache.
PROVE = """
total = solver.prove(Rules("colours")).total
from bullscows.solver import kernel
print(total, not kernel.least.stats.cache_hits, kernel.can_cache())
"""
LEAVE_EARLY = """
solver.warm_up()
time.sleep({})
print(solver.is_warm())
"""


def python(program, env):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + program],
        env={**os.environ, **env},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.fixture
def cold(tmp_path):
    return {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}


@pytest.fixture
def unwritable(tmp_path):
    """A copy of the package, with a file where each cache folder would go: that stops root too."""
    copy = tmp_path / "bullscows"
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(bullscows.__file__).parent, copy, ignore=skip)
    blocked = copy / "solver" / "kernel" / "__pycache__"
    blocked.touch()
    folders = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(blocked))
    return {"PYTHONPATH": str(tmp_path), **folders}


def test_counts_and_the_first_two_hints_need_no_numba():
    program = """
for mode, opening in ("numbers", "9470"), ("classic", "7051"), ("colours", "OOPB"):
    for rows in [], [Row(opening, 0, 1)]:
        assert solver.suggest(Rules(mode), rows).remaining == solver.remaining(Rules(mode), rows)
print("numba" in sys.modules, solver.is_warm())
"""
    assert python(program, {}) == "False False"


def test_a_cold_cache_is_filled_by_a_child_and_then_reused(cold):
    assert python(LEAVE_EARLY.format(1.5), cold) == "False"
    assert python(PROVE, cold) == "5625 False True"
    files = {file: file.stat().st_mtime_ns for file in Path(cold["NUMBA_CACHE_DIR"]).rglob("*.nb?")}
    assert python(PROVE, cold) == "5625 False True"
    assert files
    assert files == {file: file.stat().st_mtime_ns for file in files}


def test_with_no_writable_cache_the_process_compiles_for_itself(unwritable):
    assert python(LEAVE_EARLY.format(1.5), unwritable) == "False"
    total, compiled, cached = python(PROVE, unwritable).split()
    # Windows finds its own cache folder whatever the environment says.
    assert total == "5625"
    assert (compiled, cached) == ("True", "False") or sys.platform == "win32"


@pytest.mark.parametrize("delay", [0, 0.2, 0.4])
def test_leaving_while_the_kernel_loads_is_clean(delay):
    assert python(LEAVE_EARLY.format(delay), {}) in ("True", "False")
