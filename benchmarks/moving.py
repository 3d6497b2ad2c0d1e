"""Importing, exporting and linking 10,000 games, while somebody else guesses."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

import httpx

from benchmarks.client import milliseconds
from tests.play.moving.lives import long_history
from tests.serving import ServerProcess, Visitor

GAMES = 10_000


def beside_guesses(name: str, work: Callable[[], httpx.Response], other: Visitor) -> None:
    times = []
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(work)
        while not answer.done():
            path = f"/api/games/{other.play(secret='9876')['id']}/guesses"
            start = time.perf_counter()
            other.ok("POST", path, guess="0123")
            times.append(time.perf_counter() - start)
            time.sleep(0.02)
    seconds = answer.result().raise_for_status().elapsed.total_seconds()
    guesses = f"median {milliseconds(times, 50)}, slowest {1000 * max(times):.0f} ms"
    print(f"{name}: {seconds:.1f} s; {len(times)} guesses meanwhile, {guesses}")


def run() -> None:
    file = json.dumps(long_history(GAMES), separators=(",", ":"))
    print(f"{GAMES:,} games of six guesses: {len(file) / 1e6:.1f} MB, to import in 5 s")
    with (
        TemporaryDirectory() as home,
        ServerProcess(home) as server,
        Visitor(server.url) as mover,
        Visitor(server.url) as other,
        Visitor(server.url) as phone,
    ):
        mover.ok("GET", "/api/stats")
        beside_guesses("Import", lambda: mover.post("/api/import", content=file), other)
        beside_guesses("The same again", lambda: mover.post("/api/import", content=file), other)
        beside_guesses("Export", lambda: mover.get("/api/export"), other)
        link = f"/internal/links/{mover.ok('POST', '/internal/links')['id']}"
        phone.ok("POST", f"{link}/device")
        phone.ok("POST", f"{link}/confirmation")
        beside_guesses("Linking", lambda: mover.post(f"{link}/confirmation"), other)
        assert phone.ok("GET", "/api/stats")["played"] == GAMES


if __name__ == "__main__":
    run()
