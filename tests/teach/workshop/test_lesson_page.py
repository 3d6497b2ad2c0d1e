"""Doing the lesson on the page: one function at a time, with help and with one's own tests."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bullscows.teach.lesson import lesson_file, workshop_starter
from bullscows.teach.lesson.guides import GUIDES, TYPE_TRIALS
from tests.pages.playing import press
from tests.teach.gaps import ANSWERS, filled_in
from tests.teach.workshop.computers import is_saved
from tests.teach.workshop.pupil import PATIENCE, Pupil
from tests.teach.workshop.test_page import axe_finds

pytestmark = pytest.mark.wide

ON_SHOW = "ace.edit('editor').getValue()"


def arriving(computer, python=False):
    pupil = Pupil(computer(python))
    pupil.page.goto("/code")
    pupil.page.wait_for_selector("#editor.ace_editor")
    return pupil


def use_the_gaps(pupil, name):
    guide = pupil.page.locator(f"#guide-{name}")
    guide.get_by_text("Stuck? See a plan").click()
    expect(guide.locator(".plan")).to_be_in_viewport(ratio=0.99)
    guide.get_by_text("Still stuck?").click()
    expect(guide.locator(".gaps")).to_be_in_viewport(ratio=0.99)
    guide.get_by_role("button", name="Use this code").click()
    for answer in ANSWERS[name]:
        pupil.page.keyboard.insert_text(answer)
        pupil.page.keyboard.press("Tab" if "___" in pupil.page.evaluate(ON_SHOW) else "End")


def test_the_weakest_pupil_goes_straight_through_with_all_the_help(computer):
    pupil = arriving(computer, python=True)
    page = pupil.page
    for guide in GUIDES:
        name = guide.step.function
        assert page.evaluate(ON_SHOW).startswith(f"def {guide.step.signature}:\n    pass")
        use_the_gaps(pupil, name)
        assert pupil.check()[name] == "pass"
        if name != "main":
            pupil.report.get_by_role("button", name="Next").click()
        for trial in TYPE_TRIALS if name == "welcome" else ():
            expect(page.locator(".to-try:visible")).to_contain_text(trial.line, timeout=PATIENCE)
            pupil.tries(trial.line)
            pupil.answer(*["4561"] * ("input" in trial.needs))
        if name == "welcome":
            pupil.press("Next step")
    pupil.sees("Everything works", pupil.report)
    assert pupil.program == filled_in()


def test_no_key_can_harm_what_is_out_of_sight(computer):
    pupil = arriving(computer)
    page = pupil.page
    pupil.step("guess")
    pupil.press("Write it")
    page.keyboard.press("Control+a")
    page.keyboard.type("# gone")
    pupil.step("welcome")
    pupil.press("Undo")
    page.reload()
    assert pupil.program == workshop_starter().replace("def guess():\n    pass", "# gone")


def test_on_a_phone_write_it_brings_the_editor_into_view_and_the_logo_gives_the_lessons_game(
    computer,
):
    pupil = arriving(computer)
    pupil.page.set_viewport_size({"width": 360, "height": 560})
    pupil.step("bulls_and_cows")
    pupil.press("Write it")
    expect(pupil.page.locator("#editor")).to_be_in_viewport(ratio=0.99)
    with pupil.page.expect_response("**/internal/resume") as opened:
        pupil.page.locator(".brand").click()
    assert opened.value.json()["rules"]["mode"] == "classic"


def test_tests_are_run_kept_watched_downloaded_and_shown_to_the_teacher_with_the_help(computer):
    teacher, pupil = computer(), Pupil(computer(python=True))
    teacher.goto("/class")
    teacher.get_by_label("A new class's name").fill("8B")
    press(teacher, "Start the class")
    pupil.page.goto(teacher.locator(".link").inner_text())
    pupil.page.get_by_label("Your nickname").fill("Ada")
    pupil.press("Join")
    page, table = pupil.page, pupil.page.locator("#tests")
    slip = lesson_file("solution.py").replace(
        "False\n    return True", "False\n        return True"
    )
    pupil.paste(slip)
    pupil.step("validate_actual")
    table.locator("summary").click()
    pupil.add_test("45a1", "True")
    pupil.sees("Text needs quotation marks", table)
    pupil.add_test('"4561"', "True")
    pupil.sees("catch 1 of 5", table)
    pupil.add_test('"4565"', "False")
    pupil.sees("catch 5 of 5", table)
    pupil.sees("1 of 2 pass", table)
    assert axe_finds(page) == []
    table.get_by_role("button", name="Watch it run").click()
    pupil.sees("return True", page.locator("dialog"))
    page.keyboard.press("Escape")
    page.locator("#guide-validate_actual").get_by_text("Stuck? See a plan").click()
    is_saved(page)
    teacher.locator("#grid").get_by_role("button", name="Ada").click()
    working = teacher.locator(".how-they-worked")
    pupil.sees("validate_actual Saw the plan", working)
    pupil.sees("catch 5 of 5", working)
    expect(working.locator("[data-passed=false]")).to_contain_text('("4565")False✗ True')
    assert axe_finds(teacher) == []

    page.reload()
    pupil.sees("1 of 2 pass", table)
    pupil.paste(lesson_file("solution.py"))
    pupil.sees("not run since", table)
    table.locator("summary").click()
    pupil.press("Run my tests")
    pupil.sees("2 of 2 pass", table)
    with page.expect_download() as download:
        pupil.press("Download my tests")
    assert download.value.suggested_filename == "Ada - tests.py"
    command = [sys.executable, download.value.path()]
    assert (
        "Ran 2 tests" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    )
    pupil.press("Remove test 2")
    pupil.sees("catch 1 of 5", table)
