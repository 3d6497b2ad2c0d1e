"""Tours of the pages that run Python, as in `tests/pages/tours.py`."""

from bullscows.teach.lesson import lesson_file
from tests.pages.playing import press, visit
from tests.teach.marking.classes import CLASS, zipped
from tests.teach.workshop.pupil import Pupil
from tests.teach.workshop.test_running import starter_with
from tests.teach.workshop.test_watching import TOO_SOON


def lesson_tour(page, _):
    pupil = Pupil(page)
    visit(page, "/code")
    page.wait_for_selector("#starting", state="hidden")
    yield "#guide-welcome"
    pupil.step("types")
    pupil.tries("print(type(4561))")
    yield ".found:visible"
    pupil.step("bulls_and_cows")
    for grade in ("plan", "gaps"):
        page.locator(f"[data-help={grade}][data-for=bulls_and_cows] > summary").click()
    yield ".gaps:visible"
    pupil.paste(starter_with(validate_actual=TOO_SOON))
    pupil.step("validate_actual")
    pupil.check()
    yield "#report button"
    pupil.report.get_by_role("button", name="Watch it run").click()
    yield "dialog [aria-current]"
    press(page, "Close")
    page.locator("#tests > summary").click()
    pupil.add_test('"4565"', "False")
    yield "#caught:not(:empty)"
    page.locator("#tests > summary").click()
    pupil.run("number = 7311\nprint(number[0])")
    page.locator("#forcing summary").click()
    yield "#log button"
    page.locator("#forcing summary").click()
    page.locator("#my-file > summary").click()
    yield "#download"
    page.locator("#earlier").click()
    yield "dialog"
    press(page, "Close")
    pupil.paste(lesson_file("solution.py"))
    press(page, "Check")
    yield "[data-function=main][data-status=pass]"
    pupil.step("guesser")
    pupil.paste(lesson_file("extensions/guesser.py"))
    yield "#guide-guesser"
    press(page, "Watch it crack a code")
    yield "dialog tbody tr"


def marking_tour(page, _):
    Pupil(page)
    visit(page, "/mark")
    yield "h1"
    work = zipped(dict(list(CLASS.items())[:4]))
    file = {"name": "8.zip", "mimeType": "application/zip", "buffer": work}
    page.locator("input[type=file]").first.set_input_files(file)
    yield "#csv:enabled"


def _start_class(teacher, pupil):
    Pupil(teacher)
    teacher.goto("/class")
    teacher.locator("#new-class input").fill("8")
    press(teacher, "Start the class")
    pupil.goto(teacher.locator(".link").inner_text())
    pupil.get_by_label("Your nickname").fill("Wren")
    press(pupil, "Join")
    Pupil(pupil).run("number = 7311\nprint(number[0])")
    pupil.wait_for_selector("#log button")
    pupil.locator("#help").click()
    teacher.locator("#queue button").first.click()


def teachers_tour(page, other):
    _start_class(page, other)
    yield "dialog .advice"
    press(page, "Close")
    yield "#queue button"
    room = page.url.rpartition("/")[2]
    page.goto(f"/markbook/{room}")
    press(page, "Mark the work")
    yield "#marks .marked"
    page.goto(f"/contest/{room}")
    yield "h1"


def pupils_tour(page, other):
    _start_class(other, page)
    other.get_by_label("A comment").fill("42?")
    press(other, "Send")
    yield "#from-teacher button"
    page.locator("#my-class").click()
    yield "dialog"
    press(page, "Leave this computer")
    yield "[name=code]"
