"""One client does each thing that could stall the server, while somebody else plays.

The two share an address, as in a school, except where the client floods it on purpose.
To try fewer games, or only some stalls: `python -m benchmarks.stalls 100000 paste duels`.
"""

import asyncio
import json
import multiprocessing
import os
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks import crowded_store
from benchmarks.client import Player
from bullscows import Rules
from bullscows.play.backend import Backend
from bullscows.play.moving import games_file
from tests.serving import ServerProcess

GAMES = 1_000_000
P99_MS = 100
PEAK_MB = 400
SECONDS = 4  # The least that a stall lasts, so that there are guesses enough for a p99.


@dataclass
class Client:
    port: int
    home: str
    address: str

    def cookie(self, token: str | None = None) -> Player:
        return Player(self.port, token, self.address)

    @asynccontextmanager
    async def holding(self, requests: list[bytes]) -> AsyncIterator[asyncio.StreamReader]:
        """Send each on a connection of its own, and read nothing. Gives the last one's reader."""
        writers = []
        for request in requests:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.write(request)
            writers.append(writer)
            await asyncio.sleep(0.001)
        yield reader
        for writer in writers:
            writer.close()

    async def command(self, *arguments: str) -> None:
        command = [sys.executable, "-m", "bullscows", *arguments]
        env = os.environ | {"BULLSCOWS_HOME": self.home}
        await asyncio.to_thread(subprocess.check_output, command, env=env, timeout=300)


async def again_and_again(action: Callable[[], Awaitable[object]]) -> None:
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        await action()


async def housekeeping(client: Client) -> None:
    """Housekeeping, past a player with 8,000 untouched games"""
    visitor = client.cookie(crowded_store.VISITOR)
    request = visitor.head("GET", f"/api/games/{crowded_store.VISITORS_GAME}")
    while (await visitor.send(request))[0] != 404:
        await asyncio.sleep(0.5)


async def paste(client: Client) -> None:
    """Pasting 64 KB into the assistant"""
    cookie, body = client.cookie(), json.dumps({"rules": {}, "text": "1 " * 32_000}).encode()
    request = cookie.head("POST", "/internal/assistant/rows", len(body)) + body
    await again_and_again(lambda: cookie.send(request))


async def header(client: Client) -> None:
    """A header of 100 MB"""
    request = b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nX: " + b"x" * 100_000_000 + b"\r\n\r\n"
    cookie = client.cookie()
    assert (await cookie.send(request))[0] == 431
    assert cookie.connection
    await cookie.connection[1].drain()
    cookie.connection[1].close()


async def stats(client: Client) -> None:
    """`bullscows stats` beside the server"""
    await again_and_again(lambda: client.command("stats"))


async def backup(client: Client) -> None:
    """`bullscows backup` beside the server"""
    await client.command("backup", str(Path(client.home, "backup.sqlite3")))


async def duels(client: Client) -> None:
    """Opening 2,000 duels, and listing 2,000 opened before there was a limit"""
    cookie, body = client.cookie(), b'{"rules": {}, "opponent": "link"}'
    request = cookie.head("POST", "/internal/duels", len(body)) + body
    assert {(await cookie.send(request))[0] for _ in range(2_000)} == {201, 429}
    duellist = client.cookie(crowded_store.DUELLIST)
    for path in ("/internal/duels", "/internal/history?finished=false"):
        for _ in range(50):
            await duellist.ask("GET", path)


async def history(client: Client) -> None:
    """The keenest player's statistics and lists, eight at a time, and then a reset"""
    paths = ["/api/stats", "/api/games?status=lost", "/internal/stats", "/internal/puzzles"]
    paths += ["/internal/duels", "/internal/calendar", "/internal/choices", "/internal/overall"]
    paths += ["/internal/history?finished=true", "/internal/history?finished=false"]
    tabs = {path: client.cookie(crowded_store.KEEN) for path in paths}
    await again_and_again(lambda: asyncio.gather(*(tabs[path].ask("GET", path) for path in paths)))
    await client.cookie(crowded_store.KEEN).ask("POST", "/internal/stats/reset")


async def uploads(client: Client) -> None:
    """50 imports that send no body"""
    heads = [client.cookie().head("POST", "/api/import", 1_000_000) for _ in range(50)]
    async with client.holding(heads):
        await asyncio.sleep(SECONDS)
        assert await _import(client.cookie(), _file(1)) == 200


async def streams(client: Client) -> None:
    """2,000 streams with no cookie"""
    teacher = client.cookie()
    room = f"/internal/rooms/{(await teacher.ask('POST', '/internal/rooms', rules={}))['id']}"
    head = re.sub(b"Cookie: .*\n", b"", teacher.head("GET", f"{room}/pupil/events"))
    async with client.holding([head] * 2_000) as last:
        assert b" 200 " in await last.readline()
        await anext(teacher.events(room))
        teacher.connection = None  # It may have been idle for too long.
        await teacher.ask("POST", f"{room}/start")
        await asyncio.sleep(SECONDS)
    await asyncio.sleep(SECONDS)


