"""A pupil's work, between their browsers and their class."""

import csv
import io
import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from bullscows.play.classroom import rooms
from bullscows.teach.lesson import lesson_file, workshop_starter
from tests.made_up import made_up
from tests.pages.playing import call, join_room, press
from tests.play.classroom import school
from tests.teach.workshop.computers import (
    PROGRAM,
    cards,
    go_offline,
    is_saved,
    kept,
    leave,
    open_task,
    opened,
    program_of,
    save,
    shows,
    sign_in,
    write,
)
from tests.teach.workshop.pupil import PATIENCE, Pupil

pytestmark = pytest.mark.wide

STARTER, SOLUTION = workshop_starter(), lesson_file("solution.py")
ONE, TWO, THREE = (program_of("Ada", label) for label in ("one", "two", "three"))


@pytest.fixture
def room(backend):
    return school.open_class(backend)


@pytest.fixture
def ada(backend, room):
    return cards(backend, room, "Ada")["Ada"].code


def download(page, control):
    with page.expect_download(timeout=PATIENCE) as started:
        control.click()
    return started.value


def test_a_lesson_from_starting_the_class_to_the_marks(computer):
    teacher, page = computer(python=True), computer(python=True)
    teacher.goto("/class")
    teacher.get_by_label("A new class's name").fill("8B")
    press(teacher, "Start the class")
    expect(teacher.locator("#joining .advice code")).to_have_text("bullscows class")
    page.goto(teacher.locator(".link").inner_text())
    page.get_by_label("Your nickname").fill("Max")
    press(page, "Join")
    expect(page.locator("#notice")).to_contain_text("Write down your return code")
    pupil = Pupil(page)
    pupil.run("# Name: Max\n" + "\n" * 80 + "print(nope)\n")
    pupil.sees("nope")
    press(page, "Ask for help")
    teacher.locator("#queue").get_by_role("button", name="Max").click()
    expect(teacher.locator("dialog .advice")).to_contain_text("Run stopped at line 82")
    expect(teacher.locator("dialog .advice code").first).to_contain_text("nope")
    expect(teacher.locator("dialog .advice")).not_to_contain_text("`")
    expect(teacher.locator(".lit")).to_have_text("print(nope)")
    expect(teacher.locator(".lit")).to_be_in_viewport()
    teacher.get_by_label("A comment").fill("<b>Check the name</b>")
    press(teacher, "Send")
    expect(page.locator("#from-teacher")).to_contain_text("<b>Check the name</b>")
    expect(page.get_by_role("button", name="Ask for help")).to_be_visible()
    press(page, "Got it")
    expect(teacher.locator(".comments")).to_contain_text("· Read")

    press(teacher, "Put on the projector")
    with teacher.context.expect_page() as projector:
        teacher.get_by_role("link", name="Open the projector").click()
    expect(projector.value.locator("#projected")).to_contain_text("print(nope)")
    assert "Max" not in projector.value.inner_text("body")
    projector.value.close()
    with teacher.context.expect_page() as copy:
        teacher.get_by_role("link", name="Run a copy").click()
    opened(copy.value)
    write(copy.value, "print(6 * 7)")
    assert copy.value.evaluate("localStorage.length") == 0
    copy.value.close()
    press(teacher, "Close")

    pupil.paste(SOLUTION)
    assert set(pupil.check().values()) == {"pass"}
    open_task(page, "repeats")
    assert pupil.program == SOLUTION
    pupil.paste(lesson_file("extensions/repeats.py"))
    open_task(page, "lesson")
    assert pupil.program == SOLUTION
    save(page, SOLUTION + "half a li(")
    expect(teacher.locator("#grid")).to_contain_text("Finished")
    page.get_by_text("My file", exact=True).click()
    file = download(page, page.get_by_role("button", name="Download", exact=True))
    assert file.suggested_filename == "Max - bulls_and_cows.py"
    assert "# Name: Max\n" in file.path().read_text("utf-8")

    teacher.get_by_role("link", name="Markbook").click()
    press(teacher, "Mark the work")
    expect(teacher.locator("#progress")).to_have_text("Programs marked: 2.", timeout=PATIENCE)
    teacher.reload()
    expect(teacher.locator("#marks strong")).to_have_text(["7 of 7", "–", "–", "7 of 7", "–"])
    expect(page.locator("#from-teacher")).to_contain_text("Your mark: 7 of 7")
    table = download(teacher, teacher.locator("#csv")).path().read_text("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(table))
    assert (row["Lesson (out of 7)"], row["Lesson comments"]) == ("7", "'<b>Check the name</b>")
    with ZipFile(download(teacher, teacher.locator("#zip")).path()) as work:
        assert sorted(work.namelist()) == ["Max/", "Max/bulls_and_cows.py", "Max/repeats.py"]
    teacher.get_by_role("button", name="Max, Lesson").click()
    press(teacher, "Earlier")
    teacher.locator(".earlier li:has(.tag) button").click()
    shows(page, SOLUTION)
    press(teacher, "Close")
    teacher.emulate_media(media="print")
    expect(teacher.locator(".slip")).to_contain_text("Your teacher: <b>Check the name</b>")


def test_a_pupil_and_their_teacher_each_read_advice_in_their_own_language(
    made_up_language, computer
):
    teacher, page = computer(python=True), computer(python=True)
    teacher.goto("/class")
    teacher.get_by_label("A new class's name").fill("8B")
    press(teacher, "Start the class")
    page.goto(teacher.locator(".link").inner_text())
    page.get_by_label("Your nickname").fill("Max")
    press(page, "Join")
    opened(page)
    page.goto(f"/code?lang={made_up_language.tag}")
    pupil, told = Pupil(page), teacher.locator("dialog .advice")
    pupil.paste("import os\nos.chdir('/')\nprint(nope)")
    page.click("#run")
    pupil.sees(made_up("Nothing has that name when this line runs.")[:-1])
    teacher.locator("#grid").get_by_role("button", name="Max").click()
    expect(told).to_contain_text("Nothing has that name when this line runs.")

    pupil.paste("while True:\n    pass")
    page.click("#run")
    pupil.sees(made_up("is going round and round")[1:-1])
    page.click("#stop")
    expect(told).to_contain_text("This loop did not end.")

    pupil.paste(SOLUTION.replace("range(len(number))", "range(5)"))
    pupil.step("bulls_and_cows")
    page.click("#check")
    advice = "That place is past the end. Places count from 0."
    pupil.sees(made_up(advice), pupil.report)
    expect(told).to_contain_text(advice)
    expect(told).not_to_contain_text("⟦")
    press(teacher, "Close")
    expect(teacher.locator(".told")).to_contain_text(advice)

    teacher.get_by_role("link", name="Markbook").click()
    press(teacher, "Mark the work")
    expect(page.locator("#from-teacher")).to_contain_text(made_up(advice), timeout=PATIENCE)


def test_work_that_never_arrived_meets_newer_work_and_neither_is_lost(backend, room, ada, computer):
    first, second = computer(), computer()
    sign_in(first, ada)
    save(first, ONE)
    go_offline(first)
    write(first, TWO)
    first.goto("about:blank")
    first.context.set_offline(False)
    sign_in(second, ada)
    save(second, THREE)
    first = first.context.new_page()
    first.goto("/code")
    shows(first, STARTER)
    sign_in(first, ada)
    expect(second.locator(".cover")).to_contain_text("signed out")
    expect(second.locator("#editor")).to_be_hidden()
    expect(first.locator(".differences")).to_have_text([THREE, TWO])
    first.keyboard.press("Escape")
    shows(first, THREE)
    assert sorted(kept(backend, room, 1)) == sorted([ONE, TWO, THREE])
    Pupil(first).file("Earlier")
    first.locator(".earlier li", has_text="wrote two").get_by_role("button").click()
    shows(first, TWO)


def test_a_lost_answer_asks_the_pupil_nothing(backend, room, ada, computer):
    page = computer()
    sign_in(page, ada)
    page.route("**/versions", lambda route: (route.fetch(), route.abort()))
    write(page, ONE)
    expect(page.locator("#away")).to_contain_text("Cannot reach")
    write(page, TWO)
    page.unroute_all(behavior="wait")
    page.reload()
    is_saved(page)
    assert sorted(kept(backend, room, 1)) == [ONE, TWO]
    assert page.evaluate(PROGRAM) == TWO
    leave(page)
    assert "Ada" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_work_from_before_joining_is_handed_in_only_if_it_is_claimed(backend, room, ada, computer):
    page = computer()
    page.goto("/code")
    opened(page)
    open_task(page, "repeats")
    write(page, ONE)
    sign_in(page, ada)
    expect(page.get_by_role("dialog", name="Is this program yours?")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#guide-welcome")).to_be_visible()
    assert kept(backend, room, 1, "repeats") == []
    Pupil(page).file("Earlier")
    press(page, "Is a program that was left on this computer yours?")
    press(page, "Yes, it is mine")
    is_saved(page)
    assert kept(backend, room, 1, "repeats") == [ONE]


def test_a_tab_that_was_left_open_asks_again_and_follows_another_tab(backend, room, computer):
    codes, page = cards(backend, room, "Ada", "Ben"), computer()
    page.clock.install()
    sign_in(page, codes["Ada"].code)
    page.clock.fast_forward("21:00")
    expect(page.locator("#editor")).to_be_hidden()
    press(page, "Yes, that is me")
    write(page, ONE)
    sign_in(page.context.new_page(), codes["Ben"].code)
    expect(page.locator(".pupils-name")).to_have_text("Ben")
    assert [kept(backend, room, number) for number in (1, 2)] == [[ONE], []]
    press(page, "Yes, that is me")
    opened(page)
    race = rooms.open_room(backend, "a friend", Rules(), False)
    join_room(page.context.new_page(), race.join_code, "Cy")
    press(page, "Yes, that is me")
    opened(page)


def test_without_a_class_the_browser_keeps_the_best_checked_version_too(computer):
    page = computer()
    page.goto("/rules")
    versions = [
        {"program": f"best\n{number}", "savedAt": -number, "checked": None} for number in range(40)
    ]
    versions += [{"program": "best", "savedAt": -99, "checked": vars(school.checked(7))}]
    thinned = call(page, "workshop/versions.js", "thinned", versions)
    assert (len(thinned), thinned[:8], thinned[-1]) == (20, versions[:8], versions[-1])


@pytest.mark.parametrize("owner", ["nobody", "a pupil", "a pupil whose class has closed"])
def test_what_1_4_0_kept_in_a_browser_comes_through(backend, room, ada, computer, owner):
    old = {
        "workshop program": TWO,
        "workshop earlier programs": [{"text": ONE, "time": 1_798_000_000_000}],
        "workshop step": "guess",
    }
    link = {"room": room, "pupil": 1, "nickname": "Ada", "version": 0, "program": STARTER}
    if owner != "nobody":
        old["workshop class 1"] = link | {"sent": []}
    if owner == "a pupil":
        ben = cards(backend, room, "Ben")["Ben"]
        known = link | {"pupil": ben.number, "nickname": "Ben", "sent": []}
        old[f"workshop parked 1 {ben.number}"] = {"known": known, "program": "parked = 1"}
    page = computer()
    page.goto("/rules")
    for key, value in old.items():
        page.evaluate("pair => localStorage.setItem(...pair)", [key, json.dumps(value)])
    if owner == "a pupil":
        sign_in(page, ben.code)
        shows(page, "parked = 1")
        sign_in(page, ada)
        is_saved(page)
        assert sorted(kept(backend, room, 1)) == [ONE, TWO]
    elif owner == "nobody":
        page.goto("/code")
        expect(page.locator("#guide-guess")).to_be_visible()
    else:
        rooms.erase(backend, "teacher", room)
        page.goto("/code")
        expect(page.locator("dialog")).to_contain_text("by Ada, whose class has closed")
        assert page.evaluate(PROGRAM) == STARTER
        press(page, "Yes, it is mine")
    shows(page, TWO)
    Pupil(page).file("Earlier")
    press(page, "Bring back")
    shows(page, ONE)
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.startsWith('workshop'))")
