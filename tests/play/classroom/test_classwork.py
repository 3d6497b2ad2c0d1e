"""A room through a unit of lessons."""

import pytest

from bullscows import BadInput, Rules
from bullscows.game.errors import Forbidden, NotFound
from bullscows.play.classroom import class_progress, classwork, private_codes, pupils, rooms, rounds
from bullscows.play.players import player_of
from bullscows.records.work import LastCheck
from bullscows.teach.steps import FUNCTIONS

MINUTE, DAY = 60, 24 * 3600


@pytest.fixture
def room(backend):
    room = rooms.open_room(backend, "teacher", Rules("classic"), False).id
    for name in ("Otter", "Wren", "Fox"):
        pupils.join(backend, name, room, name)
    return room


def check(backend, room, player, working, message="Mend it."):
    statuses = dict.fromkeys(FUNCTIONS[:working], "pass") | dict.fromkeys(
        FUNCTIONS[working:], "fail"
    )
    following = "".join(FUNCTIONS[working : working + 1])
    classwork.report(backend, player, room, LastCheck(statuses, following, message))


def activities(backend, room):
    return [line.activity for line in class_progress.grid(backend, "teacher", room).lines]


def enter(backend, player, code):
    return pupils.admit(backend, player, "token", pupils.find_admission(backend, code))


def give_a_code(backend, room, player):
    code = private_codes.new_return_code(backend)
    pupils.take_return_code(backend, player, "token", room, code)
    return code


def test_who_is_stuck_and_on_what(backend, clock, room):
    for player in ("Otter", "Wren"):
        check(backend, room, player, 1)
    clock.now += 4 * MINUTE
    check(backend, room, "Otter", 1)
    fault = class_progress.grid(backend, "teacher", room).fault
    assert (fault.function, fault.pupils, fault.message) == ("validate_actual", 2, "Mend it.")
    check(backend, room, "Wren", 2)
    clock.now += MINUTE
    assert activities(backend, room) == ["stuck", "working", "not_started"]
    check(backend, room, "Wren", 7)
    clock.now += 3600
    assert activities(backend, room) == ["away", "finished", "not_started"]
    classwork.attend(backend, "Otter", room)
    assert activities(backend, room)[0] == "working"


def test_an_older_program_never_replaces_a_newer_one(backend, room):
    classwork.save(backend, "Otter", room, "first", 0, "a")
    classwork.save(backend, "Otter", room, "second", 1, "b")
    work = classwork.save(backend, "Otter", room, "made from the first", 1, "c").work
    assert (work.program, work.version, work.writer) == ("second", 2, "b")
    with pytest.raises(BadInput, match="40,000"):
        classwork.save(backend, "Otter", room, "#" * 40_001, 2, "d")


def test_a_unit_lasts_30_days_from_its_teachers_last_use_and_is_then_overwritten(
    backend, clock, room, home
):
    classwork.save(backend, "Otter", room, "kingfisher = 1\n" * 2000, 0, "a")
    classwork.save(backend, "Otter", room, "heron = 2", 1, "a")
    code = give_a_code(backend, room, "Otter").digest
    clock.now += 29 * DAY
    rooms.note_use(backend, "teacher", room)
    clock.now += 29 * DAY
    assert classwork.save(backend, "Otter", room, "heron = 3", 2, "a").work.version == 3
    clock.now += DAY
    with pytest.raises(NotFound):
        classwork.attend(backend, "Otter", room)
    list(rooms.erase_expired(backend))
    left = (home / "bullscows.sqlite3").read_bytes()
    assert [word for word in (b"kingfisher", b"heron", code.encode()) if word in left] == []


def test_a_return_code_brings_back_the_work_and_the_races_and_shuts_out_the_old_browser(
    backend, room
):
    rounds.start_round(backend, "teacher", room, "4561")
    view, code = rounds.pupils_view(backend, "Otter", room), give_a_code(backend, room, "Otter")
    classwork.save(backend, "Otter", room, "mine", 0, "a")
    rooms.set_options(backend, "teacher", room, locked=True)
    assert enter(backend, "new browser", code) == "token"
    assert classwork.attend(backend, "new browser", room).work.program == "mine"
    assert rounds.pupils_view(backend, "new browser", room).game.id == view.game.id
    with pytest.raises(Forbidden):
        classwork.attend(backend, "Otter", room)
    fresh = private_codes.new_return_code(backend)
    pupils.issue_return_code(backend, "teacher", room, view.pupil.number, fresh)
    with pytest.raises(NotFound):
        enter(backend, "a stranger", code)
    assert classwork.room_for_work(backend, "new browser", room) is None
    # At a computer that Wren forgot to leave.
    player = player_of(enter(backend, "Wren", fresh))
    assert classwork.attend(backend, player, room).pupil.nickname == "Otter"
    assert classwork.room_for_work(backend, "Wren", room) is None


def test_removing_a_nickname_keeps_the_work(backend, room):
    classwork.save(backend, "Otter", room, "mine", 0, "a")
    for number in (1, 2):
        pupils.remove(backend, "teacher", room, number)
    handed_in = class_progress.everyones_work(backend, "teacher", room)
    assert [(pupil.name, program) for pupil, program in handed_in] == [
        ("Pupil 1", "mine"),
        ("Fox", None),
    ]


def test_the_key_adds_a_teacher_and_a_teacher_who_was_a_pupil_stays_one(backend, room):
    key = private_codes.new_teachers_key(backend)
    rooms.teachers_key(backend, "teacher", "token", room, key)
    enter(backend, "phone", key)
    pupils.join(backend, "phone", room, "Testing")
    assert pupils.leave(backend, "phone") is None
    rooms.stop_teaching(backend, "teacher", room)
    assert [len(rooms.rooms_of(backend, each)) for each in ("teacher", "phone")] == [0, 1]
    assert classwork.room_for_work(backend, "phone", room) is None
