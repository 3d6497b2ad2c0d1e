"""Links for other devices."""

from typing import Annotated

import segno
from fastapi import APIRouter, Query
from pydantic import BaseModel

from bullscows.web.state import TheServer

router = APIRouter()


class Invitation(BaseModel):
    """If other devices cannot reach this server, the link is local and there is no QR code."""

    url: str
    qr: str | None


@router.get("/invitation")
def invitation(
    server: TheServer,
    path: Annotated[str, Query(pattern=r"^/(duel|challenge|join|link)/[A-Za-z0-9_-]{1,30}$")],
) -> Invitation:
    shared = server.reach.shared_url
    if shared is None:
        return Invitation(url=server.reach.own_url + path, qr=None)
    picture = segno.make_qr(shared + path).svg_data_uri(light="#fff", border=3, omitsize=True)
    return Invitation(url=shared + path, qr=picture)
