"""Each request is answered in its reader's language."""

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bullscows.languages.catalogues import best_of, language
from bullscows.text.messages import ENGLISH, speaking
from bullscows.web.guard import COOKIE_SECONDS

COOKIE = "bullscows-language"
_MOST_WANTED = 20


class Speaking:
    """Opening a page with `?lang=` is a choice, which a cookie remembers.

    A page that is open names its own language, whatever has been chosen since in another tab.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.languages = {ENGLISH.tag: ENGLISH}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        named = [request.query_params.get("lang"), request.headers.get("page-language")]
        chosen = best_of(filter(None, [*named, request.cookies.get(COOKIE)]))
        tag = chosen or best_of(_wanted(request.headers.get("accept-language", ""))) or ENGLISH.tag
        if tag not in self.languages:
            self.languages[tag] = await run_in_threadpool(language, tag)
        request.state.language = self.languages[tag]

        async def send_with_choice(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{COOKIE}={chosen}; Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        is_remembered = chosen and "text/html" in request.headers.get("accept", "")
        with speaking(self.languages[tag]):
            await self.app(scope, receive, send_with_choice if is_remembered else send)


def _wanted(header: str) -> list[str]:
    """Browsers list them from the most wanted down."""
    return [each.partition(";")[0] for each in header.split(",")[:_MOST_WANTED]]
