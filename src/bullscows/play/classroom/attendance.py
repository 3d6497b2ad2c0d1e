"""A pupil in the workshop: being there, asking for help, and hearing from their teacher."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bullscows.game.errors import Conflict, NotFound
from bullscows.play.backend import Backend
from bullscows.play.classroom import pupils
from bullscows.play.classroom.rooms import keep_from_now
from bullscows.records.rooms import Pupil, Room
from bullscows.records.work import Attendance, Comment, PupilsError, TaskMark, Version
from bullscows.store import games, marks, rooms, work
from bullscows.store.database import Transaction
from bullscows.teach.lesson.tasks import LESSON, TASKS, Task
from bullscows.text.messages import t

# A workshop that is in use is heard from twice a minute.
AWAY_SECONDS = 2 * 60
# After this long away it is another lesson, with its own errors and its own queue for help.
BREAK_SECONDS = 30 * 60


@dataclass(frozen=True)
class Workplace:
    """All that the class has for one pupil's workshop."""

    room: Room
    pupil: Pupil
    in_use: dict[str, Version]
    comments: list[Comment]
    marks: dict[str, TaskMark]
    wants_help: bool
    is_racing: bool


def task_named(name: str) -> Task:
    if name not in TASKS:
        raise NotFound("no_task", t("There is no such task. Reload the page."))
    return TASKS[name]


def is_away(attendance: Attendance, now: float) -> bool:
    return attendance.has_left or now - attendance.seen_at > AWAY_SECONDS


def workplace(backend: Backend, player: str, room_id: str, number: int) -> Workplace:
    with backend.store.read() as db:
        room, pupil = pupils.signed_in(backend, db, player, room_id, number)
        attendance = work.attendance_of(db, number)
        race = games.in_contest(db, room.contest(), player) if room.racing else None
        return Workplace(
            room,
            pupil,
            in_use={task: found for task in TASKS if (found := work.in_use(db, number, task))},
            comments=marks.comments_to(db, number),
            marks=marks.of_pupil(db, number),
            wants_help=attendance is not None and attendance.asked_at is not None,
            is_racing=race is not None and race.game.status == "playing",
        )


def attend(
    backend: Backend, player: str, room_id: str, number: int, task: str, step: str, is_here: bool
) -> bool:
    """The workshop is open at this step, or has just closed. Returns whether that is news."""
    task_named(task)
    with attending(backend, player, room_id, number) as (_, attendance):
        now = backend.clock()
        before = is_away(attendance, now), attendance.task, attendance.step
        if is_here:
            note_presence(attendance, task, now)
        attendance.step, attendance.has_left = step, not is_here
    return before != (not is_here, task, step)


def ask_for_help(backend: Backend, player: str, room_id: str, number: int, wanted: bool) -> None:
    """Asking twice keeps their place in the queue."""
    with attending(backend, player, room_id, number) as (_, attendance):
        note_presence(attendance, attendance.task, backend.clock())
        attendance.has_left = False
        attendance.asked_at = (attendance.asked_at or backend.clock()) if wanted else None


def note_run(
    backend: Backend, player: str, room_id: str, number: int, task: str, line: int, error: str
) -> None:
    """`error` is "" for a run that went well."""
    task_named(task)
    with attending(backend, player, room_id, number) as (_, attendance):
        note_presence(attendance, task, backend.clock())
        attendance.run_error = PupilsError("run", line, error, backend.clock()) if error else None


def note_read(backend: Backend, player: str, room_id: str, number: int, comment_id: str) -> None:
    with attending(backend, player, room_id, number) as (db, _):
        marks.note_read(db, number, comment_id)


def note_presence(attendance: Attendance, task: str, now: float) -> None:
    gone_for = abs(now - attendance.seen_at)
    if gone_for > AWAY_SECONDS or task != attendance.task:
        attendance.progress_at = now
    if gone_for > BREAK_SECONDS or task != attendance.task:
        attendance.run_error = None
    if gone_for > BREAK_SECONDS:
        attendance.asked_at = None
    attendance.task, attendance.seen_at = task, now


@contextmanager
def attending(
    backend: Backend, player: str, room_id: str, number: int
) -> Iterator[tuple[Transaction, Attendance]]:
    """The pupil's attendance, saved as the block ends. This is a use, which a class lasts from."""
    with backend.store.write() as db:
        room, _ = pupils.signed_in(backend, db, player, room_id, number)
        if not room.is_class:
            raise Conflict("not_a_class", t("This room is for races, and keeps no programs."))
        attendance = work.attendance_of(db, number) or Attendance(number, LESSON.name, 0, 0)
        yield db, attendance
        work.save_attendance(db, attendance)
        if backend.clock() - room.used_at > BREAK_SECONDS:
            keep_from_now(backend, room)
            rooms.save(db, room)
