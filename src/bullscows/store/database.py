"""Opening the file, and transactions on it."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from math import inf
from pathlib import Path
from typing import NamedTuple

import platformdirs

from bullscows.game.errors import Unavailable
from bullscows.store import failures, running, schema

Transaction = sqlite3.Connection

SECONDS_TO_WAIT = 3
PAGES_A_STEP, PAGES_A_SYNC = 64, 1024
# The rollback journal, not WAL. The terminal and the server write at once, which before SQLite
# 3.51.3 can corrupt a file in WAL mode; and a WAL would keep what has been erased.
# EXTRA also syncs the journal's removal, which is the commit. Without fullfsync, macOS may leave
# a commit in the drive's cache.
SETTINGS = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"


class Identity(NamedTuple):
    """What is particular to a file, and never changes. None of it is secret."""

    local_player: str
    cookie_mark: str
    salt: bytes


def default_path() -> Path:
    home = os.environ.get("BULLSCOWS_HOME") or platformdirs.user_data_dir("bullscows", False)
    # Path.expanduser would raise for an unknown user.
    return Path(os.path.expanduser(home), "bullscows.sqlite3")  # noqa: PTH111


class Database:
    """One connection, which threads take in turn. Every failure is raised as Unavailable.

    A write takes two turns: one to make its changes, and one to commit them. The writes that get
    in between share that commit, so the slower the disk, the more writes each commit carries.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._turn, self._next_turn = threading.Lock(), threading.Lock()
        self._holder: int | None = None
        self._on_disk: Future[None] | None = None  # Of the writes that are not yet committed.
        self._locked_out_at = -inf
        # Each write is made inside this, which can undo it by raising.
        self.around_write: Callable[[Transaction], AbstractContextManager[object]] = nullcontext
        try:
            with failures.explained():
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    path.touch(mode=0o600, exist_ok=False)
                db = self._connection = sqlite3.connect(
                    path, timeout=SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
                )
                db.row_factory = sqlite3.Row
                db.executescript(SETTINGS)
                self._file = path.stat()
                # Reading it all would hold up a server's players, and that server has checked it.
                if not (running.is_served(path) and schema.is_current(db)):
                    schema.checked_version(db)
                _make_private(path)
                schema.bring_up_to_date(db)
                db.execute("PRAGMA foreign_keys = ON")
                query = "SELECT local_player, cookie_mark, salt FROM this_file"
                self.identity = Identity(*db.execute(query).fetchall()[0])
        except Unavailable as error:
            # Only whoever starts the program is told where the file is.
            raise Unavailable(error.code, f"{error.message}\nThe file is {path}") from error

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        """Sees only what is on disk; or, inside another block, what that one sees."""
        if self._holder == threading.get_ident():
            yield self._connection
            return
        with self._my_turn():
            self._commit()
            with self._connection as db:
                self._begin("BEGIN")
                yield db

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """Shuts out other writers from its first read, and is on disk once the block is left."""
        db = self._connection
        with self._my_turn():
            try:
                if not self._on_disk:
                    self._begin("BEGIN IMMEDIATE")
                db.execute("SAVEPOINT one_write")
                with self.around_write(db):
                    yield db
                db.execute("RELEASE one_write")
            except BaseException as error:
                if self._on_disk and db.in_transaction:
                    db.execute("ROLLBACK TO one_write")
                    db.execute("RELEASE one_write")
                else:
                    # Either it was alone, or SQLite has undone the others too, as a full disk can.
                    self._settle(error)
                raise
            on_disk = self._on_disk = self._on_disk or Future()
        with self._my_turn():
            if not on_disk.done():
                self._commit()
            on_disk.result()

    def copy_to(self, file: Path) -> None:
        """Copy it in short turns. SQLite adds to the copy what is written between them.

        It does so only for this connection's writes: another's would start the copy again.
        """

        def take_a_turn() -> None:
            turn.enter_context(self._my_turn())
            self._commit()

        def after_a_step(_status: int, remaining: int, _total: int) -> None:
            turn.close()
            sync_now_and_then(file, remaining)
            take_a_turn()

        with failures.explained(), closing(sqlite3.connect(file)) as copy, ExitStack() as turn:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            take_a_turn()
            self._connection.backup(copy, pages=PAGES_A_STEP, progress=after_a_step, sleep=0)

    def close(self) -> None:
        with self._my_turn():
            self._commit()
            self._connection.close()

    @contextmanager
    def _my_turn(self) -> Iterator[None]:
        if self._holder == threading.get_ident():
            raise RuntimeError("A write cannot begin inside another transaction.")
        # With one lock, a thread that had just let go could take it again ahead of the queue.
        with self._next_turn:
            self._turn.acquire()
        try:
            self._holder = threading.get_ident()
            with failures.explained():
                yield
        except Unavailable as error:
            if error.code == failures.BUSY.code:
                self._locked_out_at = time.monotonic()
            raise
        finally:
            self._holder = None
            self._turn.release()

    def _begin(self, statement: str) -> None:
        # A lock that has just outlasted one wait is not waited for again by everyone behind.
        seconds = 0 if time.monotonic() - self._locked_out_at < 1 else SECONDS_TO_WAIT
        self._connection.execute(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")
        if not (self._path.exists() and os.path.samestat(self._path.stat(), self._file)):
            raise failures.GONE.error()
        self._connection.execute(statement)
        if not schema.is_current(self._connection):
            raise failures.GONE.error()

    def _commit(self) -> None:
        if self._on_disk:
            try:
                self._connection.commit()
            except sqlite3.Error as error:
                self._settle(error)
            else:
                self._locked_out_at = -inf
                self._settle(None)

    def _settle(self, error: BaseException | None) -> None:
        """End the transaction, and tell the writes in it how they fared."""
        on_disk, self._on_disk = self._on_disk, None
        if on_disk and error:
            on_disk.set_exception(error)
        elif on_disk:
            on_disk.set_result(None)
        self._connection.rollback()


def sync_now_and_then(copy: Path, pages_to_go: int) -> None:
    """A large copy that went to the disk all at once would hold up every commit meanwhile."""
    if pages_to_go % PAGES_A_SYNC < PAGES_A_STEP:
        with suppress(OSError), copy.open("r+b") as file:
            os.fsync(file.fileno())


def _make_private(path: Path) -> None:
    """SQLite gives the journal the same mode. Only an owner can set one, on most disks."""
    mode = path.stat().st_mode
    if mode & 0o077:
        with suppress(OSError):
            path.chmod(mode & 0o700)


def size_in_bytes(db: Transaction) -> int:
    """What is in use. The file never shrinks, but the pages of erased rows are used again."""
    query = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.execute(query).fetchone()[0])
