"""How the class's programs are going, as their teacher sees it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from bullscows.play.backend import Backend
from bullscows.play.classroom.classwork import AWAY_SECONDS
from bullscows.play.classroom.pupils import numbered
from bullscows.play.classroom.rooms import taught
from bullscows.records.rooms import Pupil, Room
from bullscows.records.work import FunctionStatus, SavedWork
from bullscows.store import rooms
from bullscows.store import work as stored_work
from bullscows.teach.steps import FUNCTIONS

STUCK_SECONDS = 5 * 60

Activity = Literal["not_started", "away", "working", "stuck", "finished"]


@dataclass(frozen=True)
class PupilLine:
    """`minutes` are those since their last progress."""

    number: int
    name: str
    removed: bool
    activity: Activity
    minutes: int
    statuses: dict[str, FunctionStatus]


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
    fault: CommonFault | None


def grid(backend: Backend, teacher: str, room_id: str) -> ProgressGrid:
    with backend.store.read() as db:
        room = taught(backend, db, teacher, room_id)
        everyone, works = rooms.pupils(db, room), stored_work.without_programs(db, room)
    now = backend.clock()
    lines = [
        _line(pupil, works.get(pupil.number), now)
        for pupil in everyone
        if pupil.nickname or pupil.number in works
    ]
    here = [works[line.number] for line in lines if line.activity in ("working", "stuck")]
    return ProgressGrid(room, lines, _commonest_fault(here))


def pupils_work(
    backend: Backend, teacher: str, room_id: str, number: int
) -> tuple[Pupil, SavedWork | None]:
    with backend.store.read() as db:
        pupil = numbered(db, taught(backend, db, teacher, room_id), number)
        return pupil, stored_work.of_pupil(db, number)


def everyones_work(backend: Backend, teacher: str, room_id: str) -> list[tuple[Pupil, str | None]]:
    """Each pupil with their program. One who was removed and saved nothing is left out."""
    with backend.store.read() as db:
        everyone = rooms.pupils(db, taught(backend, db, teacher, room_id))
    programs = []
    for pupil in everyone:  # A transaction for each, so that a long list holds up nobody's guess.
        with backend.store.read() as db:
            work = stored_work.of_pupil(db, pupil.number)
        programs.append(work.program if work else None)
    return [each for each in zip(everyone, programs, strict=True) if each[0].nickname or each[1]]


def _line(pupil: Pupil, work: SavedWork | None, now: float) -> PupilLine:
    statuses = work.result.statuses if work and work.result else {}
    waited = max(now - work.progress_at, 0) if work else 0
    activity: Activity
    if work is None:
        activity = "not_started"
    elif all(statuses.get(function) == "pass" for function in FUNCTIONS):
        activity = "finished"
    elif now - work.seen_at > AWAY_SECONDS:
        activity = "away"
    else:
        activity = "stuck" if waited >= STUCK_SECONDS else "working"
    return PupilLine(
        pupil.number, pupil.name, not pupil.nickname, activity, int(waited // 60), statuses
    )


def _commonest_fault(works: list[SavedWork]) -> CommonFault | None:
    results = [work.result for work in works if work.result]
    # A slip outside every function, such as a syntax error, has no status of its own.
    faults = [
        each for each in results if each.next and each.statuses.get(each.next, "fail") == "fail"
    ]
    for function, pupils in Counter(each.next for each in faults).most_common(1):
        told = Counter(each.message for each in faults if each.next == function)
        return CommonFault(function, pupils, told.most_common(1)[0][0])
    return None
