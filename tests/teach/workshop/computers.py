"""A school's shared computers, as pupils use them."""

import re

from playwright.sync_api import expect

from bullscows.play.classroom import classwork, register
from tests.pages.playing import press
from tests.teach.workshop.pupil import EDITOR, Pupil

PROGRAM = f"{EDITOR}.getValue()"
PYTHON = re.compile(r"/workshop/.*(pyodide|\.zip)")


def program_of(author, label):
    """No line of it is in any other."""
    return "".join(f"line_{line} = '{author} wrote {label}'\n" for line in range(4))


def cards(backend, room, *names):
    register.add_names(backend, "teacher", room, "\n".join(names))
    return {card.name: card for card in register.cards(backend, "teacher", "token", room)}


def kept(backend, room, number, task="lesson"):
    return [each.program for each in classwork.versions(backend, "teacher", room, number, task)]


def opened(page):
    expect(page.locator("#editor.ace_editor")).to_be_visible()


def sign_in(page, code):
    page.goto("/join")
    page.locator("[name=code]").fill(code)
    press(page, "Join")
    page.wait_for_url("**/code")
    opened(page)


def write(page, program):
    page.evaluate(f"text => void {EDITOR}.setValue(text)", program)


def is_saved(page):
    expect(page.locator("#saved")).to_have_text("Saved with your class")


def save(page, program):
    write(page, program)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # It saves at once.
    is_saved(page)


def shows(page, program):
    opened(page)
    page.wait_for_function(f"text => {PROGRAM} === text", arg=program)


def open_task(page, task):
    Pupil(page).step("actual" if task == "lesson" else task)


def go_offline(page):
    page.context.set_offline(True)
    # What a page sends as it closes would outlast the emulation.
    page.evaluate("""() => {
        navigator.sendBeacon = () => false;
        const hang = () => new Promise(() => {});
        addEventListener("beforeunload", () => { if (!navigator.onLine) window.fetch = hang; });
    }""")


def leave(page):
    page.locator("#my-class").click()
    press(page, "Leave this computer")
    page.wait_for_url("**/join")
