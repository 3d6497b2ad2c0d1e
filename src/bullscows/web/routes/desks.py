"""A room, as a pupil finds it, joins it and races in it."""

from collections.abc import AsyncIterable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from bullscows.game.errors import NotFound, OverLimit
from bullscows.game.room_codes import could_be_private, in_fours, read_room_code
from bullscows.play import codes, pupils, rounds
from bullscows.play.pupils import Door
from bullscows.play.rounds import Desk
from bullscows.records.rooms import Pupil
from bullscows.web.guard import address_of
from bullscows.web.routes.rooms import RoomJson, desks_topic, grid_topic
from bullscows.web.shapes import Body, GameJson, Guess
from bullscows.web.site import Player, Site, TheSite, Token, stream_place

router = APIRouter()


class TypedCode(Body):
    code: Annotated[str, Field(max_length=100)]


class Nickname(Body):
    nickname: str = ""


class RaceGuess(Guess):
    game: str


class DoorJson(BaseModel):
    page: str
    is_returning: bool


class DeskJson(BaseModel):
    room: RoomJson
    nickname: str | None
    removed: bool
    return_code: str | None
    game: GameJson | None
    place: int | None

    @classmethod
    def of(cls, desk: Desk, token: str) -> "DeskJson":
        pupil = desk.pupil
        return cls(
            room=RoomJson.of(desk.room),
            nickname=pupil.nickname or None if pupil else None,
            removed=pupil is not None and not pupil.nickname,
            return_code=shown_code(pupil, token) if pupil else None,
            game=GameJson.of(desk.game) if desk.game else None,
            place=desk.place,
        )


def shown_code(pupil: Pupil, token: str) -> str | None:
    code = pupils.return_code(pupil, token)
    return code and in_fours(code)


async def with_a_code(site: Site, request: Request, pupil: Pupil) -> Pupil:
    """A pupil gets their first return code apart from joining, as it is slow to make."""
    return pupil if pupil.code_digest else await _take_code(site, request, pupil.room)


async def _take_code(site: Site, request: Request, room_id: str) -> Pupil:
    player, token = request.state.player, request.state.token
    new = await site.codes.run(request, lambda: codes.new_return_code(site.backend))
    return await run_in_threadpool(
        pupils.take_return_code, site.backend, player, token, room_id, new
    )


@router.post("/join-code")
async def enter_code(
    site: TheSite, player: Player, token: Token, request: Request, body: TypedCode
) -> DoorJson:
    """Takes a join code, a return code or a teacher's key."""
    door = await _within_limits(site, player, request, read_room_code(body.code))
    room = door.room
    request.state.token = await run_in_threadpool(
        pupils.go_through, site.backend, player, token, door
    )
    if door.admits == "pupil":
        site.changes.announce(desks_topic(room.id))
    # A teacher's screen may be the projector, so it opens on no pupil's progress.
    for_a_race, for_work = {
        "teacher": ("/room/", "/totals/"),
        "pupil": ("/race/", "/code?room="),
        "newcomer": ("/race/", "/race/"),
    }[door.admits]
    page = (for_work if room.keeps_work else for_a_race) + room.id
    return DoorJson(page=page, is_returning=door.admits == "pupil")


async def _within_limits(site: Site, player: str, request: Request, code: str) -> Door:
    address = address_of(request)
    # Every try is paid for first, so that many at once cannot slip under the limit.
    site.player_codes.spend(player)
    try:
        site.address_codes.spend(address)
    except OverLimit as too_many:
        # A class shares an address, and one device must not shut out the rest. So there the
        # codes of its own teacher's room still work, and only those.
        try:
            door = await _find_door(site, request, code)
        except NotFound:
            raise too_many from None
        if not site.teachers_addresses.has(door.room.id, address):
            raise
    else:
        door = await _find_door(site, request, code)
        site.address_codes.refund(address)
    site.player_codes.refund(player)
    return door


async def _find_door(site: Site, request: Request, code: str) -> Door:
    if not could_be_private(code):
        return await run_in_threadpool(pupils.find_door, site.backend, code)
    hashed = await site.codes.run(request, lambda: codes.hashed(site.backend, code))
    return await run_in_threadpool(pupils.find_door, site.backend, hashed)


@router.post("/leave", status_code=204)
def leave_this_computer(site: TheSite, player: Player, request: Request) -> None:
    request.state.token = pupils.leave(site.backend, player) or request.state.token


@router.get("/rooms/{room_id}/desk")
def get_desk(site: TheSite, player: Player, token: Token, room_id: str) -> DeskJson:
    return DeskJson.of(rounds.desk(site.backend, player, room_id), token)


@router.get(
    "/rooms/{room_id}/desk/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(get_desk), Depends(stream_place)],
)
async def follow_desk(
    site: TheSite, player: Player, token: Token, room_id: str
) -> AsyncIterable[DeskJson]:
    topic = desks_topic(room_id)
    async for view in site.changes.follow(topic, lambda: get_desk(site, player, token, room_id)):
        yield view


@router.post("/rooms/{room_id}/desk")
async def join(
    site: TheSite, player: Player, token: Token, request: Request, room_id: str, body: Nickname
) -> DeskJson:
    desk = await run_in_threadpool(pupils.join, site.backend, player, room_id, body.nickname)
    site.changes.announce(room_id, grid_topic(room_id))
    pupil = desk.pupil and await with_a_code(site, request, desk.pupil)
    return DeskJson.of(replace(desk, pupil=pupil), token)


@router.post("/rooms/{room_id}/return-code")
async def own_return_code(
    site: TheSite, token: Token, request: Request, room_id: str
) -> str | None:
    """A new one, unless this browser can show the one that the pupil has."""
    pupil = await _take_code(site, request, room_id)
    site.changes.announce(desks_topic(room_id))
    return shown_code(pupil, token)


@router.post("/rooms/{room_id}/guesses")
async def race_guess(
    site: TheSite, player: Player, token: Token, room_id: str, body: RaceGuess
) -> DeskJson:
    desk = await run_in_threadpool(
        rounds.guess, site.backend, player, room_id, body.game, body.guess, body.turn
    )
    site.changes.announce(room_id)
    return DeskJson.of(desk, token)
