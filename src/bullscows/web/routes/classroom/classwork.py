"""The workshop's side of a class. Each route is for the pupil that it names, and nobody else."""

import json
from collections.abc import AsyncIterable
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field, field_validator

from bullscows.play.classroom import attendance, classwork, markbook
from bullscows.play.classroom.classwork import Sent
from bullscows.records.work import Checked, Comment, FunctionStatus, MarkReport, TaskMark, Version
from bullscows.teach.lesson.tasks import TASKS
from bullscows.text.packing import LONGEST, unpacked
from bullscows.web.routes.classroom.pupils import shown_code
from bullscows.web.routes.classroom.rooms import (
    PupilNumber,
    RoomJson,
    grid_topic,
    panel_topic,
    pupils_topic,
)
from bullscows.web.shapes import Body
from bullscows.web.state import Player, TheServer, Token, stream_place

router = APIRouter(prefix="/rooms/{room_id}/pupils/{number}")

_LONGEST_EXTRAS = 20_000

# A limit of any size makes pydantic refuse half of a surrogate pair, which SQLite cannot keep.
Program = Annotated[str, Field(max_length=1_000_000)]
Word = Annotated[str, Field(max_length=60)]
# Kept as it is sent, plain or packed, and unpacked for each reader.
Advice = Annotated[str, Field(max_length=LONGEST)]
Count = Annotated[int, Field(ge=0, le=2**31)]


class NewCheck(Body):
    statuses: Annotated[dict[Word, FunctionStatus], Field(max_length=20)]
    next: Word
    message: Advice
    line: Count = 0


class NewVersion(Body):
    id: Word
    edit: Count
    after: Count | None
    program: Program
    checked: NewCheck | None = None
    extras: dict[str, Any] = Field(default_factory=dict)
    age: Annotated[float, Field(ge=0, le=1e9)] = 0

    @field_validator("extras")
    @classmethod
    def _can_be_kept(cls, extras: dict[str, Any]) -> dict[str, Any]:
        if len(json.dumps(extras, ensure_ascii=False, allow_nan=False).encode()) > _LONGEST_EXTRAS:
            raise ValueError(f"The limit is {_LONGEST_EXTRAS:,} bytes")
        return extras


class Presence(Body):
    task: Word
    step: Word
    is_here: bool


class Help(Body):
    wanted: bool


class Run(Body):
    task: Word
    line: Count
    error: Advice


class VersionJson(BaseModel):
    id: str
    edit: int
    number: int
    age: float = Field(description="In seconds, since a school's clocks seldom agree.")
    program: str
    checked: Checked | None
    extras: dict[str, Any]

    @classmethod
    def of(cls, version: Version, now: float) -> "VersionJson":
        return cls(**vars(version), age=max(now - version.saved_at, 0))


class SavedJson(BaseModel):
    in_use: VersionJson | None
    was_in_use: bool


class MarkJson(BaseModel):
    value: int | None = Field(description="Null if the program could not be checked.")
    out_of: int
    passed: bool
    by_hand: bool
    marked_at: float
    report: MarkReport | None

    @classmethod
    def of(cls, mark: TaskMark) -> "MarkJson":
        return cls(
            value=mark.value,
            out_of=TASKS[mark.task].out_of,
            passed=markbook.has_passed(mark),
            by_hand=mark.by_hand is not None,
            marked_at=mark.marked_at,
            report=mark.report and mark.report.reworded(unpacked),
        )


class WorkplaceJson(BaseModel):
    room: RoomJson
    name: str
    return_code: str | None
    in_use: dict[str, VersionJson]
    comments: list[Comment]
    marks: dict[str, MarkJson]
    wants_help: bool
    is_racing: bool


@router.get("/workplace")
def workplace(
    server: TheServer, player: Player, token: Token, room_id: str, number: PupilNumber
) -> WorkplaceJson:
    seen, now = (
        attendance.workplace(server.backend, player, room_id, number),
        server.backend.clock(),
    )
    return WorkplaceJson(
        room=RoomJson.of(seen.room),
        name=seen.pupil.name,
        return_code=shown_code(seen.pupil, token),
        in_use={task: VersionJson.of(version, now) for task, version in seen.in_use.items()},
        comments=seen.comments,
        marks={task: MarkJson.of(mark) for task, mark in seen.marks.items()},
        wants_help=seen.wants_help,
        is_racing=seen.is_racing,
    )


@router.get(
    "/workplace/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(workplace), Depends(stream_place)],
)
async def follow_workplace(
    server: TheServer, player: Player, token: Token, room_id: str, number: PupilNumber
) -> AsyncIterable[WorkplaceJson]:
    async for view in server.changes.follow(
        pupils_topic(room_id), lambda: workplace(server, player, token, room_id, number)
    ):
        yield view


@router.post("/work/{task}/versions")
async def save_version(
    server: TheServer,
    player: Player,
    room_id: str,
    number: PupilNumber,
    task: str,
    body: NewVersion,
) -> SavedJson:
    """It is on disk before this answers."""
    checked = Checked(**vars(body.checked)) if body.checked else None
    sent = Sent(body.id, body.edit, body.after, body.program, checked, body.extras, body.age)
    saved = await run_in_threadpool(
        classwork.save, server.backend, player, room_id, number, task, sent
    )
    server.changes.announce(panel_topic(room_id, number))
    if saved.changes_grid:
        server.changes.announce(grid_topic(room_id))
    in_use = VersionJson.of(saved.in_use, server.backend.clock()) if saved.in_use else None
    return SavedJson(in_use=in_use, was_in_use=saved.was_in_use)


@router.get("/work/{task}/versions")
def versions(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, task: str
) -> list[VersionJson]:
    """Newest first. This one is for their teacher too."""
    found = classwork.versions(server.backend, player, room_id, number, task)
    return [VersionJson.of(version, server.backend.clock()) for version in found]


@router.post("/attendance", status_code=204)
async def attend(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, body: Presence
) -> None:
    if await run_in_threadpool(
        attendance.attend, server.backend, player, room_id, number, **vars(body)
    ):
        server.changes.announce(grid_topic(room_id), panel_topic(room_id, number))


@router.put("/help", status_code=204)
async def ask_for_help(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, body: Help
) -> None:
    await run_in_threadpool(
        attendance.ask_for_help, server.backend, player, room_id, number, body.wanted
    )
    server.changes.announce(grid_topic(room_id), panel_topic(room_id, number))


@router.put("/run", status_code=204)
async def note_run(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, body: Run
) -> None:
    await run_in_threadpool(
        attendance.note_run, server.backend, player, room_id, number, **vars(body)
    )
    server.changes.announce(grid_topic(room_id), panel_topic(room_id, number))


@router.post("/comments/{comment_id}/read", status_code=204)
async def note_read(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, comment_id: str
) -> None:
    await run_in_threadpool(
        attendance.note_read, server.backend, player, room_id, number, comment_id
    )
    server.changes.announce(panel_topic(room_id, number))
