"""Checking each file in a process of its own, in a temporary folder."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import bullscows
from bullscows.teach.checker.report import FUNCTIONS, PROGRAM, Check, Report

LARGEST_PROGRAM = 200_000
SECONDS_PER_FUNCTION = 5.0
_MOST_PROCESSES = 3
# A function is checked after those that it uses.
_ORDER = sorted(FUNCTIONS, key=lambda name: not name.startswith("validate"))


@dataclass
class _Job:
    """What a child process is told."""

    repeats: bool
    seconds: float
    done: dict[str, Check] = field(default_factory=dict)
    # Lines outside any function that led to a hang.
    stuck: list[int] = field(default_factory=list)

    @property
    def left(self) -> list[str]:
        return [name for name in _ORDER if name not in self.done]


def check_files(
    paths: Sequence[Path], *, repeats: bool = False, seconds: float = SECONDS_PER_FUNCTION
) -> Generator[Report, None, None]:
    """A report for each file, in order. Closing the generator ends whatever is still running."""
    cancelled = threading.Event()
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    try:
        yield from pool.map(lambda path: _check_file(path, repeats, seconds, cancelled), paths)
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)


def _check_file(path: Path, repeats: bool, seconds: float, cancelled: threading.Event) -> Report:
    job = _Job(repeats, seconds)
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_PROGRAM + 1)
        why = f"The file is too large for this lesson. The limit is {LARGEST_PROGRAM:,} bytes."
        # If a function takes its process down, the others get a new one.
        for _ in range(_MOST_PROCESSES if len(source) <= LARGEST_PROGRAM else 0):
            why = "Not checked, because the program keeps getting stuck or closing Python."
            if job.left and not cancelled.is_set():
                _work_on(job, source, cancelled)
    except OSError as error:
        why = f"The file could not be checked: {error.strerror}."
    checks = (job.done.get(name, Check(name, "unknown", why)) for name in FUNCTIONS)
    return Report(str(path), tuple(checks))


def _work_on(job: _Job, source: bytes, cancelled: threading.Event) -> None:
    with TemporaryDirectory(prefix="bullscows-", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary)
        results, trace, desk = folder / "results", folder / "trace", folder / "desk"
        results.touch()
        trace.touch()
        desk.mkdir()
        (desk / PROGRAM).write_bytes(source)
        (folder / "job").write_text(json.dumps({**vars(job), "left": job.left}), encoding="ascii")
        _run_child(desk, job.seconds * (len(job.left) + 1), cancelled)
        with suppress(ValueError, TypeError):  # The last line may have been cut short.
            for line in results.read_bytes().splitlines():
                check = Check(*json.loads(line))
                job.done[check.name] = check
        if job.left:
            _blame(job, trace.read_text(encoding="ascii", errors="replace"))


def _run_child(desk: Path, seconds: float, cancelled: threading.Event) -> None:
    child = subprocess.Popen(
        [sys.executable, "-B", "-P", "-X", "utf8", "-m", "bullscows.teach.checker.child"],
        cwd=desk,
        env={
            **os.environ,
            "PYTHONPATH": str(Path(bullscows.__file__).resolve().parents[1]),
            "PYTHONHASHSEED": "0",
            # Or threads reserve more memory than the limit allows.
            "MALLOC_ARENA_MAX": "1",
            "OPENBLAS_NUM_THREADS": "1",
        },
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        # The child times itself. This is for a program that has defeated that.
        deadline = time.monotonic() + seconds
        while child.poll() is None and time.monotonic() < deadline and not cancelled.wait(0.01):
            pass
    finally:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()


def _blame(job: _Job, trace: str) -> None:
    """Give a verdict for a process that ended early. The trace has the innermost line first."""
    name = job.left[0]
    frames = re.findall(rf'{re.escape(PROGRAM)}", line (\d+) in (\S+)', trace)
    if not frames:
        job.done[name] = Check(name, "unknown", "Python itself stopped while this was checked.")
        return
    job.stuck += [int(line) for line, function in frames if function == "<module>"]
    culprit = next((function for _, function in frames if function in FUNCTIONS), "main")
    message = f"It takes too long: after {job.seconds:g} seconds it was at line {frames[0][0]}."
    if culprit in job.done:
        job.done[name] = Check(name, "unknown", message)
    else:
        job.done[culprit] = Check(culprit, "fail", message)
