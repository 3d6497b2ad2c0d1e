"""`run.py`, and what it installs."""

import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
# The real `install`, with steps that fetch nothing. pip's step lasts until it is sent a line.
INSTALL = """
import pathlib, run, sys

def step(*command):
    print(command[2], flush=True)
    if command[2] == "venv":
        pathlib.Path(run.PYTHON).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(run.PYTHON).touch()
    else:
        sys.stdin.readline()

run.set_up = step
run.install()
"""


@pytest.fixture
def two_set_ups(tmp_path):
    """One that has reached pip, and one that was started meanwhile."""
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with ExitStack() as stack:

        def start():
            command = [sys.executable, "-c", INSTALL]
            return stack.enter_context(subprocess.Popen(command, cwd=tmp_path, text=True, **pipes))

        first = start()
        assert [first.stdout.readline() for _ in range(2)] == ["venv\n", "pip\n"]
        second = start()
        assert "Waiting" in second.stderr.readline()
        yield first, second


def test_a_second_start_waits_for_the_first_and_installs_nothing(two_set_ups):
    first, second = two_set_ups
    first.communicate("\n")
    assert (second.communicate("\n"), second.returncode) == (("", ""), 0)


def test_a_second_start_begins_again_if_the_first_is_killed(two_set_ups):
    first, second = two_set_ups
    first.kill()
    assert (second.communicate("\n")[0], second.returncode) == ("venv\npip\n", 0)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["play"], "To carry on, run: python run.py play"),
        (["review"], "Play one: python run.py play"),
        (["--help"], "Usage: python run.py [OPTIONS]"),
    ],
)
def test_advice_names_the_command_that_was_typed(arguments, advice):
    program = (
        "import run, sys; run.install, run.PYTHON = int, sys.executable; run.main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, cwd=ROOT, input="quit\n", capture_output=True, text=True)
    assert advice in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("system", "machine", "python", "newest"),
    [
        ("darwin", "x86_64", "3.13", "0.62.1"),
        ("darwin", "x86_64", "3.14", None),
        ("darwin", "arm64", "3.15", "0.68.1"),
        ("linux", "x86_64", "3.15", "0.68.1"),
        ("win32", "AMD64", "3.15", "0.68.1"),
    ],
)
def test_each_computer_asks_for_a_numba_that_has_a_wheel(system, machine, python, newest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    computer = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    allowed = [
        version
        for wanted in map(Requirement, project["dependencies"])
        if wanted.name == "numba" and wanted.marker.evaluate(computer)
        for version in wanted.specifier.filter(["0.62.1", "0.63.0", "0.68.1"])
    ]
    assert max(allowed, default=None) == newest


def test_32_bit_python_on_windows_is_refused_before_anything_is_installed():
    script = "import run, sys; run.install = None; sys.platform, sys.maxsize = 'win32', 2**31 - 1"
    refused = subprocess.run(
        [sys.executable, "-c", f"{script}; run.main([])"], cwd=ROOT, capture_output=True, text=True
    )
    assert (refused.returncode, "needs 64-bit Python" in refused.stderr) == (1, True)
