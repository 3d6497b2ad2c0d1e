"""A room's register. Every route here is for its teacher alone."""

from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from bullscows.play.classroom import register
from bullscows.play.classroom.register import Card
from bullscows.web.routes.classroom.rooms import (
    Name,
    PupilNumber,
    RoomJson,
    grid_topic,
    teach,
    teacher_arrives,
    tell_everyone,
)
from bullscows.web.shapes import Body
from bullscows.web.state import Player, TheServer, Token, stream_place

router = APIRouter(prefix="/rooms/{room_id}")


class PastedNames(Body):
    names: Annotated[str, Field(max_length=20_000)]


class NewName(Body):
    name: Name


class Removal(Body):
    removed: bool


class NewCards(Body):
    replaced: list[int]


class RegisterLine(BaseModel):
    number: int
    name: str
    removed: bool


class RegisterJson(BaseModel):
    room: RoomJson
    pupils: list[RegisterLine]


class CardsJson(BaseModel):
    room: RoomJson
    cards: list[Card]


@router.get("/register", dependencies=[Depends(teacher_arrives)])
def everyone(server: TheServer, player: Player, room_id: str) -> RegisterJson:
    room, pupils = register.everyone(server.backend, player, room_id)
    lines = [
        RegisterLine(number=each.number, name=each.nickname, removed=each.removed)
        for each in pupils
    ]
    return RegisterJson(room=RoomJson.of(room), pupils=lines)


@router.get(
    "/register/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(everyone), Depends(stream_place)],
)
async def follow_register(
    server: TheServer, player: Player, room_id: str
) -> AsyncIterable[RegisterJson]:
    async for view in server.changes.follow(
        grid_topic(room_id), lambda: everyone(server, player, room_id)
    ):
        yield view


@router.post("/register")
async def add_names(server: TheServer, player: Player, room_id: str, body: PastedNames) -> int:
    """How many were new."""
    added = await run_in_threadpool(register.add_names, server.backend, player, room_id, body.names)
    tell_everyone(server, room_id)
    return added


@router.put("/pupils/{number}/name", status_code=204)
async def rename(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, body: NewName
) -> None:
    await teach(
        server, room_id, lambda: register.rename(server.backend, player, room_id, number, body.name)
    )


@router.put("/pupils/{number}/removal", status_code=204)
async def set_removed(
    server: TheServer, player: Player, room_id: str, number: PupilNumber, body: Removal
) -> None:
    def act() -> None:
        register.set_removed(server.backend, player, room_id, number, body.removed)

    await teach(server, room_id, act)


@router.post("/cards")
async def cards(
    server: TheServer, player: Player, token: Token, request: Request, room_id: str, body: NewCards
) -> CardsJson:
    room, _ = await run_in_threadpool(register.everyone, server.backend, player, room_id)
    made = await server.codes.run(
        request, lambda: register.cards(server.backend, player, token, room_id, body.replaced)
    )
    tell_everyone(server, room_id)
    return CardsJson(room=RoomJson.of(room), cards=made)
