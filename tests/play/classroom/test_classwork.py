"""A class through a year of lessons."""

import csv
import io
import zlib
from dataclasses import replace

import pytest

from bullscows import BadInput, Rules
from bullscows.game.errors import Conflict, Forbidden, NotFound
from bullscows.play import players
from bullscows.play.classroom import (
    attendance,
    class_progress,
    classwork,
    desk,
    markbook,
    pupils,
    rooms,
    rounds,
)
from bullscows.play.classroom.classwork import Sent
from tests.play.classroom.school import open_class, report, save

MINUTE, DAY = 60, 24 * 3600


@pytest.fixture
def room(backend):
    return open_class(backend, "Otter", "Wren", "Fox")


def grid(backend, room):
    return class_progress.grid(backend, "teacher", room)


def activities(backend, room):
    return [line.activity for line in grid(backend, room).lines]


def stay(backend, room, minutes, task="lesson"):
    """Otter and Wren keep their workshops open."""
    for _ in range(minutes):
        backend.clock.now += MINUTE
        for number, name in enumerate(["Otter", "Wren"], 1):
            attendance.attend(backend, name, room, number, task, "actual", True)


def programs(backend, room, task="lesson"):
    return [each.program for each in classwork.versions(backend, "teacher", room, 1, task)]


def in_use(backend, room):
    return desk.panel(backend, "teacher", room, 1, "lesson").in_use.program


def test_who_is_stuck_and_on_what(backend, clock, room):
    for player in ("Otter", "Wren"):
        save(backend, player, "a", 1)
    stay(backend, room, 4)
    save(backend, "Otter", "b", 1)
    fault = grid(backend, room).fault
    assert (fault.function, fault.pupils, fault.message) == ("validate_actual", 2, "Mend it.")
    save(backend, "Wren", "b", 2)
    stay(backend, room, 1)
    assert activities(backend, room) == ["stuck", "working", "not_started"]
    clock.now += 3 * MINUTE
    assert activities(backend, room) == ["away", "away", "not_started"]
    stay(backend, room, 1)
    assert activities(backend, room)[0] == "working"


def test_somebody_who_is_typing_and_has_met_no_error_is_not_stuck(backend, room):
    for minute in range(7):
        stay(backend, room, 1)
        save(backend, "Otter", f"line {minute}")
    assert activities(backend, room)[:2] == ["working", "stuck"]


def test_leaving_is_away_and_a_dropped_colon_is_still_finished(backend, room):
    save(backend, "Otter", "a", 1)
    save(backend, "Wren", "whole", 7)
    save(backend, "Wren", "no colon", 0)
    stay(backend, room, 10)
    pupils.leave(backend, "Otter", room, 1)
    assert activities(backend, room)[:2] == ["away", "finished"]
    assert set(grid(backend, room).lines[1].statuses.values()) == {"pass"}
    assert grid(backend, room).fault is None


def test_the_queue_is_in_the_order_of_asking_and_a_comment_answers(backend, clock, room):
    for name, number in (("Wren", 2), ("Otter", 1), ("Fox", 3), ("Wren", 2)):
        clock.now += 1
        attendance.ask_for_help(backend, name, room, number, True)
    assert grid(backend, room).queue == [2, 1, 3]
    for _ in range(2):
        desk.comment(backend, "teacher", room, 2, "lesson", " Look at line 3. ", "a key")
    attendance.attend(backend, "Fox", room, 3, "lesson", "", False)
    assert grid(backend, room).queue == [1]
    comments = attendance.workplace(backend, "Wren", room, 2).comments
    assert [each.text for each in comments] == ["Look at line 3."]
    clock.now += 7 * DAY
    stay(backend, room, 1)
    assert grid(backend, room).queue == []


def test_the_latest_error_is_from_run_or_check(backend, room):
    def source():
        error = desk.panel(backend, "teacher", room, 1, "lesson").attendance.latest_error("lesson")
        return error and (error.source, error.line)

    attendance.note_run(backend, "Otter", room, 1, "lesson", 9, "No such name.")
    assert source() == ("run", 9)
    save(backend, "Otter", "a", 1)
    assert source() == ("check", 3)
    save(backend, "Otter", "b", 7)
    assert source() is None


def test_a_version_never_replaces_one_that_it_did_not_see_and_is_kept(backend, room):
    def send(*sent):
        return classwork.save(backend, "Otter", room, 1, "lesson", Sent(*sent))

    send("a", 1, 0, "first")
    send("a", 3, 0, "first, after a lost answer")
    assert send("a", 2, 0, "first, delayed").in_use.program == "first, after a lost answer"
    send("b", 1, 2, "second")
    assert send("a", 3, 2, "first, after a lost answer").was_in_use
    for _ in range(2):
        saved = send("a", 4, 2, "made from the first")
        assert (saved.in_use.program, saved.was_in_use) == ("second", False)
    assert sorted(programs(backend, room)) == ["made from the first", "second"]
    assert send("a", 4, 3, "made from the first").in_use.id == "a"
    with pytest.raises(BadInput, match="40,000"):
        send("c", 1, 4, "#" * 40_001)


def test_thinning_keeps_the_best_checked_and_what_was_thrown_away(backend, clock, room):
    save(backend, "Otter", "best", 7)
    save(backend, "Otter", "best\nan\nidea\nthat\nwent")
    for lines in range(1, 60):
        clock.now += MINUTE
        save(backend, "Otter", "\n".join(["best", *map(str, range(lines))]), lines % 7)
    kept = programs(backend, room)
    assert len(kept) == 20
    assert kept[-2:] == ["best\nan\nidea\nthat\nwent", "best"]
    best = classwork.versions(backend, "Otter", room, 1, "lesson")[-1]
    for _ in range(2):
        classwork.bring_back(backend, "teacher", room, 1, "lesson", best.id, "a key")
    assert in_use(backend, room) == "best"
    assert programs(backend, room)[:2] == ["best", kept[0]]


