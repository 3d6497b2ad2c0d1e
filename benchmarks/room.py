"""A full room: how soon a guess reaches the projector, and how soon Ctrl-C stops the server."""

import asyncio
import time
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.client import Player, milliseconds
from tests.serving import ServerProcess

PUPILS = 200
GUESSES = 10
SECONDS_BETWEEN = 2


async def race(server: ServerProcess) -> None:
    teacher, random = Player(server.port), Random(0)
    path = f"/internal/rooms/{(await teacher.ask('POST', '/internal/rooms', rules={}))['id']}"
    await teacher.ask("POST", f"{path}/start", secret="9876")
    sent: dict[tuple[str, int], float] = {}
    seen: dict[tuple[str, int], float] = {}

    async def projector() -> None:
        async for view in teacher.events(path):
            for pupil in view["pupils"]:
                for turn in range(1, pupil["guesses"] + 1):
                    seen.setdefault((pupil["nickname"], turn), time.perf_counter())

    async def listen(player: Player) -> None:
        async for _ in player.events(f"{path}/pupil"):
            pass

    async def pupil(nickname: str) -> None:
        player = Player(server.port)
        game = (await player.ask("POST", f"{path}/pupil", nickname=nickname))["game"]["id"]
        streams.append(asyncio.create_task(listen(player)))
        for turn in range(1, GUESSES + 1):
            await asyncio.sleep(random.uniform(0, 2 * SECONDS_BETWEEN))
            sent[nickname, turn] = time.perf_counter()
            await player.ask("POST", f"{path}/guesses", game=game, guess="0123", turn=turn)

    streams = [asyncio.create_task(projector())]
    await asyncio.gather(*(pupil(f"Pupil {number}") for number in range(PUPILS)))
    await asyncio.sleep(1)
    lost = sent.keys() - seen.keys()
    delays = [seen[guess] - sent[guess] for guess in seen]
    print(f"{PUPILS} pupils, {len(sent):,} guesses, {len(lost)} lost")
    print(f"Guess to projector: p95 {milliseconds(delays, 95)} (target 250 ms)")
    still_open, start = sum(not stream.done() for stream in streams), time.perf_counter()
    await asyncio.to_thread(server.stop)
    print(
        f"Ctrl-C with {still_open} streams open: {time.perf_counter() - start:.2f} s (target 2 s)"
    )
    assert not lost


def run() -> None:
    with TemporaryDirectory() as home, ServerProcess(home) as server:
        asyncio.run(asyncio.wait_for(race(server), 120))


if __name__ == "__main__":
    run()
