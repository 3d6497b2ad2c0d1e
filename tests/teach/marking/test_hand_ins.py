"""Which files are checked, whose they are, and what is said of the rest."""

import io
import json
import zlib
from base64 import b64decode, b64encode
from random import Random
from unicodedata import normalize
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile, ZipInfo

import pytest

from bullscows.game.errors import BadInput
from bullscows.teach.marking import for_page, limits
from bullscows.teach.marking.archive import read_zip, zip_of_programs
from bullscows.teach.marking.disk import read_paths
from bullscows.teach.marking.hand_ins import HandIn
from bullscows.teach.marking.likeness import empty_handed, identical, unnamed
from bullscows.text.messages import Language, speaking
from tests.teach.marking.classes import (
    CLASS,
    SOLUTION,
    STARTER,
    unpacked,
    zipped,
    zipped_by_windows,
)


def read(content):
    return read_zip(io.BytesIO(content), "class.zip")


def rows_of(*names):
    return read(zipped(dict.fromkeys(names, "")))


PLATFORMS = {
    "Google Classroom": (
        ["Bulls 8b/Ada - game.py", "Bulls 8b/game(1).py"],
        [("Ada - game", "program"), ("game(1).py", "program")],
    ),
    "Teams": (
        [
            "Submitted files/Ada/Bulls/Version 10/game.py",
            "Submitted files/Ada/Bulls/Version 9/game.py",
            "Submitted files/Ben/Bulls/game.py",
            "Submitted files/Cy/Bulls/",
            "Submitted files/Dan/Bulls/Version 1/project/game.py",
        ],
        [
            ("Ada", "program"),
            ("Ada", "other"),
            ("Ben", "program"),
            ("Cy", "nothing"),
            ("Dan", "other"),
        ],
    ),
    "Moodle": (
        [
            "Ada_11_assignsubmission_file/game.py",
            "Ada_11_assignsubmission_onlinetext/onlinetext.html",
            "Sam_12_assignsubmission_file_/game.py",
            "Sam_13_assignsubmission_file_game.py",
        ],
        [("Ada", "program"), ("Ada", "other"), ("Sam (12)", "program"), ("Sam (13)", "program")],
    ),
    "Canvas": (
        ["ada_1041_77120_my_game-1.py", "ben_LATE_1042_77121_game.py", "cy_1043_text.html"],
        [("ada", "program"), ("ben", "program"), ("cy", "other")],
    ),
    "Canvas, marked anonymously": (
        ["anon_Ab3dE_77120_game.py", "anon_Ab3dE_77121_notes.pdf", "anon_zZ9x1_77122_game.py"],
        [
            ("Anonymous Ab3dE", "program"),
            ("Anonymous Ab3dE", "other"),
            ("Anonymous zZ9x1", "program"),
        ],
    ),
    "Blackboard": (
        [
            "My_game_ada_attempt_2026-03-03-11-00-00.txt",
            "My_game_ada_attempt_2026-03-03-11-00-00_game.py",
            "My_game_ada_attempt_2026-03-04-09-00-00.txt",
            "My_game_ada_attempt_2026-03-04-09-00-00_game.py",
            "My_game_ben_k_attempt_2026-03-03-12-00-00.txt",
        ],
        [("ada", "other"), ("ada", "program"), ("ben_k", "nothing")],
    ),
    "Teams, with one pupil": (
        ["Submitted files/Ada/Bulls/Version 1/a.py", "Submitted files/Ada/Essay/Version 1/a.pdf"],
        [("Ada", "program")],
    ),
    "macOS": (
        ["8b/", "8b/Ada/game.py", "8b/Ben/.DS_Store", "8b/.DS_Store", "__MACOSX/8b/Ada/._game.py"],
        [("Ada", "program"), ("Ben", "nothing")],
    ),
    "PowerShell": (
        ["8b\\Ada\\game.py", "8b\\Ada\\Thumbs.db", "8b\\Ben\\GAME.PY.TXT", "8b\\Cy\\work.zip"],
        [("Ada", "program"), ("Ben", "program"), ("Cy", "other")],
    ),
    "one pupil": (["8b/Ada/game.py"], [("Ada", "program")]),
    "everyone's environment": (
        ["Ada/game.py", "Ada/venv/site.py", "Ben/game.py", "Ben/venv/site.py"],
        [("Ada", "program"), ("Ada", "other"), ("Ben", "program"), ("Ben", "other")],
    ),
}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_each_platforms_zip_is_read(platform):
    names, expected = PLATFORMS[platform]
    assert [(row.pupil, row.kind) for row in rows_of(*names)] == expected


