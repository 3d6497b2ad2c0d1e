"""Putting the routes, the guard and the error handling together."""

import mimetypes

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from bullscows import __version__
from bullscows.game.errors import BullscowsError, NotFound
from bullscows.text.messages import t
from bullscows.web.bounds import Bounds
from bullscows.web.guard import Guard
from bullscows.web.refusals import bad_request, http_refusal, refusal, status_of
from bullscows.web.routes import invitations, pages
from bullscows.web.routes.classroom import classwork, desk, markbook, pupils, register, rooms, staff
from bullscows.web.routes.coach import assistant, coaching
from bullscows.web.routes.moving import by_file, devices
from bullscows.web.routes.solo import board, days, games, history, progress, puzzles
from bullscows.web.routes.teach import lesson, worksheet, workshop
from bullscows.web.routes.together import challenges, duels, links
from bullscows.web.scripts import STATIC
from bullscows.web.shapes import ErrorJson
from bullscows.web.speaking import Speaking
from bullscows.web.state import ServerState
from bullscows.web.static_files import SmallFiles

DESCRIPTION = (
    "Routes under /api are public, and keep working in later versions. "
    "Routes under /internal serve Bullscows' own pages, and may change in any version."
)
# Windows' registry may have these wrong, and browsers then refuse to use the files.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(server: ServerState) -> FastAPI:
    app = FastAPI(
        title="Bullscows",
        version=__version__,
        description=DESCRIPTION,
        # FastAPI's documentation pages load scripts from another host, and its own route to the
        # schema makes that on the event loop, in a third of a second.
        openapi_url=None,
        responses={
            "4XX": {"model": ErrorJson, "description": "Refused"},
            503: {"model": ErrorJson, "description": "The store or the solver cannot serve"},
        },
    )
    app.state.server = server
    app.state.first_fetch = workshop.FirstFetch()
    app.add_route("/openapi.json", lambda _: JSONResponse(app.openapi()), include_in_schema=False)
    app.include_router(games.router)
    app.include_router(by_file.router)
    for module in (
        board,
        history,
        progress,
        coaching,
        assistant,
        duels,
        challenges,
        rooms,
        pupils,
        days,
        puzzles,
        register,
        classwork,
        desk,
        markbook,
        staff,
        invitations,
        devices,
    ):
        app.include_router(module.router, prefix="/internal", tags=["internal"])
    app.include_router(workshop.fetch_router, prefix="/internal", tags=["internal"])
    app.include_router(pages.router)
    app.include_router(links.router)
    app.include_router(lesson.router)
    app.include_router(worksheet.router)
    app.include_router(workshop.router)
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/static", SmallFiles(directory=STATIC))
    for kind in (BullscowsError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    # A request meets these from the last to the first.
    app.add_middleware(Bounds, limits=server.limits, stopping=server.stopping)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    app.add_middleware(Guard, server=server)
    app.add_middleware(Speaking)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    wants_page = "text/html" in request.headers.get("accept", "")
    if isinstance(error, HTTPException):
        if not wants_page or error.status_code != 404:
            return http_refusal(error)
        error = NotFound("no_page", t("There is no page at this address. Check the link."))
    if isinstance(error, RequestValidationError):
        error = bad_request(error)
    assert isinstance(error, BullscowsError)
    if wants_page and not request.url.path.startswith("/api/"):
        return pages.page("error", status_of(error), message=error.message)
    return refusal(error)
