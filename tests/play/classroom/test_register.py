"""Who is in a class, and on which computer."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bullscows import BadInput, Rules
from bullscows.game.errors import Forbidden, NotFound
from bullscows.play import games, starting
from bullscows.play.backend import Backend
from bullscows.play.classroom import (
    attendance,
    class_progress,
    classwork,
    private_codes,
    pupils,
    register,
    rooms,
    rounds,
)
from bullscows.play.classroom.pasted_names import read_names
from bullscows.play.classroom.room_codes import read_room_code
from bullscows.store.database import Database
from tests.play.classroom.school import open_class, save
from tests.promises.release import RELEASES, START


@pytest.fixture
def room(backend):
    room = open_class(backend)
    register.add_names(backend, "teacher", room, "Ada\nBen")
    return room


def cards(backend, room, *replaced, token="teacher's token"):
    return {
        each.name: each.code for each in register.cards(backend, "teacher", token, room, replaced)
    }


def sign_in(backend, browser, code):
    hashed = private_codes.hashed(backend, read_room_code(code))
    return pupils.admit(backend, browser, "token", pupils.find_admission(backend, hashed))


@pytest.mark.parametrize(
    "text",
    [
        "Ada L\nZoë\n小龙",
        "\ufeffFirst name\r\n\r\nAda\tL\r\n Zoe\u0308\u200e \r\n小龙\r\n",
        "Ada\u00a0L, Zoë; 小龙，",
        '1. Ada L,\r2) Zoë,\r"小龙"',
        "• Ada L\n- Zoë\n3\t小龙\t\t",
    ],
)
def test_names_are_read_however_they_were_pasted(text):
    assert read_names(text) == ["Ada L", "Zoë", "小龙"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" \n", "one on each line"),
        ("Sam\nAda\nSAM", "twice"),
        ("Lovelace, Ada\nBen", "one name or more"),
        ("Ada\n" + "x" * 21, "1 to 20"),
    ],
)
def test_a_doubtful_list_adds_nobody_and_says_why(backend, room, text, why):
    with pytest.raises(BadInput, match=why):
        register.add_names(backend, "teacher", room, text)
    assert len(register.everyone(backend, "teacher", room)[1]) == 2


def test_a_register_takes_nobody_else_and_nobody_twice(backend, room):
    assert register.add_names(backend, "teacher", room, "ada\nCy") == 1
    with pytest.raises(Forbidden, match="on your card"):
        pupils.join(backend, "stranger", room, "Dan")


def test_cards_are_shown_again_only_where_they_were_made_until_they_are_replaced(backend, room):
    first = cards(backend, room)
    assert cards(backend, room) == first
    assert cards(backend, room, token="a phone's") == {"Ada": None, "Ben": None}
    sign_in(backend, "thief", first["Ada"])
    second = cards(backend, room, 1)
    assert second["Ben"] == first["Ben"]
    assert pupils.in_class_here(backend, "thief") is None
    with pytest.raises(NotFound):
        sign_in(backend, "thief", first["Ada"])
    assert sign_in(backend, "desk", second["Ada"]).nickname == "Ada"


def test_work_and_races_follow_a_pupil_and_a_browsers_own_games_stay(backend, room):
    codes = cards(backend, room)
    own = starting.new_game(backend, "desk", Rules()).id
    sign_in(backend, "desk", codes["Ada"])
    save(backend, "desk", "Ada's")
    rounds.start_round(backend, "teacher", room, "4561")
    assert [each.nickname for each in rounds.standings(backend, "teacher", room)[1]] == ["Ada"]
    race = rounds.pupils_view(backend, "desk", room).game.id
    sign_in(backend, "desk", codes["Ben"])
    assert rounds.pupils_view(backend, "desk", room).game.id != race
    # From a page that Ada left open.
    with pytest.raises(Forbidden):
        classwork.save(backend, "desk", room, 1, "lesson", classwork.Sent("a", 1, 1, "Ben's"))
    with pytest.raises(Forbidden):
        classwork.versions(backend, "desk", room, 1, "lesson")
    pupils.leave(backend, "desk", room, 1)
    assert attendance.workplace(backend, "desk", room, 2).in_use == {}
    sign_in(backend, "laptop", codes["Ada"])
    assert attendance.workplace(backend, "laptop", room, 1).in_use["lesson"].program == "Ada's"
    assert rounds.pupils_view(backend, "laptop", room).game.id == race
    pupils.join(backend, "desk", open_class(backend), "Cy")
    assert rounds.pupils_view(backend, "desk", room).pupil is None
    assert games.get(backend, "desk", own).id == own


def test_a_removal_shuts_a_pupil_out_until_it_is_undone(backend, room):
    code = cards(backend, room)["Ada"]
    sign_in(backend, "desk", code)
    save(backend, "desk", "mine")
    register.set_removed(backend, "teacher", room, 1, True)
    assert [line.name for line in class_progress.grid(backend, "teacher", room).lines] == ["Ben"]
    with pytest.raises(Forbidden, match="removed"):
        attendance.workplace(backend, "desk", room, 1)
    with pytest.raises(Forbidden, match="removed"):
        sign_in(backend, "laptop", code)
    register.set_removed(backend, "teacher", room, 1, False)
    assert attendance.workplace(backend, "desk", room, 1).in_use["lesson"].program == "mine"


def test_renaming_and_removing_refuse_no_other_name(backend):
    room = open_class(backend, "राम", "Poo Head")
    register.set_removed(backend, "teacher", room, 1, True)
    assert pupils.join(backend, "another", room, "रीमा").pupil.nickname == "रीमा"
    register.rename(backend, "teacher", room, 2, " Sam ")
    assert pupils.in_class_here(backend, "Poo Head").nickname == "Sam"
    with pytest.raises(BadInput, match="Another pupil"):
        register.rename(backend, "teacher", room, 3, "sam")


def test_the_key_adds_a_teacher_who_stays_one_after_trying_to_be_a_pupil(backend):
    room, key = open_class(backend), private_codes.new_teachers_key(backend)
    rooms.teachers_key(backend, "teacher", "token", room, key)
    sign_in(backend, "phone", key.text)
    pupils.leave(backend, "phone", room, pupils.join(backend, "phone", room, "Test").pupil.number)
    rooms.stop_teaching(backend, "teacher", room)
    assert [len(rooms.rooms_of(backend, each)) for each in ("teacher", "phone")] == [0, 1]


def test_a_room_of_1_4_0_becomes_a_class_with_all_its_pupils(tmp_path):
    file = shutil.copy(RELEASES / "1.4.0.sqlite3", tmp_path / "old.sqlite3")
    with closing(sqlite3.connect(file)) as db, db:
        room, code = db.execute("SELECT id, join_code FROM rooms").fetchone()
        for number in (2, 3):
            db.execute("INSERT INTO pupils VALUES (?, ?, ?, '', NULL)", [number, room, number])
        result = '{"statuses": {"actual": "fail"}, "next": "file", "message": "A colon."}'
        db.execute("INSERT INTO work VALUES (2, 1, 1, 7, ?, 9, 'w', 'nameless')", [result])
    with closing(Database(file)) as store:
        backend = Backend(store, lambda: START + 300 * 24 * 3600)
        grid = class_progress.grid(backend, "friend", room)
        assert grid.room.name == f"Class {code}"
        assert [(line.name, line.activity) for line in grid.lines] == [
            ("小龙", "away"),
            ("Pupil 2", "finished"),
        ]
        kept = attendance.workplace(backend, "2", room, 2).in_use["lesson"]
        assert (kept.program, kept.number) == ("nameless", 9)
