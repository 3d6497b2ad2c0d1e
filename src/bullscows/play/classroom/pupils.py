"""Joining a room, and signing in and out as one of its pupils.

A pupil is signed in on one browser at a time, and takes their race games with them. The browser's
own games are never touched. Every request for a pupil's things names that pupil, so a page that
was left open can never act as whoever signed in next.
"""

from dataclasses import dataclass
from typing import Literal

from bullscows.game.errors import BadInput, Forbidden, NotFound, OverLimit
from bullscows.play.backend import Backend, require_space
from bullscows.play.classroom import private_codes, rounds
from bullscows.play.classroom.nickname import friendly_nickname, nickname_key, read_nickname
from bullscows.play.classroom.private_codes import Code
from bullscows.play.classroom.rooms import is_open, room_with_id
from bullscows.play.classroom.rounds import PupilsView
from bullscows.play.players import new_token, player_of
from bullscows.records.rooms import Pupil, Room
from bullscows.store import games, rooms, work
from bullscows.store.database import Transaction
from bullscows.text.messages import t, tn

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


def admit(backend: Backend, player: str, token: str, admission: Admission) -> Pupil | None:
    """Make this browser that teacher, or sign that pupil in on it."""
    if admission.code is None:
        return None
    with backend.store.write() as db:
        room = _admission(backend, db, admission.code).room  # The code may just have been replaced.
        pupil = rooms.pupil_with_return_code(db, admission.code.digest)
        if pupil is None:
            if len(rooms.of_teacher(db, player)) >= MOST_ROOMS_A_BROWSER:
                raise _too_many_rooms()
            rooms.add_teacher(db, room, player, admission.code.sealed(token))
        elif pupil.removed:
            raise _removed()
        else:
            _sign_in(backend, db, room, pupil, player, admission.code.sealed(token))
    return pupil


def join(backend: Backend, player: str, room_id: str, typed_nickname: str) -> PupilsView:
    """A latecomer gets a game at once. Joining twice under one nickname changes nothing."""
    with backend.store.write() as db:
        room = room_with_id(backend, db, room_id)
        last = rooms.pupil(db, room, player)
        if not (last and not last.removed and _is_same(room, last, typed_nickname)):
            nickname = _free_nickname(backend, db, room, typed_nickname)
            require_space(backend, db, player)
            _sign_in(backend, db, room, add(db, room, nickname), player)
        return rounds.view_of(db, room, player)


def leave(backend: Backend, player: str, room_id: str, number: int) -> None:
    """Nothing happens unless that pupil is still signed in here."""
    with backend.store.write() as db:
        room = room_with_id(backend, db, room_id)
        pupil = rooms.pupil(db, room, player)
        if pupil and pupil.number == number:
            _clear_for(db, room, player)


def in_class_here(backend: Backend, player: str) -> Pupil | None:
    """The pupil of a class who is signed in on this browser, and may have forgotten to leave."""
    with backend.store.read() as db:
        here = [
            pupil
            for pupil in rooms.memberships(db, player)
            if (room := rooms.by_id(db, pupil.room)) and room.is_class and is_open(backend, room)
            if not pupil.removed
        ]
    return max(here, key=lambda pupil: pupil.signed_in_at or 0, default=None)


def signed_in(
    backend: Backend, db: Transaction, player: str, room_id: str, number: int
) -> tuple[Room, Pupil]:
    """Raises Forbidden unless that pupil is signed in on this browser."""
    room = room_with_id(backend, db, room_id)
    pupil = rooms.pupil(db, room, player)
    if pupil is None or pupil.number != number:
        message = t("You are signed out on this computer. Type your return code to sign in again.")
        raise Forbidden("signed_out", message)
    if pupil.removed:
        raise _removed()
    return room, pupil


def return_code(pupil: Pupil, token: str) -> str | None:
    """None unless the browser with this token was given it or typed it."""
    code = private_codes.unsealed(pupil.code_digest, pupil.sealed_code, token)
    return code.text if code else None


