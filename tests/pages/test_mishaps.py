"""Slow servers, absent servers and second tabs."""

from playwright.sync_api import expect

from tests.pages.playing import (
    both_editions,
    choose,
    draft,
    guess_elsewhere,
    join_room,
    open_game,
    open_room,
    play,
    press,
    status,
)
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


@both_editions
def test_two_tabs_agree(page):
    open_game(page, "4561")
    other = page.context.new_page()
    other.goto(page.url)
    play(other, "1234")
    expect(page.locator(".played .pegs")).to_have_text(["1234"])
    expect(status(page)).to_have_text("0 bulls, 2 cows")
    play(other, "4610")
    expect(status(page)).to_have_text("1 bull, 2 cows")
    play(page, "4561")
    expect(other.locator(".ending")).to_contain_text("you won")


@both_editions
def test_a_stale_page_catches_up_and_keeps_its_guess(page):
    game = open_game(page, "4561")
    guess_elsewhere(page, game, "1234")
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


def go_offline(page):
    page.route("**/guesses", lambda route: route.abort())
    page.route("**/notes/*", lambda route: route.abort())


def test_a_row_and_a_note_outlast_a_closed_tab(page):
    game = open_game(page, "4561")
    go_offline(page)
    page.keyboard.type("4610\n")
    page.keyboard.press("Shift+Digit7")
    other = page.context.new_page()
    page.close()
    other.goto(f"/?game={game}")
    expect(other.locator(".played")).to_contain_text("1 bull, 2 cows")
    expect(other.get_by_role("button", name="7, ruled out")).to_be_visible()


def test_rows_behind_a_refused_one_are_all_handed_back(page):
    game = open_game(page, "4561")
    go_offline(page)
    page.keyboard.type("4567\n8901\n23")
    page.request.post(f"/api/games/{game}/guesses", data={"guess": "8901"})
    page.unroute_all()
    expect(page.locator(".tray .button")).to_have_text(["4567", "8901"])
    expect(page.locator(".played .pegs")).to_have_text(["8901"])
    expect(draft(page)).to_have_text("23")
    page.reload()
    press(page, "Put 4567 in the row")
    page.keyboard.press("Enter")
    expect(page.locator(".played .pegs")).to_have_text(["8901", "4567"])
    press(page, "Dismiss")
    expect(page.locator(".tray")).to_be_empty()


def test_a_new_code_never_gives_up_a_game_that_another_tab_has_begun(page):
    page.goto("/?daily=numbers")
    expect(draft(page)).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    expect(draft(other)).to_be_visible()
    go_offline(page)
    page.keyboard.type("1234\n")
    other.wait_for_function("() => Object.keys(localStorage).some(key => key.startsWith('outbox'))")
    other.keyboard.press("n")
    expect(other.get_by_role("dialog")).to_contain_text("Give up this code?")
    page.unroute_all()
    expect(page.locator(".played")).to_have_count(1)
    press(other, "Give up")
    expect(status(other)).to_contain_text("it was not given up")
    expect(draft(page)).to_be_visible()


def test_a_race_guess_that_comes_after_its_round_is_said_to_be_late(device):
    teacher, pupil = device(), device()
    join_room(pupil, open_room(teacher), "Otter")
    expect(teacher.locator(".pupils li")).to_have_count(1)
    press(teacher, "Start the round")
    expect(draft(pupil)).to_be_visible()
    go_offline(pupil)
    pupil.keyboard.type("1234\n")
    press(teacher, "End the round")
    press(teacher, "End it")
    expect(pupil.locator(".ending")).to_be_visible()
    pupil.unroute_all()
    expect(pupil.locator(".tray")).to_contain_text("1234That guess came too late")
    expect(pupil.locator(".waiting")).to_have_count(0)


def test_a_row_typed_over_one_game_is_not_played_in_a_begun_one(page, secret):
    expect(page.locator(".aim")).to_contain_text("Numbers")
    game = page.request.post("/internal/resume", data={"rules": {"mode": "colours"}}).json()
    miss = next(row for row in ("RRRR", "GGGG") if row != secret(game["id"]))
    page.request.post(f"/api/games/{game['id']}/guesses", data={"guess": miss})
    held = []
    page.route("**/internal/resume", lambda route: held.append(route))
    with page.expect_request("**/internal/resume"):
        choose(page, "Colours")
    page.keyboard.type("1234\n")
    held[0].continue_()
    expect(draft(page)).to_have_text("RYGB")
    expect(page.locator(".played")).to_have_count(1)


def test_a_form_that_is_sent_before_its_script_has_loaded_works_and_works_once(device):
    page, sent = device("/join"), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    page.route("**/pages/together.js", lambda route: None)
    page.goto("/together", wait_until="commit")
    for _ in range(2):
        page.get_by_role("button", name="Start the duel").press("Enter")
    page.unroute_all()
    expect(page.get_by_label("Secret code")).to_be_visible()
    assert len(sent) == 1
