"""Slow servers, absent servers and second tabs."""

from playwright.sync_api import expect

from tests.pages.playing import draft, open_game, play, status
from tests.serving import ServerProcess


def test_keys_typed_while_a_guess_is_in_flight_are_kept_and_a_double_enter_plays_once(page):
    game = open_game(page, "4561")
    held = []
    page.route("**/guesses", lambda route: held.append(route), times=1)
    with page.expect_request("**/guesses"):
        page.keyboard.type("1234\n\n7518\n\n46")
    expect(page.locator(".waiting .pegs")).to_have_text(["1234", "7518"])
    held[0].continue_()
    expect(status(page)).to_have_text("1 bull, 1 cow")
    expect(draft(page)).to_have_text("46")
    assert len(page.request.get(f"/api/games/{game}").json()["rows"]) == 2


def test_a_guess_whose_answer_was_lost_is_played_once(page):
    game = open_game(page, "4561")
    page.route("**/guesses", lambda route: (route.fetch(), route.abort()), times=1)
    play(page, "1234")
    assert len(page.request.get(f"/api/games/{game}").json()["rows"]) == 1


def test_the_page_waits_for_a_server_that_is_away_and_recovers_by_itself(browser, home):
    with ServerProcess(home) as server:
        page = browser.new_page(base_url=server.url)
        open_game(page, "4561")
    page.keyboard.type("4610\n")
    expect(page.get_by_role("alert")).to_contain_text("Cannot reach")
    expect(page.locator(".waiting .pegs")).to_have_text("4610")
    with ServerProcess(home, port=server.port):
        expect(status(page)).to_have_text("1 bull, 2 cows")
        expect(page.locator("#away")).to_be_empty()
    page.close()


def test_two_tabs_agree(page):
    open_game(page, "4561")
    other = page.context.new_page()
    other.goto(page.url)
    play(other, "1234")
    expect(page.locator(".played .pegs")).to_have_text(["1234"])
    play(page, "4561")
    expect(other.locator(".ending")).to_contain_text("you won")


def test_a_stale_page_catches_up_and_keeps_its_guess(page):
    game = open_game(page, "4561")
    page.request.post(f"/api/games/{game}/guesses", data={"guess": "1234"})
    page.keyboard.type("7518\n")
    expect(status(page)).to_contain_text("moved on")
    expect(page.locator(".played .pegs")).to_have_text(["1234"])
    expect(draft(page)).to_have_text("7518")


def test_a_wrong_address_is_explained(device):
    for path in ("/nowhere", "/?game=none", "/duel/none", "/race/none", "/worksheet?mode=words"):
        expect(device(path).get_by_role("link", name="Go to the board")).to_be_visible()


def test_keys_pressed_while_a_hint_is_on_its_way_are_kept(page):
    open_game(page, "4561")
    page.keyboard.type("h\n")
    expect(page.locator(".played")).to_have_count(1)
    held = []
    page.route("**/hint", lambda route: held.append(route), times=1)
    page.keyboard.type("h98")
    expect(status(page)).to_contain_text("Thinking…")
    held[0].continue_()
    expect(status(page)).to_contain_text("could be the code")
    expect(draft(page)).to_have_text("98")
