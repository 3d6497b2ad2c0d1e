"""Pupils' programs: saving them, and the teacher's view of them."""

from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field, field_validator

from bullscows.play.classroom import class_progress, classwork
from bullscows.play.classroom.class_progress import CommonFault, PupilLine
from bullscows.play.classroom.classwork import Workplace
from bullscows.records.work import FunctionStatus, LastCheck
from bullscows.teach.steps import FUNCTIONS
from bullscows.web.routes.classroom.pupils import shown_code, with_a_code
from bullscows.web.routes.classroom.rooms import PupilNumber, RoomJson, grid_topic, teacher_arrives
from bullscows.web.shapes import Body
from bullscows.web.state import Player, ServerState, TheServer, stream_place

router = APIRouter()

# Pupils become stuck by doing nothing, so the grid is also sent this often.
_GRID_SECONDS = 15


class NewVersion(Body):
    # A limit of any size makes pydantic refuse half of a surrogate pair, which SQLite cannot keep.
    program: Annotated[str, Field(max_length=1_000_000)]
    after: int
    writer: Annotated[str, Field(max_length=60)]


class NewResult(Body):
    statuses: dict[str, FunctionStatus]
    next: Annotated[str, Field(max_length=30)]
    message: Annotated[str, Field(max_length=1000)]

    @field_validator("statuses")
    @classmethod
    def _of_the_lesson(cls, given: dict[str, FunctionStatus]) -> dict[str, FunctionStatus]:
        return {function: given[function] for function in FUNCTIONS if function in given}


class WorkJson(BaseModel):
    room: RoomJson
    pupil: int
    nickname: str
    return_code: str | None
    version: int
    writer: str
    program: str | None


class GridJson(BaseModel):
    room: RoomJson
    functions: list[str]
    pupils: list[PupilLine]
    fault: CommonFault | None


class PupilsProgram(BaseModel):
    number: int
    nickname: str
    program: str | None


class PupilsWork(PupilsProgram):
    result: LastCheck | None
    removed: bool


async def _answer(server: ServerState, request: Request, place: Workplace) -> WorkJson:
    pupil, work = await with_a_code(server, request, place.pupil), place.work
    if place.is_news:
        server.changes.announce(grid_topic(place.room.id))
    return WorkJson(
        room=RoomJson.of(place.room),
        pupil=pupil.number,
        nickname=pupil.nickname,
        return_code=shown_code(pupil, request.state.token),
        version=work.version,
        writer=work.writer,
        program=work.program,
    )


@router.post("/my-work")
async def attend(
    server: TheServer, player: Player, request: Request, room: str = ""
) -> WorkJson | None:
    """Null for somebody who is in no room."""
    room_id = await run_in_threadpool(classwork.room_for_work, server.backend, player, room)
    if room_id is None:
        return None
    place = await run_in_threadpool(classwork.attend, server.backend, player, room_id)
    return await _answer(server, request, place)


@router.put("/rooms/{room_id}/program")
async def save_program(
    server: TheServer, player: Player, request: Request, room_id: str, body: NewVersion
) -> WorkJson:
    """It is on disk before this answers, unless the answer holds another program."""
    place = await run_in_threadpool(
        classwork.save, server.backend, player, room_id, body.program, body.after, body.writer
    )
    return await _answer(server, request, place)


@router.put("/rooms/{room_id}/result", status_code=204)
async def report(server: TheServer, player: Player, room_id: str, body: NewResult) -> None:
    result = LastCheck(**body.model_dump())
    await run_in_threadpool(classwork.report, server.backend, player, room_id, result)
    server.changes.announce(grid_topic(room_id))


@router.get("/rooms/{room_id}/grid", dependencies=[Depends(teacher_arrives)])
def grid(server: TheServer, player: Player, room_id: str) -> GridJson:
    seen = class_progress.grid(server.backend, player, room_id)
    room = RoomJson.of(seen.room)
    return GridJson(room=room, functions=list(FUNCTIONS), pupils=seen.lines, fault=seen.fault)


@router.get(
    "/rooms/{room_id}/grid/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(grid), Depends(stream_place)],
)
async def follow_grid(server: TheServer, player: Player, room_id: str) -> AsyncIterable[GridJson]:
    topic = grid_topic(room_id)
    async for view in server.changes.follow(
        topic, lambda: grid(server, player, room_id), _GRID_SECONDS
    ):
        yield view


@router.get("/rooms/{room_id}/pupils/{number}")
def pupils_work(server: TheServer, player: Player, room_id: str, number: PupilNumber) -> PupilsWork:
    pupil, work = class_progress.pupils_work(server.backend, player, room_id, number)
    return PupilsWork(
        number=number,
        nickname=pupil.name,
        removed=not pupil.nickname,
        program=work.program if work else None,
        result=work.result if work else None,
    )


@router.get("/rooms/{room_id}/work", dependencies=[Depends(teacher_arrives)])
def everyones_work(server: TheServer, player: Player, room_id: str) -> list[PupilsProgram]:
    return [
        PupilsProgram(number=pupil.number, nickname=pupil.name, program=program)
        for pupil, program in class_progress.everyones_work(server.backend, player, room_id)
    ]
