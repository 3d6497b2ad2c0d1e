"""Progress, and the end of a day."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.play.solo.puzzles import puzzle_named
from tests.pages.playing import both_editions, choose, draft, is_pocket, play, press, visit


@both_editions
def test_progress_keeps_help_apart_and_leads_to_a_mistake(page, secret):
    choose(page, "Easy")
    expect(page.locator(".aim strong")).to_have_text("Numbers, easy")
    miss = secret()[::-1]
    play(page, miss, miss, secret())
    press(page, "New game")
    expect(draft(page)).to_be_visible()
    page.keyboard.press("h")
    expect(page.get_by_role("status")).to_contain_text("Hint")
    for _ in range(3):
        page.keyboard.press("Backspace")
    play(page, secret())
    page.get_by_role("link", name="Progress").click()
    expect(page.locator("#stats dd").first).to_have_text("2")
    expect(page.locator("#with-help")).to_contain_text("Games with help: 1.")
    costs = [] if is_pocket(page) else [re.compile(r"1\.\d\d")]
    expect(page.locator("#choices dd")).to_have_text([*costs, "67%"])
    expect(page.locator("#finished strong")).to_have_text(
        ["Won in 1 guess, with help", "Won in 3 guesses"]
    )
    page.get_by_label("Rules").select_option(label="Colours")
    expect(page.locator("#mistakes")).to_be_hidden()
    page.reload()
    expect(page.locator("#stats dd").first).to_have_text("0")
    page.get_by_label("Rules").select_option(label="Numbers, easy")
    page.locator("#mistakes").get_by_role("link", name="Row 2").click()
    page.wait_for_url(re.compile("review.*row=2"))


@both_editions
def test_a_day_ends_with_its_figures_and_leads_on_to_its_puzzle(device):
    page = device("/?daily=numbers", size=(360, 640))
    play(page, "1054", "1054", "1045")
    ending = page.locator(".ending")
    middle = "2" if is_pocket(page) else re.compile(r"1\.\d")
    expect(ending.locator("dd")).to_have_text(["3", middle, "1"])
    expect(ending.locator(".primary")).to_have_text("Share")
    expect(ending.locator(".to-do a")).to_have_text(["Colours", "Classic", "Puzzle"])
    expect(ending).to_be_in_viewport(ratio=1)
    ending.get_by_role("link", name="Puzzle").click()
    expect(page.locator(".aim strong")).to_have_text("Numbers: puzzle of 25 December 2026")
    play(page, puzzle_named("numbers-2026-12-25").secret)
    ending.get_by_role("link", name="Today").click()
    expect(page.locator("#daily-puzzles .fine")).to_have_text(["Solved", *["Not solved"] * 2])
    choose(page, "Progress")
    expect(page.locator("#days dd, #puzzles dd")).to_have_text(["1"] * 4)


@pytest.mark.wide
@pytest.mark.parametrize(("width", "text"), [(320, 16), (390, 32)])
def test_large_figures_are_whole_on_a_small_screen(device, width, text):
    page = device(size=(width, 640))
    sizes = {"fontSizes": {"standard": text}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    visit(page, "/progress")
    expect(page.locator("#stats dd").first).to_be_visible()
    page.locator("dd").evaluate_all("all => all.forEach(each => each.textContent = '1:05:00')")
    too_wide = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.outerHTML)"
    assert page.locator("html, .card, .figures div").evaluate_all(too_wide) == []
