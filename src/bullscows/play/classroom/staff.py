"""Who may see the notes and the answers: the host, and the colleagues whom they give a link.

Anybody may open a room, so running one proves nothing.
"""

from bullscows.game.errors import Forbidden, NotFound, OverLimit
from bullscows.play.backend import Backend, new_id
from bullscows.play.classroom.nickname import read_title
from bullscows.play.players import is_local, new_token
from bullscows.records.rooms import StaffLink
from bullscows.store import digests, staff
from bullscows.text.command import COMMAND
from bullscows.text.messages import t

MOST_LINKS = 200


def is_staff(backend: Backend, player: str) -> bool:
    with backend.store.read() as db:
        return is_local(backend, player) or staff.has(db, player)


def require_staff(backend: Backend, player: str) -> None:
    if not is_staff(backend, player):
        message = t(
            'This page is for teachers. If you are one, run "{command}", '
            "or ask whoever looks after this site for a staff link.",
            command=f"{COMMAND} class",
        )
        raise Forbidden("not_staff", message)


def links(backend: Backend, player: str) -> list[StaffLink] | None:
    """None for anybody but the host."""
    with backend.store.read() as db:
        return staff.links(db) if is_local(backend, player) else None


def issue(backend: Backend, host: str, typed_name: str, key: str = "") -> str:
    """Returns the link's token, which can never be had again."""
    _require_host(backend, host)
    name, token = read_title(typed_name), new_token()
    with backend.store.write() as db:
        if len(staff.links(db)) >= MOST_LINKS:
            message = t("There are {most} staff links. Take one back first.", most=MOST_LINKS)
            raise OverLimit("too_many_links", message)
        staff.save_link(db, new_id(host, key), name, digests.of_token(token))
    return token


def withdraw(backend: Backend, host: str, link_id: str) -> None:
    """From every browser that opened it. Their classes are still their own."""
    _require_host(backend, host)
    with backend.store.write() as db:
        staff.delete_link(db, link_id)


def let_in(backend: Backend, player: str, token: str) -> None:
    with backend.store.write() as db:
        if not staff.add(db, player, digests.of_token(token)):
            message = t("This staff link does not work. Ask whoever gave it to you for a new one.")
            raise NotFound("no_staff_link", message)


def give_up(backend: Backend, player: str) -> None:
    """For a shared computer. The link brings it back."""
    with backend.store.write() as db:
        staff.remove(db, player)


def _require_host(backend: Backend, player: str) -> None:
    if not is_local(backend, player):
        raise Forbidden("not_the_host", t("Only whoever looks after this site can do that."))
