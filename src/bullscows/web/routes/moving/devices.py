"""Use on another device: the one-time link, and the devices that it has linked."""

from dataclasses import replace

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from bullscows.play import players
from bullscows.play.moving import devices
from bullscows.play.moving.links import Link, Stage
from bullscows.records.devices import News
from bullscows.web.device_names import device_name, in_words
from bullscows.web.routes.moving.by_file import MergedJson
from bullscows.web.state import Player, RetryKey, ServerState, TheServer

router = APIRouter()


class DeviceJson(BaseModel):
    number: int
    name: str
    linked_at: float
    is_this: bool


class LinkJson(BaseModel):
    id: str
    stage: Stage
    seconds_left: float
    is_party: bool = Field(description="Whether this device made the link or has taken it.")
    other: str | None = Field(description="The other device's name.")
    number: str | None = Field(description="For the two devices alone, once there are two.")
    has_confirmed: bool
    merged: MergedJson | None

    @classmethod
    def of(cls, server: ServerState, player: str, link: Link) -> "LinkJson":
        names = link.names
        return cls(
            id=link.id,
            stage=link.stage,
            seconds_left=max(link.expires_at - server.backend.clock(), 0),
            is_party=player in names,
            other=next((in_words(name) for each, name in names.items() if each != player), None),
            number=link.number if player in names and len(names) > 1 else None,
            has_confirmed=player in link.confirmed,
            merged=MergedJson(**vars(link.merged)) if link.merged else None,
        )


@router.get("/devices")
def linked_devices(server: TheServer, player: Player) -> list[DeviceJson]:
    return [
        DeviceJson(**vars(replace(each, name=in_words(each.name))), is_this=each.player == player)
        for each in devices.linked_with(server.backend, player)
    ]


@router.delete("/devices/{number}", status_code=204)
async def unlink(server: TheServer, player: Player, request: Request, number: int) -> None:
    await server.moves.run(request, lambda: devices.unlink(server.backend, player, number))


@router.get("/news")
def news(server: TheServer, player: Player) -> News | None:
    return devices.news_for(server.backend, player)


@router.delete("/news", status_code=204)
def dismiss_news(server: TheServer, player: Player) -> None:
    devices.dismiss_news(server.backend, player)


@router.post("/links", status_code=201)
def make_link(server: TheServer, player: Player, key: RetryKey, request: Request) -> LinkJson:
    return LinkJson.of(
        server, player, server.links.make(player, _name(server, player, request), key)
    )


@router.get("/links/{link_id}")
def look_at_link(server: TheServer, player: Player, link_id: str) -> LinkJson:
    return LinkJson.of(server, player, server.links.look(player, link_id))


@router.post("/links/{link_id}/device")
def take_link(server: TheServer, player: Player, request: Request, link_id: str) -> LinkJson:
    return LinkJson.of(
        server, player, server.links.take(player, link_id, _name(server, player, request))
    )


@router.post("/links/{link_id}/confirmation")
async def confirm_link(
    server: TheServer, player: Player, request: Request, link_id: str
) -> LinkJson:
    link = await server.moves.run(request, lambda: server.links.confirm(player, link_id))
    return LinkJson.of(server, player, link)


@router.delete("/links/{link_id}")
def cancel_link(server: TheServer, player: Player, link_id: str) -> LinkJson:
    return LinkJson.of(server, player, server.links.cancel(player, link_id))


def _name(server: ServerState, player: str, request: Request) -> str:
    has_terminal = players.is_local(server.backend, player)
    return device_name(request.headers.get("user-agent", ""), has_terminal)