async def moving(client: Client) -> None:
    """The largest import, its export, and more imports with new cookies until they are refused"""
    cookie, file = client.cookie(), _file(Backend.most_games_each)
    assert await _import(cookie, file) == 200
    assert (await cookie.send(cookie.head("GET", "/api/export")))[0] == 200
    for _ in range(5):
        if await _import(client.cookie(), file) == 429:
            return
    raise AssertionError("One client can fill the store.")


async def flood(client: Client) -> None:
    """200 cookies starting games as fast as they can, at another address"""
    cookies = [Player(client.port, address="127.0.1.1") for _ in range(200)]
    requests = [each.head("POST", "/api/games") for each in cookies]

    async def hammer(number: int) -> None:
        await asyncio.sleep(number / 1000)
        await again_and_again(lambda: cookies[number].send(requests[number]))

    await asyncio.gather(*map(hammer, range(len(cookies))))


STALLS = (
    housekeeping,  # The server does it as it starts.
    moving,  # Next, so that the peak of memory until then is its own.
    *(paste, header, stats, backup, duels, history, uploads, streams, flood),
)


def _file(most_games: int) -> bytes:
    """As many of the longest games as may be imported, with a hint at every guess."""
    rules = Rules(length=8, symbols=10, guesses=30)
    secret, *guesses = islice(rules.codes(), 31)
    game = {"kind": "regular", "rules": vars(rules), "secret": secret, "guesses": guesses}
    game |= {"day": None, "hints": dict(enumerate(guesses, 1)), "aided": True, "counted": True}
    start = json.dumps(game | {"started_at": 0}, separators=(",", ":"))[:-1]
    count = min(most_games, games_file.LARGEST_FILE // (len(start) + 30))
    games = ",".join(f'{start},"ended_at":{number + 1}}}' for number in range(count))
    return f'{{"format":"bullscows-games","version":1,"games":[{games}],"puzzles":[]}}'.encode()


async def _import(cookie: Player, file: bytes) -> int:
    return (await cookie.send(cookie.head("POST", "/api/import", len(file)) + file))[0]


def play(port: int, address: str, pipe: Connection) -> None:
    """In a process of its own, so that the client's work is not in its times."""

    async def until_told() -> tuple[list[float], list[str]]:
        player, times, errors = Player(port, address=address), list[float](), []
        pipe.send("ready")
        while not pipe.poll():
            try:
                game = await player.timed(times, "POST", "/api/games", secret="9876")
                for guess in ("0123", "4567", "9876"):
                    path = f"/api/games/{game['id']}/guesses"
                    await player.timed(times, "POST", path, guess=guess)
                    await asyncio.sleep(0.02)
            except (RuntimeError, OSError, EOFError) as error:
                errors.append(repr(error))
                player.connection = None
                await asyncio.sleep(0.1)
        return times, errors

    pipe.send(asyncio.run(until_told()))


def beside_a_player(stall: Callable[[Client], Awaitable[None]], client: Client) -> bool:
    """Whether the player was left in peace."""
    ours, theirs = multiprocessing.Pipe()
    arguments = (client.port, client.address, theirs)
    multiprocessing.Process(target=play, args=arguments, daemon=True).start()
    ours.recv()
    start = time.monotonic()
    asyncio.run(asyncio.wait_for(stall(client), 900))
    seconds = time.monotonic() - start
    time.sleep(max(SECONDS - seconds, 0))
    ours.send("stop")
    times, errors = ours.recv()
    p99 = 1000 * quantiles(times, n=100, method="inclusive")[98]
    print(f"{stall.__doc__} ({seconds:.0f} s)")
    print(
        f"    {len(times):,} moves, {len(errors)} errors, p99 {p99:.0f} ms (target {P99_MS} ms),",
        f"slowest {1000 * max(times):.0f} ms",
        *errors[:1],
        flush=True,
    )
    return not errors and p99 < P99_MS


def has_kept_small(server: ServerProcess) -> bool:
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        print("    Peak memory is measured only on Linux.")
        return True
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) * 1024 / 1e6
    print(f"    The server's peak memory so far: {peak:.0f} MB (target {PEAK_MB} MB)", flush=True)
    return peak < PEAK_MB


def run(games: int, names: list[str]) -> None:
    missed = []
    with TemporaryDirectory() as home:
        file, start = Path(home, "bullscows.sqlite3"), time.monotonic()
        crowded_store.fill(file, games, time.time())
        size, seconds = file.stat().st_size / 1e6, time.monotonic() - start
        print(f"{games:,} games: {size:.0f} MB, made in {seconds:.0f} s")
        with ServerProcess(home) as server:
            for number, stall in enumerate(STALLS, 2):
                client = Client(server.port, home, f"127.0.0.{number}")
                if (not names or stall.__name__ in names) and not beside_a_player(stall, client):
                    missed.append(stall.__name__)
                if stall is moving and not has_kept_small(server):
                    missed.append("memory")
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    run(int(sys.argv[1]) if sys.argv[1:] else GAMES, sys.argv[2:])
