"""The pocket edition in Chromium: its weight, a guess, hints at every size, and a long history."""

import json
import statistics
import time
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import board
from bullscows import Rules
from bullscows.game.rules import code_at, title
from bullscows.languages.catalogues import tags
from bullscows.web.pocket.folder import save_site
from tests import chromium
from tests.hosting import Compressing, Plain, files, hosting
from tests.pages.playing import PHONE, draft, open_game, play, visit
from tests.play.moving import lives

GAMES = 10_000
SLOWED = 4  # As Lighthouse does, to stand for a middling phone.
SIZES = [
    *(Rules(mode, level) for level in ("medium", "hard") for mode in ("numbers", "colours")),
    Rules(length=8),
    Rules("colours", length=8),
    Rules("colours", length=6, symbols=10),
    Rules("classic", length=7, symbols=8, repeats=True),
]
WATCH_ENTER = """
window.scores = [];
addEventListener("keydown", ({ key }) => {
  const played = () => document.querySelectorAll(".played").length;
  const [before, start] = [played(), performance.now()];
  if (key === "Enter") requestAnimationFrame(() => scores.push(
    { shown: played() > before, milliseconds: performance.now() - start }));
}, true);
"""
# How long the hint takes, and the longest wait between two frames meanwhile.
HINT = """async () => {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
  let [last, longest] = [start, 0];
  while (!document.querySelector("[role=status]").textContent.startsWith("Hint")) {
    await new Promise(requestAnimationFrame);
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  }
  return [last - start, longest];
}"""


def opened(browser: Browser, url: str) -> Page:
    context = browser.new_context(base_url=url, viewport={"width": PHONE[0], "height": PHONE[1]})
    context.is_pocket = True  # type: ignore[attr-defined]
    page = context.new_page()
    page.add_init_script(WATCH_ENTER)
    page.goto(url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def guesses(page: Page) -> None:
    open_game(page, "9876", guesses=30)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    for index in range(30):
        play(page, code_at(Rules(), index * 100))
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    scores = page.evaluate("scores")
    print(
        f"{sum(each['shown'] for each in scores)} of {len(scores)} guesses scored in the next "
        f"frame, with the processor slowed {SLOWED} times "
        f"(median {statistics.median(each['milliseconds'] for each in scores):.0f} ms)"
    )


def hints(page: Page) -> None:
    random = Random(1)
    for rules in SIZES:
        timed = []
        for _ in range(2):
            open_game(page, code_at(rules, random.randrange(rules.size)), **vars(rules))
            for _ in range(3):
                if draft(page).is_visible():
                    timed.append(page.evaluate(HINT))
                    play(page, "")
        slowest, frozen = map(max, zip(*timed, strict=True))
        print(
            f"Hint in {title(rules)} ({rules.size:,} codes): at most {slowest:.0f} ms "
            f"(target 1,000), with at most {frozen:.0f} ms between frames"
        )


def long_history(page: Page) -> None:
    file = json.dumps(lives.long_history(GAMES)).encode()
    visit(page, "/move")
    start = time.perf_counter()
    page.locator("#file").set_input_files({"name": "games.json", "mimeType": "", "buffer": file})
    page.get_by_text(f"{GAMES:,} added").wait_for()
    print(f"Importing {GAMES:,} games: {time.perf_counter() - start:.1f} s (target 5 s)")
    start = time.perf_counter()
    visit(page, "/")
    draft(page).wait_for()
    print(f"Opening the board with them: {time.perf_counter() - start:.2f} s")


def run() -> None:
    with TemporaryDirectory() as root, sync_playwright() as driver:
        browser = chromium.launch(driver)
        for name, handler in (("does not compress", Plain), ("compresses", Compressing)):
            with hosting(root, handler) as host:
                save_site(host.folder, files(False))
                print(f"On a host that {name}:")
                board.measure(browser, host.url, "", PHONE)
        with hosting(root, Compressing) as host:
            save_site(host.folder, files(False, *tags()[1:]))
            for tag in tags()[1:]:
                board.measure(browser, host.url, f"{tag}/?lang={tag}", PHONE)
        with hosting(root) as host:
            save_site(host.folder, files(False))
            page = opened(browser, host.url)
            print(f"Kept for offline: {sum(map(len, files(False).values())) / 1000:.0f} KB")
            guesses(page)
            hints(page)
            long_history(page)
            guesses(page)


if __name__ == "__main__":
    run()
