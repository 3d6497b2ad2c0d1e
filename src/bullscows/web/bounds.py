"""A request's share of the server: its place, its memory and its turn on the common threads.

`connection` bounds its head and its time, `guard` its length and rate, and `analysis` its thinking.
"""

import asyncio
import json
import re
from contextlib import AsyncExitStack, ExitStack, suppress
from math import inf

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bullscows.game.errors import BadInput, BullscowsError
from bullscows.play.backend import current_address
from bullscows.text.messages import tn
from bullscows.web.analysis import stopped
from bullscows.web.limits import InProgress, Limits, Turns, network_of
from bullscows.web.refusals import refusal

# These grow with a player's history or a room's size, or take some milliseconds of work.
LONG_REQUESTS = (
    "GET /api/games",
    "GET /api/stats",
    "GET /internal/stats",
    "POST /internal/stats/reset",
    "GET /internal/games/{game_id}/ending",
    "GET /internal/history",
    "GET /internal/calendar",
    "GET /internal/today",
    "GET /internal/choices",
    "GET /internal/overall",
    "GET /internal/puzzles",
    "POST /internal/puzzles/{name}",
    "POST /internal/games/{game_id}/answer",
    "POST /internal/games/{game_id}/step",
    "GET /internal/duels",
    "GET /internal/challenges",
    "GET /internal/invitation",
    "GET /internal/rooms/{room_id}/rankings",
    "GET /internal/rooms/{room_id}/results.csv",
    "GET /internal/rooms/{room_id}/marks",
    "GET /internal/rooms/{room_id}/marks.csv",
    "GET /internal/rooms/{room_id}/handed-in/{task}",
    "GET /openapi.json",
    "GET /static/workshop/{place:path}",
)
_LONG = re.compile("|".join(re.sub("{.*?}", ".+", each) + "$" for each in LONG_REQUESTS))
_SMALL_BYTES = 16_384  # A body or an answer of this size needs no share of memory.
# A body is checked on the event loop, where each wrong value costs microseconds.
_MOST_VALUES = 1_000


class Bounds:
    """Puts `end_turn` in `request.state`, for a route that goes on to wait in another line."""

    def __init__(self, app: ASGIApp, limits: Limits, stopping: asyncio.Event) -> None:
        self.app = app
        self._stopping = stopping
        self._requests = InProgress(limits.requests)
        self._bytes = InProgress(limits.bytes_in_transit)
        self._turns, self._long_turns = Turns(limits.turns), Turns(limits.long_turns)
        self._closing = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        current_address.set(network_of(request.client.host if request.client else ""))
        try:
            with ExitStack() as held, suppress(ClientDisconnect):
                held.enter_context(self._requests.take(request.state.player))
                await self._serve(request, receive, send, held)
        except BullscowsError as error:
            await refusal(error)(scope, receive, send)

    async def _serve(self, request: Request, receive: Receive, send: Send, held: ExitStack) -> None:
        player, path = request.state.player, request.scope["path"]
        turn, is_refused = AsyncExitStack(), False
        request.state.end_turn = turn.aclose

        def hold_memory_for(headers: Headers) -> None:
            if (length := int(headers.get("content-length", 0))) > _SMALL_BYTES:
                held.enter_context(self._bytes.take(player, length))

        async def send_in_pieces(message: Message) -> None:
            nonlocal is_refused
            if message["type"] == "http.response.start":
                await turn.aclose()
                try:
                    if not path.startswith("/static/"):  # Those are on disk, or shared by all.
                        hold_memory_for(Headers(scope=message))
                except BullscowsError as error:
                    is_refused = True
                    await refusal(error)(request.scope, receive, send)
            if not is_refused:
                await _send_in_pieces(send, message)

        # The body comes before the turn, so that a client that holds it back holds up nobody.
        if path == "/api/import":  # It goes to disk as it comes, and then waits in its own line.
            first = await _read(receive, _SMALL_BYTES)
        else:
            hold_memory_for(request.headers)
            first = await _read(receive)
            _require_few_values(first["body"])
            is_long = _LONG.match(f"{request.method} {path}")
            turns = self._long_turns if is_long else self._turns
            # With no cookie, each request would be a new player with a turn of their own.
            asker = player if request.cookies else current_address.get()
            await turn.enter_async_context(turns.take(asker))
        unread = [first]

        async def receive_again() -> Message:
            message = unread.pop() if unread else await receive()
            if message["type"] == "http.disconnect":
                # A stream takes a millisecond to close, and a thousand can be dropped at once.
                async with self._closing:
                    await asyncio.sleep(0.001)
            return message

        async with turn:
            if self._stopping.is_set():
                raise stopped()
            # Only a GET is dropped: a guess sent as its page closes is still played.
            if request.method == "GET" and await request.is_disconnected():
                return
            await self.app(request.scope, receive_again, send_in_pieces)


async def _read(receive: Receive, enough: float = inf) -> Message:
    """The whole body as one message, or enough of it."""
    body, more = bytearray(), True
    while more and len(body) < enough:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message["body"]
        more = message["more_body"]
    return {"type": "http.request", "body": bytes(body), "more_body": more}


def _require_few_values(body: bytes) -> None:
    values = []
    if len(body) > 2 * _MOST_VALUES:
        with suppress(ValueError, RecursionError):  # The route says what is wrong with it.
            values.append(json.loads(body))
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        if len(values) > _MOST_VALUES:
            message = tn(
                "That is too much to send. The limit is {count} value.",
                "That is too much to send. The limit is {count} values.",
                _MOST_VALUES,
            )
            raise BadInput("body_too_large", message)


async def _send_in_pieces(send: Send, message: Message) -> None:
    """So that a long answer is compressed between other work, and only as fast as it is taken."""
    body, start, piece = message.get("body", b""), 0, 4 * _SMALL_BYTES
    while len(body) - start > piece:
        await send({**message, "body": body[start : start + piece], "more_body": True})
        await asyncio.sleep(0)
        start += piece
    await send({**message, "body": body[start:]} if start else message)
