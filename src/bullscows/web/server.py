"""Running the server: its housekeeping and its end."""

import gc
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

import uvicorn

from bullscows import solver
from bullscows.game.errors import Unavailable
from bullscows.play import players
from bullscows.play.classroom import rooms
from bullscows.web.app import create_app
from bullscows.web.connection import Connection
from bullscows.web.limits import Places
from bullscows.web.listening import EVENT_LOOP
from bullscows.web.state import ServerState

TIDY_SECONDS = 600


class Server(uvicorn.Server):
    def __init__(self, state: ServerState) -> None:
        self.state = state
        self._stopped = threading.Event()
        # Behind a proxy every connection has one address, so one may have all that are spare.
        most = min(state.limits.connections, _allow_many_files() * 3 // 5)
        places = Places(most, each_address=most)
        connection: Any = partial(Connection, state.limits, places)
        config = uvicorn.Config(
            create_app(state),
            log_level="warning",
            # Addresses hold invitations and the one-time key, so they are never logged.
            access_log=False,
            server_header=False,
            loop=EVENT_LOOP,
            http=connection,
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
        self.state.stopping.set()
        self.state.changes.close()
        await super().shutdown(sockets)

    def _keep_house(self) -> None:
        backend = self.state.backend
        while not self._stopped.is_set():
            # A locked or full store is tidied next time.
            with suppress(Unavailable):
                for _ in chain(rooms.erase_expired(backend), players.clear_visitors(backend)):
                    # A pause, in which another program can take the file's lock.
                    if self._stopped.wait(0.005):
                        return
            self._stopped.wait(TIDY_SECONDS)


def run(state: ServerState, listener: socket.socket) -> None:
    """Serve until Ctrl-C, with this process tuned for many players."""
    server = Server(state)
    # A guess changes threads many times, and each change can wait this long for an analysis.
    sys.setswitchinterval(0.0002)
    # What is loaded by now stays for good, so the collector need not pause to look through it.
    gc.freeze()
    # A full collection stops everything, for 0.3 s with a school's streams open. By default there
    # is one whenever the objects have grown by a quarter; this waits for two million more.
    gc.set_threshold(2_000, 3, 250)
    solver.warm_up()
    with suppress(KeyboardInterrupt):
        server.run([listener])
    solver.stop()


def _allow_many_files() -> int:
    """Returns how many may be open. macOS starts with 256, which one full room would use up."""
    wanted = 10_000
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    return wanted
