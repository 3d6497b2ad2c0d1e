"""200 pupils saving as they type, and a SIGKILL; then the size of a class after a year."""

import asyncio
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.client import Player, milliseconds
from bullscows.play.backend import Backend
from bullscows.play.classroom import classwork, desk, markbook, rounds
from bullscows.store.database import Database
from bullscows.teach.lesson import lesson_file
from bullscows.teach.lesson.tasks import TASKS
from tests.play.classroom.school import checked, open_class, report
from tests.serving import ServerProcess

PUPILS = 200
PLAYERS = 50
SECONDS = 30
SECONDS_BETWEEN_SAVES = 2  # The page's own pace, while a pupil types without a pause.
SAVES_BETWEEN_CHECKS = 5
WEEKS = 39
CLASS_SIZE = 30


class Lesson:
    def __init__(self, port: int, path: str) -> None:
        self.port, self.path, self.random = port, path, Random(0)
        self.saved: dict[str, int] = {}
        self.checked: dict[tuple[str, int], float] = {}
        self.shown: dict[tuple[str, int], float] = {}
        self.sent: dict[tuple[int, int], float] = {}
        self.in_panel: list[float] = []

    async def watch(self, teacher: Player) -> None:
        async for grid in teacher.events(f"{self.path}/grid"):
            for pupil in grid["pupils"]:
                for working in range(1, list(pupil["statuses"].values()).count("pass") + 1):
                    self.shown.setdefault((pupil["name"], working), time.perf_counter())

    async def watch_panel(self, teacher: Player, number: int) -> None:
        async for panel in teacher.events(f"{self.path}/pupils/{number}/work/lesson"):
            if panel["in_use"] and (sent := self.sent.pop((number, panel["in_use"]["number"]), 0)):
                self.in_panel.append(time.perf_counter() - sent)

    async def listen(self, pupil: Player, number: int) -> None:
        async for _ in pupil.events(f"{self.path}/pupils/{number}/workplace"):
            pass

    async def type(self, pupil: Player, number: int, name: str, program: str) -> None:
        offset, path = self.random.randrange(SAVES_BETWEEN_CHECKS), f"{self.path}/pupils/{number}"
        for save in range(1, 30):
            await asyncio.sleep(self.random.uniform(0, 2 * SECONDS_BETWEEN_SAVES))
            checks, rest = divmod(save + offset - 1, SAVES_BETWEEN_CHECKS)
            body = {"id": str(checks), "edit": save, "after": save - 1}
            if rest == SAVES_BETWEEN_CHECKS - 1:
                self.checked[name, checks + 1] = time.perf_counter()
                body["checked"] = vars(checked(checks + 1))
            self.sent[number, save] = time.perf_counter()
            await pupil.ask(
                "POST", f"{path}/work/lesson/versions", program=f"{program}# {save}", **body
            )
            self.saved[name] = save
            if (save + number) % 15 == 0:
                await pupil.ask("POST", f"{path}/attendance", task="lesson", step="", is_here=True)

    async def guess(self, times: list[float]) -> None:
        player = Player(self.port)
        game = await player.ask("POST", "/api/games", secret="9876", guesses=30)
        for _ in range(30):
            await asyncio.sleep(self.random.uniform(0.5, 4))
            await player.timed(times, "POST", f"/api/games/{game['id']}/guesses", guess="0123")


async def teach(home: str) -> None:
    with ServerProcess(home) as server:
        teacher, program, guesses = Player(server.port), lesson_file("solution.py"), []
        room = await teacher.ask("POST", "/internal/rooms", rules={}, name="Year 8")
        path = f"/internal/rooms/{room['id']}"
        lesson = Lesson(server.port, path)
        pupils = {f"Pupil {number}": Player(server.port) for number in range(PUPILS)}
        for name, pupil in pupils.items():
            await pupil.ask("POST", f"{path}/pupil", nickname=name)
        jobs = [lesson.watch(teacher), *(lesson.watch_panel(teacher, each) for each in range(1, 6))]
        for number, (name, pupil) in enumerate(pupils.items(), 1):
            jobs += lesson.listen(pupil, number), lesson.type(pupil, number, name, program)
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
        work = await Player(server.port, teacher.token).ask("GET", f"{path}/handed-in/lesson")
    kept = {each["name"]: int(each["programs"][-1].rpartition("# ")[2]) for each in work}
    lost = [name for name, version in lesson.saved.items() if kept[name] < version]
    print(f"{PUPILS} pupils, {sum(lesson.saved.values()):,} saves, {len(lost)} lost to a SIGKILL")
    print(f"{len(delays)} checks to the grid: p95 {milliseconds(delays, 95)} (target 1,000 ms)")
    in_panel = milliseconds(lesson.in_panel, 95)
    print(f"{len(lesson.in_panel)} saves to an open panel: p95 {in_panel} (target 1,000 ms)")
    print(f"{len(guesses)} guesses elsewhere: p99 {milliseconds(guesses, 99)} (target 100 ms)")
    assert not lost


def a_year(file: Path) -> None:
    """Each week: two rounds, and from each pupil four versions of a task, a comment and a mark."""
    backend = Backend(Database(file), count(1_800_000_000, 30).__next__, Random(0))
    with backend.store.read() as db:  # Only the size is measured.
        db.execute("COMMIT")
        db.execute("PRAGMA synchronous = OFF")
    names = [f"Pupil {number}" for number in range(CLASS_SIZE)]
    room, program = (
        open_class(backend, *names),
        lesson_file("starter.py") + lesson_file("solution.py"),
    )
    saves = count()
    for week in range(WEEKS):
        task = list(TASKS)[week % len(TASKS)]
        for _ in range(2):
            rounds.start_round(backend, "teacher", room, "4561")
            for name in names:
                game = rounds.pupils_view(backend, name, room).game
                rounds.guess(backend, name, room, game.id, "4561", None)
            rounds.end_round(backend, "teacher", room)
        for number, name in enumerate(names, 1):
            for part in range(4):
                text, after = f"{program}# {next(saves)}", week // len(TASKS) * 4 + part
                sent = classwork.Sent(text[-12:], 1, after, text, checked(part, "Advice. " * 30))
                classwork.save(backend, name, room, number, task, sent)
            desk.comment(backend, "teacher", room, number, task, "Look at your loop again. " * 4)
            markbook.record(backend, "teacher", room, number, task, text, report(3))
    backend.store.close()
    megabytes = file.stat().st_size / 1e6
    print(f"A year of {CLASS_SIZE} pupils: {megabytes:.1f} MB (target 20 MB)")
    assert megabytes < 20


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(asyncio.wait_for(teach(folder), 180))
        a_year(Path(folder, "year.sqlite3"))