def take_return_code(
    backend: Backend, player: str, token: str, room_id: str, number: int, new: Code
) -> Pupil:
    """Make `new` the pupil's return code, unless they have one that this browser can show."""
    with backend.store.write() as db:
        _, pupil = signed_in(backend, db, player, room_id, number)
        if return_code(pupil, token) is None:
            pupil.code_digest, pupil.sealed_code = new.digest, new.sealed(token)
            rooms.save_pupil(db, pupil)
    return pupil


def add(db: Transaction, room: Room, nickname: str) -> Pupil:
    """A new pupil, who is signed in nowhere."""
    require_places(db, room, 1)
    return rooms.add_pupil(db, room, _nobody(), nickname)


def require_places(db: Transaction, room: Room, wanted: int) -> None:
    everyone = rooms.pupils(db, room)
    staying = sum(not pupil.removed for pupil in everyone)
    # Removed pupils are kept for their results, so they have a limit too.
    if staying + wanted > MOST_PUPILS or len(everyone) + wanted > 2 * MOST_PUPILS:
        raise OverLimit(
            "room_full",
            tn(
                "This room is full. It takes {count} pupil.",
                "This room is full. It takes {count} pupils.",
                MOST_PUPILS,
            ),
        )


def sign_out(db: Transaction, room: Room, pupil: Pupil) -> None:
    pupil.signed_in_at = None
    _move(db, room, pupil, _nobody(), None)
    if attendance := work.attendance_of(db, pupil.number):
        attendance.has_left, attendance.asked_at = True, None
        work.save_attendance(db, attendance)


def numbered(db: Transaction, room: Room, number: int) -> Pupil:
    if pupil := rooms.pupil_numbered(db, room, number):
        return pupil
    raise NotFound("no_pupil", t("That pupil is not in this room."))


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
        raise NotFound("wrong_join_code", t("That code does not work. Check it and type it again."))
    return admission


def _sign_in(
    backend: Backend,
    db: Transaction,
    room: Room,
    pupil: Pupil,
    player: str,
    sealed_code: bytes | None = None,
) -> None:
    if pupil.player != player:
        _clear_for(db, room, player)
        if len(rooms.memberships(db, player)) >= MOST_ROOMS_A_BROWSER:
            raise _too_many_rooms()
    pupil.signed_in_at = backend.clock()
    _move(db, room, pupil, player, sealed_code)
    rounds.deal(backend, db, room, player)


def _clear_for(db: Transaction, room: Room, player: str) -> None:
    """A browser has one pupil of a room at a time, and one of all the classes."""
    for pupil in rooms.memberships(db, player):
        theirs = rooms.by_id(db, pupil.room)
        if theirs and (theirs.id == room.id or (theirs.is_class and room.is_class)):
            sign_out(db, theirs, pupil)


def _move(
    db: Transaction, room: Room, pupil: Pupil, player: str, sealed_code: bytes | None
) -> None:
    for number in range(1, room.round + 1):
        games.hand_over(db, room.contest(number), pupil.player, player)
    pupil.player, pupil.sealed_code = player, sealed_code
    rooms.save_pupil(db, pupil)


def _nobody() -> str:
    return player_of(new_token())


def _is_same(room: Room, pupil: Pupil, typed: str) -> bool:
    if room.gives_nicknames:
        return True
    return nickname_key(read_nickname(typed)) == nickname_key(pupil.nickname)


def _free_nickname(backend: Backend, db: Transaction, room: Room, typed: str) -> str:
    if room.has_register:
        message = t("This class has a register. Type the return code that is on your card.")
        raise Forbidden("has_register", message)
    if room.locked:
        raise Forbidden("room_locked", t("This room is locked. Ask your teacher to let you in."))
    taken = {nickname_key(pupil.nickname) for pupil in rooms.pupils(db, room)}
    if room.gives_nicknames:
        return friendly_nickname(backend.random, taken)
    if nickname_key(nickname := read_nickname(typed)) in taken:
        message = t(
            "That nickname is taken. Choose another, or type your return code if it is yours."
        )
        raise BadInput("nickname_taken", message)
    return nickname


def _removed() -> Forbidden:
    message = t("Your teacher has removed you from this room. If that is a mistake, tell them.")
    return Forbidden("removed", message)


def _too_many_rooms() -> OverLimit:
    return OverLimit("too_many_rooms", t("This computer is in too many rooms. Leave some of them."))
