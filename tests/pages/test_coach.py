import re
import time

from playwright.sync_api import expect

from tests.pages.playing import draft, open_game, open_settings, play, press, status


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


def test_a_review_is_one_tap_away_and_can_be_tried_again(page):
    open_game(page, "GOGY", mode="colours")
    play(page, "rryy", "rgbb", "gpyo", "rboy", "gogy")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".lead")).to_contain_text("Perfect play averages 4.3 guesses")
    expect(page.locator(".amount")).to_have_text(["1,296", "256", "44", "7", "1", "1"])
    third = page.locator(".move").nth(2)
    expect(third.locator("dl")).to_be_hidden()
    third.locator("summary").click()
    expect(third.locator("dd")).to_contain_text(["44 → 7", "0.07", "-0.25"])
    expect(third.locator(".got td").first).to_have_text("7")
    third.get_by_role("button", name="Try again from here").click()
    expect(page.locator(".played .pegs")).to_have_text(["RRYY", "RGBB"])
    expect(draft(page)).to_be_visible()
    page.goto("/history")
    expect(page.locator(".games .go")).to_have_text(["Carry on", "Review"])


def test_a_slow_review_shows_progress_and_one_in_play_is_refused(page):
    game = open_game(page, "RRYG", mode="colours")
    page.goto(f"/review/{game}")
    expect(page.get_by_text("still in play")).to_be_visible()
    page.request.post(f"/api/games/{game}/guesses", data={"guess": "RRYG"})
    page.route(f"**/games/{game}/review", lambda route: None)
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()


def test_why_shows_the_whole_of_a_supposition(page):
    open_game(page, "2308")
    play(page, "5231", "1304", "9051", "1378")
    press(page, "Hint")
    press(page, "Why?")
    supposition = page.locator(".step", has_text="Suppose 9 is in")
    expect(supposition.locator(".chain > span").last).to_contain_text("But row 4")
