import pytest

from bullscows.teach.workshop.fetching import fetch
from tests.teach.marking.classes import HALF_DONE, SOLUTION, zipped

pytestmark = pytest.mark.wide


def test_a_teacher_marks_a_zip_and_reads_a_pupils_advice(device, tmp_path, monkeypatch):
    # One wait covers Python's cold start, which is slow in WebKit, and all the marking.
    monkeypatch.setattr("tests.browsers.screen.PATIENCE_SECONDS", 240)
    fetch()
    work = tmp_path / "8b.zip"
    work.write_bytes(zipped({"Ada/game.py": SOLUTION, "Ben/game.py": HALF_DONE, "Cy/": ""}))
    teacher = device("/mark")
    teacher.sees("Drop the class's work here")
    teacher.driver.execute_script("document.querySelector('#files').hidden = false")
    teacher.find("#files").send_keys(str(work))
    teacher.sees("1 of 2 programs passed")
    teacher.sees("Handed in nothing\nCy")
    teacher.press("Ben")
    teacher.sees("4 of the 7 functions work.")
