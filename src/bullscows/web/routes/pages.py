"""The pages' addresses."""

import re
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from bullscows.play.classroom.staff import let_in
from bullscows.web.frames import FULL_EDITION, frame
from bullscows.web.guard import POLICY
from bullscows.web.state import Player, TheServer, Token

router = APIRouter(include_in_schema=False)

PAGES = {
    "/rules": "rules",
    "/today": "today",
    "/puzzles": "puzzles",
    "/puzzles/{id}": "puzzle",
    "/progress": "progress",
    "/review/{id}": "review",
    "/solve": "solve",
    "/together": "together",
    "/projector/{id}": "projector",
    "/room/{id}": "room",
    "/desk/{id}": "desk",
    "/register/{id}": "register",
    "/cards/{id}": "cards",
    "/totals/{id}": "totals",
    "/join": "join",
    "/join/{id}": "join",
    "/race/{id}": "race",
}


def page(name: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(frame(name, FULL_EDITION, **values), status)


def standalone(html: str) -> HTMLResponse:
    """A page that is one file with its styles inside, under a policy that names exactly those."""
    style = re.findall(r"<style>(.*?)</style>", html, re.DOTALL)[0]
    allowed = f"style-src 'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'"
    policy = POLICY.replace("style-src 'self'", allowed)
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


def _route(name: str) -> Callable[[], HTMLResponse]:
    return lambda: page(name)


for _path, _name in PAGES.items():
    router.add_api_route(_path, _route(_name), methods=["GET", "HEAD"])


@router.api_route("/", methods=["GET", "HEAD"])
def home(server: TheServer, token: Token, request: Request, key: str | None = None) -> Response:
    if key is None:
        return page("home")
    if request.method == "GET":
        request.state.token = server.use_key(key, token)
    return RedirectResponse("/", 303)


@router.api_route("/class", methods=["GET", "HEAD"])
def teachers_page(
    server: TheServer,
    player: Player,
    token: Token,
    request: Request,
    key: str | None = None,
    staff: str | None = None,
) -> Response:
    """The host arrives with a `key`, and a colleague by a `staff` link."""
    if key is None and staff is None:
        return page("class")
    if request.method == "GET" and key is not None:
        request.state.token = server.use_key(key, token)
    elif request.method == "GET" and staff is not None:
        let_in(server.backend, player, staff)
    return RedirectResponse("/class", 303)
