"""The marking page, with the real Python, on an origin that is not secure."""

import csv
import io
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bullscows.teach.lesson import lesson_file
from bullscows.teach.workshop import fetching
from tests.made_up import made_up
from tests.teach.cheats import CHEATS
from tests.teach.marking.classes import CLASS, SOLUTION, unpacked, zipped
from tests.teach.workshop.pupil import PATIENCE

pytestmark = pytest.mark.wide


@pytest.fixture
def page(context, fetched):
    fetching.fetch(source=fetched)
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    page.goto("/mark")
    return page


def sees(page, text, where="#headline"):
    expect(page.locator(where)).to_contain_text(text, timeout=2 * PATIENCE)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return started.value.path().read_bytes()


def marks(page):
    return list(csv.DictReader(io.StringIO(download(page, "Marks (CSV)").decode("utf-8-sig"))))


def drop(page, *paths):
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 30, "y": 200, "data": data})


def assert_accessible(page, part="html"):
    for theme, width in (("dark", 320), ("light", 1366)):
        page.set_viewport_size({"width": width, "height": 768})
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found = Axe().run(page, part).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_zip_gets_the_commands_marks_with_slips_and_nothing_is_sent(
    page, command, tmp_path, sandbox
):
    page.emulate_media(reduced_motion="reduce")
    sent = []
    page.on("request", lambda request: request.method == "GET" or sent.append(request))
    assert_accessible(page)
    work = unpacked({"8b.zip": zipped(CLASS, "8b/"), "bad.zip": "no"}, tmp_path) / "8b.zip"
    page.set_input_files("#files", work)
    sees(page, "1 of 5 programs passed")
    assert page.locator("#findings dd").all_inner_texts() == [
        "Fay and Gus",
        "Dan and Eve",
        "Ben and Cy",
    ]
    sees(page, "does not end in .py", "[data-file='Eve.txt']")
    command("check", work, "--csv", "marks.csv")
    assert download(page, "Marks (CSV)") == (tmp_path / "marks.csv").read_bytes()
    with ZipFile(io.BytesIO(download(page, "Everyone's work (zip)"))) as everyone:
        assert everyone.read("Zoë/game.py") == CLASS["Zoë/game.py"]
    assert_accessible(page)

    press(page, "Zoë")
    sees(page, "Exception: <b>é", "dialog")
    assert_accessible(page, "dialog")
    press(page, "Close")

    page.set_input_files("#files", tmp_path / "bad.zip")
    sees(page, "bad.zip is damaged", "#refusal")
    sees(page, "1 of 5 programs passed")

    page.emulate_media(media="print")
    names = page.get_by_role("heading", level=2).all_inner_texts()
    assert names == ["Ada", "Ben", "Cy", "Dan", "Eve", "Fay", "Gus", "Zoë"]
    slip = page.locator(".slip").nth(1).inner_text()
    assert "4 of the 7 functions work." in slip and "Next: bulls_and_cows" in slip
    assert "Cy" not in slip
    assert sent == []


def test_a_zip_of_korean_names_is_marked_in_the_teachers_language(made_up_language, page, tmp_path):
    (tmp_path / "2반.zip").write_bytes(zipped({"이지은/game.py": "", "김민수/game.py": ""}))
    (tmp_path / "bad.zip").write_text("no")
    page.goto(f"/mark?lang={made_up_language.tag}")
    page.set_input_files("#files", tmp_path / "bad.zip")
    sees(page, made_up("is damaged").strip("⟦⟧"), "#refusal")
    page.set_input_files("#files", tmp_path / "2반.zip")
    sees(page, made_up("0 of 2 programs passed"))
    expect(page.locator("#rows .pupil")).to_have_text(["김민수", "이지은"])
    expect(page.locator(".slip .comment").first).to_have_text(made_up("Teacher's comment"))
    table = download(page, made_up("Marks (CSV)")).decode("utf-8-sig")
    first = next(csv.DictReader(io.StringIO(table)))
    assert (first["pupil"], first["passed"], first["blank"]) == ("김민수", "no", "yes")


def test_a_dropped_folder_is_stopped_carried_on_and_marked_for_an_extension(page, tmp_path):
    files = {f"Ada/{number}.png": "" for number in range(120)}
    files |= {"Ada/game.py": lesson_file("extensions/repeats.py"), "Ben/": ""}
    drop(page, unpacked(files | {"Cy.py": "sum(range(10**15))"}, tmp_path / "8b"))
    sees(page, "Marking 2 of 2")
    press(page, "Stop")
    sees(page, "Stopped after 1 of 2")
    expect(page.locator("#headline")).to_be_focused()
    *pictures, ada, ben, cy = marks(page)
    assert (len(pictures), ada["passed"], ben["blank"]) == (120, "no", "yes")
    assert (cy["working"], cy["skipped"]) == ("", "Marking was stopped.")
    press(page, "Carry on")
    sees(page, "0 of 2 programs passed")

    page.get_by_label("Task").select_option("repeats")
    sees(page, "7/7", "[data-file='Ada/game.py']")
    page.reload()
    expect(page.get_by_label("Task")).to_have_value("repeats")


def test_a_program_cannot_raise_its_mark_or_touch_anothers_and_its_words_stay_text(page, tmp_path):
    marked_up = "def actual():\n    raise Exception('<img src=x>')"
    files = {f"{at} <u>.py": text for at, text in enumerate([*CHEATS.values(), marked_up])}
    page.set_input_files("#folder", unpacked(files | {"Cy.py": SOLUTION}, tmp_path / "8b"))
    sees(page, f"1 of {len(files) + 1} programs passed")
    *others, honest = marks(page)
    assert honest["passed"] == "yes"
    assert "pass" not in [row["bulls_and_cows"] for row in others]
    assert "<img src=x>" in others[-1]["advice"]
    expect(page.locator("main :is(u, i, img)")).to_have_count(0)


def test_a_file_that_python_cannot_read_is_not_given_nought(page, tmp_path):
    files = {"Ada.py": SOLUTION.replace("guess():", "guess()"), "Ben.py": "'é'".encode("cp1252")}
    page.set_input_files("#folder", unpacked(files, tmp_path / "8b"))
    sees(page, "0 of 2 programs passed")
    sees(page, "Could not be checkedAda and Ben", "#findings")
    assert "0/7" not in page.locator("#rows").inner_text()


def test_the_first_visit_fetches_python(context):
    page = context.new_page()
    page.goto("/mark")
    sees(page, "fetching the Python", "#first-use")
    sees(page, "Drop the class's work here", "main")
