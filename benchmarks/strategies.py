"""The record in hard Colours, and the docs' own strategy. Times are processor time."""

import doctest
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import bullscows
from bullscows import Game, Rules
from bullscows.game.rules import code_at
from bullscows.solver import checker, exact, suggest
from bullscows.solver.loading import kernel
from bullscows.solver.strategies import RULES_OF_THUMB

HARD = Rules("colours", "hard")
# Our total, and the best that we found published.
TOTALS = {"hint": (179_929, 179_929), "perfect": (178_333, 179_274)}
GAMES = 100


def run() -> None:
    kernel()
    for strategy in TOTALS:
        _record(strategy)
        _following(strategy)
    _example()
    for strategy in RULES_OF_THUMB:
        _whole_process(strategy)


def _whole_process(strategy: str) -> None:
    command = [sys.executable, "-P", "-m", "bullscows", "evaluate", "--level", "hard", "--json"]
    for mode, entropys_total in (("numbers", 173_128), ("colours", 179_863)):
        times = []
        for _ in range(3):
            began = perf_counter()
            said = subprocess.check_output([*command, "--strategy", strategy, "--mode", mode])
            times.append(perf_counter() - began)
        if strategy == "entropy" and json.loads(said)["total"] != entropys_total:
            raise AssertionError(f"entropy, hard {mode}: {said!r}")
        print(
            f"evaluate {strategy}, hard {mode}, the whole process: {median(times):.2f} s of clock"
        )


def _record(strategy: str) -> None:
    total, published = TOTALS[strategy]
    with TemporaryDirectory() as folder:
        file, began = Path(folder, "tree.json"), process_time()
        bullscows.evaluate(strategy, HARD, tree=file)
        seconds = process_time() - began
        replayed = sum(checker.check(json.loads(file.read_bytes())))
    if replayed != total:
        raise AssertionError(f"{strategy}: the tree takes {replayed:,}, not {total:,}")
    print(
        f"{strategy}, hard Colours: {replayed:,} when replayed (published {published:,}),"
        f" saved in {seconds:.1f} s (target 180)"
    )


def _following(strategy: str) -> None:
    random, times = Random(0), []
    for _ in range(GAMES):
        game = Game(HARD, code_at(HARD, random.randrange(HARD.size)))
        while game.status == "playing":
            exact.searched.cache_clear()
            began = process_time()
            game.guess(suggest(HARD, game.rows, strategy).guess)
            times.append(1000 * (process_time() - began))
    print(
        f"{strategy}, followed for {GAMES} games: p95 {quantiles(times, n=20)[-1]:.1f} ms,"
        f" slowest {max(times):.0f} ms (target p95 300 ms)"
    )


def _example() -> None:
    page = (Path(__file__).parents[1] / "docs/solver.md").read_text("utf-8")
    blocks = re.findall(r"^```pycon\n(.*?)^```", page, re.S | re.M)
    [block] = [each for each in blocks if "def knuth" in each]
    test = doctest.DocTestParser().get_doctest(block, {"bullscows": bullscows}, "knuth", None, 0)
    began = process_time()
    if doctest.DocTestRunner().run(test).failed:
        raise AssertionError("The docs' minimax does not give the total shown")
    print(f"the docs' minimax, Colours: {process_time() - began:.2f} s (target 3)")


if __name__ == "__main__":
    run()
