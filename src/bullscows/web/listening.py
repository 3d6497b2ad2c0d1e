"""Opening the server's socket, and keeping it open."""

import asyncio
import errno
import socket
import sys
from contextlib import suppress
from typing import Any

from bullscows.game.errors import BadInput, Unavailable
from bullscows.text.quoting import quoted

DEFAULT_PORT = 4561
# For uvicorn's `loop`.
EVENT_LOOP = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"
# Windows and macOS let one program listen on every address, and another on loopback, at one port.
_PORTS_CAN_OVERLAP = sys.platform != "linux"
_PORT_FAULTS = {
    errno.EADDRINUSE: "another program is using it, perhaps Bullscows in another window",
    errno.EACCES: "this computer does not allow it",
}


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port given: the default, or the next one that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Near ports come first, so that a restarted server is likely to be where its pages expect.
    *earlier, last = [*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0] if port is None else [port]
    for candidate in earlier:
        with suppress(OSError, TypeError):
            return _listen(host, candidate, family)
    try:
        return _listen(host, last, family)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno in _PORT_FAULTS:
            message = f"Port {port} cannot be used: {_PORT_FAULTS[error.errno]}."
            raise Unavailable("port_taken", f"{message} Choose another with --port.") from error
        message = f"{quoted(host)} is not an address of this computer. Leave out --host."
        raise BadInput("bad_host", message) from error


def _listen(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    if _PORTS_CAN_OVERLAP:
        _require_free(port, family)
    listener = socket.create_server((host, port), family=family)
    # asyncio does this only for sockets of its own. Without it, an answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _require_free(port: int, family: socket.AddressFamily) -> None:
    """Bind each address that a server may be on. Nothing listens, so no firewall asks about it."""
    for host in ("::", "::1") if family == socket.AF_INET6 else ("0.0.0.0", "127.0.0.1"):
        with socket.socket(family) as trial:
            if sys.platform != "win32":
                # Or a stopped server's last connections would hold the port for a minute.
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host, port))


if sys.platform == "win32":
    # Windows' numbers for: the name was deleted, the wait timed out, the connection was aborted.
    _DROPPED = (64, 121, 1236)

    def windows_loop() -> asyncio.AbstractEventLoop:
        """Python's own stops listening if a phone drops while connecting (python/cpython#93821).

        Its other loop, the selector, fails at 512 connections, which a few classes would reach.
        """
        loop = asyncio.ProactorEventLoop(_PatientProactor())
        loop.set_exception_handler(_report_unless_dropped)
        return loop

    class _PatientProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError as error:
                    if not _is_dropped(error):
                        raise

    def _report_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not _is_dropped(context.get("exception")):
            loop.default_exception_handler(context)

    def _is_dropped(error: object) -> bool:
        return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _DROPPED
