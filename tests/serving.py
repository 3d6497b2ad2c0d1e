"""Real servers on loopback, for tests, benchmarks and the README's pictures."""

import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx

from bullscows.web.limits import Limits, Rate
from bullscows.web.listening import listen
from bullscows.web.reach import Reach
from bullscows.web.server import Server
from bullscows.web.state import ServerState


class ServerProcess:
    """`bullscows serve` in a subprocess. `link` is the one it prints, and `url` its origin."""

    def __init__(
        self, home, *arguments, port=0, program=(sys.executable, "-m", "bullscows"), command="serve"
    ):
        ports = () if port is None else ("--port", str(port))
        self.process = subprocess.Popen(
            [*program, command, "--no-browser", *ports, *arguments],
            env={**os.environ, "BULLSCOWS_HOME": str(home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.output = ""
        while "Ctrl-C" not in self.output:
            line = self.process.stdout.readline()
            assert line, f"The server did not start:\n{self.output}"
            self.output += line
        self.link, self.url, port = re.search(r"((http://\S+:(\d+))\S*)", self.output).groups()
        self.port = int(port)

    def stop(self):
        """Press Ctrl-C, and collect the rest of the output."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            self.output += self.process.communicate(timeout=20)[0]

    def kill(self):
        self.process.kill()
        self.output += self.process.communicate()[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def serving(backend, limits=None, port=0, **reach):
    """The real server in a thread, so that a test can choose its clock, chance and limits."""
    listener = listen("127.0.0.1", port)
    port = listener.getsockname()[1]
    # The tests' clock stands still, so a whole test's requests would count as one moment's.
    limits = limits or Limits(requests_each_player=Rate(40_000, 10))
    served = ServerState(backend, Reach(**{"host": "127.0.0.1", "port": port, **reach}), limits)
    server = Server(served)
    thread = threading.Thread(target=server.run, args=[[listener]])
    thread.start()
    served.url = f"http://127.0.0.1:{port}"
    try:
        yield served
    finally:
        server.should_exit = True
        thread.join()


class Visitor(httpx.Client):
    """A player with a cookie jar. `ok` gives the JSON of a request that must succeed."""

    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, verify=False, timeout=120)

    def ok(self, method, path, **body):
        response = self.request(method, path, json=body if method in ("POST", "PUT") else None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def play(self, *guesses, **choices):
        game = self.ok("POST", "/api/games", **choices)
        for guess in guesses:
            game = self.ok("POST", f"/api/games/{game['id']}/guesses", guess=guess)
        return game
