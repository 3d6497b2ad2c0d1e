"""The pocket edition: its keeper, its storage and its service worker."""

from datetime import date

import pytest

from bullscows.game.daily import daily_code
from bullscows.play.solo.puzzles import puzzle_named
from bullscows.web.pocket.folder import save_site
from tests.hosting import files, hosting

pytestmark = pytest.mark.wide


def test_a_day_a_hint_and_a_puzzle_with_the_host_gone(device, tmp_path):
    with hosting(tmp_path) as host:
        save_site(host.folder, files(False))
        player = device(host.url)
        is_kept = "return !!navigator.serviceWorker.controller"
        player.until(lambda: player.driver.execute_script(is_kept), "the service worker")
    player.open(f"{host.url}?daily=numbers&day=2026-03-01")
    player.find(".current")
    player.press("Hint")
    player.sees("Hint: 0 1 2 3 could be the code")
    player.play("")
    # Firefox's driver would refresh as Shift does, past the service worker.
    player.open(player.driver.current_url)
    player.sees("Row 1: 0 1 2 3.")
    player.play(daily_code("numbers", date(2026, 3, 1)))
    player.sees("Found in 2 guesses, with help")
    player.open(f"{host.url}puzzle/?id=numbers-easy-1")
    player.play(puzzle_named("numbers-easy-1").secret)
    player.press("All puzzles")
    player.sees("Solved: 1 of 100")


# So that the page is certain to be left in the middle of a transaction.
KEEP_THE_STORE_BUSY = """
const start = [...document.scripts].find(({ src }) => src.endsWith("/start.js")).src;
const { transact, save, allGames } = await import(new URL("../keeper/store.js", start));
const work = import.meta.url.endsWith("True") ? () => save({ ...allGames()[0] }) : () => {};
window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
window.turns = [0, 0, 0, 0];
turns.forEach(async (_, each) => {
  for (;;) {
    await transact(work).catch(({ message }) => faults.push(message));
    turns[each]++;
  }
});
"""
# The driver's own scripts and navigation are not frozen quite as a page's are.
RUN = "document.head.append(Object.assign(document.createElement('script'), arguments[0]))"
LEAVE = "setTimeout(() => location.assign('progress/'), 50)"


@pytest.mark.parametrize("is_saving", [False, True])
def test_a_page_kept_for_back_holds_up_no_other_and_goes_on(device, tmp_path, is_saving):
    with hosting(tmp_path) as host:
        save_site(host.folder, files(False))
        (tmp_path / "busy.js").write_text(KEEP_THE_STORE_BUSY, "utf-8")
        player = device(f"{host.url}?daily=numbers&day=2026-03-01")
        run = player.driver.execute_script
        player.play("0123")
        for guess in ("4567", "2345", "6789"):
            # A browser may load the page afresh instead. The same address runs only once in a page.
            run(RUN, {"type": "module", "src": f"/busy.js?{is_saving}"})
            player.until(lambda: run("return window.turns?.every(Boolean)"), "a busy store")
            run(LEAVE)
            player.sees("In play")
            player.driver.back()
            player.play(guess)
            run("window.turns?.fill(0)")
            player.until(lambda: run("return (window.turns ?? []).every(Boolean)"), "every turn")
            assert not run("return window.faults")
