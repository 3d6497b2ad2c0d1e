"""How long proofs take. Every answer is checked."""

import json
import subprocess
import sys
from statistics import median
from time import perf_counter
from typing import Any

from bullscows.solver.losses import PROVED_TOTALS

# The options, the least total and the number of runs.
TOTALS = [
    ("--mode colours", 5625, 5),
    ("--mode colours --symbols 7", PROVED_TOTALS[4, 7, True], 5),
    ("--mode numbers", 26274, 5),
    ("--mode classic --fitting", 23620, 3),
    ("--mode classic", 23283, 3),
    ("--mode colours --symbols 9", PROVED_TOTALS[4, 9, True], 3),
]
# The options, part of the answer, and the seconds to aim for.
LIMITS = [
    ("--mode colours --guesses 5", '"total": 5626', 2),
    ("--mode colours --guesses 4", '"code": "no_strategy"', 2),
    ("--worst --mode colours", '"worst": 5', 10),
    ("--worst --mode numbers", '"worst": 7', 10),
    ("--worst --mode classic", '"worst": 7', None),
]


def run() -> None:
    for options, total, runs in TOTALS:
        seconds = median(_seconds(options, total) for _ in range(runs))
        print(f"prove {options} ({total:,}), on one core: {seconds:.3f} s")
    alone, paired = (
        median(_seconds("", 26274, threads=threads) for _ in range(5)) for threads in (1, 2)
    )
    print(f"Numbers on two cores: {paired:.3f} s, {alone / paired:.2f} times as fast (aim 1.9)")
    for options, expected, aim in LIMITS:
        began = perf_counter()
        answer = _prove(options)
        seconds = perf_counter() - began
        if expected not in json.dumps(answer):
            raise AssertionError(f"prove {options} gave {answer}")
        print(
            f"prove {options}, the whole command: {seconds:.1f} s"
            + (f" (aim {aim})" if aim else "")
        )


def _seconds(options: str, total: int, threads: int = 1) -> float:
    proof = _prove(options, threads)
    if proof["total"] != total:
        raise AssertionError(f"prove {options}: the total is {proof['total']:,}, not {total:,}")
    return float(proof["seconds"])


def _prove(options: str, threads: int = 1) -> Any:
    command = [sys.executable, "-P", "-m", "bullscows", "prove", "--json", f"--threads={threads}"]
    done = subprocess.run([*command, *options.split()], capture_output=True, check=False)
    return json.loads(done.stdout)


if __name__ == "__main__":
    run()
