"""A room, as its teacher runs it, and the class board."""

from collections.abc import AsyncIterable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from bullscows.play import starting
from bullscows.play.classroom import private_codes, rooms, rounds
from bullscows.play.classroom.ranking import FinalStanding, Standing, final_ranking, results_csv
from bullscows.play.classroom.room_codes import in_fours
from bullscows.records.rooms import Room
from bullscows.web.guard import address_of
from bullscows.web.routes.solo.board import OpenedGame, opened
from bullscows.web.shapes import Body, RulesChoice, RulesJson
from bullscows.web.state import Player, RetryKey, ServerState, TheServer, Token, stream_place

router = APIRouter()

PupilNumber = Annotated[int, Path(ge=1, le=2**53)]
Name = Annotated[str, Field(max_length=1000)]


class ClassGame(Body):
    rules: RulesChoice
    secret: str | None = None


class RaceRules(Body):
    rules: RulesChoice
    hints_allowed: bool = False


class NewRoom(RaceRules):
    name: Name | None = None


class RoomOptions(Body):
    locked: bool | None = None
    gives_nicknames: bool | None = None
    has_register: bool | None = None
    name: Name | None = None


class WhichRound(Body):
    round: int | None = None


class NewRound(WhichRound):
    secret: str | None = None


class RoomJson(BaseModel):
    id: str
    join_code: str
    rules: RulesJson
    round: int
    racing: bool
    secret: str | None
    expires_at: float
    locked: bool
    gives_nicknames: bool
    hints_allowed: bool
    has_register: bool
    name: str = Field(description="Only a class has one.")

    @classmethod
    def of(cls, room: Room) -> "RoomJson":
        shown = {"rules": RulesJson.of(room.rules), "secret": rooms.shown_secret(room)}
        return cls.model_validate(vars(room) | shown)


class ProjectorJson(BaseModel):
    room: RoomJson
    pupils: list[Standing]


class Rankings(BaseModel):
    rounds: list[list[Standing]]
    final: list[FinalStanding]


def pupils_topic(room_id: str) -> str:
    """For pupils, who need not hear of each other's guesses."""
    return f"{room_id} pupils"


def grid_topic(room_id: str) -> str:
    return f"{room_id} grid"


def panel_topic(room_id: str, number: int) -> str:
    return f"{room_id} pupil {number}"


def teacher_arrives(server: TheServer, player: Player, request: Request, room_id: str) -> None:
    """A teacher's page has opened or reconnected. What a stream then shows it is no new use."""
    rooms.note_use(server.backend, player, room_id)
    server.teachers_addresses.add(room_id, address_of(request))


def tell_everyone(server: ServerState, room_id: str) -> None:
    server.changes.announce(room_id, pupils_topic(room_id), grid_topic(room_id))


async def teach(server: ServerState, room_id: str, action: Callable[[], None]) -> None:
    await run_in_threadpool(action)
    tell_everyone(server, room_id)


@router.post("/class-games", status_code=201)
def new_class_game(server: TheServer, player: Player, key: RetryKey, body: ClassGame) -> OpenedGame:
    rules = body.rules.rules()
    return opened(server, starting.class_game(server.backend, player, rules, body.secret, key))


@router.post("/rooms", status_code=201)
def open_room(
    server: TheServer, player: Player, request: Request, key: RetryKey, body: NewRoom
) -> RoomJson:
    rules, hints = body.rules.rules(), body.hints_allowed
    room = rooms.open_room(server.backend, player, rules, hints, key, name=body.name)
    server.teachers_addresses.add(room.id, address_of(request))
    return RoomJson.of(room)


@router.get("/rooms")
def my_rooms(server: TheServer, player: Player) -> list[RoomJson]:
    return [RoomJson.of(room) for room in rooms.rooms_of(server.backend, player)]


@router.get("/rooms/{room_id}", dependencies=[Depends(teacher_arrives)])
def projector(server: TheServer, player: Player, room_id: str) -> ProjectorJson:
    room, standings = rounds.standings(server.backend, player, room_id)
    return ProjectorJson(room=RoomJson.of(room), pupils=standings)


@router.get(
    "/rooms/{room_id}/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(projector), Depends(stream_place)],
)
async def follow_room(
    server: TheServer, player: Player, room_id: str
) -> AsyncIterable[ProjectorJson]:
    async for view in server.changes.follow(room_id, lambda: projector(server, player, room_id)):
        yield view


@router.put("/rooms/{room_id}/options", status_code=204)
async def set_options(server: TheServer, player: Player, room_id: str, body: RoomOptions) -> None:
    await teach(
        server,
        room_id,
        lambda: rooms.set_options(server.backend, player, room_id, **body.model_dump()),
    )


@router.put("/rooms/{room_id}/rules", status_code=204)
async def set_rules(server: TheServer, player: Player, room_id: str, body: RaceRules) -> None:
    rules, hints = body.rules.rules(), body.hints_allowed
    await teach(
        server, room_id, lambda: rooms.set_rules(server.backend, player, room_id, rules, hints)
    )


@router.post("/rooms/{room_id}/key")
async def teachers_key(
    server: TheServer, player: Player, token: Token, request: Request, room_id: str
) -> str | None:
    """Null if the room has a key that this browser cannot show."""
    new = await server.codes.run(request, lambda: private_codes.new_teachers_key(server.backend))
    key = await run_in_threadpool(rooms.teachers_key, server.backend, player, token, room_id, new)
    return key and in_fours(key)


@router.put("/rooms/{room_id}/key")
async def replace_key(
    server: TheServer, player: Player, token: Token, request: Request, room_id: str
) -> str:
    new = await server.codes.run(request, lambda: private_codes.new_teachers_key(server.backend))
    await teach(
        server, room_id, lambda: rooms.replace_key(server.backend, player, token, room_id, new)
    )
    return in_fours(new.text)


@router.delete("/rooms/{room_id}/teacher", status_code=204)
async def stop_teaching(server: TheServer, player: Player, room_id: str) -> None:
    await teach(server, room_id, lambda: rooms.stop_teaching(server.backend, player, room_id))


@router.post("/rooms/{room_id}/start", status_code=204)
async def start_round(server: TheServer, player: Player, room_id: str, body: NewRound) -> None:
    await teach(
        server,
        room_id,
        lambda: rounds.start_round(server.backend, player, room_id, body.secret, body.round),
    )


@router.post("/rooms/{room_id}/end", status_code=204)
async def end_round(
    server: TheServer, player: Player, room_id: str, body: WhichRound | None = None
) -> None:
    number = body.round if body else None
    await teach(server, room_id, lambda: rounds.end_round(server.backend, player, room_id, number))


@router.delete("/rooms/{room_id}", status_code=204)
async def erase_room(server: TheServer, player: Player, room_id: str) -> None:
    await teach(server, room_id, lambda: rooms.erase(server.backend, player, room_id))


@router.get("/rooms/{room_id}/rankings")
def rankings(server: TheServer, player: Player, room_id: str) -> Rankings:
    results = rounds.results(server.backend, player, room_id)
    return Rankings(rounds=results, final=final_ranking(results))


@router.get("/rooms/{room_id}/results.csv", response_class=Response)
def download_results(server: TheServer, player: Player, room_id: str) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="bullscows-results.csv"'}
    table = results_csv(rounds.results(server.backend, player, room_id))
    return Response(table, headers=headers, media_type="text/csv")
