"""A room: opening it, who teaches in it, and how long it lasts."""

from collections.abc import Iterator
from contextlib import contextmanager

from bullscows.game.errors import Conflict, Forbidden, NotFound, OverLimit
from bullscows.game.rules import Rules
from bullscows.play import games
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.classroom import private_codes
from bullscows.play.classroom.nickname import read_title
from bullscows.play.classroom.private_codes import Code
from bullscows.play.classroom.room_codes import new_join_code
from bullscows.records.rooms import Room
from bullscows.store import games as stored_games
from bullscows.store import rooms
from bullscows.store.database import Transaction
from bullscows.text.messages import t, tn

ROOM_HOURS = 24
CLASS_DAYS = 366
MOST_ROOMS_EACH = 40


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
    name: str | None = None,
) -> Room:
    """With a name, it is a class."""
    room_id, now = new_id(teacher, key), backend.clock()
    with backend.store.write() as db:
        if made := rooms.by_id(db, room_id):
            return made
        require_space(backend, db, teacher)
        if len(_open_rooms(backend, db, teacher)) >= MOST_ROOMS_EACH:
            message = tn(
                "You have {count} room open. Go back to one, or erase one.",
                "You have {count} rooms open. Go back to one, or erase one.",
                MOST_ROOMS_EACH,
            )
            raise OverLimit("too_many_rooms", message)
        code = ""
        while not code or rooms.by_join_code(db, code):
            code = new_join_code(backend.random)
        room = Room(room_id, code, teacher, rules, hints_allowed, now + ROOM_HOURS * 3600, now)
        room.name = "" if name is None else read_title(name)
        keep_from_now(backend, room)
        rooms.save(db, room)
        rooms.add_teacher(db, room, teacher)
    return room


def rooms_of(backend: Backend, teacher: str) -> list[Room]:
    with backend.store.read() as db:
        return _open_rooms(backend, db, teacher)


@contextmanager
def teaching(backend: Backend, teacher: str, room_id: str) -> Iterator[tuple[Transaction, Room]]:
    """The teacher's room, saved as the block ends. This is a use, which a class lasts from."""
    with backend.store.write() as db:
        room = taught(backend, db, teacher, room_id)
        yield db, room
        keep_from_now(backend, room)
        rooms.save(db, room)


def note_use(backend: Backend, teacher: str, room_id: str) -> Room:
    with teaching(backend, teacher, room_id) as (_, room):
        return room


def keep_from_now(backend: Backend, room: Room) -> None:
    room.used_at = backend.clock()
    if room.is_class:
        room.expires_at = room.used_at + CLASS_DAYS * 24 * 3600


def set_options(
    backend: Backend, teacher: str, room_id: str, name: str | None = None, **switches: bool | None
) -> None:
    """Change those that are given. A name makes the room a class, until it is erased."""
    with teaching(backend, teacher, room_id) as (_, room):
        room.name = room.name if name is None else read_title(name)
        for switch, is_on in switches.items():
            if is_on is not None:
                setattr(room, switch, is_on)


def set_rules(backend: Backend, teacher: str, room_id: str, rules: Rules, hints: bool) -> None:
    """For the rounds to come."""
    with teaching(backend, teacher, room_id) as (_, room):
        if room.racing:
            raise Conflict("round_running", t("A round is running. End it, then change the rules."))
        if rules != room.rules:
            room.rules, room.secret = rules, None
        room.hints_allowed = hints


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
            raise Conflict(
                "no_key", t("Write down the teacher's key first, or you could not return.")
            )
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
        raise NotFound("no_room", t("This room has closed: its time ran out, or it was erased."))
    return room


def taught(backend: Backend, db: Transaction, teacher: str, room_id: str) -> Room:
    room = room_with_id(backend, db, room_id)
    if not rooms.is_teacher(db, room, teacher):
        message = t("This is for the room's teacher. If that is you, type your key at /join.")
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
