"""The page, with the real Python and editor, on an origin that is not secure."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bullscows.teach.lesson import lesson_file, workshop_starter
from bullscows.teach.lesson.guides import EXTENSION_GUIDES, GUIDES
from bullscows.teach.sandbox.checking import check_programs
from bullscows.teach.workshop import fetching
from tests.teach.workshop.pupil import CHROMEBOOK, PATIENCE, Pupil

pytestmark = pytest.mark.wide

STARTER = workshop_starter()
SOLUTION = lesson_file("solution.py")


def axe_finds(page):
    violations = Axe().run(page).response["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations]


def test_a_pupil_plays_at_once_then_writes_tries_and_checks_a_function(pupil):
    page = pupil.page
    assert not page.evaluate("isSecureContext")
    assert pupil.program == STARTER
    page.get_by_text("Force a game").click()
    page.get_by_label("Force the number").fill("4561")
    pupil.press("Run")
    pupil.answer("4610", "4561")
    pupil.sees("Attempt 1: 1 bull, 2 cows\nYour guess: 4561\nAttempt 2: 4 bulls, 0 cows")

    step = page.locator("[data-function=validate_actual]")
    step.click()
    pupil.sees("not written", step)
    pupil.press("Write it")
    page.keyboard.type("if len(set(number)) == 4")
    page.keyboard.press("Control+Enter")
    pupil.sees("colon", page.locator(".fault"))
    line = STARTER.split("def actual")[0].rstrip().count("\n") + 1
    expect(page.locator(".ace_gutter .at-fault")).to_have_text(str(line))
    pupil.press(f"Line {line}")
    page.keyboard.type(":\nreturn True\n")
    page.keyboard.press("Backspace")
    page.keyboard.type("return False")
    expect(page.locator(".at-fault")).to_have_count(0)
    assert "== 4:\n        return True\n    return False\n" in pupil.program
    pupil.sees("not checked", step)
    pupil.press("Try it")
    expect(page.locator(".value")).to_have_text("False", timeout=PATIENCE)
    pupil.tries("guess()")
    pupil.answer("1234")
    pupil.sees("'1234'")
    expect(page.get_by_label("Try one line")).to_be_focused()

    statuses = pupil.check()
    assert (statuses["validate_actual"], statuses["actual"]) == ("pass", "missing")
    pupil.sees("1 of 7 working", pupil.report)
    pupil.sees("Next: actual", pupil.report)


@pytest.mark.parametrize(
    ("keys", "program"),
    [
        ("if a:\nb\nelse:\nc", "if a:\n    b\nelse:\n    c"),
        ("if a:\nif b:\nc\nelif d:", "if a:\n    if b:\n        c\n    elif d:"),
        ("if a:\nif b:\nreturn\nelse:", "if a:\n    if b:\n        return\n    else:"),
        ("for a in b:\nc\nelse:", "for a in b:\n    c\n    else:"),
    ],
)
def test_an_else_lines_up_with_its_if_as_it_is_typed(pupil, keys, program):
    pupil.paste("")
    pupil.page.locator("#editor").click()
    pupil.page.keyboard.type(keys)
    assert pupil.program == program


def test_check_agrees_with_the_command(pupil, tmp_path, sandbox):
    programs = {
        "right": SOLUTION,
        "bulls_as_cows": SOLUTION.replace("elif", "if"),
        "endless": SOLUTION.replace("while not validate_actual(number)", "while True"),
        "no_colon": SOLUTION.replace("def guess():", "def guess()"),
        "windows": "\ufeff" + SOLUTION.replace("\n", "\r\n").replace("Well done", "Très bien"),
    }
    paths = [tmp_path / f"{name}.py" for name in programs]
    for path, program in zip(paths, programs.values(), strict=True):
        path.write_bytes(program.encode())
    verdicts = [
        {c["name"]: c["status"] for c in each["checks"]}
        for each in check_programs([path.read_bytes() for path in paths])
    ]
    assert len({str(each) for each in verdicts}) == 4
    for path, expected in zip(paths, verdicts, strict=True):
        pupil.page.set_input_files("input[type=file]", path)
        assert pupil.check() == expected, path.name
    pupil.sees("Everything works", pupil.report)

    pupil.step("repeats")
    assert "fail" in pupil.check().values()
    pupil.paste(lesson_file("extensions/repeats.py"))
    assert set(pupil.check().values()) == {"pass"}


def test_a_runaway_costs_at_most_one_stop_and_never_the_work(pupil):
    pupil.run("x = 1\nwhile x:\n    x = 1")
    pupil.sees("The loop at line 2")
    pupil.press("Stop")
    pupil.sees("This loop did not end")
    pupil.run("print('In C')\nsum(range(10**15))")
    pupil.sees("In C")
    pupil.press("Stop")
    pupil.sees("Stopped.")
    pupil.run("while True: print('again')")
    pupil.sees("kept on printing")
    pupil.run("big = []\nwhile True: big.append('x' * 10**6 + str(len(big)))")
    pupil.sees("MemoryError")
    pupil.run("s = 'x'\nwhile True: s = s + s")
    pupil.sees("keeps growing")
    pupil.run("import posix\nposix._exit(1)")
    pupil.sees("Python itself stopped")
    pupil.run("input('Well? ')")
    pupil.sees("Well?", pupil.page.locator("#prompt"))
    pupil.press("Stop")
    pupil.waits()

    stuck = SOLUTION.replace("    bulls = 0\n", "    bulls = sum(range(10**15))\n")
    pupil.paste(stuck)
    pupil.press("Check")
    pupil.press("Stop")
    pupil.sees("Stopped.", pupil.report)
    statuses = pupil.check()
    assert (statuses["bulls_and_cows"], statuses["welcome"]) == ("fail", "pass")
    assert pupil.program == stuck


def test_whatever_comes_back_is_only_text(pupil):
    markup = "<img src=x onerror=alert(1)>"
    pupil.run(f"print({markup!r})\ninput({markup!r})\nraise ValueError({markup!r})")
    pupil.answer(markup)
    pupil.sees(f"ValueError: {markup}")
    pupil.paste(f"def actual():\n    return {markup!r}")
    pupil.check()
    pupil.sees("<img src=x", pupil.report)
    forged = {"line": markup, "meaning": {"a": 1}, "said": [markup]}
    pupil.run(
        f"import sys\nconsole = sys.modules['bullscows.teach.runner.console']\n"
        f"console._error = lambda _: {{'error': {forged}}}\n1 / 0"
    )
    pupil.waits()
    expect(pupil.page.locator(".fault")).to_have_text("Watch it run")
    pupil.run("while True: __step__.__self__._tell({'note': 'flood'})")
    pupil.sees("Python itself stopped")
    expect(pupil.page.locator("main img")).to_have_count(0)


def test_work_survives_a_reload_a_crash_a_second_tab_and_starting_again(context, fetched, tmp_path):
    fetching.fetch(source=fetched)
    context.route("**/*.wasm", lambda route: route.abort())  # None of this may need Python.
    pupil = Pupil(context.new_page())
    page = pupil.page
    assert "bulls = bulls + 1" in SOLUTION
    assert "bulls = bulls + 1" not in page.goto("/code").text()
    pupil.press("Whole file")
    page.locator("#editor").click()
    page.keyboard.press("Control+Home")
    page.keyboard.type("# mine\n")
    mine = pupil.program
    assert mine.startswith("# mine\n")
    page.reload()
    assert pupil.program == mine

    second = Pupil(context.new_page())
    second.page.goto("/code")
    assert second.program == mine
    mine += "# é, in a second tab\n"
    second.paste(mine)
    page.wait_for_function("text => ace.edit('editor').getValue() === text", arg=mine)
    second.page.close()
    with page.expect_event("crash"), pytest.raises(Exception, match=r"ERR_ABORTED|crash"):
        page.goto("chrome://crash")
    pupil = Pupil(context.new_page())
    page = pupil.page
    page.goto("/code")
    assert pupil.program == mine

    pupil.file("Download")
    with page.expect_download() as download:
        page.keyboard.type(" Zoë $& \n")
    assert download.value.suggested_filename == "Zoë $& - bulls_and_cows.py"
    assert "# Name: Zoë $&\n" in pupil.program
    mine = pupil.program
    assert download.value.path().read_text(encoding="utf-8") == mine
    for content, why in (
        (mine.encode("utf-16"), "UTF-8"),
        (mine.encode("cp1252"), "UTF-8"),
        (b"#" * 200_001, "too large"),
        (b"", "empty"),
    ):
        (tmp_path / "other.py").write_bytes(content)
        page.set_input_files("input[type=file]", tmp_path / "other.py")
        pupil.sees(why, page.locator("dialog"))
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
    pupil.file("Start again")
    pupil.press("Keep my program")
    assert pupil.program == mine
    pupil.file("Start again")
    pupil.press("Start again")
    pupil.sees("starter", pupil.report)
    assert pupil.program == STARTER
    pupil.file("Earlier")
    pupil.press("Bring back")
    assert pupil.program == mine


def test_every_state_passes_axe_and_fits_and_the_editor_has_a_way_out(pupil):
    page = pupil.page
    page.locator("#editor").click()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#tests summary:visible, #forcing summary").first).to_be_focused()
    for guide in GUIDES:
        page.locator(f"[data-function={guide.step.function}]").click()
        expect(page.locator("article:visible")).to_contain_text(guide.job)
        assert guide.job in re.sub("<[^>]*>", "", lesson_file("handout.html"))
    pupil.step("levels")
    expect(page.locator("article:visible")).to_contain_text(EXTENSION_GUIDES[1].task())
    page.locator("[data-function=actual]").click()
    pupil.paste(SOLUTION.replace("cows = 0", "cow = 0"))
    pupil.check()
    page.locator("article:visible summary").first.click()
    pupil.tries('bulls_and_cows("1234", "4321")')
    pupil.sees("Python says")
    pupil.tries("guess()")
    pupil.answer("12")
    for scheme, size in (("light", CHROMEBOOK), ("dark", {"width": 320, "height": 568})):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(size)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        assert axe_finds(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_first_use_says_what_went_wrong_then_opens_by_itself(context, fetched, monkeypatch):
    def offline(*_):
        raise fetching.Unavailable("cannot_fetch", "No <b>internet</b>.")

    monkeypatch.setattr("bullscows.web.routes.teach.workshop.fetch", offline)
    pupil = Pupil(context.new_page())
    pupil.page.goto("/code")
    pupil.sees("No <b>internet</b>.", pupil.page.locator("#first-use"))
    assert axe_finds(pupil.page) == []
    monkeypatch.setattr(
        "bullscows.web.routes.teach.workshop.fetch", lambda p: fetching.fetch(p, fetched)
    )
    pupil.press("Try again")
    pupil.page.wait_for_selector(".ace_line")
    assert pupil.program == STARTER


def test_a_failed_load_is_tried_again(context, fetched):
    fetching.fetch(source=fetched)
    context.route("**/python_stdlib.zip", lambda route: route.abort())
    pupil = Pupil(context.new_page())
    pupil.page.goto("/code")
    pupil.sees("Python could not be loaded")
    context.unroute("**/python_stdlib.zip")
    pupil.run("print(6 * 7)")
    pupil.sees("42")


def test_a_browser_that_cannot_compile_python_is_told_so(context, fetched):
    fetching.fetch(source=fetched)
    context.route("**/*.wasm", lambda route: route.fulfill(body=b"\0asm from the future"))
    pupil = Pupil(context.new_page())
    pupil.page.goto("/code")
    pupil.sees("This browser is too old to run Python.")
