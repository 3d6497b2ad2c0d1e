"""Puzzles, notes by place, and Today."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.play.solo import puzzles
from tests.pages.playing import (
    both_editions,
    draft,
    is_pocket,
    open_game,
    play,
    press,
    status,
)

pytestmark = both_editions


def lit(page):
    return page.locator(".row").evaluate_all(
        "rows => rows.flatMap((row, at) => 'lit' in row.dataset ? at + 1 : [])"
    )


def test_a_puzzle_with_a_slip_a_hint_and_its_worked_answer(device):
    puzzle, page = puzzles.puzzle_named("numbers-easy-1"), device("/puzzles")
    steps, wrong = puzzle.steps(), puzzle.secret[::-1]
    page.get_by_role("link", name="Play easy puzzle 1").click()
    expect(draft(page)).to_be_visible()
    assert puzzle.secret not in page.content()
    page.keyboard.type(f"{wrong}\n")
    expect(status(page)).to_have_text(puzzle.check(wrong).text)
    assert lit(page) == [puzzle.check(wrong).row]
    press(page, "Hint")
    expect(page.locator(".stepper")).to_contain_text(steps[0].text)
    assert lit(page) == list(steps[0].rows)
    page.reload()
    expect(page.locator(".stepper")).to_contain_text(steps[0].text)
    expect(draft(page)).to_have_text(wrong)
    for _ in wrong:
        page.keyboard.press("Backspace")
    play(page, puzzle.secret)
    expect(page.locator(".ending h2")).to_have_text("Solved, with help.")
    press(page, "The step after")
    expect(page.locator(".stepper")).to_contain_text(f"step 2 of {len(steps)}›{steps[1].text}")
    page.get_by_role("link", name="Next puzzle").click()
    play(page, puzzles.puzzle_named("numbers-easy-2").secret)
    page.get_by_role("link", name="All puzzles").click()
    count = 100 if is_pocket(page) else 500
    expect(page.locator("#easy")).to_contain_text(f"Solved: 2 of {count}, 1 with no slip or hint")


def test_a_hint_is_whole_is_one_for_a_double_tap_and_goes_into_the_notes(device):
    page = device("/puzzles/colours-hard-1", (390, 720))
    steps = puzzles.puzzle_named("colours-hard-1").steps()
    # A colour is a peg with its letter, and its name for a screen reader.
    drawn = [
        re.sub(r"(?=Red|Yellow|Green|Blue|Purple|Orange)(.)", r"\1\1", step.text) for step in steps
    ]
    hint, words = page.get_by_role("button", name="Hint"), page.locator(".step-words")
    hint.dblclick(delay=60)
    expect(words).to_contain_text(drawn[0])
    for text in drawn[1:3]:
        page.keyboard.press("h")
        expect(words).to_contain_text(text)
    assert words.evaluate("box => box.scrollHeight <= box.clientHeight")
    expect(page.locator(".chain > span").last).to_be_in_viewport(ratio=1)
    press(page, "Add to my notes")
    expect(page.locator(".played [data-note]").first).to_be_visible()
    expect(page.get_by_role("button", name="Add to my notes")).to_be_hidden()
    secret = puzzles.puzzle_named("colours-hard-1").secret
    page.keyboard.press("x")
    page.locator(f".place-grid .peg[data-symbol={secret[0]}]").first.click()
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(words).to_contain_text("is not in place 1 does not fit the scores")
    press(page, "Remove this note")
    expect(words).to_contain_text(drawn[2])


@pytest.mark.parametrize(("mode", "secret"), [("numbers", "4561"), ("colours", "RRYG")])
@pytest.mark.wide
def test_notes_by_place_line_up_under_the_strip(page, mode, secret):
    open_game(page, secret, mode=mode)
    press(page, "Notes by place")
    for width in (320, 360, 412):
        page.set_viewport_size({"width": width, "height": 640})
        lines = page.locator(".notes, .place-grid > div").evaluate_all(
            """lines => lines.map(line => [...line.querySelectorAll(".peg")].map(
                peg => Math.round(peg.getBoundingClientRect().x)).join())"""
        )
        assert (len(lines), len(set(lines))) == (5, 1)


def test_notes_by_place_by_touch_and_by_keyboard(page):
    open_game(page, "4561")
    play(page, "1734")
    page.locator(".played .peg").nth(1).tap()
    expect(status(page)).to_have_text("Note: 7 is not in place 2.")
    for key in (
        "x",
        "ArrowRight",
        "ArrowRight",
        "ArrowDown",
        "ArrowDown",
        "Enter",
        "Escape",
        "Shift+Digit4",
    ):
        page.keyboard.press(key)
    page.keyboard.type("27")
    expect(status(page)).to_contain_text("Your notes say that 7 is not in place 2")
    page.reload()
    expect(page.locator(".played")).to_contain_text(
        "Row 1: 1 7 (not here) 3 (not here) 4 (ruled out)."
    )
    press(page, "Notes by place")
    expect(page.get_by_role("button", pressed=True)).to_have_count(2)


def test_today_is_one_tap_away_and_keeps_the_streak(page):
    page.get_by_role("link", name="Today: a code is waiting").click()
    page.get_by_role("link", name="Numbers").first.click()
    play(page, "1045")
    expect(page.locator("#today")).to_have_attribute("aria-label", "Today")
    page.locator("#today").click()
    expect(page.locator("#streak")).to_have_text("1 day in a row")
    expect(page.get_by_role("button", name="26 December")).to_be_disabled()
    for _ in range(11):
        press(page, "The month before")
    expect(page.get_by_role("button", name="The month before")).to_be_disabled()
    press(page, "1 January")
    page.get_by_role("link", name="Colours").first.click()
    expect(page.locator(".aim strong")).to_have_text("Colours: code of 1 January")
    page.go_back()
    expect(page.locator("#day")).to_contain_text("1 January")
