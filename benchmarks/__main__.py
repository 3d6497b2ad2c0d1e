"""Run every benchmark, or those named: `python run.py benchmark startup board`."""

import subprocess
import sys

NAMES = (
    "startup",
    "board",
    "pocket",
    "solver",
    "proofs",
    "strategies",
    "coach",
    "puzzles",
    "checker",
    "workshop",
    "marking",
    "guesser",
    "classwork",
    "room",
    "load",
    "peak",
    "history",
    "progress",
    "moving",
    "stalls",
    "kills",
)

chosen = sys.argv[1:] or NAMES
if not set(chosen) <= set(NAMES):
    sys.exit(f"Choose from: {', '.join(NAMES)}.")
failed = []
for name in chosen:
    print(f"\n== {name}", flush=True)
    # A process for each, so that none finds another's tables warm or its memory in use.
    if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
        failed.append(name)
sys.exit(f"\nFailed: {', '.join(failed)}" if failed else 0)
