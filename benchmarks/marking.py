"""A class's zip marked in Chromium, from opening the page to the last mark."""

import os
import time
from itertools import cycle, islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.checker import PROGRAMS, RIGHT, SLIPS, WRONG
from bullscows.teach.workshop.fetching import fetch
from tests import chromium
from tests.serving import ServerProcess
from tests.teach.marking.classes import SOLUTION, zipped

WATCH = """
window.changes = [];
const headline = document.querySelector("#headline");
new MutationObserver(() => changes.push(performance.now())).observe(headline, { childList: true });
"""


def run() -> None:
    texts = [(PROGRAMS / f"{name}.py.txt").read_text("utf-8") for name in RIGHT + WRONG]
    texts += [SOLUTION.replace(*slip) for slip in SLIPS]
    pupils = [(text, at < len(RIGHT)) for at, text in islice(cycle(enumerate(texts)), 30)]
    with TemporaryDirectory() as home, sync_playwright() as driver:
        os.environ["BULLSCOWS_HOME"] = home
        fetch()
        work = Path(home, "class.zip")
        work.write_bytes(zipped({f"{at:02}/game.py": text for at, (text, _) in enumerate(pupils)}))
        with ServerProcess(home) as server, chromium.launch(driver) as browser:
            page = browser.new_page()
            began = time.perf_counter()
            page.goto(f"{server.url}/mark")
            page.evaluate(WATCH)
            page.set_input_files("#files", work)
            page.wait_for_selector("#outputs", timeout=900_000)
            seconds = time.perf_counter() - began
            totals = page.locator("#rows .total").all_inner_texts()
            reading, *waits = (b - a for a, b in pairwise(page.evaluate("changes")))
    if [total == "7/7" for total in totals] != [right for _, right in pupils]:
        raise AssertionError("The page gave a wrong verdict.")
    print(f"Marking 30 programs: {seconds:.0f} s (target 40 s)")
    print(f"Of that, starting Python and reading the zip: {reading / 1000:.1f} s")
    print(f"The longest wait for the count to move on: {max(waits) / 1000:.1f} s")


if __name__ == "__main__":
    run()
