"""How long a class's programs take to check, and the largest worksheet to make."""

import json
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bullscows import Rules
from bullscows.teach.lesson import lesson_file
from bullscows.teach.sandbox.checking import is_prepared, prepare
from bullscows.teach.worksheet import worksheet_html
from bullscows.teach.workshop.fetching import fetch

PROGRAMS = Path(__file__).parents[1] / "tests" / "teach" / "programs"
RIGHT = ("integers", "digit_lists", "play_again", "menu", "all_globals", "french", "counters")
WRONG = ("first_week", "prints_everything", "runaways")
SLIPS = (("elif guess", "if guess"), ("ATTEMPTS + 1", "ATTEMPTS"), ("return  #", "break  #"))


def run() -> None:
    kinds = [
        ((PROGRAMS / f"{name}.py.txt").read_text(encoding="utf-8"), name in RIGHT)
        for name in RIGHT + WRONG
    ]
    kinds += [(lesson_file("solution.py").replace(*slip), False) for slip in SLIPS]
    pupils = list(islice(cycle(kinds), 30))
    with TemporaryDirectory() as folder:
        for number, (text, _) in enumerate(pupils):
            Path(folder, f"{number:02}.py").write_text(text, encoding="utf-8")
        fetch()
        if not is_prepared():
            prepare()
        command = [sys.executable, "-m", "bullscows", "check", "--json"]
        began = time.perf_counter()
        subprocess.run([*command, Path(folder, "00.py")], capture_output=True, check=True)
        print(f"Checking one program: {time.perf_counter() - began:.1f} s (target 3 s)")
        began = time.perf_counter()
        done = subprocess.run([*command, folder], capture_output=True)
        seconds = time.perf_counter() - began
    passed = [file["passed"] for file in json.loads(done.stdout)["files"]]
    if passed != [right for _, right in pupils]:
        raise AssertionError("The checker gave a wrong verdict.")
    print(f"Checking 30 programs, {sum(passed)} of them right: {seconds:.1f} s (target 30 s)")

    for name, rules in (("Numbers", Rules()), ("8 digits, the largest", Rules(length=8))):
        began = time.perf_counter()
        worksheet_html(rules, 1)
        print(f"Worksheet, {name}: {time.perf_counter() - began:.1f} s (target 2 s)")


if __name__ == "__main__":
    run()
