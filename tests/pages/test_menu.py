"""One menu, on every page."""

import pytest
from playwright.sync_api import expect

from bullscows.web.pocket.folder import save_site
from tests.hosting import files, hosting
from tests.made_up import made_up
from tests.pages.playing import (
    both_editions,
    choose,
    is_pocket,
    open_game,
    play,
    press,
    status,
    visit,
)

pytestmark = pytest.mark.wide


@both_editions
def test_every_page_has_the_same_menu_and_it_fits_a_small_phone(device):
    page, menus = device(size=(360, 640)), []
    others = () if is_pocket(page) else ("/together", "/solve", "/join")
    for path in ("/", "/today", "/puzzles/numbers-easy-1", "/class", "/offline", *others):
        visit(page, path)
        press(page, "Menu")
        expect(page.locator(".menu [aria-pressed=true]")).to_have_text(["Numbers", "Medium"])
        expect(page.locator(".menu .entry").last).to_be_in_viewport(ratio=1)
        menus.append(page.locator(".menu .entry").all_inner_texts())
    assert menus[0][:3] == ["Play", "Today", "Puzzles"]
    assert menus == [menus[0]] * len(menus)


@both_editions
def test_a_mode_and_level_chosen_on_another_page_open_the_board(device):
    page = device("/today")
    choose(page, "Colours")
    expect(page.locator(".aim strong")).to_have_text("Colours")
    choose(page, "Puzzles")
    page.wait_for_url("**/puzzles*/" if is_pocket(page) else "**/puzzles")
    choose(page, "Hard")
    expect(page.locator(".aim strong")).to_have_text("Colours, hard")


def test_play_leads_from_a_days_code_to_the_ordinary_game(page, secret):
    play(page, secret()[::-1])
    page.goto("/?daily=numbers")
    expect(page.locator(".aim strong")).to_contain_text("code of")
    choose(page, "Play")
    expect(page.locator(".played")).to_have_count(1)


def test_the_computer_is_one_tap_away_and_its_duel_is_carried_on(page):
    choose(page, "Play the computer")
    press(page, "Pick one for me")
    expect(page.get_by_role("status")).to_have_text("Your turn.")
    address = page.url
    page.goto("/today")
    choose(page, "Play the computer")
    page.wait_for_url(address)


@both_editions
def test_custom_rules_can_leave_out_the_zero(page, secret):
    choose(page, "Custom")
    page.get_by_label("Mode").select_option("colours")
    expect(page.get_by_label("Use the digit 0")).to_be_hidden()
    page.get_by_label("Mode").select_option("numbers")
    page.get_by_label("Use the digit 0").uncheck()
    expect(page.get_by_label("Symbols", exact=True)).to_have_value("9")
    press(page, "Play")
    expect(page.locator(".aim")).to_contain_text("4 different digits from 1 to 9.")
    page.keyboard.type("0")
    expect(status(page)).to_contain_text("1 to 9")
    play(page, secret())
    page.reload()
    choose(page, "Custom")
    expect(page.get_by_label("Use the digit 0")).not_to_be_checked()


def test_the_language_is_changed_on_the_spot_and_then_kept(made_up_language, page):
    page.goto("/today")
    game = open_game(page, "1234")
    play(page, "5678")
    press(page, "Menu")
    press(page, "Language English")
    page.locator(f"a[lang={made_up_language.tag}]").click()
    expect(page.locator("html")).to_have_attribute("lang", made_up_language.tag)
    expect(page.locator(".played")).to_have_count(1)
    assert page.evaluate("[location.search, history.state.game]") == ["", game]
    page.go_back()
    page.wait_for_url("**/today")
    expect(page.locator("html")).to_have_attribute("lang", made_up_language.tag)
    # As Back would bring this page from memory, after English was chosen on a later one.
    page.context.new_page().goto("/rules?lang=en")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.goto("/worksheet?seed=3&lang=en")
    assert page.url.endswith("/worksheet?seed=3")


def test_a_language_can_offer_number_baseball(made_up_language, monkeypatch, page):
    press(page, "Menu")
    expect(page.locator("#own-game")).to_have_count(0)
    entries = vars(made_up_language.catalogue)["_catalog"]
    (switch,) = (key for key in entries if "should offer Number baseball" in key)
    monkeypatch.setitem(entries, switch, "yes")
    page.goto(f"/today?lang={made_up_language.tag}")
    page.locator("#menu").click()
    page.locator("#own-game").click()
    expect(page.locator(".aim strong")).to_have_text(made_up("Number baseball"))
    play(page, "789")
    page.locator("#menu").click()
    expect(page.locator(".menu [aria-pressed=true]")).to_have_id("own-game")


def test_the_pocket_edition_keeps_its_game_as_the_language_changes(
    made_up_language, browser, tmp_path
):
    other = made_up_language.tag
    with hosting(tmp_path) as host, browser.new_context(reduced_motion="reduce") as context:
        save_site(host.folder, files(False, other))
        page = context.new_page()
        page.goto(f"{host.url}?daily=numbers&day=2026-01-02")
        play(page, "0123")
        # Only the tab's history now says which game is open.
        page.evaluate("history.replaceState(history.state, '', './')")
        for tag, address in ((other, f"{host.url}{other}/"), ("en", host.url)):
            page.locator("#menu").click()
            page.locator("#open-languages").click()
            page.locator(f"a[lang={tag}]").click()
            expect(page.locator(f"html[lang={tag}] .played")).to_have_count(1)
            assert page.url == address
