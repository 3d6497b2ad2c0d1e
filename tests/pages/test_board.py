import re

import pytest
from playwright.sync_api import expect

from bullscows.game.scoring import score
from tests.pages.playing import (
    both_editions,
    choose,
    draft,
    is_pocket,
    open_game,
    open_settings,
    play,
    press,
    status,
    visit,
)

pytestmark = both_editions

# Both clicks are made beforehand, so that they are a moment apart however slow the machine is.
DOUBLE_TAP = """async (button, arrived) => {
    const {x, y, width, height} = button.getBoundingClientRect();
    const at = {clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true};
    const [first, second] = [1, 1].map(detail => new MouseEvent("click", {...at, detail}));
    dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
    button.dispatchEvent(first);
    while (!document.querySelector(arrived)) await new Promise(requestAnimationFrame);
    document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(second);
}"""


def test_numbers_is_won_by_keyboard_and_the_next_game_is_one_key_away(page, secret):
    code = secret()
    play(page, code[::-1])
    expect(status(page)).to_have_text("0 bulls, 4 cows")
    expect(page.get_by_text(f"Row 1: {' '.join(code[::-1])}. 0 bulls, 4 cows.")).to_be_attached()
    assert code not in page.content() + page.evaluate(
        "JSON.stringify([localStorage, document.cookie])"
    )
    play(page, code)
    ending = page.get_by_role("region", name="Result")
    expect(ending).to_contain_text("Found in 2 guesses")
    expect(ending).to_contain_text("Your first win!")
    expect(page.locator(".won .bull")).to_have_count(4)
    page.keyboard.press("Enter")
    expect(ending).to_be_visible()
    page.keyboard.type("n12")
    expect(draft(page)).to_have_text("12")
    expect(page.locator(".played")).to_have_count(0)


def test_colours_is_lost_by_touch_and_shows_in_the_statistics(page, secret):
    choose(page, "Colours")
    expect(page.locator(".aim")).to_contain_text("6 colours, which may repeat")
    miss = "Red" if secret() != "RRRR" else "Blue"
    for row in range(10):
        for name in [miss] * 4 + ["Enter"]:
            page.get_by_role("button", name=name, exact=True).tap()
        expect(page.locator(".played")).to_have_count(row + 1)
    expect(page.locator(".ending .pegs")).to_have_text(secret())
    expect(status(page)).to_contain_text("Good try")
    page.get_by_role("link", name="Progress").click()
    figures = page.locator("#stats dd")
    expect(figures).to_have_text(["1", "0", "0%", "0", "0", "—", "—", "—", "4.34"])
    press(page, "Reset statistics")
    press(page, "Reset")
    expect(figures.first).to_have_text("0")
    choose(page, "Play")
    expect(page.locator(".aim strong")).to_have_text("Colours")


def test_keys_that_break_the_rules_are_turned_away(page):
    choose(page, "Classic")
    page.keyboard.type("0")
    expect(status(page)).to_contain_text("may not start with 0")
    page.keyboard.type("11")
    expect(status(page)).to_contain_text("1 is already in this row")
    page.keyboard.type("0\n")
    expect(status(page)).to_contain_text("add 2 more digits")
    page.keyboard.press("Backspace")
    expect(draft(page)).to_have_text("1")
    expect(page.locator(".played")).to_have_count(0)


def test_a_repeated_guess_is_warned_of_and_then_counts(page):
    open_game(page, "4561")
    play(page, "1234")
    page.keyboard.type("1234")
    expect(status(page)).to_contain_text("already played this in row 1")
    page.keyboard.press("Enter")
    expect(page.locator(".played")).to_have_count(2)


