"""How long compiling, hints and evaluations take. Every total is checked."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import TypeVar

from bullscows import Row, Rules, solver
from bullscows.codes.space import space_of
from bullscows.game.rules import MODES, code_at, title
from bullscows.game.scoring import score
from bullscows.solver import exact
from bullscows.solver.loading import kernel

Result = TypeVar("Result")

GAMES = 100
# Rules, and how many rows have been played.
COLD_HINTS = [
    (Rules(), 2),
    (Rules("colours", "hard"), 1),
    (Rules(length=8), 1),
    (Rules("classic", length=7, symbols=8, repeats=True), 1),
]


def run() -> None:
    _compiling()
    _cold_hints()
    kernel()
    _positions()
    _evaluations()
    _memory()


def _compiling() -> None:
    program = "from bullscows.solver.loading import kernel; kernel()"
    with TemporaryDirectory() as folder:
        env = {**os.environ, "NUMBA_CACHE_DIR": folder}
        for name in ("first compile", "load from the cache"):
            _, seconds = _timed(
                lambda: subprocess.check_call([sys.executable, "-c", program], env=env)
            )
            print(f"{name}, in a fresh process: {seconds:.1f} s")


def _cold_hints() -> None:
    for index, (rules, played) in enumerate(COLD_HINTS):
        times = []
        for delay in (0, 0.1, 0.3, 1):
            program = f"from benchmarks.solver import cold_hint; cold_hint({index}, {delay})"
            with TemporaryDirectory() as folder:
                env = {**os.environ, "NUMBA_CACHE_DIR": folder}
                times.append(
                    float(subprocess.check_output([sys.executable, "-c", program], env=env))
                )
        print(
            f"first hint while the kernel loads, {title(rules)}, row {played + 1}:"
            f" slowest {1000 * max(times):.0f} ms (target 1000 ms)"
        )


def cold_hint(index: int, delay: float) -> None:
    """In a fresh process: print the seconds for a hint, asked this long after loading began."""
    rules, played = COLD_HINTS[index]
    secret, *guesses = (code_at(rules, rules.size * i // 7) for i in range(1, played + 2))
    rows = [Row(guess, *score(secret, guess)) for guess in guesses]
    solver.warm_up()
    sleep(delay)
    hint, seconds = _timed(solver.suggest_at_once, rules, rows)
    if solver.is_warm() or any(score(hint.guess, row.guess) != row.score for row in rows):
        raise AssertionError(f"{hint} is not a fitting hint from before the kernel was ready")
    print(seconds)


def _positions() -> None:
    for mode in MODES:
        _suggestions(Rules(mode), "hint", GAMES, "p95 50 ms")
        _suggestions(Rules(mode), "perfect", GAMES, f"p95 {1000 if mode == 'classic' else 250} ms")
    for mode in MODES:
        _suggestions(Rules(mode, "hard"), "hint", GAMES, "p95 300 ms")
    for rules in (Rules(length=8), Rules("classic", length=7, symbols=8, repeats=True)):
        _suggestions(rules, "hint", 4, "slowest 1000 ms")


def _suggestions(rules: Rules, strategy: str, games: int, target: str) -> None:
    times = []
    for rows in _random_play(rules, games):
        exact.searched.cache_clear()
        found, seconds = _timed(solver.suggest, rules, rows, strategy)
        if rules.level == "medium" and not found.exact:
            raise AssertionError(f"{strategy} is not exact after {rows}")
        times.append(1000 * seconds)
    print(
        f"{strategy}, {title(rules)}, {len(times)} positions: median {median(times):.1f} ms,"
        f" p95 {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.0f} ms (target {target})"
    )


def _random_play(rules: Rules, games: int) -> Iterator[list[Row]]:
    """Positions with over two codes left. Half the games guess any code, half one that fits."""
    random, space = Random(0), space_of(rules)
    for game in range(games):
        secret, rows = code_at(rules, random.randrange(rules.size)), list[Row]()
        while len(codes := space.fitting(rows)) > 2 and len(rows) < rules.guesses:
            yield rows
            pool = codes if game % 2 else space.all()
            guess = space.text(pool[random.randrange(len(pool))])
            rows = [*rows, Row(guess, *score(secret, guess))]


def _evaluations() -> None:
    for rules, total in ((Rules(level="hard"), 173128), (Rules("colours", "hard"), 179863)):
        times = []
        for _ in range(3):
            result, seconds = _timed(solver.evaluate, "entropy", rules)
            if result.total != total:
                raise AssertionError(f"entropy takes {result.total:,}, not {total:,}")
            times.append(seconds)
        print(f"evaluate entropy, {title(rules)} ({total:,}), one core: {median(times):.2f} s")


def _memory() -> None:
    if sys.platform != "linux":
        print("peak memory: measured only on Linux")
        return
    jobs = {
        "the start of a proof at the limit of 16,384 codes": (
            "from bullscows.solver.search import *;"
            "start = Position.of(Rules('colours', length=7, symbols=4));"
            "Search(start, fitting=False, budget=3 * 10**9).solve()"
        ),
        "hints in every mode and level, then at 1,814,400 codes": (
            "[solver.evaluate('hint', Rules(m, l)) for m in MODES for l in LEVELS[:2]];"
            "[solver.guesses_needed(Rules(m, 'hard'), []) for m in MODES];"
            "solver.suggest(Rules(length=8), [])"
        ),
    }
    for name, job in jobs.items():
        program = (
            f"from bullscows import solver; from bullscows.game.rules import *; {job};"
            "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
        )
        peak = int(subprocess.check_output([sys.executable, "-c", program])) * 1024 / 1e6
        print(f"peak memory, {name}: {peak:.0f} MB (target 500)")


def _timed(job: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    began = perf_counter()
    return job(*arguments), perf_counter() - began


if __name__ == "__main__":
    run()
