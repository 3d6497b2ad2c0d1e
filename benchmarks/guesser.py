"""Extension D's model answer against 200 codes, in Chromium and by the command."""

import os
import time
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bullscows.teach.lesson import lesson_file
from bullscows.teach.sandbox.checking import check_programs, prepare
from bullscows.teach.workshop.fetching import fetch
from tests import chromium
from tests.serving import ServerProcess
from tests.teach.workshop.pupil import CHROMEBOOK, Pupil

ANSWER = lesson_file("extensions/guesser.py")


def report(where: str, began: float) -> None:
    seconds = time.perf_counter() - began
    print(f"A plain filtering guesser on 200 codes, {where}: {seconds:.1f} s (target 30 s)")


def run() -> None:
    with TemporaryDirectory() as home, sync_playwright() as driver:
        os.environ["BULLSCOWS_HOME"] = home
        fetch()
        prepare()
        began = time.perf_counter()
        (checked,) = check_programs([ANSWER.encode()], "guesser")
        assert checked["passed"]
        report("by the command", began)
        with ServerProcess(home) as server, chromium.launch(driver) as browser:
            page = browser.new_page(viewport=CHROMEBOOK)
            pupil = Pupil(page)
            page.goto(f"{server.url}/code")
            page.wait_for_selector("#starting", state="hidden")
            pupil.step("guesser")
            pupil.paste(ANSWER)
            began = time.perf_counter()
            pupil.press("Check")
            page.wait_for_selector(".league")
            report("in the workshop", began)


if __name__ == "__main__":
    run()
