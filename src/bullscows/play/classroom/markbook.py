"""A class's marks. The teacher's browser checks the programs, and only a teacher saves a mark."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullscows.files.spreadsheet import csv_bytes
from bullscows.game.errors import BadInput
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.classroom import classwork, pupils, register
from bullscows.play.classroom.attendance import task_named
from bullscows.play.classroom.nickname import nickname_key
from bullscows.play.classroom.rooms import teaching
from bullscows.play.classroom.versions import best_checked
from bullscows.records.rooms import Pupil, Room
from bullscows.records.work import Checked, Comment, MarkReport, TaskMark, Version
from bullscows.store import marks, work
from bullscows.store.database import Transaction
from bullscows.teach.lesson.tasks import TASKS
from bullscows.text.messages import ENGLISH, speaking, t


@dataclass(frozen=True)
class MarkbookLine:
    pupil: Pupil
    saved_at: dict[str, float]  # By task.
    marks: dict[str, TaskMark]
    comments: list[Comment]


@dataclass(frozen=True)
class HandedIn:
    """The best checked version of a task, and then the one in use, if that differs."""

    number: int
    name: str
    programs: list[str]


def lines(backend: Backend, teacher: str, room_id: str) -> tuple[Room, list[MarkbookLine]]:
    room, listed = _by_name(backend, teacher, room_id)
    found = []
    for pupil in listed:  # A transaction for each, so that a long list holds up nobody's guess.
        with backend.store.read() as db:
            saved_at, given = work.last_saved(db, pupil.number), marks.of_pupil(db, pupil.number)
            found.append(MarkbookLine(pupil, saved_at, given, marks.comments_to(db, pupil.number)))
    return room, found


def handed_in(backend: Backend, teacher: str, room_id: str, task: str) -> list[HandedIn]:
    found = []
    for pupil in _by_name(backend, teacher, room_id)[1]:
        with backend.store.read() as db:
            versions = work.versions(db, pupil.number, task_named(task).name)
        chosen = best_checked(versions), max(versions, key=lambda each: each.number, default=None)
        programs = dict.fromkeys(version.program for version in chosen if version)
        found.append(HandedIn(pupil.number, pupil.name, list(programs)))
    return found


def record(
    backend: Backend,
    teacher: str,
    room_id: str,
    number: int,
    task: str,
    program: str,
    report: MarkReport,
) -> None:
    """Keep the checker's mark for this program. One that was given by hand still stands."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupils.numbered(db, room, number)
        require_space(backend, db, teacher)
        now = backend.clock()
        mark = marks.of_pupil(db, number).get(task) or TaskMark(number, task_named(task).name, now)
        mark.report, mark.marked_at = report, now
        marks.save(db, mark)
        _keep_as_checked(db, Version(number, task, new_id(), 1, 0, now, program), report.in_short)


def set_by_hand(
    backend: Backend, teacher: str, room_id: str, number: int, task: str, value: int | None
) -> None:
    """None goes back to the checker's mark."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupils.numbered(db, room, number)
        most = task_named(task).out_of
        if value is not None and not 0 <= value <= most:
            raise BadInput("bad_mark", t("Give a mark from 0 to {most}.", most=most))
        mark = marks.of_pupil(db, number).get(task) or TaskMark(number, task, backend.clock())
        mark.by_hand = value
        marks.save(db, mark)


def marks_csv(book: Sequence[MarkbookLine]) -> bytes:
    """Its headings and its yes and no are the same in every language, for scripts that read it."""
    headings = ["Pupil"]
    for task in TASKS.values():
        with speaking(ENGLISH):
            heading = str(task.heading)
        headings += f"{heading} (out of {task.out_of})", f"{heading} passed", f"{heading} comments"
    return csv_bytes([headings, *map(_cells, book)])


def _cells(line: MarkbookLine) -> list[str | int | None]:
    cells: list[str | int | None] = [line.pupil.name]
    for task in TASKS:
        mark = line.marks.get(task)
        passed = ("yes" if has_passed(mark) else "no") if mark else None
        comments = "\n".join(each.text for each in line.comments if each.task == task)
        cells += mark.value if mark else None, passed, comments
    return cells


def has_passed(mark: TaskMark) -> bool:
    if mark.by_hand is None and mark.report:
        return mark.report.in_short.passed
    return mark.by_hand == TASKS[mark.task].out_of


def _by_name(backend: Backend, teacher: str, room_id: str) -> tuple[Room, list[Pupil]]:
    room, everyone = register.everyone(backend, teacher, room_id)
    listed = [pupil for pupil in everyone if not pupil.removed]
    return room, sorted(listed, key=lambda pupil: nickname_key(pupil.name))


def _keep_as_checked(db: Transaction, marked: Version, checked: Checked) -> None:
    """The teacher's check replaces the pupil's own. A program that had none is kept as a copy, as
    its pupil may still be typing in it."""
    same = [
        each
        for each in work.versions(db, marked.pupil, marked.task)
        if each.program == marked.program
    ]
    if same:
        marked.saved_at, marked.extras = same[0].saved_at, same[0].extras
    for version in [each for each in same if each.checked] or [marked]:
        version.checked = checked
        work.save(db, version)
    classwork.thin(db, marked.pupil, marked.task)
