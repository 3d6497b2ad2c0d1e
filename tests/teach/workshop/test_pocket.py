"""The workshop and marking in the pocket edition, on a host that sends no headers of ours."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from bullscows.teach.lesson import FILES, lesson_file
from bullscows.web.pocket.folder import save_site
from tests.hosting import Meddling, files, hosting, publish, renamed
from tests.teach.workshop.pupil import CHROMEBOOK, Pupil

pytestmark = pytest.mark.wide

KEPT = """async () => {
    for (const page of ["../code/", "../mark/"])
        while (!(await caches.match(page))) await new Promise(wake => setTimeout(wake, 50));
}"""
REACHING = """async () => [
    origin,
    await fetch("data:,").then(() => "fetched", () => "refused"),
    await (async () => indexedDB.open("bullscows"))().then(() => "opened", () => "refused"),
]"""


@pytest.fixture
def written(fetched, monkeypatch):
    monkeypatch.setenv("BULLSCOWS_HOME", str(fetched.parent))
    return files(True)


def test_no_model_answer_is_published(written):
    ours = next(ZipFile(BytesIO(written[path])) for path in written if "bullscows.zip" in path)
    text = b"".join([*written.values(), *map(ours.read, ours.namelist())]).decode("latin-1")
    starter = lesson_file("starter.py")
    for name in FILES:
        if name == "solution.py" or name.startswith("extensions/"):
            lines = re.findall(r"(?m)^ +(\S.{40,})$", lesson_file(name))
            own = [line for line in lines if line not in starter and '"' not in line]
            assert own
            assert [line for line in own if line in text] == []
    assert "teacher's notes" not in text.lower()


def test_first_opened_just_after_an_update_it_then_works_offline_in_its_sandbox(
    browser, written, tmp_path
):
    context = browser.new_context(viewport=CHROMEBOOK)
    page, errors = context.new_page(), []
    context.on("weberror", lambda event: errors.append(event.error))
    with hosting(tmp_path) as host:
        save_site(host.folder, written)
        page.goto(f"{host.url}class/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert [path for path, _ in host.asked if "workshop" in path] == []
    page.get_by_role("link", name="The workshop").click()
    expect(page.get_by_role("main")).to_contain_text("You are offline")
    with hosting(tmp_path, Meddling, host.port) as host:
        publish(host, renamed(written, "0123456789ab"))
        page.reload()
        page.wait_for_selector("#starting", state="hidden", timeout=120_000)
        page.evaluate(KEPT)
    assert [path for path, code in host.asked if code > 304 and "/workshop/" in path] == []

    answer = tmp_path / "answer.py"
    answer.write_text(lesson_file("solution.py"), "utf-8")
    page.reload()
    page.locator("input[type=file]").set_input_files(answer)
    Pupil(page).sees("answer.py", page.locator("#report"))
    page.get_by_role("button", name="Check").click()
    expect(page.locator("[data-status=pass]")).to_have_count(7, timeout=120_000)
    Pupil(page).step("validate_actual")
    page.click("#tests summary")
    Pupil(page).add_test('"4565"', "False")
    Pupil(page).sees("catch 4 of 5", page.locator("#tests"))
    Pupil(page).tries('bulls_and_cows("4561", "4610")')
    page.get_by_role("button", name="Watch it run").click(timeout=120_000)
    Pupil(page).sees("(1, 2) a tuple of integers", page.get_by_role("dialog"))
    assert page.frames[1].evaluate(REACHING) == ["null", "refused", "refused"]

    page.goto(f"{host.url}mark/")
    page.locator("#files").set_input_files(answer)
    expect(page.locator("#rows .total")).to_contain_text("7", timeout=120_000)
    context.close()
    assert not errors
