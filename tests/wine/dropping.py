"""Run by Windows Python: the real server, whose first callers drop while connecting."""

import asyncio
import threading
from http.client import HTTPConnection

from bullscows.play.backend import open_backend
from bullscows.web.listening import listen
from bullscows.web.reach import Reach
from bullscows.web.server import Server
from bullscows.web.state import ServerState

really_accept = asyncio.IocpProactor.accept
drops = []


def accept(proactor, listener):
    """Wine never reports a drop, so this gives the error that Windows does."""
    if len(drops) == 3:
        return really_accept(proactor, listener)
    drops.append(asyncio.get_running_loop().create_future())
    drops[-1].set_exception(OSError(22, "The network name is no longer available", None, 64))
    return drops[-1]


asyncio.IocpProactor.accept = accept
listener = listen("127.0.0.1", 0)
address = listener.getsockname()
server = Server(ServerState(open_backend(), Reach(*address)))
threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
caller = HTTPConnection(*address, timeout=60)
caller.request("GET", "/rules")
print(caller.getresponse().status, "after", len(drops), "drops")
