"""Pupils in a room: joining it, being removed, and coming back on another computer."""

from dataclasses import dataclass
from typing import Literal

from bullscows.game.errors import BadInput, Forbidden, NotFound, OverLimit
from bullscows.play.backend import Backend, require_space
from bullscows.play.classroom import private_codes, rounds
from bullscows.play.classroom.nickname import (
    friendly_nickname,
    nickname_digest,
    nickname_key,
    read_nickname,
)
from bullscows.play.classroom.private_codes import Code
from bullscows.play.classroom.rooms import is_open, room_with_id, teaching
from bullscows.play.classroom.rounds import PupilsView
from bullscows.play.players import is_local, new_token, player_of
from bullscows.records.rooms import Pupil, Room
from bullscows.store import devices, games, rooms
from bullscows.store.database import Transaction

MOST_PUPILS = 200
MOST_ROOMS_A_BROWSER = 100  # As a pupil, and as many again as a teacher.


@dataclass(frozen=True)
class Admission:
    """Where a typed code leads, and as whom."""

    room: Room
    admits: Literal["newcomer", "pupil", "teacher"]
    code: Code | None = None  # A join code is no secret.


def find_admission(backend: Backend, code: str | Code) -> Admission:
    """For a join code, or a hashed return code or teacher's key. It changes nothing."""
    with backend.store.read() as db:
        return _admission(backend, db, code)


def admit(backend: Backend, player: str, token: str, admission: Admission) -> str:
    """Make this browser that teacher or that pupil. Returns the token that it should now hold.

    A pupil is on one browser at a time, so one that they forgot to leave is shut out.
    """
    if admission.code is None:
        return token
    with backend.store.write() as db:
        room = _admission(backend, db, admission.code).room  # The code may just have been replaced.
        pupil = rooms.pupil_with_return_code(db, admission.code.digest)
        if pupil is None:
            if len(rooms.of_teacher(db, player)) >= MOST_ROOMS_A_BROWSER:
                raise _too_many_rooms()
            rooms.add_teacher(db, room, player, admission.code.sealed(token))
            return token
        # On a shared computer, this browser may still be some other pupil.
        is_another = pupil.player != player and rooms.memberships(db, player)
        if is_another and (new := _let_go(backend, db, player)):
            player, token = player_of(new), new
        _move(db, room, pupil, player, admission.code.sealed(token))
    return token


def leave(backend: Backend, player: str) -> str | None:
    """Make this browser no pupil. Returns a new token, if it needs one."""
    with backend.store.write() as db:
        return _let_go(backend, db, player)


def join(backend: Backend, player: str, room_id: str, typed_nickname: str) -> PupilsView:
    """Join the room. A latecomer gets a game at once, and joining twice changes nothing."""
    with backend.store.write() as db:
        room = room_with_id(backend, db, room_id)
        pupil = rooms.pupil(db, room, player)
        if pupil is None or not pupil.nickname:
            nickname = _free_nickname(backend, db, room, typed_nickname)
            require_space(backend, db, player)
            if pupil is None and len(rooms.memberships(db, player)) >= MOST_ROOMS_A_BROWSER:
                raise _too_many_rooms()
            pupil = pupil or rooms.add_pupil(db, room, player)
            pupil.nickname = nickname
            rooms.save_pupil(db, pupil)
            rounds.deal(backend, db, room, player)
        return rounds.view_of(db, room, player)


