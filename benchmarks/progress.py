"""Opening Progress with 10,000 games, in both editions, and guesses made while it reviews them."""

import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks import pocket
from benchmarks.client import Player, milliseconds
from bullscows.web.pocket.folder import save_site
from tests import chromium
from tests.hosting import files, hosting
from tests.pages.playing import visit
from tests.play.moving import lives
from tests.serving import ServerProcess

GAMES = 10_000
WATCH = """new MutationObserver(() => {
  if (document.querySelector("#progress")?.hidden === false) window.shownAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true });"""


def import_games(page: Page) -> None:
    file = json.dumps(lives.long_history(GAMES)).encode()
    visit(page, "/move")
    page.locator("#file").set_input_files({"name": "games.json", "mimeType": "", "buffer": file})
    page.get_by_text(f"{GAMES:,} added").wait_for(timeout=120_000)


def open_progress(page: Page, edition: str) -> None:
    page.add_init_script(WATCH)
    times = []
    for _ in range(7):
        visit(page, "/progress")
        times.append(page.wait_for_function("() => window.shownAt").json_value())
    print(
        f"Progress with {GAMES:,} games, {edition}: median {median(times):.0f} ms (target 300 ms)"
    )


async def guess_while_reviewing(keen: Player, other: Player) -> None:
    async def review() -> None:
        unknown, start = (await keen.ask("GET", "/internal/choices"))["unknown"], time.monotonic()
        for game_id in unknown:
            await keen.ask("POST", f"/internal/games/{game_id}/cost")
            for path in ("stats", "choices", "overall", "history?finished=true"):
                await keen.ask("GET", f"/internal/{path}")
        print(f"The costs of {len(unknown)} new games: {time.monotonic() - start:.1f} s")

    times: list[float] = []
    reviewing = asyncio.create_task(review())
    while not reviewing.done():
        game = await other.ask("POST", "/api/games", secret="9876")
        await other.timed(times, "POST", f"/api/games/{game['id']}/guesses", guess="0123")
        await asyncio.sleep(0.02)
    await reviewing
    slowest = f"slowest {1000 * max(times):.0f} ms (target 100 ms)"
    print(f"{len(times)} guesses meanwhile: p95 {milliseconds(times, 95)}, {slowest}")


def run() -> None:
    with TemporaryDirectory() as home, ServerProcess(home) as server:
        keen = Player(server.port)
        file = json.dumps(lives.long_history(GAMES)).encode()

        async def fill_and_review() -> None:
            await keen.send(keen.head("POST", "/api/import", len(file)) + file)
            await guess_while_reviewing(keen, Player(server.port))

        asyncio.run(fill_and_review())
        with sync_playwright() as driver:
            browser = chromium.launch(driver)
            page = browser.new_page(base_url=server.url)
            page.context.add_cookies(
                [{"name": "bullscows", "value": keen.token, "url": server.url}]
            )
            open_progress(page, "full edition")
            with hosting(Path(home, "host")) as host:
                save_site(host.folder, files(False))
                page = pocket.opened(browser, host.url)
                import_games(page)
                open_progress(page, "pocket edition")


if __name__ == "__main__":
    run()
