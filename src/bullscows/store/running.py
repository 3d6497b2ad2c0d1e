"""The one server that a file may have, and asking it for things from another program.

They talk through a folder beside the file, so only the file's owner can ask. A request is an
empty file, `ERRAND.NUMBER.wanted`. The server removes it once `ERRAND.NUMBER.answer` is written.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from bullscows.game.errors import Unavailable
from bullscows.store import failures

SECONDS_BETWEEN_LOOKS = 0.1
SECONDS_TO_COLLECT = 3600

Errand = Callable[[Path], object]  # It writes its answer to that file.


@contextmanager
def claim(file: Path) -> Iterator[bool]:
    """Be the file's server within the block. Gives False if there is one already.

    The lock is SQLite's, which works on every system and ends with its process.
    """
    lock = _folder(file) / "lock"
    with failures.explained():
        lock.parent.mkdir(mode=0o700, exist_ok=True)
        with suppress(FileExistsError):
            lock.touch(mode=0o600, exist_ok=False)
        db = sqlite3.connect(lock, timeout=0.2)
    with closing(db):
        with failures.explained():
            is_ours = not _is_refused(db, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield is_ours


def is_served(file: Path) -> bool:
    lock = _folder(file) / "lock"
    if not lock.exists():
        return False
    with closing(sqlite3.connect(lock, timeout=0)) as db:
        return _is_refused(db, "SELECT 1 FROM sqlite_master")


@contextmanager
def errands_run(file: Path, errands: Mapping[str, Errand]) -> Iterator[None]:
    """Within the block, each request is answered in a thread of its own."""
    folder, stopped = _folder(file), threading.Event()

    def watch() -> None:
        begun: set[Path] = set()
        while not stopped.wait(SECONDS_BETWEEN_LOOKS):
            wanted = {each: name for name in errands for each in folder.glob(f"{name}.*.wanted")}
            for request in wanted.keys() - begun:
                job = (errands[wanted[request]], request)
                threading.Thread(target=_answer, args=job, daemon=True).start()
            begun = set(wanted)
            _clear_forgotten_answers(folder)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


@contextmanager
def ask(file: Path, errand: str, seconds: float) -> Iterator[Path]:
    """The server's answer, which lasts for the block. Raises Unavailable if none comes in time."""
    request = _folder(file) / f"{errand}.{token_hex(8)}.wanted"
    answer, deadline = request.with_suffix(".answer"), time.monotonic() + seconds
    try:
        with failures.explained():
            request.touch(mode=0o600)
            while request.exists():
                if time.monotonic() > deadline or not is_served(file):
                    raise failures.NO_ANSWER.error()
                time.sleep(SECONDS_BETWEEN_LOOKS)
        if not answer.exists():
            raise failures.FULL.error()
        yield answer
    finally:
        for each in (request, answer):
            with suppress(OSError):
                each.unlink()


def _answer(errand: Errand, request: Path) -> None:
    answer = request.with_suffix(".answer")
    try:
        answer.touch(mode=0o600)
        errand(answer)
        request.unlink()  # This fails too if whoever asked has given up.
    except (OSError, Unavailable):
        answer.unlink(missing_ok=True)
        request.unlink(missing_ok=True)


def _clear_forgotten_answers(folder: Path) -> None:
    """A command that was killed leaves its answer, which may be a copy of the whole file."""
    with suppress(OSError):
        for answer in folder.glob("*.answer"):
            if answer.stat().st_mtime < time.time() - SECONDS_TO_COLLECT:
                answer.unlink()


def _is_refused(db: sqlite3.Connection, script: str) -> bool:
    try:
        db.executescript(script)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return True
    return False


def _folder(file: Path) -> Path:
    return Path(f"{file.resolve()}-server")
