"""What only the pocket edition does: going offline, new versions, and the browser's storage."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from bullscows.game.daily import daily_code
from tests.pages.playing import (
    ask,
    draft,
    guess_elsewhere,
    open_game,
    play,
    pocket_only,
    press,
    rows_kept,
    second_tab,
    visit,
)

# A full disk aborts the transaction.
FULL = "IDBObjectStore.prototype.put = function () { this.transaction.abort() }"
# The page is left in mid-save, just once. The save is lost, and the page is never told.
LEFT_IN_MID_SAVE = """() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
        IDBTransaction.prototype.commit = commit;
        this.onabort = () => dispatchEvent(new Event("pagehide"));
        this.addEventListener("abort", () => (window.wasLeft = true));
        this.abort();
    };
}"""


@pocket_only
@pytest.mark.wide
def test_every_link_leads_to_a_page_of_this_edition(page, host, secret):
    found, waiting = set(), set()

    def look():
        links = page.locator("a").evaluate_all("links => links.map(link => link.href)")
        assert "" not in links
        waiting.update(link.partition("?")[0] for link in links)
        assert not re.search(r"Why\?|Assistant|room|worksheet", page.inner_text("body"))

    play(page, secret())
    expect(page.locator(".ending")).to_be_visible()
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text("The full one adds graded reviews")
    look()
    while waiting - found:
        address = min(waiting - found)
        found.add(address)
        assert page.goto(address, wait_until="networkidle").status == 200
        look()
    folders = {address.removeprefix(host.url) for address in found}
    assert folders >= {
        "",
        "class/",
        "handout/",
        "progress/",
        "move/",
        "puzzle/",
        "rules/",
        "today/",
    }
    assert [path for path, code in host.asked if code > 304] == []


@pocket_only
def test_two_tabs_guessing_at_once_never_share_a_turn(page):
    game = open_game(page, "4561", guesses=30)
    other = second_tab(page, game)
    race = """([game_id, guess]) => void (window.played = (async () => {
        const beside = document.querySelector("script[src$='/theme.js']").src;
        const {request} = await import(new URL("lib/api.js", beside));
        const go = () => request("POST /api/games/{game_id}/guesses", {game_id}, {guess});
        return (await Promise.all(Array.from({length: 15}, go))).map(game => game.rows.length);
    })())"""
    for tab, guess in ((page, "1234"), (other, "5678")):
        tab.evaluate(race, [game, guess])
    assert sorted(page.evaluate("played") + other.evaluate("played")) == list(range(1, 31))


@pocket_only
def test_where_storage_is_forbidden_each_page_says_what_to_do(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {get() { throw new Error("Forbidden") }})"""
    )
    for path in ("/", "/rules", "/today", "/progress", "/puzzles", "/puzzles/numbers-easy-1"):
        visit(page, path)
        expect(page.locator("main")).to_contain_text("Allow this site to store data")


@pocket_only
def test_a_row_that_found_no_room_waits_and_is_played_once_there_is_some(page):
    game = open_game(page, "4561")
    page.evaluate(f"{FULL}; null")
    page.keyboard.type("1234\n")
    expect(page.locator("#away")).to_contain_text(re.compile("storage is full.*Nothing is lost"))
    expect(page.locator(".waiting .pegs")).to_have_text("1234")
    assert rows_kept(page, game) == []
    page.reload()
    expect(page.locator(".played .pegs")).to_have_text("1234")


@pocket_only
@pytest.mark.parametrize("meanwhile", [None, "6543"])
def test_a_row_cut_off_by_leaving_is_played_on_return_or_handed_back(page, meanwhile):
    game = open_game(page, "4561")
    play(page, "1234")
    page.evaluate(LEFT_IN_MID_SAVE)
    page.keyboard.type("2345\n")
    page.wait_for_function("() => window.wasLeft")
    other = page.context.new_page()
    visit(other, "/offline")
    assert rows_kept(other, game) == ["1234"]
    if meanwhile:
        guess_elsewhere(other, game, meanwhile)
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    rows = ["1234", meanwhile or "2345"]
    expect(page.locator(".played .pegs")).to_have_text(rows)
    expect(draft(page)).to_have_text("2345" if meanwhile else "")
    assert rows_kept(other, game) == rows


def test_a_shared_result_links_to_the_folder_that_it_was_played_in(browser, host):
    context = browser.new_context()
    context.is_pocket = True
    context.route(
        "**/*",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(elsewhere, host.url))
        ),
    )
    page, elsewhere = context.new_page(), "http://school.test/games/"
    page.goto(f"{elsewhere}?daily=numbers&day=2026-01-01")
    play(page, daily_code("numbers", date(2026, 1, 1)))
    game_id = page.evaluate("history.state.game")
    ending = ask(page, "GET /internal/games/{game_id}/ending", {"game_id": game_id})
    assert ending["share"].endswith(f"🟡🟡🟡🟡\n{elsewhere}?daily=numbers&day=2026-01-01")
    context.close()
