"""Move your games."""

import json

import pytest
from playwright.sync_api import expect

from tests.pages.playing import ask, both_editions, open_game, play, press, status, visit
from tests.play.moving.files import DAILY, SOUND

pytestmark = pytest.mark.wide


def choose_file(page, file):
    with page.expect_file_chooser() as choosing:
        press(page, "Import a file")
    choosing.value.set_files(file)


@both_editions
def test_games_go_from_one_browser_to_another(device):
    old, new = device("/move"), device("/move")
    press(old, "Export my games")
    expect(old.locator("#export")).to_contain_text("nothing to save yet")
    open_game(old, "4561")
    play(old, "0123", "4561")
    expect(old.locator(".ending h2")).to_be_visible()
    visit(old, "/move")
    with old.expect_download() as saving:
        press(old, "Export my games")
    expect(old.locator("#export")).to_contain_text("Exported 1 game. Look for")
    file = saving.value.path()

    choose_file(new, {"name": "cut.json", "mimeType": "", "buffer": file.read_bytes()[:-3]})
    expect(new.locator("#import .problem")).to_contain_text("That file is damaged")
    for words in ("1 added, 0 here already", "0 added, 1 here already"):
        choose_file(new, file)
        expect(new.locator("#import")).to_contain_text(words)
    expect(new.locator("#import .problem")).to_be_empty()
    new.get_by_role("link", name="See your past games").click()
    expect(new.locator("#finished")).to_contain_text("Won in 2 guesses")


def test_two_devices_are_linked_and_unlinked(device):
    laptop = device()
    play(laptop, "0123")
    expect(status(laptop)).to_contain_text("bull")
    laptop.goto("/move")
    press(laptop, "Use on another device")
    expect(laptop.locator(".advice")).to_contain_text("Only this computer")
    phone = device(laptop.locator(".link").inner_text())
    press(phone, "Go on")
    number = phone.locator(".link-number").inner_text()
    expect(laptop.locator(".link-number")).to_have_text(number)
    press(phone, "Link them")
    expect(phone.get_by_role("heading")).to_have_text("Now the other device")
    phone.reload()
    expect(phone.get_by_role("heading")).to_have_text("Now the other device")
    press(laptop, "Link them")
    phone.get_by_role("link", name="Play", exact=True).click()
    expect(phone.locator(".played")).to_have_count(1)

    laptop.goto("/move")
    laptop.locator(".devices li").last.get_by_role("button").click()
    press(laptop, "Unlink")
    expect(laptop.locator("#devices")).to_contain_text("is unlinked, and has kept its games")
    play(phone, "4567")
    expect(phone.locator(".played")).to_have_count(2)
    phone.goto("/move")
    expect(phone.get_by_role("dialog")).to_contain_text("This device is unlinked")
    with phone.expect_response(lambda answer: answer.request.method == "DELETE"):
        press(phone, "OK")
    assert ask(phone, "GET /internal/news", {}) is None
    laptop.get_by_role("link", name="Board").click()
    expect(laptop.locator(".played")).to_have_count(1)


@both_editions
def test_the_page_says_what_an_import_did(device):
    page = device("/move")
    won = DAILY | {"guesses": [DAILY["secret"]]}
    lost = DAILY | {"guesses": ["9876"]}
    for games, words in (
        ([lost, won], "Second tries at a day's code: 1."),
        ([won | {"counted": False}], "Games left out of your statistics: 1."),
    ):
        file = json.dumps(SOUND | {"games": games, "puzzles": []}).encode()
        choose_file(page, {"name": "games.json", "mimeType": "", "buffer": file})
        expect(page.locator("#import .done")).to_contain_text(words)
