"""What every request passes first: who it is from, and whether it may come in."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bullscows.game.errors import BadInput, BullscowsError, Forbidden, Unavailable
from bullscows.play.moving import games_file
from bullscows.play.players import new_token, player_of
from bullscows.text.command import COMMAND
from bullscows.text.messages import t, tn
from bullscows.web.frames import frame
from bullscows.web.limits import network_of
from bullscows.web.refusals import refusal
from bullscows.web.state import ServerState

FIRST_COOKIE = "bullscows"  # Browsers may hold their games under this name, from any file.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.


class Guard:
    """Puts the player in `request.state`. A route that sets `state.token` changes the cookie."""

    def __init__(self, app: ASGIApp, server: ServerState) -> None:
        self.app = app
        self.server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        held = request.cookies.get(self.server.cookie, "")
        tokens = filter(_TOKEN.fullmatch, (held, request.cookies.get(FIRST_COOKIE, "")))
        token = next(tokens, None) or new_token()
        known = self.server.player_with(token)
        request.state.token = token if known else new_token()
        request.state.player = known or player_of(request.state.token)
        is_static = scope["path"].startswith("/static/")
        answer = self.app
        try:
            self._admit(request)
        except BullscowsError as error:
            answer = refusal(error)
            request.state.token = held
        else:
            if not (known or is_static or "key" in request.query_params):
                answer = _ask_for_the_link(request, held)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("Cache-Control", "no-cache" if is_static else "no-store")
                # A page renews the cookie, so that it lasts for as long as the player visits.
                is_page = headers.get("Content-Type", "").startswith("text/html")
                if not is_static and (request.state.token != held or is_page):
                    headers.append("Set-Cookie", self._cookie(request))
            await send(message)

        await answer(scope, receive, send_with_headers)

    def _admit(self, request: Request) -> None:
        server, headers = self.server, request.headers
        host = headers.get("host", "")
        if not server.reach.answers_to(host):
            message = t("This server does not answer to that name. Its host can set --public-url.")
            raise Forbidden("foreign_host", message)
        ours = (None, f"http://{host}", f"https://{host}", server.reach.public_url)
        if headers.get("origin") not in ours:
            raise Forbidden("foreign_origin", t("Another site may not play here for you."))
        length = int(headers.get("content-length", 0))
        if request.scope["path"] == "/api/import":
            if length > games_file.LARGEST_FILE:
                raise games_file.too_large()
        elif length > server.limits.body_bytes:
            message = tn(
                "That is too much to send. The limit is {count} byte.",
                "That is too much to send. The limit is {count} bytes.",
                server.limits.body_bytes,
            )
            raise BadInput("body_too_large", message)
        server.player_requests.spend(request.state.player)
        server.address_requests.spend(address_of(request))

    def _cookie(self, request: Request) -> str:
        secure = request.scope["scheme"] == "https" or self._came_by_https_proxy(request)
        cookie = f"{self.server.cookie}={request.state.token}; Max-Age={COOKIE_SECONDS}; Path=/"
        return f"{cookie}; HttpOnly; SameSite=Lax{'; Secure' if secure else ''}"

    def _came_by_https_proxy(self, request: Request) -> bool:
        """For a proxy that does not say so. The printed address is plain http all the same."""
        public, headers = self.server.reach.public_url or "", request.headers
        return public.startswith("https:") and (
            public in (f"https://{headers.get('host')}", headers.get("origin"))
            or "x-forwarded-for" in headers
        )


def _ask_for_the_link(request: Request, held: str) -> Response:
    """A page says it once, and starts afresh. An open board keeps its rows and tries again."""
    message = t(
        'Bullscows has been updated. Run "{command}" on this computer and open the link that it '
        "shows, and your games and rooms will be here again.",
        command=COMMAND,
    )
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(frame("error", message=message), 403)
    request.state.token = held
    return refusal(Unavailable("link_needed", message))


def address_of(request: Request) -> str:
    return network_of(request.client.host) if request.client else ""
