"""Who is in a room, as its teacher keeps the list: names, removals and sign-in cards."""

from collections.abc import Collection
from dataclasses import dataclass

from bullscows.game.errors import BadInput
from bullscows.play.backend import Backend, require_space
from bullscows.play.classroom import private_codes, pupils, rounds
from bullscows.play.classroom.nickname import nickname_key, read_nickname
from bullscows.play.classroom.pasted_names import read_names
from bullscows.play.classroom.room_codes import in_fours
from bullscows.play.classroom.rooms import taught, teaching
from bullscows.records.rooms import Pupil, Room
from bullscows.store import rooms
from bullscows.text.messages import t
from bullscows.text.quoting import quoted


@dataclass(frozen=True)
class Card:
    """`code` is None unless it was made in this browser."""

    number: int
    name: str
    code: str | None


def everyone(backend: Backend, teacher: str, room_id: str) -> tuple[Room, list[Pupil]]:
    """In the order of joining, with those who were removed."""
    with backend.store.read() as db:
        room = taught(backend, db, teacher, room_id)
        return room, rooms.pupils(db, room)


def add_names(backend: Backend, teacher: str, room_id: str, text: str) -> int:
    """Returns how many were new. From now on, nobody can join by choosing a nickname."""
    names = read_names(text)
    with teaching(backend, teacher, room_id) as (db, room):
        require_space(backend, db, teacher)
        known = {nickname_key(pupil.nickname) for pupil in rooms.pupils(db, room)}
        new = [name for name in names if nickname_key(name) not in known]
        pupils.require_places(db, room, len(new))
        for name in new:
            pupils.add(db, room, name)
        room.has_register = True
    return len(new)


def rename(backend: Backend, teacher: str, room_id: str, number: int, typed: str) -> None:
    name = read_nickname(typed)
    with teaching(backend, teacher, room_id) as (db, room):
        pupil = pupils.numbered(db, room, number)
        others = [each for each in rooms.pupils(db, room) if each.number != number]
        if nickname_key(name) in {nickname_key(each.nickname) for each in others}:
            message = t(
                "Another pupil is called {name}. Add an initial to tell them apart.",
                name=quoted(name),
            )
            raise BadInput("nickname_taken", message)
        pupil.nickname = name
        rooms.save_pupil(db, pupil)


def set_removed(backend: Backend, teacher: str, room_id: str, number: int, removed: bool) -> None:
    """A removed pupil is shut out, and nothing of theirs is lost or changed."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupil = pupils.numbered(db, room, number)
        pupil.removed = removed
        rooms.save_pupil(db, pupil)
        pupils.require_places(db, room, 0)
        if pupil.takes_part:
            rounds.deal(backend, db, room, pupil.player)


def cards(
    backend: Backend, teacher: str, token: str, room_id: str, replaced: Collection[int] = ()
) -> list[Card]:
    """Whoever has no return code gets one, which is slow. So do the `replaced`, who are signed out,
    as is anybody who was using their old code."""

    def needs_one(pupil: Pupil) -> bool:
        return not pupil.removed and (pupil.code_digest is None or pupil.number in replaced)

    wanting = filter(needs_one, everyone(backend, teacher, room_id)[1])
    codes = {pupil.number: private_codes.new_return_code(backend) for pupil in wanting}
    with teaching(backend, teacher, room_id) as (db, room):
        listed = [pupil for pupil in rooms.pupils(db, room) if not pupil.removed]
        for pupil in filter(needs_one, listed):
            if new := codes.get(pupil.number):
                pupil.code_digest, pupil.sealed_card = new.digest, new.sealed(token)
                rooms.save_pupil(db, pupil)
                if pupil.number in replaced:
                    pupils.sign_out(db, room, pupil)
    return [_card(pupil, token) for pupil in listed]


def _card(pupil: Pupil, token: str) -> Card:
    code = private_codes.unsealed(pupil.code_digest, pupil.sealed_card, token)
    return Card(pupil.number, pupil.nickname, in_fours(code.text) if code else None)
