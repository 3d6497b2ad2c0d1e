"""A pupil's work, between their browsers and their class."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from bullscows.play.classroom import class_progress, rooms
from tests.pages.playing import press
from tests.serving import serving
from tests.teach.workshop.pupil import CHROMEBOOK

pytestmark = pytest.mark.wide
PROGRAM = "ace.edit('editor').getValue()"


@pytest.fixture
def school(browser, backend, fetched, monkeypatch):
    """Gives a room, and a way to open a new computer at the page for joining."""
    monkeypatch.setenv("BULLSCOWS_HOME", str(fetched.parent))
    room, contexts, errors = rooms.open_room(backend, "teacher", Rules("classic"), False), [], []

    def computer(python=False):
        contexts.append(browser.new_context(viewport=CHROMEBOOK, base_url=served.url))
        contexts[-1].on("weberror", lambda event: errors.append(event.error))
        if not python:
            contexts[-1].route("**/*.wasm", lambda route: route.abort())
        return contexts[-1].new_page()

    with serving(backend) as served:
        yield room, computer
        for context in contexts:
            context.close()
    assert not errors


def type_code(page, code):
    page.goto("/join?for=code")
    page.get_by_label("The code").fill(code)
    press(page, "Join")


def join(page, room, nickname):
    type_code(page, room.join_code)
    page.get_by_label("Everyone will see").fill(nickname)
    press(page, "Join the class")
    code = page.locator("dialog .private-code").inner_text()
    press(page, "Carry on")
    return code


def write(page, program):
    page.evaluate("text => { ace.edit('editor').setValue(text) }", program)


def save(page, program):
    write(page, program)
    expect(page.locator("#saved")).to_have_text("Saved with your class", timeout=30_000)


def shows(page, program):
    page.wait_for_function(f"text => window.ace && {PROGRAM} === text", arg=program)


def handed_in(backend, room):
    return [program for _, program in class_progress.everyones_work(backend, "teacher", room.id)]


def test_a_check_reaches_the_grid(backend, school):
    room, computer = school
    page = computer(python=True)
    join(page, room, "Otter")
    write(page, "def validate_actual(number):\n    return len(set(number)) == 4\n")
    with page.expect_response("**/result", timeout=120_000):
        press(page, "Check")
    (line,) = class_progress.grid(backend, "teacher", room.id).lines
    assert (line.statuses["validate_actual"], line.statuses["main"]) == ("pass", "missing")


def test_work_that_never_arrived_meets_newer_work_and_neither_is_lost(backend, school):
    room, computer = school
    first, second = computer(), computer()
    code = join(first, room, "Otter")
    save(first, "one = 1")
    first.route("**/program", lambda route: route.abort())
    write(first, "one = 'never sent'")
    expect(first.locator("#away")).to_contain_text("Cannot reach", timeout=30_000)
    first.goto("/rules")
    first.unroute_all()
    type_code(second, code)
    press(second, "Carry on")
    shows(second, "one = 1")
    save(second, "two = 2")
    first.goto("/code")
    expect(first.locator("#class-news")).to_contain_text("only on this computer")
    type_code(first, code)
    first.get_by_role("button", name="The one saved with my class").click()
    shows(first, "two = 2")
    assert handed_in(backend, room) == ["two = 2"]
    press(first, "Earlier")
    press(first, "Bring back")
    shows(first, "one = 'never sent'")


def test_a_lost_answer_and_a_server_that_was_away_ask_the_pupil_nothing(backend, school):
    room, computer = school
    page = computer()
    join(page, room, "Otter")
    lost = []
    page.route("**/program", lambda route: (lost.append(route.fetch()), route.abort()))
    write(page, "one = 1")
    expect(page.locator("#away")).to_contain_text("Cannot reach", timeout=30_000)
    write(page, "two = 2")
    page.unroute_all(behavior="wait")
    page.reload()
    expect(page.locator("#saved")).to_have_text("Saved with your class", timeout=30_000)
    assert lost
    assert handed_in(backend, room) == ["two = 2"]


@pytest.mark.parametrize("leaves", [True, False], ids=["left", "forgot to leave"])
def test_the_next_pupil_at_a_shared_computer_gets_only_their_own_work(backend, school, leaves):
    room, computer = school
    shared, other = computer(), computer()
    code = join(other, room, "Wren")
    save(other, "wren = 1")
    join(shared, room, "Otter")
    save(shared, "otter = 1")
    if leaves:
        press(shared, "My class")
        press(shared, "Leave this computer")
        press(shared, "Leave")
        shared.wait_for_url("**/join")
        assert shared.evaluate("localStorage.length") == 0
    type_code(shared, code)
    shows(shared, "wren = 1")
    press(shared, "Carry on")
    press(shared, "Undo")
    assert shared.evaluate(PROGRAM) == "wren = 1"
    assert "otter" not in shared.evaluate("JSON.stringify(localStorage)")
    assert handed_in(backend, room) == ["wren = 1", "otter = 1"]


def test_a_newcomer_at_a_computer_that_nobody_left_starts_afresh_and_its_work_waits(
    backend, school
):
    room, computer = school
    shared = computer()
    code = join(shared, room, "Otter")
    shared.route("**/program", lambda route: route.abort())
    write(shared, "otter = 'never sent'")
    expect(shared.locator("#away")).to_contain_text("Cannot reach", timeout=30_000)
    type_code(shared, room.join_code)
    shared.unroute_all()
    press(shared, "I am somebody else")
    shared.wait_for_url("**/join")
    join(shared, room, "Wren")
    assert "otter" not in shared.evaluate(PROGRAM)
    save(shared, "wren = 1")
    type_code(shared, code)
    expect(shared.locator("#saved")).to_have_text("Saved with your class", timeout=30_000)
    assert handed_in(backend, room) == ["otter = 'never sent'", "wren = 1"]


@pytest.mark.parametrize("answer", ["Yes, keep it", "No, start afresh"])
def test_a_program_goes_to_another_room_only_if_it_is_claimed(backend, school, answer):
    room, computer = school
    shared, other_room = computer(), rooms.open_room(backend, "teacher", Rules(), False)
    join(shared, room, "Otter")
    save(shared, "otter = 1")
    type_code(shared, other_room.join_code)
    shared.get_by_label("Everyone will see").fill("Wren")
    press(shared, "Join the class")
    press(shared, answer)
    press(shared, "Carry on")
    assert handed_in(backend, other_room) == ["otter = 1" if answer == "Yes, keep it" else None]
    assert handed_in(backend, room) == ["otter = 1"]
