"""Extension D, for a pupil and for their teacher."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bullscows.teach.lesson import lesson_file
from bullscows.web.pocket.folder import save_site
from tests.hosting import files, hosting
from tests.pages.playing import press
from tests.play.classroom import school
from tests.teach.test_guesser import ANSWER, FIRST_FIT, returning
from tests.teach.workshop.pupil import PATIENCE, Pupil

pytestmark = pytest.mark.wide


def test_a_pupil_writes_a_guesser_in_the_pocket_edition(computer, tmp_path):
    page = computer(python=True)
    pupil, dialog = Pupil(page), page.locator("dialog").last
    with hosting(tmp_path) as host:
        save_site(host.folder, files(True))
        page.goto(f"{host.url}code/")
        page.wait_for_selector("#starting", state="hidden")
        pupil.paste(lesson_file("solution.py"))
        pupil.step("guesser")
        assert "def bulls_and_cows" in pupil.program
        assert "def next_guess(history):" in pupil.program
        pupil.press("Watch it crack a code")
        pupil.sees("Write next_guess(history).", dialog)
        pupil.press("Close")

        pupil.paste(ANSWER)
        pupil.press("Watch it crack a code")
        for typed, said in [("1123", "four different digits"), (" 9527", "It found 9527")]:
            page.get_by_label("Hide a number").fill(typed)
            pupil.press("Play again")
            pupil.sees(said, dialog)
        pupil.press("Close")

        pupil.press("Check")
        pupil.sees("It found all 200 codes", dialog)
        expect(dialog.locator("tbody tr")).to_have_count(5)
        assert Axe().run(page, "dialog").response["violations"] == []
        worst = int(dialog.locator(".pupil .worst").inner_text())
        page.set_viewport_size({"width": 320, "height": 640})
        assert dialog.evaluate("each => each.scrollWidth <= each.clientWidth")
        pupil.press("Replay its worst game")
        expect(dialog.locator("tbody tr")).to_have_count(worst)


def test_a_class_plays_a_contest_and_is_marked(computer, backend):
    page = computer(python=True)
    page.set_default_timeout(PATIENCE)
    page.goto("/class")
    page.get_by_label("A new class's name").fill("8B")
    press(page, "Start the class")
    page.wait_for_url("**/desk/*")
    room = page.url.rpartition("/")[2]
    for name, program in {"Ada": FIRST_FIT, "Max": returning("return '1234'")}.items():
        school.pupils.join(backend, name, room, name)
        school.save(backend, name, program, task="guesser")

    page.get_by_role("link", name="Contest").click()
    press(page, "Play 200 new codes")
    expect(page.locator("#progress")).to_contain_text("200 codes: 1 of 2", timeout=PATIENCE)
    expect(page.locator(".pupil th")).to_have_text(["Ada"])
    expect(page.locator(".rival", has_text="First Fit")).to_contain_text("0.00 maybe luck")
    assert "Max" not in page.inner_text("body")

    page.get_by_role("link", name="Markbook").click()
    press(page, "Mark the work")
    expect(page.locator("#progress")).to_have_text("Programs marked: 2.", timeout=PATIENCE)
    expect(page.locator("#marks td:last-child strong")).to_have_text(["1 of 1", "0 of 1"])
    expect(page.locator("#slips code")).to_have_text(["next_guess"] * 2)
