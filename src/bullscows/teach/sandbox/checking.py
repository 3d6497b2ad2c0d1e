"""Checking programs for the command. The judge is in this Python, and the programs never are."""

import os
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory, mkdtemp

from bullscows.teach.judge.judging import Judging
from bullscows.teach.judge.report import Report
from bullscows.teach.sandbox.process import Deno, cannot_start, make_snapshot, snapshot_path
from bullscows.teach.steps import Extension

SECONDS_PER_REQUEST = 10.0
SECONDS_PER_PROGRAM = 120.0
_MOST_PROCESSES = 4


def is_prepared() -> bool:
    return snapshot_path().exists()


def prepare() -> None:
    """Python's one slow start. The workshop's files must have been fetched."""
    with TemporaryDirectory(prefix="bullscows-", ignore_cleanup_errors=True) as folder:
        make_snapshot(Path(folder))


def check_programs(
    programs: Sequence[bytes],
    extension: Extension | None = None,
    seconds: float = SECONDS_PER_REQUEST,
    seed: int = 0,
) -> Generator[Report, None, None]:
    """A report for each program, in order. Closing the generator ends whatever is still running.

    The `seed` chooses the codes for guessers. Raises Unavailable if the sandbox cannot start.
    """
    idle: SimpleQueue[_Sandbox] = SimpleQueue()

    def check(program: bytes) -> Report:
        sandbox = idle.get()
        try:
            return sandbox.check(Judging(program, extension, seed), seconds)
        finally:
            idle.put(sandbox)

    with ExitStack() as ending:
        folder = ending.enter_context(
            TemporaryDirectory(prefix="bullscows-", ignore_cleanup_errors=True)
        )
        sandboxes = [_Sandbox(folder) for _ in range(min(os.cpu_count() or 1, _MOST_PROCESSES))]
        pool = ThreadPoolExecutor(len(sandboxes))
        for sandbox in sandboxes:
            idle.put(sandbox)
            ending.callback(sandbox.end_process)
        ending.callback(pool.shutdown, cancel_futures=True)
        for sandbox in sandboxes:
            ending.callback(sandbox.cancel)
        yield from pool.map(check, programs)


class _Sandbox:
    """Each program has a new Python. A process is kept for the next, as it has grown fast."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._deno: Deno | None = None
        self._cancelled = False
        self._starting = threading.Lock()

    def check(self, judging: Judging, seconds: float) -> Report:
        deno = self._new_python()
        deadline = time.monotonic() + SECONDS_PER_PROGRAM
        step = judging.step(None)
        while "ask" in step:
            reply = ""
            if time.monotonic() < deadline:
                deno = deno if self._deno else self._new_python()
                reply = deno.ask(step["ask"], seconds)
            if not reply:
                self.end_process()
            step = judging.step(reply)
        report: Report = step["report"]
        return report

    def _new_python(self) -> Deno:
        # Anything but a clean answer means that the last program left something behind.
        if self._deno and self._deno.new_python():
            return self._deno
        self.end_process()
        with self._starting:
            if self._cancelled:
                raise cannot_start()
            deno = self._deno = Deno(Path(mkdtemp(dir=self._folder)), snapshot_path())
        if not deno.new_python():
            raise cannot_start()
        return deno

    def end_process(self) -> None:
        if self._deno:
            with self._deno:
                self._deno = None

    def cancel(self) -> None:
        """From another thread."""
        with self._starting:
            self._cancelled = True
            if deno := self._deno:
                deno.process.kill()
