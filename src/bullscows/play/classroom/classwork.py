"""A pupil's program, saved in their room. The server keeps it as text, and never runs it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bullscows.game.errors import BadInput, Forbidden
from bullscows.play.backend import Backend, require_space
from bullscows.play.classroom.rooms import is_open, keep_for_the_unit, room_with_id
from bullscows.records.rooms import Pupil, Room
from bullscows.records.work import LastCheck, SavedWork
from bullscows.store import rooms
from bullscows.store import work as stored_work
from bullscows.store.database import Transaction

LONGEST_PROGRAM = 40_000
# An open workshop is heard from every minute. After this long, its pupil has left.
AWAY_SECONDS = 15 * 60


@dataclass(frozen=True)
class Workplace:
    """`is_news` says whether the teacher's grid has changed."""

    room: Room
    pupil: Pupil
    work: SavedWork
    is_news: bool


def room_for_work(backend: Backend, player: str, preferred: str) -> str | None:
    """The room that the player works in: the one asked for, or else their newest unit."""
    with backend.store.read() as db:
        found = [rooms.by_id(db, pupil.room) for pupil in rooms.memberships(db, player)]
    mine = [room for room in found if room and is_open(backend, room)]
    mine.sort(key=lambda room: (room.id == preferred, room.keeps_work))
    return mine[-1].id if mine else None


def attend(backend: Backend, player: str, room_id: str) -> Workplace:
    """Say that the pupil is at work, and give what is saved."""
    with _working(backend, player, room_id) as (_, place):
        return place


def save(
    backend: Backend, player: str, room_id: str, program: str, after: int, writer: str
) -> Workplace:
    """Save a program that was made from version `after`.

    If another has been saved since, nothing changes, and the caller finds that one in the answer.
    """
    if len(program) > LONGEST_PROGRAM:
        message = f"Your program is too long for your class: the limit is {LONGEST_PROGRAM:,}"
        raise BadInput("program_too_long", f"{message} characters. Shorten it, or download it.")
    with _working(backend, player, room_id) as (db, place):
        work = place.work
        if after == work.version and program != work.program:
            if len(program) > len(work.program or ""):
                require_space(backend, db, player)
            work.program, work.version, work.writer = program, work.version + 1, writer
        if not place.room.keeps_work:
            keep_for_the_unit(place.room)
            rooms.save(db, place.room)
    return place


def report(backend: Backend, player: str, room_id: str, result: LastCheck) -> None:
    with _working(backend, player, room_id) as (_, place):
        work, working = place.work, list(result.statuses.values()).count("pass")
        work.result = result
        if working > work.most_working:
            work.most_working, work.progress_at = working, backend.clock()


@contextmanager
def _working(
    backend: Backend, player: str, room_id: str
) -> Iterator[tuple[Transaction, Workplace]]:
    now = backend.clock()
    with backend.store.write() as db:
        room = room_with_id(backend, db, room_id)
        pupil = rooms.pupil(db, room, player)
        if pupil is None:
            message = "You are not in this class on this computer. Type your return code to go on."
            raise Forbidden("not_in_room", message)
        work = stored_work.of_pupil(db, pupil.number) or SavedWork(pupil.number, 0, 0)
        has_arrived = abs(now - work.seen_at) > AWAY_SECONDS
        work.seen_at = now
        if has_arrived:
            work.progress_at = now
        yield db, Workplace(room, pupil, work, has_arrived)
        stored_work.save(db, work)
