"""The teacher's desk: the class's progress, and each pupil's panel."""

import asyncio
from collections.abc import AsyncIterable, Callable
from dataclasses import replace

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel

from bullscows.play.classroom import class_progress, classwork, desk
from bullscows.play.classroom.class_progress import CommonFault, PupilLine
from bullscows.records.work import Comment, PupilsError
from bullscows.teach.steps import STEP_OF
from bullscows.text.packing import unpacked
from bullscows.web.routes.classroom.classwork import MarkJson, Program, VersionJson
from bullscows.web.routes.classroom.rooms import (
    PupilNumber,
    RoomJson,
    grid_topic,
    panel_topic,
    teach,
    teacher_arrives,
)
from bullscows.web.shapes import Body
from bullscows.web.state import Player, RetryKey, ServerState, TheServer, stream_place

router = APIRouter(prefix="/rooms/{room_id}")

# Pupils become stuck or away by doing nothing, so the grid is also sent this often.
_GRID_SECONDS = 15
# A large class would otherwise have its whole grid read twenty times a second.
_GRID_PAUSE_SECONDS = 0.25


class NewComment(Body):
    text: Program


class GridJson(BaseModel):
    room: RoomJson
    functions: list[str]
    pupils: list[PupilLine]
    queue: list[int]
    fault: CommonFault | None
    projected: str | None


class PanelJson(BaseModel):
    name: str
    step: str
    wants_help: bool
    in_use: VersionJson | None
    error: PupilsError | None
    is_edited_since: bool
    comments: list[Comment]
    mark: MarkJson | None


async def teach_pupil(
    server: ServerState, room_id: str, number: int, action: Callable[[], None]
) -> None:
    await teach(server, room_id, action)
    server.changes.announce(panel_topic(room_id, number))


@router.get("/grid", dependencies=[Depends(teacher_arrives)])
def grid(server: TheServer, player: Player, room_id: str) -> GridJson:
    seen = class_progress.grid(server.backend, player, room_id)
    return GridJson(
        room=RoomJson.of(seen.room),
        functions=list(STEP_OF),
        pupils=seen.lines,
        queue=seen.queue,
        fault=seen.fault,
        projected=seen.room.projected,
    )


@router.get(
    "/grid/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(grid), Depends(stream_place)],
)
async def follow_grid(server: TheServer, player: Player, room_id: str) -> AsyncIterable[GridJson]:
    async for view in server.changes.follow(
        grid_topic(room_id), lambda: grid(server, player, room_id), _GRID_SECONDS
    ):
        yield view
        await asyncio.sleep(_GRID_PAUSE_SECONDS)


@router.get("/pupils/{number}/work/{task}")
def panel(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, task: str
) -> PanelJson:
    seen = desk.panel(server.backend, player, room_id, number, task)
    attendance, in_use = seen.attendance, seen.in_use
    error = attendance.latest_error(task) if attendance else None
    return PanelJson(
        name=seen.pupil.name,
        step=attendance.step if attendance and attendance.task == task else "",
        wants_help=attendance is not None and attendance.asked_at is not None,
        in_use=VersionJson.of(in_use, server.backend.clock()) if in_use else None,
        error=error and replace(error, message=unpacked(error.message)),
        is_edited_since=bool(error and in_use and in_use.saved_at > error.at),
        comments=seen.comments,
        mark=MarkJson.of(seen.mark) if seen.mark else None,
    )


@router.get(
    "/pupils/{number}/work/{task}/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(panel), Depends(stream_place)],
)
async def follow_panel(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, task: str
) -> AsyncIterable[PanelJson]:
    async for view in server.changes.follow(
        panel_topic(room_id, number), lambda: panel(server, player, room_id, number, task)
    ):
        yield view


@router.post("/pupils/{number}/work/{task}/versions/{version_id}/copy", status_code=204)
async def bring_back(
    server: TheServer,
    player: Player,
    key: RetryKey,
    room_id: str,
    number: PupilNumber,
    task: str,
    version_id: str,
) -> None:
    def act() -> None:
        classwork.bring_back(server.backend, player, room_id, number, task, version_id, key)

    await teach_pupil(server, room_id, number, act)


@router.post("/pupils/{number}/work/{task}/comments", status_code=204)
async def comment(
    server: TheServer,
    player: Player,
    key: RetryKey,
    room_id: str,
    number: PupilNumber,
    task: str,
    body: NewComment,
) -> None:
    def act() -> None:
        desk.comment(server.backend, player, room_id, number, task, body.text, key)

    await teach_pupil(server, room_id, number, act)


@router.delete("/pupils/{number}/comments/{comment_id}", status_code=204)
async def delete_comment(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, comment_id: str
) -> None:
    def act() -> None:
        desk.delete_comment(server.backend, player, room_id, number, comment_id)

    await teach_pupil(server, room_id, number, act)


@router.delete("/pupils/{number}/help", status_code=204)
async def note_helped(server: TheServer, player: Player, room_id: str, number: PupilNumber) -> None:
    await teach_pupil(
        server, room_id, number, lambda: desk.note_helped(server.backend, player, room_id, number)
    )


@router.post("/pupils/{number}/work/{task}/projection", status_code=204)
async def project(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, task: str
) -> None:
    await run_in_threadpool(desk.project, server.backend, player, room_id, number, task)
    server.changes.announce(grid_topic(room_id))


@router.delete("/projection", status_code=204)
async def stop_projecting(server: TheServer, player: Player, room_id: str) -> None:
    await run_in_threadpool(desk.stop_projecting, server.backend, player, room_id)
    server.changes.announce(grid_topic(room_id))
