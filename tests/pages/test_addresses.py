"""A tab stays on its game."""

import pytest
from playwright.sync_api import expect

from tests.pages.playing import both_editions, choose, draft, is_pocket, play, press, visit

pytestmark = pytest.mark.wide


def heading(page):
    return page.locator(".aim strong")


def follow(page, name):
    page.get_by_role("link", name=name).click()


@both_editions
def test_two_tabs_keep_their_own_games_through_a_reload(page):
    other = page.context.new_page()
    visit(other, "/")
    expect(draft(other)).to_be_visible()
    choose(other, "Colours")
    expect(heading(other)).to_have_text("Colours")
    page.reload()
    expect(heading(page)).to_have_text("Numbers")


@both_editions
def test_a_bookmark_gives_the_current_game_and_a_foreign_address_a_new_one(page, secret):
    follow(page, "How to play")
    page.locator("header [data-board]").last.click()
    expect(draft(page)).to_be_visible()
    play(page, secret())
    bookmark = page.url
    page.reload()
    expect(page.locator(".ending")).to_be_visible()
    other = page.context.new_page()
    other.goto(bookmark)
    expect(draft(other)).to_be_visible()
    visit(other, "/?game=none")
    expect(draft(other)).to_be_visible()
    assert other.url == bookmark


@pytest.mark.parametrize("is_begun", [False, True])
def test_new_game_works_after_the_cookie_is_cleared(page, secret, is_begun):
    old = page.evaluate("history.state.game")
    play(page, *[secret()[::-1]] * is_begun)
    page.context.clear_cookies()
    press(page, "New game")
    if is_begun:
        press(page, "Give up")
    page.wait_for_function("old => history.state.game !== old", arg=old)
    play(page, secret())
    expect(page.locator(".ending")).to_contain_text("Found in 1 guess")


def test_a_daily_game_is_kept_through_how_to_play_review_and_midnight(page, clock):
    choose(page, "Hard")
    expect(heading(page)).to_have_text("Numbers, hard")
    page.goto("/?daily=numbers")
    play(page, "1054")
    follow(page, "How to play")
    expect(page.locator(".live .played")).to_have_count(0)
    page.go_back()
    play(page, "1045")
    clock.now += 24 * 3600
    for way_back in (
        page.go_back,
        lambda: follow(page, "Back to the game"),
        lambda: follow(page, "Board"),
    ):
        follow(page, "Review")
        expect(page.locator(".heading-line strong")).to_have_text("Won in 2 guesses")
        way_back()
        expect(page.locator(".ending")).to_contain_text("you won")
        expect(heading(page)).to_have_text("Numbers: code of 25 December")
    page.keyboard.press("n")
    expect(heading(page)).to_have_text("Numbers, hard")


@both_editions
def test_a_class_board_is_carried_on_and_left_as_a_class_board(device):
    page = device("/class")
    page.get_by_label("Code (leave").fill("1235")
    press(page, "Show the board")
    play(page, "4089")
    address = page.url
    visit(page, "/progress")
    follow(page, "Carry on")
    play(page, "1235")
    if not is_pocket(page):
        follow(page, "Review")
        follow(page, "Back to the class board")
    expect(page.locator(".ending")).to_contain_text("you won")
    assert page.url == address


@both_editions
def test_custom_rules_are_mine_again_with_their_game(page, secret):
    choose(page, "Custom")
    page.get_by_label("Length").fill("6")
    press(page, "Play")
    expect(heading(page)).to_have_text("Custom Numbers")
    play(page, secret()[::-1])
    choose(page, "Easy")
    expect(heading(page)).to_have_text("Numbers, easy")
    choose(page, "Custom")
    expect(page.get_by_label("Length")).to_have_value("6")
    press(page, "Play")
    expect(page.locator(".played")).to_have_count(1)
