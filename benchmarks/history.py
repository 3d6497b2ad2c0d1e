"""A guess and statistics with 100,000 stored games, and a guess while a million are tidied."""

import asyncio
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.client import Player, milliseconds
from bullscows import Game, Rules
from bullscows.game.game import draw_secret
from bullscows.play.backend import new_id
from bullscows.play.players import new_token, player_of
from bullscows.records.challenges import Challenge
from bullscows.records.games import SavedGame
from bullscows.records.kinds import REGULAR
from bullscows.store import challenges, games
from bullscows.store.database import Database
from tests.serving import ServerProcess

GAMES = 100_000


def fill(path: Path, keen: str) -> None:
    rules, random, store = Rules(), Random(0), Database(path)
    with store.write() as db:
        for number in range(GAMES):
            *misses, secret = {draw_secret(rules, random) for _ in range(6)}
            player = player_of(keen if number % 10 == 0 else str(number % 997))
            saved = SavedGame(new_id(), player, REGULAR, Game(rules, secret, [*misses, secret]), 0)
            saved.started_at, saved.ended_at, saved.counted = number, number + 60, True
            games.save(db, saved)
    store.close()


async def measure(player: Player) -> None:
    times: dict[str, list[float]] = {"A guess": [], "Statistics": [], "Those of Progress": []}
    guesses, api, board = times.values()
    for _ in range(100):
        game = await player.ask("POST", "/api/games", secret="9876")
        await player.timed(guesses, "POST", f"/api/games/{game['id']}/guesses", guess="0123")
        assert (await player.timed(api, "GET", "/api/stats"))["played"] == GAMES // 10
        await player.timed(board, "GET", "/internal/stats")
    for name, taken in times.items():
        spread = f"median {milliseconds(taken, 50)}, p95 {milliseconds(taken, 95)}"
        print(f"{name}: {spread} (target 50 ms)")


def multiply(path: Path) -> None:
    """Ten times the games, with an old visitor, and a real player's old challenge."""
    with closing(Database(path)) as store, store.write() as db:
        names = [row["name"] for row in db.execute("PRAGMA table_info(games)")][3:]
        others = ", ".join(names)
        for copy in range(9):
            db.execute(
                f"INSERT INTO games (id, player, {others}) SELECT id || ?, player || ?, {others} "
                "FROM games WHERE number <= ?",
                [copy, copy, GAMES],
            )
        games.save(db, SavedGame(new_id(), "visitor", REGULAR, Game(), 0))
        challenges.save(db, Challenge(new_id(), player_of("1"), Rules(), "1234", False, 0))


async def guess_while_tidying(player: Player, path: Path) -> None:
    """The server tidies as it starts, and the visitor's game is the last that it comes to."""
    times: list[float] = []
    with closing(Database(path)) as store:
        for _ in range(2000):
            game = await player.ask("POST", "/api/games", secret="9876")
            await player.timed(times, "POST", f"/api/games/{game['id']}/guesses", guess="0123")
            await asyncio.sleep(0.05)
            with store.read() as db:
                if not games.count(db, "visitor"):
                    break
        else:
            raise RuntimeError("The visitor was never cleared.")
    slowest = f"{1000 * max(times):.0f} ms"
    print(
        f"{len(times)} guesses while a million games are tidied: slowest {slowest} (target 100 ms)"
    )


def run() -> None:
    token = new_token()
    with TemporaryDirectory() as home:
        file = Path(home, "bullscows.sqlite3")
        fill(file, token)
        start = time.perf_counter()
        with ServerProcess(home) as server:
            started = time.perf_counter() - start
            print(
                f"{GAMES:,} games: {file.stat().st_size / 1e6:.0f} MB, started in {started:.1f} s"
            )
            asyncio.run(measure(Player(server.port, token)))
        multiply(file)
        with ServerProcess(home) as server:
            asyncio.run(guess_while_tidying(Player(server.port), file))


if __name__ == "__main__":
    run()
