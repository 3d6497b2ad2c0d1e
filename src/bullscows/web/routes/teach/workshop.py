"""The pages that run pupils' programs, and their files. The programs never come here."""

import gzip
import logging
import mimetypes
import threading
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel

from bullscows.game.errors import NotFound, Unavailable
from bullscows.languages.catalogues import language, tags
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle, bundle_place
from bullscows.teach.workshop.fetching import fetch, total_bytes
from bullscows.text.messages import as_data, say_again, speaking, t
from bullscows.web.frames import workshop_values
from bullscows.web.guard import POLICY
from bullscows.web.routes.pages import page
from bullscows.web.scripts import STATIC

router = APIRouter(include_in_schema=False)
fetch_router = APIRouter()

_FILES = "/static/workshop/"
_SANDBOX = "js/workshop/sandbox.html"
_FOR_GOOD = "public, max-age=31536000, immutable"
_one_at_a_time = threading.Lock()


class FetchJson(BaseModel):
    fetching: bool
    ready: bool
    done: float
    problem: str


class FirstFetch:
    """The fetch that the page starts on first use. However many pages ask, there is one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._thread = threading.Thread()
        self._here = 0
        self._problem = ""

    def start(self) -> None:
        with self._lock:
            if not self._thread.is_alive():
                self._problem = ""
                self._thread = threading.Thread(target=self._fetch, daemon=True)
                self._thread.start()

    def view(self) -> FetchJson:
        fetching = self._thread.is_alive()
        ready = not fetching and not runtime.missing()
        return FetchJson(
            fetching=fetching,
            ready=ready,
            done=self._here / total_bytes(),
            problem=say_again(as_data(self._problem)),
        )

    def _fetch(self) -> None:
        try:
            fetch(lambda here: setattr(self, "_here", here))
        except Unavailable as error:
            self._problem = error.message
            logging.getLogger(__name__).warning(error.message)


@router.api_route("/code", methods=["GET", "HEAD"])
def code() -> Response:
    return _sandbox_page("code")


@router.api_route("/mark", methods=["GET", "HEAD"])
def mark() -> Response:
    return _sandbox_page("mark")


@router.api_route("/markbook/{id}", methods=["GET", "HEAD"])
def markbook() -> Response:
    return _sandbox_page("markbook")


@router.api_route("/contest/{id}", methods=["GET", "HEAD"])
def contest() -> Response:
    return _sandbox_page("contest")


def _sandbox_page(template: str) -> Response:
    """A page that runs Python, or fetches it if it is not `ready`."""
    response = page(template, 200, **workshop_values(_FILES))
    response.headers["Content-Security-Policy"] = f"{POLICY}; frame-src 'self'"
    return response


@fetch_router.get("/workshop")
def fetch_so_far(request: Request) -> FetchJson:
    first_fetch: FirstFetch = request.app.state.first_fetch
    return first_fetch.view()


@fetch_router.post("/workshop")
def start_fetch(request: Request) -> FetchJson:
    request.app.state.first_fetch.start()
    return fetch_so_far(request)


@router.get(f"/static/{_SANDBOX}")
def sandbox() -> Response:
    """The frame holds its own policy, so that it is as safe on a host that sends no headers."""
    policy = "sandbox allow-scripts; frame-ancestors 'self'"
    return FileResponse(STATIC / _SANDBOX, headers={"Content-Security-Policy": policy})


@router.get(_FILES + "{place:path}")
def workshop_file(place: str, request: Request) -> Response:
    # A class asks all at once, and compressing Python takes a second.
    with _one_at_a_time:
        content = _compressed(place)
    headers = {"Cache-Control": _FOR_GOOD, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        content = _whole(place)
    media_type = mimetypes.guess_type(place)[0] or "application/octet-stream"
    return Response(content, headers=headers, media_type=media_type)


@cache
def _whole(place: str) -> bytes:
    """One copy for all, however slowly they take it."""
    return gzip.decompress(_compressed(place))


@cache
def _compressed(place: str) -> bytes:
    for tag in tags():
        if place.endswith(f"-{tag}/bullscows.zip"):
            with speaking(language(tag)):
                if place == bundle_place():
                    return gzip.compress(bundle())
    for file in runtime.FILES:
        if file.place == place and runtime.is_copy(runtime.folder() / place, file):
            return gzip.compress((runtime.folder() / place).read_bytes(), 6)
    raise NotFound("no_file", t("The workshop has no such file. Reload its page."))