def test_the_last_of_teams_versions_is_the_one_checked():
    last, earlier, *_ = rows_of(*PLATFORMS["Teams"][0])
    assert (last.file, last.short) == ("Ada/Bulls/Version 10/game.py", "Ada/game.py")
    assert "later version" in earlier.why


@pytest.mark.parametrize("written", ["Zoe\u0308".encode(), "Zoë".encode(), "Zoë".encode("cp437")])
def test_a_name_is_read_from_a_zip_that_does_not_say_its_encoding(written):
    stand_in = "X" * len(written)
    (row,) = read(zipped({f"{stand_in}/game.py": ""}).replace(stand_in.encode(), written))
    assert row.pupil == "Zoë"


@pytest.mark.parametrize(
    ("tag", "page", "names"),
    [
        ("ko", "cp949", ["김민수", "이지은", "솔"]),
        ("zh-Hans", "gbk", ["张三", "李婷", "王明"]),
        ("zh-Hant", "cp950", ["陳怡君", "許志豪", "林"]),  # 許 ends in a backslash.
        ("ja", "cp932", ["山田\u3000太郎", "佐々木", "ソラ"]),
        ("ru", "cp866", ["Иванов Пётр", "Анна", "Ян"]),
        ("es", "cp850", ["Álvaro", "Muñoz", "José"]),
    ],
)
def test_names_are_read_from_a_zip_that_windows_made_in_the_teachers_language(tag, page, names):
    with speaking(Language(tag)):
        assert {row.pupil for row in read(zipped_by_windows(names, page))} == set(names)


def test_loose_files_are_named_or_nameless_in_any_script():
    nameless = ["숫자야구 - 복사본.py", "猜数字（1）.py", "無題.py", "Быки и коровы — копия.py"]
    signed = {
        "a.py": "# Name / 이름: 김민수",
        "b.py": "#姓名：明",
        "c.py": "# Имя: Йося",
        "솔.py": "",
    }
    files = dict.fromkeys(nameless, "") | signed
    rows = read(zipped({normalize("NFD", k): normalize("NFD", v) for k, v in files.items()}))
    assert {row.pupil for row in rows if row.is_named} == {"김민수", "明", "Йося", "솔"}
    assert set(unnamed(rows)) == set(nameless)


def test_a_name_is_read_from_a_zips_unicode_field_if_that_is_still_its_own():
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for written, was, true in (("Ji_i.py", "Ji_i.py", "Jiří.py"), ("Ben.py", "A.py", "Å.py")):
            field = b"\1" + zlib.crc32(was.encode()).to_bytes(4, "little") + true.encode()
            member = ZipInfo(written)
            member.extra = b"XX\2\0upup" + len(field).to_bytes(2, "little") + field
            archive.writestr(member, "")
    assert [row.pupil for row in read(content.getvalue())] == ["Ben", "Jiří"]


def test_a_loose_file_is_its_name_lines_or_its_own_names_or_nobodys():
    files = {
        "bulls_and_cows.py": "# Bulls and Cows\r# Name: Ada  Byron \r\n",
        "bulls_and_cows(1).py": "\ufeff#name = ___Zoë___",
        "bulls_and_cows(2).py": STARTER,
        "Cy.py": STARTER,
        "Dan.py": "# Name: Dan",
        "Eve.py": "# Name: dan",
        "hw-550128-x.py": "",
        "The task.pdf": "",
        "Fay.ipynb": "",
    }
    rows = read(zipped(files))
    assert {row.file: row.is_named and row.pupil for row in rows} == dict(
        zip(
            files,
            ["Ada Byron", "Zoë", False, "Cy", "Dan", "dan (Eve)", False, False, "Fay"],
            strict=True,
        )
    )
    assert unnamed(rows) == ["bulls_and_cows(2).py", "hw-550128-x.py"]


