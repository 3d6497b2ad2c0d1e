import re
import time

import pytest
from playwright.sync_api import expect

from tests.pages.playing import (
    both_editions,
    draft,
    is_pocket,
    open_game,
    open_settings,
    play,
    press,
    rows_kept,
    status,
    visit,
)


@both_editions
@pytest.mark.wide
def test_training_aids_are_off_until_asked_for(page):
    open_game(page, "4561", mode="classic")
    play(page, "1234")
    expect(page.locator(".played .count")).to_be_hidden()
    open_settings(page)
    page.get_by_label("Show how many codes").check()
    page.get_by_label("Warn if a guess").check()
    press(page, "Close")
    page.clock.install()
    page.clock.pause_at(time.time() + 3600)
    page.keyboard.type("7518\n")
    expect(status(page)).to_contain_text(re.compile("7518 cannot be the code.*row 1"))
    page.keyboard.press("Enter")  # The second half of a double press.
    expect(draft(page)).to_have_text("7518")
    page.clock.run_for(600)
    page.keyboard.press("Enter")
    expect(page.locator(".played .count")).to_have_text(["1,155", "168"])


@pytest.mark.wide
def test_typing_on_after_a_warning_never_plays_the_row_that_was_warned_of(page):
    page.evaluate("localStorage.warnings = 'on'")
    game = open_game(page, "4561")
    play(page, "1234")
    page.keyboard.type("7518\n")
    expect(status(page)).to_contain_text("Enter plays it anyway")
    page.keyboard.type("41")
    expect(page.locator(".tray")).to_contain_text(re.compile("Not played: 7518.*row 1"))
    expect(page.locator(".controls")).not_to_contain_text("Enter plays it")
    play(page, "56")
    assert rows_kept(page, game) == ["1234", "4156"]


def test_a_review_opens_on_the_costliest_guess_which_can_be_tried_again(page):
    open_game(page, "GOGY", mode="colours")
    play(page, "rryy", "rgbb", "gpyo", "rboy", "gogy")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".lead")).to_contain_text("Perfect play averages 4.3 guesses")
    expect(page.locator(".amount")).to_have_text(["1,296", "256", "44", "7", "1", "1"])
    expect(page.locator(".verdict")).to_have_text(["The costliest guess.", "It contradicts row 1."])
    third = page.locator(".move[open]")
    expect(third.locator("dd")).to_contain_text(["44 → 7", "0.07", "-0.25"])
    expect(third.locator(".codes-left li")).to_have_count(7)
    expect(third.locator(".got td").first).to_have_text("7")
    expect(third.get_by_role("button", name="Try again from here")).to_be_in_viewport()
    press(page, "Try again from here")
    expect(page.locator(".played .pegs")).to_have_text(["RRYY", "RGBB"])
    expect(page.locator(".retry")).to_contain_text("Try row 3 again")
    play(page, "rryy")
    page.reload()
    expect(page.locator(".retry .grade")).to_have_text(["Wasted", "Good"])


@pytest.mark.parametrize("edition", [pytest.param("full", marks=pytest.mark.wide), "pocket"])
@pytest.mark.wide
def test_a_link_opens_a_review_on_its_row(page):
    game = open_game(page, "GOGY", mode="colours")
    play(page, "rryy", "rgbb", "gpyo", "rboy", "gogy")
    visit(page, f"/review/{game}?row=4")
    opened = page.locator(".move[open]")
    expect(opened.locator(".verdict")).to_have_text("It contradicts row 1.")
    expect(opened.locator(".codes-left li")).to_have_count(7 + 1)
    press(page, "Try again from here")
    expect(page.locator(".played")).to_have_count(3)
    play(page, "gogy")
    expect(draft(page)).to_be_visible()  # It is no longer the code.
    expect(page.locator(".retry")).to_contain_text("of 7 codes" if is_pocket(page) else "Last time")
    page.get_by_role("link", name="Back to the review").click()
    expect(opened.locator(".number")).to_have_text("4")


def test_why_is_there_from_the_first_row_and_one_tap_takes_its_notes(page):
    why = page.get_by_role("button", name="Why?")
    open_game(page, "1235")
    expect(why).to_be_hidden()
    play(page, "4089")
    page.keyboard.press("Shift+Digit4")
    page.keyboard.press("Shift+Digit4")
    why.click()
    expect(page.locator(".nudge")).to_contain_text("Your note that 4 is in does not fit")
    press(page, "Remove this note")
    why.click()
    expect(page.locator("dialog [data-lit]")).to_contain_text("4089")
    page.keyboard.press("Enter")
    expect(page.locator(".key[data-note=out]")).to_have_text(["4", "8", "9", "0"])
    expect(draft(page)).to_have_text("")
    page.keyboard.press("h")
    expect(status(page)).to_contain_text("Hint")
    page.keyboard.press("Shift+Digit7")
    expect(why).to_be_visible()


@pytest.mark.wide
def test_a_slow_review_shows_progress_and_one_in_play_is_refused(page):
    game = open_game(page, "RRYG", mode="colours")
    page.goto(f"/review/{game}")
    expect(page.get_by_text("still in play")).to_be_visible()
    page.request.post(f"/api/games/{game}/guesses", data={"guess": "RRYG"})
    page.route(f"**/games/{game}/review", lambda route: None)
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()


@pytest.mark.wide
def test_why_shows_the_whole_of_a_supposition(page):
    open_game(page, "2308")
    play(page, "5231", "1304", "9051", "1378")
    press(page, "Why?")
    page.get_by_text("All the steps").click()
    supposition = page.locator(".step", has_text="Suppose the code has 9.")
    expect(supposition.locator(".chain > span").last).to_contain_text("That is too many.")
