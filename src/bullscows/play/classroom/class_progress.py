"""How the class's programs are going, as their teacher sees it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from bullscows.play.backend import Backend
from bullscows.play.classroom.attendance import is_away
from bullscows.play.classroom.rooms import taught
from bullscows.records.rooms import Pupil, Room
from bullscows.records.work import Attendance, FunctionStatus
from bullscows.store import rooms, work
from bullscows.teach.lesson.tasks import LESSON, TASKS
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.packing import unpacked

STUCK_SECONDS = 5 * 60

Activity = Literal["not_started", "away", "working", "stuck", "finished"]


@dataclass(frozen=True)
class PupilLine:
    """`activity` is at the open `task`, and `minutes` are those since their last progress."""

    number: int
    name: str
    task: str
    activity: Activity
    minutes: int
    statuses: dict[str, FunctionStatus]  # Of the lesson's functions.
    finished: list[str]  # Tasks.


@dataclass(frozen=True)
class CommonFault:
    """The function that fails for the most pupils here, and what most of them were told."""

    function: str
    pupils: int
    message: str


@dataclass(frozen=True)
class ProgressGrid:
    room: Room
    lines: list[PupilLine]
    queue: list[int]  # The pupils who want help, as they asked.
    fault: CommonFault | None


def grid(backend: Backend, teacher: str, room_id: str) -> ProgressGrid:
    with backend.store.read() as db:
        room = taught(backend, db, teacher, room_id)
        listed = [pupil for pupil in rooms.pupils(db, room) if not pupil.removed]
        attendances = work.attendance_in(db, room)
    now = backend.clock()
    seen = [attendances[pupil.number] for pupil in listed if pupil.number in attendances]
    here = [each for each in seen if not is_away(each, now)]
    asking = sorted((each.asked_at, each.id) for each in here if each.asked_at is not None)
    lines = [_line(pupil, attendances.get(pupil.number), now) for pupil in listed]
    return ProgressGrid(room, lines, [number for _, number in asking], _commonest_fault(here))


def _line(pupil: Pupil, attendance: Attendance | None, now: float) -> PupilLine:
    if attendance is None:
        return PupilLine(pupil.number, pupil.name, LESSON.name, "not_started", 0, {}, [])
    checks, waited = attendance.checks, max(now - attendance.progress_at, 0)
    finished = [task for task in TASKS if task in checks and checks[task].finished]
    statuses: dict[str, FunctionStatus] = {}
    if LESSON.name in finished:
        statuses = dict.fromkeys(FUNCTIONS, "pass")
    elif LESSON.name in checks:
        statuses = checks[LESSON.name].last.statuses
    # Somebody who is typing away and has met no error is not stuck, however long it takes.
    is_held_up = (
        attendance.latest_error(attendance.task) or now - attendance.edited_at >= STUCK_SECONDS
    )
    activity: Activity
    if attendance.task in finished:
        activity = "finished"
    elif is_away(attendance, now):
        activity = "away"
    else:
        activity = "stuck" if waited >= STUCK_SECONDS and is_held_up else "working"
    minutes = int(waited // 60)
    return PupilLine(
        pupil.number, pupil.name, attendance.task, activity, minutes, statuses, finished
    )


def _commonest_fault(here: list[Attendance]) -> CommonFault | None:
    checks = [each.checks.get(LESSON.name) for each in here if each.task == LESSON.name]
    faults = [each.last for each in checks if each and each.last.is_failing and not each.finished]
    for function, pupils in Counter(each.next for each in faults).most_common(1):
        told = Counter(each.message for each in faults if each.next == function)
        return CommonFault(function, pupils, unpacked(told.most_common(1)[0][0]))
    return None