def test_a_team_in_moodle_is_not_taken_to_have_copied_from_itself():
    def copies(*names):
        files = {f"{name}_1{at}_assignsubmission_file_/a.py": "x" for at, name in enumerate(names)}
        return identical(read(zipped(files)))

    assert copies("Team-1-Ada", "Team-1-Ben") == []
    assert copies("Team-1-Ada", "Team-1-Ben", "Team-2-Cy") == [[0, 1, 2]]
    assert copies("Anne-Marie", "Anne-Sophie", "Ben") == [[0, 1, 2]]


def test_the_teacher_chooses_among_several_assignments(tmp_path, command_here):
    files = {
        "Submitted files/Ada/Hangman/Version 3/game.py": "",
        "Submitted files/Ada/Bulls/Version 1/game.py": "",
        "Submitted files/Ben/Hangman/game.py": "",
        "Submitted files/Cy/Hangman/Version 1/game.py": "",
    }
    unpacked(files | {"Submitted files/Cy/.x": ""}, tmp_path / "8b")
    refused = command_here("check", "8b")
    assert refused.returncode == 2
    assert '"Bulls" or "Hangman"' in refused.stderr
    assert ask({"8b.zip": zipped(files)})[0] == {"assignments": ["Bulls", "Hangman"]}
    rows = read_paths([tmp_path / "8b"], " bulls")
    assert [(row.pupil, row.kind) for row in rows] == [
        ("Ada", "program"),
        ("Ben", "nothing"),
        ("Cy", "nothing"),
    ]


def test_a_notebook_that_is_named_is_not_run(tmp_path):
    with pytest.raises(BadInput, match="is a notebook"):
        read_paths([unpacked({"a.ipynb": "{}"}, tmp_path) / "a.ipynb"])


def ask(files):
    """As the page does: it sends only what is wanted."""
    listing = [
        {"parts": name.strip("/").split("/"), "size": None if name.endswith("/") else len(text)}
        for name, text in files.items()
    ]
    contents = [text if isinstance(text, bytes) else text.encode() for text in files.values()]
    while "wanted" in (answer := for_page.answer({"files": listing, "title": "8b"})):
        for at, most in answer["wanted"]:
            listing[at]["content"] = b64encode(contents[at][:most]).decode()
    sent = [name for name, file in zip(files, listing, strict=True) if "content" in file]
    return json.loads(json.dumps(answer)), sent


def test_a_folder_a_zip_and_a_drop_give_the_same_rows(tmp_path):
    def essence(file, pupil, kind, program, why, **_):
        return file.replace("\\", "/"), pupil, kind, program, why

    from_zip = [essence(**row._asdict()) for row in read(zipped(CLASS, "a/b/"))]
    assert [essence(**row._asdict()) for row in read_paths([unpacked(CLASS, tmp_path)])] == from_zip
    for dropped in ({"8b.ZIP": zipped(CLASS)}, {f"8b/{n}": text for n, text in CLASS.items()}):
        answer, sent = ask(dropped)
        rows = [row | {"program": b64decode(row["program"])} for row in answer["handIns"]]
        assert [essence(**row) for row in rows] == from_zip
    assert len(sent) == 5


def test_pupils_of_two_classes_stay_apart_and_a_file_counts_once(tmp_path, monkeypatch):
    monkeypatch.chdir(unpacked({"8a/Sam.py": "", "8b.zip": zipped({"Sam.py": ""})}, tmp_path))
    paths = [(tmp_path / name).relative_to(tmp_path) for name in ("8a", "8b.zip", "8a/Sam.py")]
    assert [row.pupil for row in read_paths(paths * 2)] == ["8a/Sam", "8b/Sam"]


def with_password():
    content = bytearray(zipped({"a.py": ""}))
    content[content.index(b"PK\1\2") + 8] |= 1
    return bytes(content)


def claiming(size):
    content = bytearray(zipped({"a.py": ""}))
    at = content.index(b"PK\1\2") + 24
    content[at : at + 4] = size.to_bytes(4, "little")
    return bytes(content)


