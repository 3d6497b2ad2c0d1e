"""Slow servers, absent servers and second tabs."""

import json
import re
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from bullscows.store.database import default_path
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
    rows_kept,
    second_tab,
    start_duel,
    status,
    visit,
)
from tests.serving import ServerProcess

pytestmark = pytest.mark.wide

ENTRIES = "**/entries"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new Error("Forbidden") }})"""
FULL_STORAGE = "void (Storage.prototype.setItem = () => { throw new Error('Full') })"


def records(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if "pending" in key]


def test_keys_typed_while_a_guess_is_in_flight_are_kept_and_a_double_enter_plays_once(page):
    game = open_game(page, "4561")
    held = []
    page.route(ENTRIES, lambda route: held.append(route), times=1)
    with page.expect_request(ENTRIES):
        page.keyboard.type("1234\n\n7518\n\n46")
    expect(page.locator(".waiting .pegs")).to_have_text(["1234", "7518"])
    held[0].continue_()
    expect(status(page)).to_have_text("1 bull, 1 cow")
    expect(draft(page)).to_have_text("46")
    assert len(page.request.get(f"/api/games/{game}").json()["rows"]) == 2


def test_a_guess_whose_answer_was_lost_is_played_once(page):
    game = open_game(page, "4561")
    play(page, "0123")
    page.route(ENTRIES, lambda route: (route.fetch(), route.abort()), times=1)
    play(page, "1234")
    assert len(page.request.get(f"/api/games/{game}").json()["rows"]) == 2


def test_the_page_waits_for_a_server_that_is_away_and_recovers_by_itself(browser, home):
    with ServerProcess(home) as server:
        page = browser.new_page(base_url=server.url)
        open_game(page, "4561")
    page.keyboard.type("4610\n")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    expect(page.locator(".waiting .pegs")).to_have_text("4610")
    with ServerProcess(home, port=server.port):
        expect(status(page)).to_have_text("1 bull, 2 cows")
        expect(page.locator("#away")).to_be_empty()
    page.close()


@both_editions
def test_two_tabs_agree(page):
    other = second_tab(page, open_game(page, "4561"))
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
    play(page, "0123")
    guess_elsewhere(page, game, "1234")
    page.keyboard.type("7518\n")
    expect(status(page)).to_contain_text("moved on")
    expect(page.locator(".played .pegs")).to_have_text(["0123", "1234"])
    expect(draft(page)).to_have_text("7518")


def test_a_wrong_address_is_explained(device):
    for path in ("/nowhere", "/duel/none", "/race/none", "/worksheet?mode=words"):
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
    page.route(ENTRIES, lambda route: route.abort())


def test_what_a_closed_tab_left_is_shown_and_sent_by_another(page):
    other = second_tab(page, open_game(page, "4561"))
    page.context.route(ENTRIES, lambda route: route.abort())
    page.keyboard.press("Shift+Digit7")
    page.keyboard.type("4610\n4561\n")
    expect(other.locator(".waiting .pegs")).to_have_text(["4610", "4561"])
    expect(other.get_by_role("button", name="7, ruled out")).to_be_visible()
    page.close()
    other.context.unroute_all()
    expect(other.locator(".ending")).to_contain_text("you won")
    assert records(other) == []


def test_any_board_sends_what_is_left_and_drops_the_records_of_finished_games(page):
    ended = open_game(page, "4561")
    page.keyboard.type("12")
    left = open_game(page, "4561")
    go_offline(page)
    page.keyboard.type("4561\n1234\n")
    page.goto("/join")
    page.unroute_all()
    page.request.post(f"/api/games/{ended}/guesses", data={"guess": "4561"})
    page.goto("/")
    expect(page.locator(".tray")).to_contain_text("in an earlier game: 1234The game was over")
    assert rows_kept(page, left) == ["4561"]
    page.reload()
    page.wait_for_function("() => !Object.keys(localStorage).join().includes('pending')")
    expect(page.locator(".tray")).to_be_empty()


def test_the_next_person_neither_sees_nor_sends_the_last_ones_rows(page):
    game, sent = open_game(page, "4561"), []
    go_offline(page)
    page.keyboard.type("1234\n56")
    page.goto("/join")
    page.unroute_all()
    page.context.clear_cookies()
    page.on("request", lambda request: sent.append(f"{request.method} {request.url}"))
    with page.expect_response(f"**/api/games/{game}"):
        page.goto("/")
    page.keyboard.type("7")
    expect(draft(page)).to_have_text("7")
    expect(page.locator(".waiting, .played, .tray p")).to_have_count(0)
    assert [each for each in sent if game in each and not each.startswith("GET")] == []


def test_rows_that_version_1_4_left_waiting_are_carried_over(page):
    game = open_game(page, "4561")
    play(page, "0123")
    at = {"game_id": game}
    moves = [
        {"call": {"params": at, "body": {}}, "row": {"game": game, "turn": 2, "guess": "4610"}},
        {"call": {"params": at | {"symbol": "7"}, "body": {"note": "out"}}},
        {"call": {"params": at | {"symbol": "4", "place": 1}, "body": {"is_out": True}}},
        {"call": {"params": at, "body": {}}, "row": {"game": game, "turn": 3, "guess": "7518"}},
        {
            "call": {"params": at, "body": {}},
            "row": {"game": game, "turn": 1, "guess": "9876"},
            "reason": "The game had moved on.",
        },
    ]
    left = {f"outbox-1 1 1 {number:06}": json.dumps(move) for number, move in enumerate(moves)}
    page.evaluate("left => void Object.assign(localStorage, left)", left)
    page.reload()
    expect(page.locator(".played .pegs")).to_have_text(["0123", "4610", "7518"])
    expect(page.locator(".tray")).to_contain_text("9876The game had moved on.")
    kept = page.request.get(f"/api/games/{game}").json()
    assert (kept["notes"], kept["not_at"]) == ({"7": "out"}, {"4": [1]})
    assert "outbox" not in page.evaluate("Object.keys(localStorage).join()")


@pytest.mark.parametrize("trouble", [NO_STORAGE, FULL_STORAGE], ids=["forbidden", "full"])
def test_what_the_browser_cannot_keep_is_not_accepted_while_the_server_is_away(page, trouble):
    page.add_init_script(trouble)
    open_game(page, "4561")
    play(page, "1234")
    go_offline(page)
    page.keyboard.type("4610\n")
    expect(status(page)).to_contain_text("storage is full or blocked")
    expect(draft(page)).to_have_text("4610")
    page.keyboard.press("Shift+Digit7")
    expect(status(page)).to_contain_text("storage is full or blocked")
    expect(page.get_by_role("button", name="Note for 7: none")).to_be_visible()
    expect(page.locator("#away")).to_have_text("Cannot reach Bullscows. This page keeps trying.")
    page.unroute_all()
    expect(page.locator("#away")).to_be_empty()
    expect(page.locator(".played, .waiting")).to_have_count(1)


def test_keys_are_refused_while_the_next_game_cannot_come(page):
    page.route("**/internal/resume", lambda route: route.abort())
    choose(page, "Colours")
    expect(page.locator("#away")).to_have_text("Cannot reach Bullscows. This page keeps trying.")
    page.keyboard.type("1234\n")
    press(page, "5")
    expect(status(page)).to_contain_text("not here yet")
    expect(draft(page)).to_have_text("")
    page.unroute_all()
    expect(page.locator(".aim strong")).to_have_text("Colours")
    page.keyboard.type("r")
    expect(draft(page)).to_have_text("R")
    expect(page.locator(".played, .waiting")).to_have_count(0)


@pytest.mark.wide
def test_a_reload_while_the_store_is_locked_shows_the_waiting_rows(page):
    open_game(page, "4561")
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        page.keyboard.type("4610\n")
        page.reload()
        expect(page.locator(".waiting .pegs")).to_have_text("4610")
        expect(page.locator("#away")).to_contain_text(re.compile("locked.*Nothing is lost"))
    expect(status(page)).to_have_text("1 bull, 2 cows")
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        page.reload()
        expect(page.locator("#away")).to_contain_text("locked")
    expect(page.locator(".played")).to_have_count(1)
    expect(page.locator("#away")).to_be_empty()


def test_a_game_played_in_an_outage_has_its_true_time(page, clock):
    began = time.time()
    page.clock.set_fixed_time(began)
    open_game(page, "4561")
    go_offline(page)
    page.keyboard.type("45")
    page.clock.set_fixed_time(began + 65)
    page.keyboard.type("61\n")
    page.clock.set_fixed_time(began + 600)
    clock.now += 700
    page.reload()
    expect(page.locator(".waiting")).to_have_count(1)
    page.unroute_all()
    expect(page.locator(".ending")).to_contain_text("1:05")


@both_editions
def test_half_a_row_a_hint_and_half_an_answer_come_back(page):
    game = open_game(page, "4561")
    page.keyboard.press("h")
    expect(status(page)).to_contain_text("Enter plays it")
    hint, said = draft(page).text_content(), status(page).text_content()
    visit(page, "/puzzles/numbers-easy-1")
    expect(draft(page)).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.type("12")
    visit(page, f"/?game={game}")
    expect(draft(page)).to_have_text(hint)
    expect(status(page)).to_have_text(said)
    visit(page, "/puzzles/numbers-easy-1")
    expect(page.locator(".current .peg")).to_have_text(["", "1", "2", ""])


def test_rows_of_both_sides_of_a_duel_at_one_device_wait_through_a_reload(page):
    start_duel(page, "here", "1357", "2468")
    expect(draft(page)).to_be_visible()
    go_offline(page)
    page.keyboard.type("1234\n9012\n5678\n13")
    page.reload()
    expect(page.locator(".waiting")).to_have_count(3)
    expect(page.locator(".to-play h2")).to_have_text("Player 2")
    page.keyboard.type("57\n")
    page.unroute_all()
    expect(page.locator(".ending h2")).to_have_text("Player 2 wins")
    expect(page.locator(".played")).to_have_count(4)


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


def test_giving_up_never_loses_a_game_whose_winning_row_is_waiting(page):
    other = second_tab(page, open_game(page, "4561"))
    page.context.route(ENTRIES, lambda route: route.abort())
    page.keyboard.type("4561\n")
    expect(other.locator(".waiting")).to_have_count(1)
    page.close()
    other.keyboard.press("n")
    press(other, "Give up")
    other.context.unroute_all()
    expect(other.locator(".ending")).to_contain_text("you won")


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
    page.route("**/together/together-page.js", lambda route: None)
    page.goto("/together", wait_until="commit")
    for _ in range(2):
        page.get_by_role("button", name="Start the duel").press("Enter")
    page.unroute_all()
    expect(page.get_by_label("Secret code")).to_be_visible()
    assert len(sent) == 1
