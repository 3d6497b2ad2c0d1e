"""Running the server: its socket, its housekeeping and its end."""

import errno
import gc
import os
import socket
import sys
import threading
from contextlib import suppress

import uvicorn

from bullscows import solver
from bullscows.game.errors import BadInput, Unavailable
from bullscows.game.words import quoted
from bullscows.play import players, rooms
from bullscows.play.club import Club
from bullscows.web.app import create_app
from bullscows.web.site import Site

DEFAULT_PORT = 4561
TIDY_SECONDS = 600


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
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            message = f"Port {port} cannot be used: {os.strerror(error.errno).lower()}."
            raise Unavailable("port_taken", f"{message} Choose another with --port.") from error
        message = f"{quoted(host)} is not an address of this computer. Leave out --host."
        raise BadInput("bad_host", message) from error


def _listen(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    listener = socket.create_server((host, port), family=family)
    # asyncio does this only for sockets of its own. Without it, an answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def tidy(club: Club) -> None:
    rooms.close_expired(club)
    players.clear_visitors(club)


class Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        self.site = site
        self._stopped = threading.Event()
        config = uvicorn.Config(
            create_app(site),
            log_level="warning",
            # Addresses hold invitations and the one-time key, so they are never logged.
            access_log=False,
            server_header=False,
            lifespan="off",
            ws="none",
            timeout_keep_alive=30,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        threading.Thread(target=self._keep_house, daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopped.set()
        self.site.changes.close()
        await super().shutdown(sockets)

    def _keep_house(self) -> None:
        while not self._stopped.wait(TIDY_SECONDS):
            # A locked or full store is tidied next time.
            with suppress(Unavailable):
                tidy(self.site.club)


def run(site: Site, listener: socket.socket) -> None:
    """Serve until Ctrl-C, with this process tuned for many players."""
    server = Server(site)
    _allow_many_connections()
    # A guess changes threads many times, and each change can wait this long for an analysis.
    sys.setswitchinterval(0.0002)
    # What is loaded by now stays for good, so the collector need not pause to look through it.
    gc.freeze()
    solver.warm_up()
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _allow_many_connections() -> None:
    """macOS starts with 256 open files, which one full room would use up."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if most == resource.RLIM_INFINITY else min(10_000, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
