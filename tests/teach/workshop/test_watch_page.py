"""Watch it run, and forcing, at the page."""

import pytest
from playwright.sync_api import expect

from tests.teach.workshop.pupil import PATIENCE
from tests.teach.workshop.test_page import axe_finds
from tests.teach.workshop.test_running import SOLUTION, starter_with
from tests.teach.workshop.test_watching import TOO_SOON

pytestmark = pytest.mark.wide


def test_a_failing_check_is_watched_by_keyboard(pupil):
    page = pupil.page
    pupil.paste(starter_with(validate_actual=TOO_SOON))
    pupil.step("validate_actual")
    pupil.check()
    offer = pupil.report.get_by_role("button", name="Watch it run")
    offer.press("Enter")
    dialog = page.get_by_role("dialog")
    lit, told = dialog.locator("[aria-current]"), dialog.get_by_role("status")
    expect(lit).to_have_text("return True", timeout=PATIENCE)
    expect(told).to_contain_text("validate_actual returns: True a true-or-false value")
    page.keyboard.press("ArrowLeft")
    expect(told).to_contain_text("is False")
    page.keyboard.press("Enter")
    expect(dialog.locator(".changed")).to_contain_text("digit'1' text")
    for width in (1366, 360):
        page.set_viewport_size({"width": width, "height": 640})
        page.keyboard.press("End")
        for part in (lit, told, dialog.get_by_role("slider")):
            expect(part).to_be_in_viewport(ratio=0.99)
    assert axe_finds(page) == []
    expect(dialog.locator("code:not([translate=no])")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(offer).to_be_focused()


def test_a_loop_that_the_pupil_stopped_is_watched_and_cut_short(pupil):
    pupil.run("n = 0\nwhile n < 4:\n    m = n + 1")
    pupil.sees("round and round")
    pupil.press("Stop")
    pupil.log.get_by_role("button", name="Watch it run").click()
    pupil.sees("This loop seems never to end", pupil.page.get_by_role("dialog"))
    pupil.press("Close")


def test_a_win_on_the_tenth_guess_is_one_click(pupil):
    pupil.paste(SOLUTION)
    pupil.page.get_by_text("Force a game").click()
    pupil.press("Win on guess 10")
    pupil.sees("You found it on attempt 10")
    pupil.waits()
