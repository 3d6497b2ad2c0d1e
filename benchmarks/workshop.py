"""The workshop in Chromium: how soon it can be used, how soon it answers, and what it downloads."""

import os
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.board import LOADED
from bullscows.teach.lesson import lesson_file
from bullscows.teach.workshop.fetching import fetch
from tests import chromium
from tests.serving import ServerProcess
from tests.teach.workshop.pupil import CHROMEBOOK, Pupil

TIMES = 9
# Times are taken in the page, at the first frame in which something is so.
WATCH = """
window.when = (selector) => new Promise((resolve) => {
  const look = () =>
    document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.editor = when(".ace_line");
window.python = when("#starting[hidden]");
window.timed = async (control, selector) => {
  const start = performance.now();
  const pressed = document.querySelector(control);
  pressed.requestSubmit ? pressed.requestSubmit() : pressed.click();
  return (await when(selector)) - start;
};
"""
ASKING = "#answer:not([hidden]) #prompt:not(:empty)"


def visit(page: Page, url: str, name: str) -> None:
    page.goto(f"{url}/code")
    editor, python = page.evaluate("Promise.all([editor, python])")
    sizes = [size for _, size in page.evaluate(LOADED)]
    print(
        f"{name} visit: the editor after {editor / 1000:.2f} s (target 1 s), Python after "
        f"{python / 1000:.1f} s, {sum(sizes) / 1000:,.0f} KB (the largest {max(sizes) / 1000:,.0f})"
    )


def seconds(page: Page, control: str, until: str) -> float:
    return float(page.evaluate("each => timed(...each)", [control, until])) / 1000


def report(name: str, times: list[float], target: float) -> None:
    print(
        f"{name}: median {median(times):.2f} s and slowest {max(times):.2f} s of {len(times)} "
        f"(target {target:g} s)"
    )


def watch(pupil: Pupil) -> None:
    page = pupil.page
    pupil.tries('bulls_and_cows("4561", "4610")')
    report("Watch it run, on a tried line", watching_times(pupil), 0.5)
    page.get_by_text("Force a game").click()
    pupil.press("Win on guess 10")
    report("Watch it run, on a game of ten guesses", watching_times(pupil), 0.5)
    page.get_by_text("Force a game").click()
    pupil.press("Turn off")
    pupil.run("n = 0\nwhile n < 4:\n    m = n + 1")
    pupil.sees("round and round")
    pupil.press("Stop")
    report("Watch it run, on an endless loop", watching_times(pupil), 0.5)


def watching_times(pupil: Pupil) -> list[float]:
    times = []
    pupil.waits()
    for _ in range(TIMES):
        times.append(seconds(pupil.page, "#log > :last-child .watch-it", ".watch [aria-current]"))
        pupil.press("Close")
        pupil.page.wait_for_selector("dialog", state="detached")
    return times


def use(pupil: Pupil) -> None:
    page = pupil.page
    runs, answers, restarts, checks = [], [], [], []
    pupil.paste(lesson_file("solution.py"))
    for _ in range(TIMES):
        runs.append(seconds(page, "#run", ASKING))
        page.fill("#typed", "12")
        answers.append(seconds(page, "#answer", ASKING))
        pupil.press("Stop")
        pupil.waits()
    for _ in range(TIMES):
        checks.append(seconds(page, "#check", "#report h2"))
        assert page.locator("[data-status=pass]").count() == 7
    watch(pupil)
    for _ in range(TIMES):
        pupil.run("while True: pass")
        pupil.sees("round and round")
        pupil.press("Stop")
        pupil.paste(lesson_file("solution.py"))
        page.wait_for_timeout(2000)  # A pupil would take longer to fix the loop.
        restarts.append(seconds(page, "#run", ASKING))
    report("Run, to the first question", runs, 0.3)
    report("An answer, to the next question", answers, 0.3)
    report("Run, after Stop has ended an endless loop", restarts, 0.3)
    report("Check on the model answer, with no pause between", checks, 1)


def run() -> None:
    with TemporaryDirectory() as home, sync_playwright() as driver:
        os.environ["BULLSCOWS_HOME"] = home
        fetch()
        # A profile on disk, as a private window's cache is too small for Python.
        context = driver.chromium.launch_persistent_context(
            f"{home}/browser", executable_path=chromium.find(driver), viewport=CHROMEBOOK
        )
        with ServerProcess(home) as server, context:
            context.add_init_script(WATCH)
            page = context.new_page()
            # A class comes from the board, with a browser and a server that have finished starting.
            page.goto(server.url, wait_until="networkidle")
            visit(page, server.url, "First")
            page.goto("about:blank")
            visit(page, server.url, "Second")
            use(Pupil(page))


if __name__ == "__main__":
    run()
