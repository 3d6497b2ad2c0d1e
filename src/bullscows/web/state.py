"""What the routes share, and how they get it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Request

from bullscows.play import local
from bullscows.play.backend import Backend
from bullscows.play.moving.links import Links
from bullscows.play.players import local_player, new_token, player_of
from bullscows.text.messages import Message
from bullscows.web.analysis import Queue
from bullscows.web.changes import Changes
from bullscows.web.limits import Allowance, InProgress, Limits, Streams, TeachersAddresses
from bullscows.web.reach import Reach


class ServerState:
    """One running server."""

    def __init__(self, backend: Backend, reach: Reach, limits: Limits | None = None) -> None:
        self.backend = backend
        self.reach = reach
        self.limits = limits = limits or Limits()
        self.changes = Changes()
        self.streams = Streams(limits.streams)
        self.stopping = asyncio.Event()
        # What never waits for the compiler has a queue apart from what may.
        self.hints = Queue(limits.hints, self.stopping)
        self.computer_moves = Queue(limits.hints, self.stopping)
        self.reviews = Queue(limits.reviews, self.stopping)
        self.moves = Queue(limits.moves, self.stopping)
        self.codes = Queue(limits.hints, self.stopping)
        self.uploads = InProgress(limits.moves)
        self.links = Links(backend)
        self.review_progress: dict[str, float] = {}
        too_fast = Message("That is too many requests. Wait a minute, then try again.")
        self.player_requests = Allowance(limits.requests_each_player, backend.clock, too_fast)
        self.address_requests = Allowance(limits.requests_each_address, backend.clock, too_fast)
        too_wrong = Message("That is too many wrong codes. Wait a minute, or scan the QR code.")
        self.player_codes = Allowance(limits.wrong_codes_each_player, backend.clock, too_wrong)
        self.address_codes = Allowance(limits.wrong_codes_each_address, backend.clock, too_wrong)
        self.teachers_addresses = TeachersAddresses()
        # Cookies ignore ports, so each file of saved games has a cookie of its own.
        self.cookie = f"bullscows-{backend.store.identity.cookie_mark}"
        self._local_browsers = local.browsers(backend)
        self._keys: set[str] = set()
        # Behind a proxy the output is a log, where no key belongs.
        self.first_link = reach.own_url if reach.public_url else self.new_link()

    def new_link(self) -> str:
        """An address to open. Once, it also makes the browser the terminal's player."""
        key = new_token()
        self._keys.add(player_of(key))
        return f"{self.reach.own_url}/?key={key}"

    def use_key(self, key: str, token: str) -> str:
        """Returns the token that the browser should now hold."""
        try:
            self._keys.remove(player_of(key))
        except KeyError:
            return token
        if player_of(token) not in self._local_browsers:
            token = local.let_in(self.backend, token)
            self._local_browsers.add(player_of(token))
        return token

    def player_with(self, token: str) -> str | None:
        """None for the token that the terminal once had, which anyone with an old backup has."""
        player, terminal = player_of(token), local_player(self.backend)
        if player == terminal:
            return None
        return terminal if player in self._local_browsers else player


# These are coroutines only so that FastAPI does not send them to a thread.
async def _server(request: Request) -> ServerState:
    server: ServerState = request.app.state.server
    return server


async def _player(request: Request) -> str:
    return str(request.state.player)


async def _token(request: Request) -> str:
    return str(request.state.token)


async def _retry_key(request: Request) -> str:
    return request.headers.get("idempotency-key", "")


TheServer = Annotated[ServerState, Depends(_server)]
Player = Annotated[str, Depends(_player)]
Token = Annotated[str, Depends(_token)]
# The pages send one random key with every try of a request, in case an answer is lost.
RetryKey = Annotated[str, Depends(_retry_key)]


async def stream_place(server: TheServer, player: Player, request: Request) -> AsyncIterator[None]:
    """Held for as long as an event stream is open."""
    with server.streams.take(player, request.state.hang_up):
        yield
