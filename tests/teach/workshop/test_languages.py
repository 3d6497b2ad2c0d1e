"""The workshop in another language, and under an input method."""

import pytest
from playwright.sync_api import expect

from bullscows.teach.lesson import workshop_starter
from bullscows.text.messages import speaking
from bullscows.web.scripts import words_for
from tests.made_up import TAG, made_up
from tests.teach.workshop.pupil import Pupil

pytestmark = pytest.mark.wide

# Whether the page kept the key from the browser.
PRESS = """(field, key) => !field.dispatchEvent(
    new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))"""


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) for each in text)


def choose(page, tool):
    page.click("#my-file summary")
    page.click(tool)


def test_a_change_of_language_changes_no_work_and_the_starter_is_known(computer, made_up_language):
    with speaking(made_up_language):
        starter = workshop_starter()
    pupil = Pupil(page := computer())
    page.goto(f"/code?lang={TAG}")
    assert pupil.program == starter != workshop_starter()
    expect(page.locator("#editor .ace_scroller")).to_have_attribute(
        "aria-roledescription", made_up("editor")
    )
    page.locator("article:visible summary").first.click()
    expect(page.locator("#saved")).not_to_be_empty()
    page.goto("/code?lang=en")
    assert pupil.program == starter
    pupil.file("Start again")
    pupil.press("Start again")
    expect(pupil.report).to_have_text("This is the starter again.")
    pupil.file("Earlier")
    expect(page.locator("dialog[open]")).to_contain_text("There are none yet.")
    page.keyboard.press("Escape")

    pupil.paste(starter)
    pupil.file("Download")
    with page.expect_download():
        page.keyboard.type("민준\n")
    signed = starter.replace(":\n", ": 민준\n", 1)
    assert pupil.program == signed
    page.goto(f"/code?lang={TAG}")
    assert pupil.program == signed
    with page.expect_download() as download:
        choose(page, "#download")
    assert download.value.path().read_text("utf-8") == signed


def test_the_page_is_given_sentences_whose_parts_are_spread(made_up_language):
    with speaking(made_up_language):
        forms = words_for(["js/workshop/code-page.js"])["forms"]
    assert forms["Python says: {error}"] == made_up("Python says: {error}")


def test_longer_labels_leave_the_header_on_one_row(computer, made_up_language):
    page = computer()
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"/code?lang={TAG}")
    page.wait_for_selector("#editor.ace_editor")
    page.click("#my-file summary")
    assert page.locator(".top").bounding_box()["height"] < 64
    assert page.locator("#my-file > div").bounding_box()["x"] >= 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_full_width_typing_is_read_as_plain_but_for_a_texts_own_punctuation(pupil):
    pupil.run("print(input() == '12a4')")
    pupil.answer(full_width("12a4"))
    pupil.sees("True")
    pupil.tries(full_width('print("4,5",6*7)'))
    pupil.sees(f"4{full_width(',')}5 42")
    pupil.step("guess")
    pupil.page.click("#tests summary")
    pupil.add_test(f"{full_width('12')}、{full_width('1234')}", full_width('"1234"'))
    pupil.sees('12,1234"1234"', pupil.page.locator("#my-rows"))


def test_keys_wait_for_an_input_method_and_work_under_a_russian_layout(pupil):
    line = pupil.page.locator("#line")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        assert not line.evaluate(PRESS, {"key": "ArrowUp"} | composing)
        assert not line.evaluate(PRESS, {"key": "Enter", "ctrlKey": True} | composing)
    assert line.evaluate(PRESS, {"key": "ArrowUp"})
    assert line.evaluate(PRESS, {"key": "ы", "code": "KeyS", "ctrlKey": True})
    assert not line.evaluate(PRESS, {"key": "o", "code": "KeyS", "ctrlKey": True})