def test_the_best_version_is_marked_and_the_extension_is_beside_it(backend, room):
    save(backend, "Otter", "whole", 7)
    save(backend, "Otter", "half a line")
    save(backend, "Otter", "with repeats", task="repeats")
    handed_in = [
        markbook.handed_in(backend, "teacher", room, task)[1] for task in ("lesson", "repeats")
    ]
    assert [each.programs for each in handed_in] == [["whole", "half a line"], ["with repeats"]]
    markbook.record(backend, "teacher", room, 1, "lesson", "whole", report(7))
    markbook.record(backend, "teacher", room, 1, "repeats", "with repeats", report(5))
    markbook.record(backend, "teacher", room, 2, "lesson", "", replace(report(0), checked=False))
    markbook.set_by_hand(backend, "teacher", room, 3, "lesson", 4)
    desk.comment(backend, "teacher", room, 1, "repeats", "=Nearly")
    table = markbook.marks_csv(markbook.lines(backend, "teacher", room)[1]).decode("utf-8-sig")
    columns = "Pupil", "Lesson (out of 7)", "Extension C (out of 7)", "Extension C comments"
    assert [[row[name] for name in columns] for row in csv.DictReader(io.StringIO(table))] == [
        ["Fox", "4", "", ""],
        ["Otter", "7", "5", "'=Nearly"],
        ["Wren", "", "", ""],
    ]
    save(backend, "Otter", "wrecked", task="repeats")
    assert markbook.handed_in(backend, "teacher", room, "repeats")[1].programs[0] == "with repeats"


def test_a_pupils_own_check_is_no_mark_and_the_teachers_corrects_it(backend, room):
    save(backend, "Otter", "honest", 5)
    save(backend, "Otter", "forged", 7)
    assert attendance.workplace(backend, "Otter", room, 1).marks == {}
    with pytest.raises(Forbidden):
        markbook.record(backend, "Otter", room, 1, "lesson", "forged", report(7))
    with pytest.raises(Forbidden):
        markbook.set_by_hand(backend, "Otter", room, 1, "lesson", 7)
    markbook.record(backend, "teacher", room, 1, "lesson", "forged", report(0))
    assert markbook.handed_in(backend, "teacher", room, "lesson")[1].programs[0] == "honest"


def test_a_program_goes_on_the_projector_as_it_was_and_without_its_name(backend):
    room = open_class(backend, "Max")
    save(backend, "Max", '#name: Max Planck\n"""By\nPLANCK"""\nprint("Max\'s maximum", max(1, 2))')
    desk.project(backend, "teacher", room, 1, "lesson")
    save(backend, "Max", "something rude")
    assert grid(backend, room).room.projected == (
        '#name:\n"""By\n…"""\nprint("…\'s maximum", max(1, 2))'
    )


def test_a_class_lasts_a_year_from_anybodys_last_use_and_is_then_overwritten(
    backend, clock, room, home
):
    save(backend, "Otter", "heron = 2")
    desk.comment(backend, "teacher", room, 1, "lesson", "kingfisher")
    clock.now += 365 * DAY
    rooms.note_use(backend, "teacher", room)
    clock.now += 365 * DAY
    save(backend, "Otter", "heron = 3")
    clock.now += 365 * DAY
    list(rooms.erase_expired(backend))
    assert in_use(backend, room) == "heron = 3"
    traces = b"kingfisher", zlib.compress(b"heron = 2"), b"Otter"
    assert all(trace in (home / "bullscows.sqlite3").read_bytes() for trace in traces)
    clock.now += DAY
    with pytest.raises(NotFound, match="its time ran out"):
        grid(backend, room)
    list(rooms.erase_expired(backend))
    assert not any(trace in (home / "bullscows.sqlite3").read_bytes() for trace in traces)


def test_the_result_of_a_pupil_who_never_guessed_outlasts_the_tidying(backend, clock, room):
    rounds.start_round(backend, "teacher", room)
    rounds.end_round(backend, "teacher", room)
    clock.now += 60 * DAY
    list(players.clear_visitors(backend))
    assert len(rounds.results(backend, "teacher", room)[0]) == 3


def test_a_room_for_races_keeps_work_only_once_it_is_named(backend):
    room = rooms.open_room(backend, "teacher", Rules(), False).id
    pupils.join(backend, "Otter", room, "Otter")
    assert pupils.in_class_here(backend, "Otter") is None
    with pytest.raises(Conflict):
        classwork.save(backend, "Otter", room, 1, "lesson", Sent("a", 1, 0, "mine"))
    rooms.set_options(backend, "teacher", room, name=" 8B ")
    assert save(backend, "Otter", "mine").in_use.program == "mine"


def test_bringing_a_version_back_keeps_the_tests_written_since(backend, room):
    first = save(backend, "Otter", "first").in_use
    later = classwork.Sent("later", 1, first.number, "later", extras={"tests": {"guess": {}}})
    classwork.save(backend, "Otter", room, 1, "lesson", later)
    classwork.bring_back(backend, "teacher", room, 1, "lesson", first.id)
    back = max(classwork.versions(backend, "Otter", room, 1, "lesson"), key=lambda v: v.number)
    assert (back.program, back.extras) == ("first", later.extras)
