"""One client's connection, with the limits that uvicorn lacks.

Its fast parser reads a head of any size, and it waits for ever for a request that has begun, or
for a client to take an answer.
"""

import asyncio
from typing import Any, Literal

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from bullscows.game.errors import BadInput
from bullscows.text.messages import ENGLISH, Message, speaking
from bullscows.web.limits import Limits, Places, network_of
from bullscows.web.refusals import refusal

_BYTES_A_STEP = 4096  # The parser cannot be stopped in the middle of what it is given.
# FastAPI takes quadratic time over the fields of a query.
_MOST_FIELDS = 100
# Browsers wait for each answer. uvicorn would queue any number of requests that do not.
_MOST_SENT_AHEAD = 8

# These two are refused before the head is read, so in no known language.
_TOO_LARGE = BadInput(
    "head_too_large", "The address or the cookies are too long. Check the link, or clear cookies."
)
_NO_LENGTH = BadInput("length_required", "Send the body with a Content-Length.")
_TOO_SLOW = Message("That took too long to arrive. Check your connection.")


class Connection(HttpToolsProtocol):
    """Puts `hang_up` in each request's state."""

    def __init__(self, limits: Limits, places: Places, **options: Any) -> None:
        super().__init__(**options)
        self._limits = limits
        self._places = places
        self._address = ""
        self._reading: Literal["nothing", "head", "body", "refused"] = "nothing"
        self._received = 0  # Since the wait began.
        self._wait: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address = network_of(self.client[0] if self.client else "")
        self._places.take(self._address, self._hang_up)
        self._wait_again()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._places.leave(self._address, self._hang_up)
        if self._wait:
            self._wait.cancel()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _BYTES_A_STEP):
            if self._reading == "refused" or self.transport.is_closing():
                return
            step = data[start : start + _BYTES_A_STEP]
            super().data_received(step)
            self._received += len(step)
            if self._reading == "head" and self._received > self._limits.head_bytes:
                self._refuse(_TOO_LARGE)
            if len(self.pipeline) > _MOST_SENT_AHEAD:
                self._hang_up()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.scope["state"]["hang_up"] = self._hang_up
        if self._reading != "refused":
            self._places.take(self._address, self._hang_up)
            self._reading = "head"
            self._wait_again()

    def on_headers_complete(self) -> None:
        if max(len(self.headers), self.url.count(b"&")) > _MOST_FIELDS:
            self._refuse(_TOO_LARGE)
        elif b"transfer-encoding" in dict(self.headers):  # More headers could follow such a body.
            self._refuse(_NO_LENGTH)
        if self._reading != "refused":
            self._reading = "body"
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if self._reading != "refused":
            super().on_body(body)

    def on_message_complete(self) -> None:
        if self._reading != "refused":
            super().on_message_complete()
            self._reading = "nothing"
            self._wait_again()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait_again()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._wait_again()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._wait_again()

    def _wait_again(self) -> None:
        """Start the client's time afresh, or stop it if the client is waiting for us."""
        if self._wait:
            self._wait.cancel()
        self._received = 0
        if self._reading != "nothing" or self.flow.write_paused or not self._owes_an_answer():
            self._wait = self.loop.call_later(self._limits.patience_seconds, self._run_out)

    def _run_out(self) -> None:
        is_wanted = self._reading == "body" and self._owes_an_answer()
        if is_wanted and self._received >= self._limits.least_bytes:
            self._wait_again()
        elif self._reading == "head" or (is_wanted and not self.cycle.response_started):
            with speaking(self.scope["state"].get("language", ENGLISH)):
                self._refuse(BadInput("too_slow", _TOO_SLOW()))
        else:
            self._hang_up()

    def _refuse(self, error: BadInput) -> None:
        """What still comes is thrown away. Closing on it could lose the client this answer."""
        if self._reading == "refused":
            return
        if self._owes_an_answer():
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        answer = refusal(error)
        headers = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
        status = STATUS_LINE[answer.status_code]
        self.transport.write(b"%s%sconnection: close\r\n\r\n%s" % (status, headers, answer.body))
        self.transport.write_eof()
        self._reading = "refused"
        self._wait_again()

    def _owes_an_answer(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _hang_up(self) -> None:
        self.transport.abort()  # close() would wait until the client had read everything.
