"""Keys under other layouts and input methods, sent as the browser itself receives them."""

import pytest
from playwright.sync_api import expect

from tests.pages.playing import draft, open_game, press, start_duel, status

SHIFT = 8


@pytest.fixture
def devtools(page):
    return page.context.new_cdp_session(page)


@pytest.fixture
def strike(devtools):
    def send(key, code, modifiers=0, number=0):
        event = {"key": key, "code": code, "modifiers": modifiers, "windowsVirtualKeyCode": number}
        text = key if len(key) == 1 else ""
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **event})
        devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    return send


def ruled_out(page):
    return page.locator(".notes [data-note=out]")


def test_digits_and_notes_under_each_layout(page, strike):
    open_game(page, "01234567", length=8)
    strike("１", "Digit1")
    strike("２", "")
    strike("Process", "Digit3", number=229)
    strike("ˋ", "Digit4")  # Zhuyin
    strike("え", "Digit5")  # Kana
    strike("6", "Digit6", SHIFT)  # AZERTY
    strike("7", "Numpad7")
    strike("Process", "Numpad8", number=229)
    expect(draft(page)).to_have_text("12345678")
    strike("！", "Digit1", SHIFT)
    strike("Process", "Digit2", SHIFT, 229)
    strike("№", "Digit3", SHIFT)  # Russian
    strike("ArrowLeft", "Numpad4", SHIFT)
    strike("/", "Digit7", SHIFT)  # Spanish
    expect(ruled_out(page)).to_have_text(list("12347"))
    strike("Enter", "Enter", number=229)
    strike("Process", "Enter", number=229)
    strike("Backspace", "Backspace")
    expect(draft(page)).to_have_text("1234567")
    strike("9", "Numpad9")
    strike("Enter", "NumpadEnter")
    expect(page.locator(".played .pegs")).to_have_text("12345679")


def test_a_letter_of_another_script_is_the_latin_one_in_its_place(page, strike):
    open_game(page, "RGBY", mode="colours")
    strike("к", "KeyR")
    strike("ㅎ", "KeyG")
    strike("Process", "KeyB", number=229)
    strike("ñ", "Semicolon")
    expect(status(page)).to_contain_text("Ñ is not a colour")
    strike("ｙ", "KeyT")  # A Latin letter is itself, wherever its key is.
    expect(draft(page)).to_have_text("RGBY")
    strike("З", "KeyP", SHIFT)
    expect(ruled_out(page)).to_have_text(["P"])
    strike("ч", "KeyX")
    expect(page.locator(".place-grid")).to_be_visible()
    page.evaluate("localStorage.setItem('shortcuts', 'off')")
    strike("ч", "KeyX")
    expect(page.locator(".place-grid")).to_be_visible()


@pytest.mark.wide
def test_a_secret_is_typed_and_tapped_under_any_layout(page, strike, devtools):
    start_duel(page, "here")
    expect(page.get_by_label("Secret code")).to_be_focused()
    devtools.send(
        "Input.imeSetComposition", {"text": "１２", "selectionStart": 2, "selectionEnd": 2}
    )
    strike("Process", "Enter", number=229)
    devtools.send("Input.insertText", {"text": "１２３４"})
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Player 2")).to_be_visible()
    page.goto("/together")
    page.locator("#challenge").get_by_label("Mode").select_option("colours")
    press(page, "Red")
    page.get_by_label("Your code").press("End")
    strike("п", "KeyG")
    strike("ㅠ", "KeyB")
    press(page, "Yellow")
    expect(page.get_by_label("Your code")).to_have_value("RGBY")
