"""A room, as a pupil finds it, joins it and races in it."""

from collections.abc import AsyncIterable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from bullscows.game.errors import NotFound, OverLimit
from bullscows.play.classroom import private_codes, pupils, rounds
from bullscows.play.classroom.pupils import Admission
from bullscows.play.classroom.room_codes import could_be_private, in_fours, read_room_code
from bullscows.play.classroom.rounds import PupilsView
from bullscows.records.rooms import Pupil
from bullscows.web.guard import address_of
from bullscows.web.routes.classroom.rooms import (
    PupilNumber,
    RoomJson,
    grid_topic,
    pupils_topic,
    tell_everyone,
)
from bullscows.web.shapes import Body, GameJson, Guess
from bullscows.web.state import Player, ServerState, TheServer, Token, stream_place

router = APIRouter()


class TypedCode(Body):
    code: Annotated[str, Field(max_length=100)]


class Nickname(Body):
    nickname: str = ""


class RaceGuess(Guess):
    game: str


class PupilJson(BaseModel):
    room: str
    number: int
    name: str

    @classmethod
    def of(cls, pupil: Pupil) -> "PupilJson":
        return cls(room=pupil.room, number=pupil.number, name=pupil.nickname)


class AdmissionJson(BaseModel):
    page: str
    pupil: PupilJson | None


class PupilsViewJson(BaseModel):
    room: RoomJson
    pupil: PupilJson | None
    removed: bool
    return_code: str | None
    game: GameJson | None
    place: int | None
    with_help: bool

    @classmethod
    def of(cls, view: PupilsView, token: str) -> "PupilsViewJson":
        pupil = view.pupil
        return cls(
            room=RoomJson.of(view.room),
            pupil=PupilJson.of(pupil) if pupil else None,
            removed=pupil is not None and pupil.removed,
            return_code=shown_code(pupil, token) if pupil else None,
            game=GameJson.of(view.game) if view.game else None,
            place=view.place,
            with_help=view.game is not None and view.game.hinted,
        )


def shown_code(pupil: Pupil, token: str) -> str | None:
    code = pupils.return_code(pupil, token)
    return code and in_fours(code)


async def _take_code(server: ServerState, request: Request, room_id: str, number: int) -> Pupil:
    player, token = request.state.player, request.state.token
    new = await server.codes.run(request, lambda: private_codes.new_return_code(server.backend))
    return await run_in_threadpool(
        pupils.take_return_code, server.backend, player, token, room_id, number, new
    )


@router.post("/join-code")
async def enter_code(
    server: TheServer, player: Player, token: Token, request: Request, body: TypedCode
) -> AdmissionJson:
    """Takes a join code, a return code or a teacher's key."""
    admission = await _within_limits(server, player, request, read_room_code(body.code))
    room, last = (
        admission.room,
        await run_in_threadpool(pupils.in_class_here, server.backend, player),
    )
    pupil = await run_in_threadpool(pupils.admit, server.backend, player, token, admission)
    if pupil:
        for changed in {room.id, (last or pupil).room}:
            tell_everyone(server, changed)
    # A teacher's screen may be the projector, so it opens on no pupil's progress.
    page = {
        "teacher": f"/totals/{room.id}" if room.is_class else f"/room/{room.id}",
        "pupil": "/code" if room.is_class and not room.racing else f"/race/{room.id}",
        "newcomer": f"/join/{room.id}",
    }[admission.admits]
    return AdmissionJson(page=page, pupil=PupilJson.of(pupil) if pupil else None)


async def _within_limits(
    server: ServerState, player: str, request: Request, code: str
) -> Admission:
    address = address_of(request)
    # Every try is paid for first, so that many at once cannot slip under the limit.
    server.player_codes.spend(player)
    try:
        server.address_codes.spend(address)
    except OverLimit as too_many:
        # A class shares an address, and one device must not shut out the rest. So there the
        # codes of its own teacher's room still work, and only those.
        try:
            admission = await _find_admission(server, request, code)
        except NotFound:
            raise too_many from None
        if not server.teachers_addresses.has(admission.room.id, address):
            raise
    else:
        admission = await _find_admission(server, request, code)
        server.address_codes.refund(address)
    server.player_codes.refund(player)
    return admission


async def _find_admission(server: ServerState, request: Request, code: str) -> Admission:
    if not could_be_private(code):
        return await run_in_threadpool(pupils.find_admission, server.backend, code)
    hashed = await server.codes.run(request, lambda: private_codes.hashed(server.backend, code))
    return await run_in_threadpool(pupils.find_admission, server.backend, hashed)


@router.get("/pupil")
def signed_in_here(server: TheServer, player: Player) -> PupilJson | None:
    """The pupil of a class who last signed in on this browser, unless they have left."""
    pupil = pupils.in_class_here(server.backend, player)
    return PupilJson.of(pupil) if pupil else None


@router.post("/rooms/{room_id}/pupils/{number}/leave")
async def leave(server: TheServer, player: Player, room_id: str, number: PupilNumber) -> None:
    await run_in_threadpool(pupils.leave, server.backend, player, room_id, number)
    tell_everyone(server, room_id)


@router.get("/rooms/{room_id}/pupil")
def get_view(server: TheServer, player: Player, token: Token, room_id: str) -> PupilsViewJson:
    return PupilsViewJson.of(rounds.pupils_view(server.backend, player, room_id), token)


@router.get(
    "/rooms/{room_id}/pupil/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(get_view), Depends(stream_place)],
)
async def follow_view(
    server: TheServer, player: Player, token: Token, room_id: str
) -> AsyncIterable[PupilsViewJson]:
    topic = pupils_topic(room_id)
    async for view in server.changes.follow(
        topic, lambda: get_view(server, player, token, room_id)
    ):
        yield view


@router.post("/rooms/{room_id}/pupil")
async def join(
    server: TheServer, player: Player, token: Token, request: Request, room_id: str, body: Nickname
) -> PupilsViewJson:
    last = await run_in_threadpool(pupils.in_class_here, server.backend, player)
    view = await run_in_threadpool(pupils.join, server.backend, player, room_id, body.nickname)
    # Their return code comes apart from joining, as it is slow to make.
    if view.pupil and not view.pupil.code_digest:
        view = replace(view, pupil=await _take_code(server, request, room_id, view.pupil.number))
    server.changes.announce(room_id, grid_topic(room_id))
    if last:
        tell_everyone(server, last.room)
    return PupilsViewJson.of(view, token)


@router.post("/rooms/{room_id}/pupils/{number}/return-code")
async def own_return_code(
    server: TheServer, token: Token, request: Request, room_id: str, number: PupilNumber
) -> str | None:
    """A new one, unless this browser can show the one that the pupil has."""
    pupil = await _take_code(server, request, room_id, number)
    server.changes.announce(pupils_topic(room_id))
    return shown_code(pupil, token)


@router.post("/rooms/{room_id}/guesses")
async def race_guess(
    server: TheServer, player: Player, token: Token, room_id: str, body: RaceGuess
) -> PupilsViewJson:
    view = await run_in_threadpool(
        rounds.guess, server.backend, player, room_id, body.game, body.guess, body.turn
    )
    server.changes.announce(room_id)
    return PupilsViewJson.of(view, token)
