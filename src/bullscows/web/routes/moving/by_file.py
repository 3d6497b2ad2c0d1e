"""Move your games: its pages, export and import."""

from tempfile import TemporaryFile

import anyio
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from bullscows.game.errors import Unavailable
from bullscows.play.moving import by_file
from bullscows.text.messages import t
from bullscows.web.analysis import stopped
from bullscows.web.routes.pages import page
from bullscows.web.state import Player, TheServer

router = APIRouter()

_FILE = {"type": "object", "description": "The file that GET /api/export gives."}
_FILE_AS_BODY = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": _FILE}}}
}


class MergedJson(BaseModel):
    added: int = Field(description="Games and puzzles together.")
    skipped: int = Field(description="Those that were here already.")
    second_tries: int = Field(description="Those that gave way to a further try at the same day.")
    reset: int = Field(description="Those out of the statistics, as one side had reset them.")


@router.api_route("/move", methods=["GET", "HEAD"], include_in_schema=False)
def move_page() -> HTMLResponse:
    return page("move")


@router.api_route("/link/{link_id}", methods=["GET", "HEAD"], include_in_schema=False)
def link_page() -> HTMLResponse:
    return page("link")


@router.get("/api/export", tags=["public"])
async def export_games(server: TheServer, player: Player, request: Request) -> Response:
    """The player's finished games and solved puzzles, as one file."""
    exported = await server.moves.run(request, lambda: by_file.export(server.backend, player))
    headers = {"Content-Disposition": 'attachment; filename="bullscows-games.json"'}
    return Response(exported.file, headers=headers, media_type="application/json")


@router.post("/api/import", tags=["public"], openapi_extra=_FILE_AS_BODY)
async def import_games(server: TheServer, player: Player, request: Request) -> MergedJson:
    """Merge an exported file into the player's games. Twice is the same as once."""
    # Files wait their turn on disk, so that only one is ever in memory.
    try:
        with server.uploads.take(player), TemporaryFile() as file:
            async for chunk in request.stream():
                await anyio.wrap_file(file).write(chunk)
            file.seek(0)
            merged = await server.moves.run(
                request, lambda: by_file.import_file(server.backend, player, file.read())
            )
    except ClientDisconnect:
        raise stopped() from None
    except OSError as error:
        message = t("The disk is too full to take that file in. Free some space, then try again.")
        raise Unavailable("store_full", message) from error
    return MergedJson(**vars(merged))
