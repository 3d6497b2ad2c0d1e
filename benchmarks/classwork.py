"""200 pupils saving as they type: the grid's delay, other players' guesses, and a SIGKILL."""

import asyncio
import time
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.client import Player, milliseconds
from bullscows.teach.lesson import lesson_file
from bullscows.teach.steps import FUNCTIONS
from tests.serving import ServerProcess

PUPILS = 200
PLAYERS = 50
SECONDS = 30
SECONDS_BETWEEN_SAVES = 2  # The page's own pace, while a pupil types without a pause.
SAVES_BETWEEN_CHECKS = 5


class Lesson:
    def __init__(self, port: int, path: str) -> None:
        self.port, self.path, self.random = port, path, Random(0)
        self.saved: dict[str, int] = {}
        self.checked: dict[tuple[str, int], float] = {}
        self.shown: dict[tuple[str, int], float] = {}

    async def watch(self, teacher: Player) -> None:
        async for grid in teacher.events(f"{self.path}/grid"):
            for pupil in grid["pupils"]:
                for working in range(1, len(pupil["statuses"]) + 1):
                    self.shown.setdefault((pupil["name"], working), time.perf_counter())

    async def listen(self, pupil: Player) -> None:
        async for _ in pupil.events(f"{self.path}/pupil"):
            pass

    async def type(self, pupil: Player, name: str, program: str) -> None:
        offset = self.random.randrange(SAVES_BETWEEN_CHECKS)
        for version in range(1, 30):
            await asyncio.sleep(self.random.uniform(0, 2 * SECONDS_BETWEEN_SAVES))
            body = {"program": f"{program}# {version}", "after": version - 1, "writer": name}
            self.saved[name] = (await pupil.ask("PUT", f"{self.path}/program", **body))["version"]
            working, rest = divmod(version + offset, SAVES_BETWEEN_CHECKS)
            if not rest:
                self.checked[name, working] = time.perf_counter()
                statuses = dict.fromkeys(FUNCTIONS[:working], "pass")
                await pupil.ask(
                    "PUT", f"{self.path}/result", statuses=statuses, next="", message=""
                )

    async def guess(self, times: list[float]) -> None:
        player = Player(self.port)
        game = await player.ask("POST", "/api/games", secret="9876", guesses=30)
        for _ in range(30):
            await asyncio.sleep(self.random.uniform(0.5, 4))
            await player.timed(times, "POST", f"/api/games/{game['id']}/guesses", guess="0123")


async def teach(home: str) -> None:
    with ServerProcess(home) as server:
        teacher, program, guesses = Player(server.port), lesson_file("solution.py"), []
        path = f"/internal/rooms/{(await teacher.ask('POST', '/internal/rooms', rules={}))['id']}"
        lesson = Lesson(server.port, path)
        pupils = {f"Pupil {number}": Player(server.port) for number in range(PUPILS)}
        for name, pupil in pupils.items():
            await pupil.ask("POST", f"{path}/pupil", nickname=name)
        jobs = [lesson.watch(teacher), *map(lesson.listen, pupils.values())]
        jobs += [lesson.type(pupil, name, program) for name, pupil in pupils.items()]
        jobs += [lesson.guess(guesses) for _ in range(PLAYERS)]
        running = [asyncio.create_task(job) for job in jobs]
        done, _ = await asyncio.wait(running, timeout=SECONDS, return_when=asyncio.FIRST_EXCEPTION)
        for task in done:
            task.result()
        killed_at = time.perf_counter()
        server.kill()
        for task in running:
            with suppress(OSError, EOFError):
                await task
    # A check that was never shown counts as having taken until the end.
    delays = [
        lesson.shown.get(key, killed_at) - at
        for key, at in lesson.checked.items()
        if at < killed_at
    ]
    with ServerProcess(home) as server:
        work = await Player(server.port, teacher.token).ask("GET", f"{path}/work")
    kept = {each["nickname"]: int(each["program"].rpartition("# ")[2]) for each in work}
    lost = [name for name, version in lesson.saved.items() if kept[name] < version]
    print(f"{PUPILS} pupils, {sum(lesson.saved.values()):,} saves, {len(lost)} lost to a SIGKILL")
    print(f"{len(delays)} checks to the grid: p95 {milliseconds(delays, 95)} (target 1,000 ms)")
    print(f"{len(guesses)} guesses elsewhere: p99 {milliseconds(guesses, 99)} (target 100 ms)")
    assert not lost


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(asyncio.wait_for(teach(folder), 180))
