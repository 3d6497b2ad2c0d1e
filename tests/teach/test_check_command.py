import csv
import json
import os
from pathlib import Path

import pytest

from bullscows.teach.lesson import lesson_file
from bullscows.teach.marking.limits import LARGEST_PROGRAM
from bullscows.teach.steps import FUNCTIONS
from tests.teach.marking.classes import CLASS, zipped

SOLUTION = lesson_file("solution.py")
PROGRAMS = Path(__file__).parent / "programs"

pytestmark = pytest.mark.usefixtures("sandbox")


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write_file


def test_a_right_program_as_json(command, write):
    write("game.py", SOLUTION)
    done = command("check", "game.py", "--json")
    (file,) = json.loads(done.stdout)["files"]
    assert (done.returncode, file["file"], file["passed"]) == (0, "game.py", True)
    assert [list(check)[:3] for check in file["checks"]] == [["name", "status", "message"]] * 7
    assert [check["name"] for check in file["checks"]] == list(FUNCTIONS)


def test_a_half_done_program_is_told_what_to_do_next(command, write):
    write("game.py", SOLUTION.split("def bulls_and_cows")[0])
    done = command("check", "game.py")
    assert done.returncode == 1
    assert done.stdout.endswith("4 of the 7 functions work. Next: bulls_and_cows.\n")


@pytest.mark.wide
def test_an_extension_is_chosen_by_its_flag(command, write):
    write("game.py", lesson_file("extensions/two_players.py"))
    assert command("check", "game.py", "--two-players").stdout.endswith("Well done!\n")


@pytest.mark.wide
def test_a_class_gets_a_table_whatever_its_files_hold(command, write, tmp_path):
    write("7b/=1+1.py", SOLUTION.replace("number = actual()", "print(number := actual())"))
    write("7b/Zoë/game.PY", "def actual(:")
    write("7b/crash.py", "import os\ndef welcome():\n    os.abort()")
    write("7b/huge.py", "#" * (LARGEST_PROGRAM + 1))
    write("7b/notepad.py.txt", "")
    write("7b/essay.docx", "")
    write("7b/._crash.py", "\0")
    done = command("check", "7b", "--csv", "marks.csv")
    assert done.returncode == 1
    assert "1 of 5 programs passed" in done.stdout
    assert ["=1+1.py", *["pass"] * 7] in [line.split() for line in done.stdout.splitlines()]
    assert "  Note: The game prints the secret number." in done.stdout
    assert "essay.docx      skipped  It is not a Python file." in done.stdout
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0])[8:14] == ["working", "passed", "next", "advice", "notes", "game"]
    assert "prints the secret" in rows[0]["notes"]
    assert [(row["file"], row["welcome"], row["working"]) for row in rows] == [
        ("'=1+1.py", "pass", "7"),
        ("crash.py", "fail", "0"),
        ("essay.docx", "", ""),
        ("huge.py", "unknown", "0"),
        ("notepad.py.txt", "missing", "0"),
        (f"Zoë{os.sep}game.PY", "unknown", "0"),
    ]


@pytest.mark.wide
def test_a_zip_gives_every_pupil_a_row(command, tmp_path):
    (tmp_path / "8b.zip").write_bytes(zipped(CLASS, around="8b/"))
    done = command("check", "8b.zip", "--csv", "marks.csv")
    assert done.returncode == 1
    assert "Handed in nothing: Fay and Gus.\nIdentical programs: Ben and Cy.\n1 of 5" in done.stdout
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0])[14:] == ["pupil", "skipped", "blank", "identical"]
    assert [
        (row["file"], row["working"], row["skipped"][:22], row["blank"], row["identical"])
        for row in rows
    ] == [
        ("Ada/game.py", "7", "", "no", ""),
        ("Ada/screenshot.png", "", "It is not a Python fil", "no", ""),
        ("Ben/game.py", "4", "", "no", "Cy"),
        ("Cy/mine.py", "4", "", "no", "Ben"),
        ("Dan/project", "", "It is two folders down", "no", ""),
        ("Eve.txt", "", "Its name does not end ", "no", ""),
        ("Fay", "", "The folder is empty.", "yes", ""),
        ("Gus/starter.py", "0", "", "yes", ""),
        ("Zoë/game.py", "0", "", "no", ""),
    ]


@pytest.mark.wide
def test_what_is_skipped_fails_nobody_and_a_zip_leaves_no_file(command, tmp_path):
    inner = tmp_path / "in" / "here"
    inner.mkdir(parents=True)
    (inner / "a.zip").write_bytes(zipped({"../../out.py": SOLUTION, f"{tmp_path}/Eve.txt": ""}))
    before = set(tmp_path.rglob("*"))
    done = command("check", inner / "a.zip", "--json", env={"TMPDIR": str(inner)})
    said = json.loads(done.stdout)
    assert done.returncode == 0
    assert [file["file"] for file in said["files"]] == [str(inner / "a.zip" / "out.py")]
    assert [list(each) for each in said["skipped"]] == [["file", "why"]]
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nowhere.py"], "does not exist"),
        (["empty"], "no Python file in empty"),
        (["--csv", "a.py", "a.py"], "would write over a program"),
        (["--csv", "a.zip", "a.py"], "would write over a program"),
        (["a.zip"], "a.zip is damaged, or is not a zip"),
        (["--levels", "--two-players", "a.py"], "one extension at a time"),
    ],
)
def test_bad_input_is_refused_and_loses_nothing(command, write, arguments, words):
    write("empty/notes.txt", "")
    write("a.zip", "<html>Sign in to download</html>")
    program = write("a.py", "# work")
    done = command("check", *arguments, "--json")
    assert done.returncode == 2
    assert words in json.loads(done.stdout)["error"]["message"]
    assert program.read_text() == "# work"


@pytest.mark.wide
def test_a_game_with_its_own_names_and_a_file_that_cannot_be_read_say_so(command, write):
    write("8b/own.py", (PROGRAMS / "flat_game.py.txt").read_text("utf-8"))
    write("8b/colon.py", SOLUTION.replace("def guess():", "def guess()"))
    assert command("check", "8b/own.py").stdout.split()[1:3] == ["pass", "game"]
    said = command("check", "8b/colon.py").stdout
    assert "could be checked" in said and "of the 7" not in said
    said = command("check", "8b").stdout
    assert "colon.py  could not be checked" in said and "The whole game plays properly." in said
