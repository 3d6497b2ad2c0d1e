"""1,000 players for a minute. One in ten asks for a hint on every turn and reviews every game."""

import asyncio
import re
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.client import Player, milliseconds
from bullscows import Rules
from bullscows.game.game import draw_secret
from bullscows.game.rules import MODES
from tests.serving import ServerProcess

PLAYERS = 1000
SECONDS_BETWEEN = 5
TURNS = 12


async def play(port: int, number: int, times: dict[str, list[float]]) -> None:
    player, random, rules = Player(port), Random(number), Rules(MODES[number % 3])
    is_learner = number % 10 == 0
    game = None
    first = time.monotonic() + SECONDS_BETWEEN * random.random()
    for turn in range(TURNS):
        await asyncio.sleep(first + turn * SECONDS_BETWEEN - time.monotonic())
        game = game or await player.ask("POST", "/api/games", mode=rules.mode)
        path, guess = f"/games/{game['id']}", draw_secret(rules, random)
        if is_learner:
            hint = await player.timed(times["Hint"], "POST", f"/api{path}/hint")
            guess = random.choice([hint["guess"], guess])
        game = await player.timed(times["Guess"], "POST", f"/api{path}/guesses", guess=guess)
        if game["status"] != "playing":
            game = None
            if is_learner:
                await player.timed(times["Review"], "GET", f"/internal{path}/review")


async def crowd(port: int) -> None:
    # Compiling the search happens once for an install, and is measured by the solver's benchmark.
    early = Player(port)
    game = await early.ask("POST", "/api/games", secret="9876")
    for guess in ("0123", "0145", "0267", "9876"):
        await early.ask("POST", f"/api/games/{game['id']}/guesses", guess=guess)
    await early.ask("GET", f"/internal/games/{game['id']}/review")
    times: dict[str, list[float]] = defaultdict(list)
    plays = (play(port, number, times) for number in range(PLAYERS))
    errors = [error for error in await asyncio.gather(*plays, return_exceptions=True) if error]
    for name, taken in times.items():
        target = " (target 100 ms)" if name == "Guess" else ""
        spread = f"median {milliseconds(taken, 50)}, p99 {milliseconds(taken, 99)}"
        print(f"{name}: {len(taken):,} answered, {spread}{target}")
    print(f"{len(errors)} errors")
    assert not errors, errors[0]


def run() -> None:
    with TemporaryDirectory() as home, ServerProcess(home) as server:
        asyncio.run(asyncio.wait_for(crowd(server.port), 300))
        status = Path(f"/proc/{server.process.pid}/status")
        if status.exists():
            peak = int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) * 1024
            print(f"Peak memory: {peak / 1e6:.0f} MB (target 500 MB)")
        else:
            print("Peak memory is measured only on Linux.")


if __name__ == "__main__":
    run()
