"""The most guesses a second, beside a bare route that makes one commit. They take turns."""

import asyncio
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.client import Player
from tests.serving import ServerProcess

CLIENTS = 16
GAMES_EACH = 10
ROUNDS = 5


async def rate(port: int, is_bare: bool) -> float:
    async def paths_for(player: Player) -> list[str]:
        if is_bare:
            return ["/guess"] * GAMES_EACH
        games = [await player.ask("POST", "/api/games", secret="9876") for _ in range(GAMES_EACH)]
        return [f"/api/games/{game['id']}/guesses" for game in games]

    async def guess_all(player: Player, paths: list[str]) -> None:
        for path in paths * 10:
            await player.ask("POST", path, guess="0123")

    players = [Player(port) for _ in range(CLIENTS)]
    paths = [await paths_for(player) for player in players]
    start = time.perf_counter()
    await asyncio.wait_for(asyncio.gather(*map(guess_all, players, paths)), 60)
    return CLIENTS * GAMES_EACH * 10 / (time.perf_counter() - start)


def run() -> None:
    yardstick = (sys.executable, "-m", "benchmarks.bare")
    with (
        TemporaryDirectory() as home,
        ServerProcess(home) as real,
        ServerProcess(home, program=yardstick) as bare,
    ):
        rounds = [
            (asyncio.run(rate(bare.port, True)), asyncio.run(rate(real.port, False)))
            for _ in range(ROUNDS)
        ]
    theirs, ours = map(median, zip(*rounds, strict=True))
    print(f"Guesses a second: {ours:.0f}. Bare commits a second: {theirs:.0f}.")
    print(f"Ratio: {ours / theirs:.2f}, from medians of {ROUNDS} rounds (target 0.5)")


if __name__ == "__main__":
    run()
