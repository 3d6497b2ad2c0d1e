"""From starting the command to the first prompt, and to a served board. Each has a new home."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from tests.serving import ServerProcess

RUNS = 9
RUN_PY = (sys.executable, str(Path(__file__).parents[1] / "run.py"))
INSTALLED = (sys.executable, "-m", "bullscows")


def to_prompt(program: tuple[str, ...], home: str) -> float:
    start = time.perf_counter()
    env = {**os.environ, "BULLSCOWS_HOME": home}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*program, "play"], env=env, **pipes) as game:
        shown = b""
        while b"Guess 1 of 10" not in shown:
            shown += (more := game.stdout.read1())
            assert more, shown
        seconds = time.perf_counter() - start
        game.communicate()
    return seconds


def to_board(program: tuple[str, ...], home: str) -> float:
    browser = build_opener(ProxyHandler({}))
    start = time.perf_counter()
    with ServerProcess(home, program=program) as server:
        assert b'class="board"' in browser.open(server.url).read()
        return time.perf_counter() - start


def run() -> None:
    for name, measure, target in (
        ("First prompt", to_prompt, 0.3),
        ("Served board", to_board, 1.5),
    ):
        for how, program in (("installed", INSTALLED), ("by run.py", RUN_PY)):
            times = []
            for _ in range(RUNS):
                with TemporaryDirectory() as home:
                    times.append(measure(program, home))
            print(f"{name}, {how}: {median(times):.2f} s, median of {RUNS} (target {target} s)")


if __name__ == "__main__":
    run()
