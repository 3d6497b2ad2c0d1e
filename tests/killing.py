"""Killing the server while players guess. The test does it a few times, the benchmark 100."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from random import Random

import httpx

from tests.serving import ServerProcess, Visitor

MISSES = [f"{first}2{third}4" for first in "15" for third in "36789"]


def kill_while_guessing(home, kills, players=4):
    """Returns how many guesses were answered, having checked that each is stored, once."""
    answered, random = {}, Random(0)
    for _ in range(kills):
        with ServerProcess(home) as server, ThreadPoolExecutor(players) as pool:
            under_way = threading.Event()
            jobs = [pool.submit(_guess, server.url, answered, under_way) for _ in range(players)]
            assert under_way.wait(30)
            time.sleep(random.uniform(0, 0.2))
            server.kill()
        for job in jobs:
            job.result()
    with closing(sqlite3.connect(home / "bullscows.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        stored = dict(db.execute("SELECT id, guesses FROM games"))
    for game_id, count in answered.items():
        # One more may have been saved just before its answer was lost.
        assert stored[game_id].split() in (MISSES[:count], MISSES[: count + 1])
    return sum(answered.values())


def _guess(url, answered, under_way):
    with Visitor(url) as player, suppress(httpx.TransportError):
        for _, turn in zip(range(2000), cycle(range(10))):
            if turn == 0:
                game_id = player.play(secret="0987")["id"]
            game = player.ok("POST", f"/api/games/{game_id}/guesses", guess=MISSES[turn])
            answered[game_id] = len(game["rows"])
            under_way.set()