def many(count, ending):
    return zipped({f"{number}{ending}": "" for number in range(count)}, method=ZIP_STORED)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "is not a zip"),
        (lambda: zipped(CLASS)[:-30], "is damaged"),
        (with_password, "has a password"),
        (lambda: claiming(limits.LARGEST_UNPACKED + 1), "unpacks to over 200 MB"),
        (lambda: bytes(limits.LARGEST_ZIP + 1), "is over 50 MB"),
        (lambda: many(limits.MOST_FILES + 1, ".txt"), "over 10,000 files"),
        (lambda: many(limits.MOST_PROGRAMS + 1, ".py"), "501 programs"),
        (lambda: zipped({"Eve.txt": ""}), "no Python file .* Eve.txt is not checked"),
    ],
)
def test_the_command_and_the_page_refuse_alike(make, words, tmp_path):
    content = make()
    with pytest.raises(BadInput, match=words) as refusal:
        read_paths([unpacked({"a.zip": content}, tmp_path) / "a.zip"])
    assert ask({"a.zip": content})[0]["error"]["code"] == refusal.value.code


def test_a_program_that_cannot_be_read_spoils_only_its_own_row():
    content = io.BytesIO()
    link = ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    with ZipFile(content, "w") as archive:
        archive.writestr("damaged.py", "spoil me")
        archive.writestr("fine.py", "print()")
        archive.writestr("huge.py", "#" * (limits.LARGEST_PROGRAM + 1))
        archive.writestr(link, "fine.py")
        archive.writestr("odd.py", "print()", ZIP_BZIP2)
    rows = read(content.getvalue().replace(b"spoil me", b"spoiled!"))
    assert [row.program for row in rows] == [b"", b"print()", b"", b"", b""]
    for row, words in zip(rows, ("damaged", "", "too large", "link", "unusual"), strict=True):
        assert words in row.why
    assert empty_handed(rows) == []


def test_no_damage_gives_anything_but_rows_or_a_refusal():
    whole, chance, refused = zipped({"Zoë/a.py": "x = 1\n" * 9, "b.py": ""}), Random(1), 0
    for _ in range(3000):
        content = bytearray(whole)
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.choice([0, 255, chance.randrange(256)])
        try:
            read(bytes(content))
        except BadInput:
            refused += 1
    assert 0 < refused < 3000


def programs(**texts):
    return [HandIn(name, name[0], "program", text.encode()) for name, text in texts.items()]


def test_an_untouched_starter_is_nothing_however_it_was_saved():
    rows = programs(
        A="\ufeff" + STARTER.replace("Name:", "Name: A").replace("\n", " \r\n"),
        B="",
        C=STARTER.replace("    pass", "    return 1", 1),
        D=STARTER.replace("# print(actual())", "print(actual())"),
        F=STARTER.replace('    """\n    pass', '    return "4561"\n    """\n    pass', 1),
        E1=STARTER,
        E2="print()",
    )
    assert (empty_handed(rows), identical(rows)) == (["A", "B"], [])


def test_programs_are_identical_if_only_comment_lines_and_saving_differ():
    rows = programs(
        A=SOLUTION,
        B=SOLUTION.replace("ATTEMPTS = 10", "ATTEMPTS = 9"),
        C="\ufeff# By C\n\n" + SOLUTION.replace("\n", "\r\n"),
        D1="print()",
        D2="print()",
    )
    assert identical(rows) == [[0, 2]]


def test_everyones_work_has_safe_names_and_can_be_marked_again():
    names = ["../up", "Con", "SAM", "Sam", "a:b", "李"]
    rows = [HandIn("x/game.py.txt", name, "program", name.encode()) for name in names]
    again = read(zip_of_programs([*rows, HandIn("Fay", "Fay", "nothing")]))
    assert {row.file: row.program.decode() for row in again} == {
        "_up/game.py": "../up",
        "Con_/game.py": "Con",
        "SAM/game.py": "SAM",
        "Sam (2)/game.py": "Sam",
        "a_b/game.py": "a:b",
        "李/game.py": "李",
        "Fay": "",
    }
