"""A room: opening it, who teaches in it, and how long it lasts.

Pupils come and go in `pupils`, race in `rounds`, and save their programs in `classwork`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from bullscows.game.errors import Conflict, Forbidden, NotFound, OverLimit
from bullscows.game.rules import Rules
from bullscows.play import games
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.classroom import private_codes
from bullscows.play.classroom.private_codes import Code
from bullscows.play.classroom.room_codes import new_join_code
from bullscows.records.rooms import Room
from bullscows.store import games as stored_games
from bullscows.store import rooms
from bullscows.store.database import Transaction

ROOM_HOURS = 24
UNIT_DAYS = 30
MOST_ROOMS_EACH = 20


def shown_secret(room: Room) -> str | None:
    """Hidden from the teacher too during a round, since the teacher's screen is the projector."""
    return None if room.racing else room.secret


def open_room(
    backend: Backend,
    teacher: str,
    rules: Rules,
    hints_allowed: bool,
    key: str = "",
    *,
    keeps_work: bool = False,
    gives_nicknames: bool = False,
) -> Room:
    room_id, now = new_id(teacher, key), backend.clock()
    with backend.store.write() as db:
        if made := rooms.by_id(db, room_id):
            return made
        require_space(backend, db, teacher)
        if len(_open_rooms(backend, db, teacher)) >= MOST_ROOMS_EACH:
            message = f"You have {MOST_ROOMS_EACH} rooms open. Go back to one, or erase one."
            raise OverLimit("too_many_rooms", message)
        code = ""
        while not code or rooms.by_join_code(db, code):
            code = new_join_code(backend.random)
        room = Room(room_id, code, teacher, rules, hints_allowed, now + ROOM_HOURS * 3600, now)
        room.gives_nicknames = gives_nicknames
        if keeps_work:
            keep_for_the_unit(room)
        rooms.save(db, room)
        rooms.add_teacher(db, room, teacher)
    return room


def rooms_of(backend: Backend, teacher: str) -> list[Room]:
    with backend.store.read() as db:
        return _open_rooms(backend, db, teacher)


@contextmanager
def teaching(backend: Backend, teacher: str, room_id: str) -> Iterator[tuple[Transaction, Room]]:
    """The teacher's room, saved as the block ends. This is a use, which a unit lasts from."""
    with backend.store.write() as db:
        room = taught(backend, db, teacher, room_id)
        yield db, room
        room.used_at = backend.clock()
        if room.keeps_work:
            keep_for_the_unit(room)
        rooms.save(db, room)


def note_use(backend: Backend, teacher: str, room_id: str) -> Room:
    with teaching(backend, teacher, room_id) as (_, room):
        return room


def keep_for_the_unit(room: Room) -> None:
    room.keeps_work = True
    room.expires_at = room.used_at + UNIT_DAYS * 24 * 3600


def set_options(
    backend: Backend,
    teacher: str,
    room_id: str,
    locked: bool | None = None,
    gives_nicknames: bool | None = None,
    keeps_work: bool | None = None,
) -> None:
    """Change those that are given. A room that keeps work does so until it is erased."""
    with teaching(backend, teacher, room_id) as (_, room):
        room.locked = room.locked if locked is None else locked
        room.gives_nicknames = room.gives_nicknames if gives_nicknames is None else gives_nicknames
        room.keeps_work = room.keeps_work or bool(keeps_work)


def teachers_key(backend: Backend, teacher: str, token: str, room_id: str, new: Code) -> str | None:
    """What makes another browser a teacher of this room too. A room with no key gets `new`.

    None if this browser has neither been given the key nor typed it.
    """
    with teaching(backend, teacher, room_id) as (db, room):
        if room.key_digest is None:
            _set_key(db, room, teacher, token, new)
        key = private_codes.unsealed(room.key_digest, rooms.sealed_key(db, room, teacher), token)
    return key.text if key else None


def replace_key(backend: Backend, teacher: str, token: str, room_id: str, new: Code) -> None:
    """For a key that was lost or overheard. Every other browser that runs the room is shut out."""
    with teaching(backend, teacher, room_id) as (db, room):
        rooms.remove_teachers(db, room)
        _set_key(db, room, teacher, token, new)


def stop_teaching(backend: Backend, teacher: str, room_id: str) -> None:
    """Take this browser's control away. The key brings it back."""
    with teaching(backend, teacher, room_id) as (db, room):
        if room.key_digest is None:
            raise Conflict("no_key", "Write down the teacher's key first, or you could not return.")
        rooms.remove_teacher(db, room, teacher)


def erase(backend: Backend, teacher: str, room_id: str) -> None:
    with backend.store.write() as db:
        _erase(backend, db, taught(backend, db, teacher, room_id))


def erase_expired(backend: Backend) -> Iterator[None]:
    """Erase the rooms whose time is up, one at each step."""
    while True:
        with backend.store.write() as db:
            room = rooms.first_expired(db, backend.clock())
            if room is None:
                return
            _erase(backend, db, room)
        yield


def stop_racing(backend: Backend, db: Transaction, room: Room) -> None:
    for saved in stored_games.of_contest(db, room.contest()):
        games.end(backend, saved)
        stored_games.save(db, saved)
    room.racing = False


def is_open(backend: Backend, room: Room | None) -> bool:
    return room is not None and room.expires_at > backend.clock()


def room_with_id(backend: Backend, db: Transaction, room_id: str) -> Room:
    room = rooms.by_id(db, room_id)
    if room is None or not is_open(backend, room):
        raise NotFound("no_room", "This room has closed. Ask your teacher for a new code.")
    return room


def taught(backend: Backend, db: Transaction, teacher: str, room_id: str) -> Room:
    room = room_with_id(backend, db, room_id)
    if not rooms.is_teacher(db, room, teacher):
        message = "This is for the room's teacher. If that is you, type your key at /join."
        raise Forbidden("not_the_teacher", message)
    return room


def _set_key(db: Transaction, room: Room, teacher: str, token: str, key: Code) -> None:
    room.key_digest = key.digest
    rooms.add_teacher(db, room, teacher, key.sealed(token))


def _erase(backend: Backend, db: Transaction, room: Room) -> None:
    stop_racing(backend, db, room)
    rooms.delete(db, room)


def _open_rooms(backend: Backend, db: Transaction, teacher: str) -> list[Room]:
    return [room for room in rooms.of_teacher(db, teacher) if is_open(backend, room)]
