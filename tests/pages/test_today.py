"""What Today and the daily board say is what happens."""

import re

import pytest
from playwright.sync_api import expect

from tests.pages.playing import both_editions, draft, play, press, rows_kept, visit

pytestmark = pytest.mark.wide

DAY = 24 * 3600


def test_a_code_begun_on_its_day_is_offered_later_and_still_counts(page, clock):
    page.goto("/?daily=numbers")
    play(page, "9876")
    clock.now += 8 * DAY
    page.goto("/today")
    unfinished = page.get_by_role("link", name="Numbers, 25 December 2026")
    expect(unfinished).to_contain_text("It still counts")
    unfinished.click()
    expect(page.locator(".aim strong")).to_contain_text("code of 25 December 2026")
    play(page, "1045")
    page.goto("/today?day=2026-12-25")
    expect(page.locator("#day")).to_have_text(re.compile("Friday,? 25 December 2026"))
    expect(page.get_by_role("button", name="25 December, kept")).to_be_visible()


def test_an_untouched_board_moves_on_to_todays_code(page, clock):
    page.goto("/?daily=numbers&day=2026-12-25")
    expect(draft(page)).to_be_visible()
    clock.now += DAY
    page.reload()
    expect(page.locator(".aim strong")).to_contain_text("code of 26 December")
    assert "12-25" not in page.url


def test_a_first_guess_a_day_late_is_not_said_to_count(page, clock):
    page.goto("/?daily=numbers")
    expect(draft(page)).to_be_visible()
    clock.now += DAY
    play(page, "9876")
    expect(page.locator(".aim")).to_contain_text("stays out of your statistics")
    press(page, "New game")
    expect(page.get_by_role("dialog")).to_contain_text("You will see the code.")


def test_a_day_won_with_help_says_so_on_today_and_when_shared(page):
    game = page.request.post("/api/games", data={"daily": True}).json()["id"]
    page.request.post(f"/api/games/{game}/hint")
    page.request.post(f"/api/games/{game}/guesses", data={"guess": "1045"})
    share = page.request.get(f"/internal/games/{game}/ending").json()["share"]
    assert share.startswith("Bullscows #359, Numbers: 1/10, with help\n")
    page.goto("/today")
    expect(page.locator("#codes .fine").first).to_have_text("Won in 1 guess, with help")


@both_editions
def test_a_day_that_never_was_leads_to_today(device):
    page = device("/today?day=2026-02-31")
    expect(page.locator("#day")).to_contain_text("25 December")
    expect(page.locator("#about-day")).to_contain_text("has no codes")


def test_the_wait_for_the_next_code_has_its_units(device, clock):
    clock.now += DAY / 2 - 30 * 60 + 2
    expect(device("/today").get_by_role("timer")).to_have_text("Next code in 30 min")


def test_trying_on_how_to_play_never_touches_the_daily_code(page):
    daily = page.request.post("/api/games", data={"daily": True}).json()["id"]
    page.goto("/?daily=numbers")
    expect(draft(page)).to_be_visible()
    visit(page, "/rules")
    expect(draft(page)).to_be_visible()
    with page.expect_response("**/next"):
        page.locator("#new").click()
    play(page, "9876")
    assert rows_kept(page, daily) == []
    page.get_by_role("link", name="Your game").click()
    expect(page.locator(".aim strong")).to_contain_text("code of 25 December")
