"""A pupil's programs, saved with their class. The server keeps them as text, and runs none."""

from dataclasses import dataclass, field, replace
from typing import Any

from bullscows.game.errors import BadInput, NotFound
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.classroom import pupils
from bullscows.play.classroom.attendance import (
    AWAY_SECONDS,
    attending,
    is_away,
    note_presence,
    task_named,
)
from bullscows.play.classroom.rooms import room_with_id, teaching
from bullscows.play.classroom.versions import surplus
from bullscows.records.work import Attendance, Checked, TaskChecks, Version
from bullscows.store import rooms, work
from bullscows.store.database import Transaction
from bullscows.text.messages import t, tn

LONGEST_PROGRAM = 40_000
_JUST_NOW_SECONDS = 10


@dataclass(frozen=True)
class Sent:
    """A version from a pupil's browser, which last changed `age` seconds ago.

    `after` is the number of the version in use that it follows, or None if it is only to be kept.
    """

    id: str
    edit: int
    after: int | None
    program: str
    checked: Checked | None = None
    extras: dict[str, Any] = field(default_factory=dict)
    age: float = 0


@dataclass(frozen=True)
class Saved:
    """`was_in_use` says that the class had the sent version in use once, and has since moved on."""

    in_use: Version | None
    was_in_use: bool
    changes_grid: bool


def save(backend: Backend, player: str, room_id: str, number: int, task: str, sent: Sent) -> Saved:
    """It is always kept, and comes into use unless it would replace a version that it never saw.

    Sending it again, or sending an older edit of it, changes nothing.
    """
    task_named(task)
    if len(sent.program) > LONGEST_PROGRAM:
        message = tn(
            "Your class keeps programs of up to {count} character. Shorten yours, or download it.",
            "Your class keeps programs of up to {count} characters. Shorten yours, or download it.",
            LONGEST_PROGRAM,
        )
        raise BadInput("program_too_long", message)
    with attending(backend, player, room_id, number) as (db, attendance):
        now = backend.clock()
        current, version = work.in_use(db, number, task), work.by_id(db, number, task, sent.id)
        is_new = version is None
        if is_new:
            require_space(backend, db, player)
        is_changed = version is None or sent.edit > version.edit
        if version is None or is_changed:
            content = sent.program, sent.checked, sent.extras
            version = Version(number, task, sent.id, sent.edit, 0, now - sent.age, *content)
        if current and current.id == sent.id:
            comes_into_use = is_changed
        else:
            comes_into_use = sent.after == current.number if current else sent.after is not None
        was_in_use = version.number > 0
        if comes_into_use:
            version.number = current.number + 1 if current else 1
            current = version
        if comes_into_use or is_changed:
            work.save(db, version)
        if is_new:
            thin(db, number, task)
        changes_grid = is_changed and _note_work(attendance, version, now)
    return Saved(current, was_in_use, changes_grid)


def versions(backend: Backend, player: str, room_id: str, number: int, task: str) -> list[Version]:
    """Newest first, for the pupil or their teacher."""
    with backend.store.read() as db:
        room = room_with_id(backend, db, room_id)
        if rooms.is_teacher(db, room, player):
            pupils.numbered(db, room, number)
        else:
            pupils.signed_in(backend, db, player, room_id, number)
        return work.versions(db, number, task_named(task).name)


def bring_back(
    backend: Backend,
    teacher: str,
    room_id: str,
    number: int,
    task: str,
    version_id: str,
    key: str = "",
) -> None:
    """Put a copy of an earlier version into use. The one that was in use is kept."""
    copy_id = new_id(teacher, key)
    with teaching(backend, teacher, room_id) as (db, room):
        pupils.numbered(db, room, number)
        if work.by_id(db, number, task, copy_id):
            return
        earlier, current = work.by_id(db, number, task, version_id), work.in_use(db, number, task)
        if earlier is None:
            raise NotFound("no_version", t("That version is no longer kept. Choose another."))
        following = current.number + 1 if current else 1
        # Tests that have been written since are not lost.
        copy = replace(earlier, extras=earlier.extras | (current.extras if current else {}))
        work.save(db, replace(copy, id=copy_id, number=following, saved_at=backend.clock()))
        thin(db, number, task)


def thin(db: Transaction, number: int, task: str) -> None:
    for version in surplus(work.versions(db, number, task)):
        work.delete(db, version)


def _note_work(attendance: Attendance, version: Version, now: float) -> bool:
    """Returns whether the teacher's grid may have changed."""
    was_idle = is_away(attendance, now) or now - attendance.edited_at > AWAY_SECONDS
    attendance.edited_at = max(attendance.edited_at, version.saved_at)
    if version.number and now - version.saved_at < _JUST_NOW_SECONDS:
        note_presence(attendance, version.task, now)
    if (checked := version.checked) is None:
        return was_idle
    before = attendance.checks.get(version.task) or TaskChecks(checked, 0, 0, False)
    after = replace(
        before,
        most_working=max(before.most_working, checked.working),
        finished=before.finished or checked.passed,
    )
    if after != before:
        attendance.progress_at = now
    if version.saved_at >= before.at:
        after, attendance.run_error = replace(after, last=checked, at=version.saved_at), None
    attendance.checks[version.task] = after
    return True