def remove(backend: Backend, teacher: str, room_id: str, number: int) -> None:
    """Take a nickname away for good. Its pupil keeps their work and games, under another."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupil = numbered(db, room, number)
        if pupil.nickname:
            rooms.refuse_nickname(db, room, nickname_digest(pupil.nickname))
        pupil.nickname = ""
        rooms.save_pupil(db, pupil)


def return_code(pupil: Pupil, token: str) -> str | None:
    """None unless the browser with this token was given it or typed it."""
    code = private_codes.unsealed(pupil.code_digest, pupil.sealed_code, token)
    return code.text if code else None


def take_return_code(backend: Backend, player: str, token: str, room_id: str, new: Code) -> Pupil:
    """Make `new` the pupil's return code, unless they have one that this browser can show."""
    with backend.store.write() as db:
        pupil = rooms.pupil(db, room_with_id(backend, db, room_id), player)
        if pupil is None:
            raise Forbidden("not_in_room", "You are not in this room. Join it first.")
        if return_code(pupil, token) is None:
            pupil.code_digest, pupil.sealed_code = new.digest, new.sealed(token)
            rooms.save_pupil(db, pupil)
    return pupil


def issue_return_code(backend: Backend, teacher: str, room_id: str, number: int, new: Code) -> None:
    """In the place of one that was lost or overheard. Whoever used that is shut out."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupil = numbered(db, room, number)
        pupil.code_digest = new.digest
        _move(db, room, pupil, player_of(new_token()))


def numbered(db: Transaction, room: Room, number: int) -> Pupil:
    for pupil in rooms.pupils(db, room):
        if pupil.number == number:
            return pupil
    raise NotFound("no_pupil", "That pupil is not in this room.")


def _admission(backend: Backend, db: Transaction, code: str | Code) -> Admission:
    admission: Admission | None = None
    if isinstance(code, str):
        if room := rooms.by_join_code(db, code):
            admission = Admission(room, "newcomer")
    elif pupil := rooms.pupil_with_return_code(db, code.digest):
        admission = Admission(room_with_id(backend, db, pupil.room), "pupil", code)
    elif room := rooms.by_teachers_key(db, code.digest):
        admission = Admission(room, "teacher", code)
    if admission is None or not is_open(backend, admission.room):
        raise NotFound("wrong_join_code", "No room has that code. Check it and type it again.")
    return admission


def _too_many_rooms() -> OverLimit:
    return OverLimit("too_many_rooms", "This computer is in too many rooms. Leave some of them.")


def _let_go(backend: Backend, db: Transaction, player: str) -> str | None:
    """A teacher who tried being a pupil keeps their token, as does the terminal's player."""
    for pupil in rooms.memberships(db, player):
        if room := rooms.by_id(db, pupil.room):
            _move(db, room, pupil, player_of(new_token()))
    if rooms.of_teacher(db, player) or is_local(backend, player):
        return None
    devices.forget(db, player)
    return new_token()


def _move(
    db: Transaction, room: Room, pupil: Pupil, player: str, sealed_code: bytes | None = None
) -> None:
    for number in range(1, room.round + 1):
        games.hand_over(db, room.contest(number), pupil.player, player)
    pupil.player, pupil.sealed_code = player, sealed_code
    rooms.save_pupil(db, pupil)


def _free_nickname(backend: Backend, db: Transaction, room: Room, typed: str) -> str:
    if room.locked:
        raise Forbidden("room_locked", "This room is locked. Ask your teacher to let you in.")
    everyone = rooms.pupils(db, room)
    taken = {nickname_key(pupil.nickname) for pupil in everyone if pupil.nickname}
    # Removed pupils are kept for their work, so they have a limit too.
    if len(taken) >= MOST_PUPILS or len(everyone) >= 2 * MOST_PUPILS:
        message = f"This room is full, with {len(taken)} players. Tell your teacher."
        raise OverLimit("room_full", message)
    while True:
        nickname = (
            friendly_nickname(backend.random) if room.gives_nicknames else read_nickname(typed)
        )
        is_taken = nickname_key(nickname) in taken
        if not (is_taken or rooms.is_refused(db, room, nickname_digest(nickname))):
            return nickname
        if room.gives_nicknames:
            continue
        if is_taken:
            message = "Somebody has that nickname. Choose another. If it was you, type your return"
            raise BadInput("nickname_taken", f"{message} code at /join.")
        raise BadInput("nickname_removed", "Your teacher removed that nickname. Choose another.")
