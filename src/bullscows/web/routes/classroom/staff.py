"""Staff links, which the host gives out and takes back."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bullscows.play.classroom import staff
from bullscows.records.rooms import StaffLink
from bullscows.web.routes.classroom.register import NewName
from bullscows.web.state import Player, RetryKey, TheServer

router = APIRouter(prefix="/staff")


class StaffJson(BaseModel):
    is_staff: bool
    links: list[StaffLink] | None = Field(description="Null for anybody but the host.")


@router.get("")
def standing(server: TheServer, player: Player) -> StaffJson:
    backend = server.backend
    return StaffJson(is_staff=staff.is_staff(backend, player), links=staff.links(backend, player))


@router.delete("", status_code=204)
def give_up(server: TheServer, player: Player) -> None:
    staff.give_up(server.backend, player)


@router.post("/links", status_code=201)
def issue(server: TheServer, player: Player, key: RetryKey, body: NewName) -> str:
    token = staff.issue(server.backend, player, body.name, key)
    return f"{server.reach.shared_url or server.reach.own_url}/class?staff={token}"


@router.delete("/links/{link_id}", status_code=204)
def withdraw(server: TheServer, player: Player, link_id: str) -> None:
    staff.withdraw(server.backend, player, link_id)
