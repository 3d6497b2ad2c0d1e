"""A teacher and their pupils, each in their own language."""

import pytest
from playwright.sync_api import expect

from tests.made_up import made_up
from tests.pages.playing import press

pytestmark = pytest.mark.wide


def test_a_race_is_joined_from_other_keyboards_and_read_in_two_languages(made_up_language, device):
    teacher = device(f"/class?lang={made_up_language.tag}")
    press(teacher, made_up("Start a race"))
    code = teacher.locator(".join-code").inner_text()
    pupil = device("/join")
    field = pupil.get_by_label("The code")
    field.fill("안녕하세요")
    press(pupil, "Join")
    expect(pupil.locator("#by-code .problem")).to_contain_text("Switch your keyboard")
    field.fill(
        code.translate(str.maketrans("CDFGHJKMNPQRTVWX", "ㅊㅇㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㅅㅍㅈㅌ"))
    )
    press(pupil, "Join")

    pupil.get_by_label("Your nickname").click()
    keys = pupil.context.new_cdp_session(pupil)
    keys.send("Input.imeSetComposition", {"text": "そら", "selectionStart": 2, "selectionEnd": 2})
    enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    keys.send("Input.insertText", {"text": "空"})
    press(pupil, "Join")
    expect(pupil.locator("#waiting h2")).to_have_text("You are in, 空!")
    expect(teacher.locator("#progress")).to_have_text(made_up("1 player ready"))

    press(teacher, made_up("Start the round"))
    expect(pupil.locator(".board")).to_contain_text("Round 1")
    press(teacher, made_up("End the round"))
    press(teacher, made_up("End it"))
    expect(teacher.locator(".state")).to_have_text(made_up("Not found"))
    expect(pupil.locator(".ending h2")).to_have_text("The round is over")