def test_notes_step_through_three_states_show_on_the_pad_and_survive_a_reload(page):
    for _ in range(3):
        page.get_by_role("button", name="Note for 5").click()
    for key in ("Shift+Digit7", "Shift+Digit1", "Shift+Digit1"):
        page.keyboard.press(key)
    play(page, "2345")
    page.reload()
    for name in ("7, ruled out", "1, confirmed", "5", "Note for 7: ruled out"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_visible()
    page.keyboard.type("7")
    expect(status(page)).to_contain_text("ruled out 7")
    expect(page.locator(".current")).to_contain_text("7 (ruled out)")


def test_the_hint_fills_the_row_explains_itself_and_enter_plays_it(page):
    open_game(page, "1235")
    play(page, "4089")
    page.keyboard.press("h")
    expect(draft(page)).to_have_text(re.compile(r"\d{4}"))
    assert score(draft(page).text_content(), "4089") == (0, 0)
    if is_pocket(page):
        expect(page.get_by_role("button", name="Why?")).to_have_count(0)
    else:
        press(page, "Why?")
        why = re.compile("The hint.*Add to my notes.*360 codes")
        expect(page.get_by_role("dialog")).to_contain_text(why)
        expect(page.locator("dialog [data-lit]")).to_contain_text("4089")
        press(page, "Close")
    page.keyboard.press("Enter")
    expect(page.locator(".played")).to_have_count(2)


def send_key(page, **event):
    """Returns whether the page took the key for itself."""
    script = """event => !document.body.dispatchEvent(
        new KeyboardEvent("keydown", {...event, bubbles: true, cancelable: true}))"""
    return page.evaluate(script, event)


def test_layouts_type_digits_and_browser_shortcuts_are_left_alone(page):
    for modifier in ("ctrlKey", "altKey", "metaKey"):
        assert not any(send_key(page, key=key, **{modifier: True}) for key in "hfn1")
    send_key(page, key="1", code="Digit1", shiftKey=True)  # AZERTY
    send_key(page, key="2", code="Numpad2")
    send_key(page, key="۳", code="Digit3")
    expect(draft(page)).to_have_text("123")


def test_enter_plays_after_a_click_and_presses_a_key_that_was_tabbed_to(page):
    open_game(page, "RGBY", mode="colours")
    for _ in range(3):
        press(page, "Red")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(draft(page)).to_have_text("RRRY")
    page.keyboard.press("Backspace")
    press(page, "Green")
    page.keyboard.press("Enter")
    expect(page.locator(".played .pegs")).to_have_text("RRRG")
    expect(draft(page)).to_have_text("")


def test_a_whole_game_with_only_tab_and_enter(page):
    open_game(page, "2345")
    for name in ("2", "3", "4", "5", "Enter"):
        key = page.get_by_role("button", name=name, exact=True)
        for _ in range(30):
            page.keyboard.press("Tab")
            if key.evaluate("key => key === document.activeElement"):
                break
        expect(key).to_have_css("outline-style", "solid")
        page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Result")).to_be_focused()


def test_single_key_shortcuts_can_be_turned_off(page):
    page.keyboard.press("Backspace")
    open_settings(page)
    page.get_by_label("Single-key shortcuts").uncheck()
    press(page, "Close")
    assert not any(send_key(page, key=key) for key in "hnf1")
    press(page, "1")
    page.keyboard.type("2h")
    expect(draft(page)).to_have_text("12")


def test_a_new_code_after_a_guess_asks_first_and_shows_the_old_one(page, secret):
    play(page, secret()[::-1])
    page.keyboard.press("n")
    press(page, "Keep playing")
    expect(draft(page)).to_be_visible()
    press(page, "New game")
    press(page, "Give up")
    expect(page.locator(".ending .pegs")).to_have_text(secret())


def test_switching_rules_loses_nothing_and_impossible_ones_are_explained(page, secret):
    play(page, secret()[::-1])
    choose(page, "Custom")
    page.get_by_label("Symbols", exact=True).fill("3")
    press(page, "Play")
    expect(page.get_by_role("dialog")).to_contain_text("too few symbols to fill 4 places")
    page.get_by_label("Symbols may repeat").check()
    press(page, "Play")
    expect(page.locator(".aim")).to_contain_text("from 0 to 2, which may repeat")
    choose(page, "Medium")
    expect(page.locator(".played")).to_have_count(1)


def test_todays_result_stays_on_show_and_can_be_copied_over_plain_http(device):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    visit(page, "/?daily=numbers")
    expect(page.locator(".aim")).to_contain_text(re.compile(r"25 December.*Next code in 1[12] h"))
    play(page, "1054", "1045")
    visit(page, "/?daily")
    expect(page.locator(".ending")).to_contain_text("you won")
    page.evaluate(
        """window.realClipboard = navigator.clipboard;
        void Object.defineProperty(navigator, "clipboard", {value: undefined})"""
    )
    press(page, "Share")
    copied = page.evaluate("realClipboard.readText()")
    assert copied.splitlines() == [
        "Bullscows #359, Numbers: 2/10",
        "1. 🟡🟡⚪⚪",
        "2. 🟡🟡🟡🟡",
    ]


def test_the_theme_is_remembered(page):
    open_settings(page)
    press(page, "Dark")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_only_where_it_is_wanted(device, motion, moves):
    page = device(reduced_motion=motion)
    open_game(page, "1234")
    play(page, "1243")
    name = page.locator(".played .bull").first.evaluate("e => getComputedStyle(e).animationName")
    assert (name != "none") == moves


def test_the_board_in_the_rules_page_takes_keys_only_with_the_focus(device):
    page = device("/rules")
    expect(draft(page)).to_be_attached()
    page.keyboard.type("9")
    press(page, "Click here to type a guess")
    page.keyboard.type("12")
    expect(draft(page)).to_have_text("12")


def test_a_row_can_be_filled_in_any_order(page):
    open_game(page, "4561")
    page.get_by_role("button", name="Place 3 of 4").tap()
    page.keyboard.type("6")
    expect(page.locator(".message .spoken")).to_have_text("blank blank 6. Place 4 of 4: blank")
    page.keyboard.type(" 1 4 9")
    expect(draft(page)).to_have_text("4961")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    expect(page.locator(".message .spoken")).to_have_text("Place 2 of 4: 9")
    page.keyboard.type("5\n")
    expect(page.locator(".won .pegs")).to_have_text("4561")


def test_backspace_takes_back_what_was_put_in_last(page):
    for place, digit in ((3, "3"), (1, "5"), (4, "2")):
        page.get_by_role("button", name=f"Place {place} of 4").tap()
        page.keyboard.type(digit)
    for left in ("53", "3", ""):
        page.keyboard.press("Backspace")
        expect(draft(page)).to_have_text(left)


def test_a_key_that_is_no_symbol_is_explained(page):
    open_game(page, "RYGB", mode="colours")
    for key in "7W":
        page.keyboard.type(key.lower())
        expect(status(page)).to_contain_text(f"{key} is not a colour in this game")


def test_a_double_tap_is_one_action(page, secret):
    play(page, secret())
    expect(page.locator(".ending")).not_to_have_class(re.compile("arriving"))
    page.get_by_role("button", name="Menu").evaluate(DOUBLE_TAP, "dialog")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator(".ending .primary").evaluate(DOUBLE_TAP, ".current")
    expect(draft(page)).to_have_text("")


def test_a_phone_is_offered_only_what_it_can_use(device):
    page = device(has_touch=True, is_mobile=True)
    expect(draft(page)).to_be_visible()
    open_settings(page)
    expect(page.get_by_role("button", name="Dark")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_text(re.compile("^(Keys|Single)"))).to_have_count(2)
    expect(page.locator(".needs-keyboard:visible")).to_have_count(0)


def test_play_goes_on_where_storage_is_forbidden(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {get() { throw new Error("Forbidden") }})"""
    )
    page.reload()
    open_game(page, "4561")
    play(page, "1234")
    open_settings(page)
    press(page, "Dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
