"""A class's marks. Every route here is for its teacher alone."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, Field

from bullscows.play.classroom import markbook
from bullscows.play.classroom.markbook import HandedIn
from bullscows.records.work import Comment, FunctionStatus, MarkReport, Verdict
from bullscows.web.routes.classroom.classwork import Advice, Count, MarkJson, Program, Word
from bullscows.web.routes.classroom.desk import teach_pupil
from bullscows.web.routes.classroom.rooms import PupilNumber, RoomJson, teacher_arrives
from bullscows.web.shapes import Body
from bullscows.web.state import Player, TheServer

router = APIRouter(prefix="/rooms/{room_id}")


class NewVerdict(Body):
    name: Word
    status: FunctionStatus
    message: Advice
    line: Count
    started: bool

    def verdict(self) -> Verdict:
        return Verdict(**vars(self))


class NewMark(Body):
    program: Program
    checks: Annotated[list[NewVerdict], Field(max_length=20)]
    game: NewVerdict
    notes: Annotated[list[Advice], Field(max_length=20)]
    next: NewVerdict | None
    checked: bool = True
    game_first: bool = False

    def report(self) -> MarkReport:
        checks = [each.verdict() for each in self.checks]
        following = self.next.verdict() if self.next else None
        return MarkReport(
            checks, self.game.verdict(), self.notes, following, self.checked, self.game_first
        )


class ByHand(Body):
    value: int | None


class MarkbookLineJson(BaseModel):
    number: int
    name: str
    saved_at: dict[str, float]
    marks: dict[str, MarkJson]
    comments: list[Comment]


class MarkbookJson(BaseModel):
    room: RoomJson
    pupils: list[MarkbookLineJson]


@router.get("/marks", dependencies=[Depends(teacher_arrives)])
def marks(server: TheServer, player: Player, room_id: str) -> MarkbookJson:
    room, lines = markbook.lines(server.backend, player, room_id)
    pupils = [
        MarkbookLineJson(
            number=line.pupil.number,
            name=line.pupil.name,
            saved_at=line.saved_at,
            marks={task: MarkJson.of(mark) for task, mark in line.marks.items()},
            comments=line.comments,
        )
        for line in lines
    ]
    return MarkbookJson(room=RoomJson.of(room), pupils=pupils)


@router.get("/marks.csv", response_class=Response)
def download_marks(server: TheServer, player: Player, room_id: str) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="bullscows-markbook.csv"'}
    table = markbook.marks_csv(markbook.lines(server.backend, player, room_id)[1])
    return Response(table, headers=headers, media_type="text/csv")


@router.get("/handed-in/{task}")
def handed_in(server: TheServer, player: Player, room_id: str, task: str) -> list[HandedIn]:
    return markbook.handed_in(server.backend, player, room_id, task)


@router.put("/pupils/{number}/marks/{task}", status_code=204)
async def record(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, task: str, body: NewMark
) -> None:
    def act() -> None:
        markbook.record(server.backend, player, room_id, number, task, body.program, body.report())

    await teach_pupil(server, room_id, number, act)


@router.put("/pupils/{number}/marks/{task}/by-hand", status_code=204)
async def set_by_hand(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, task: str, body: ByHand
) -> None:
    def act() -> None:
        markbook.set_by_hand(server.backend, player, room_id, number, task, body.value)

    await teach_pupil(server, room_id, number, act)
