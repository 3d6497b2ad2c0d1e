"""Opening the file, migrating it, and transactions on it."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import platformdirs

from bullscows.game.errors import Unavailable

Transaction = sqlite3.Connection

APPLICATION_ID = int.from_bytes(b"BuCo")
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
SECONDS_TO_WAIT = 3
# The rollback journal, not WAL: the terminal and the server write at once, and WAL has had
# faults with several writers. EXTRA also syncs the journal's removal, which is the commit.
SETTINGS = "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"

_DAMAGED = (
    "store_damaged",
    "The file of saved games is damaged, so it has been left as it is. "
    "Restore it from a backup, or move it away to start afresh.",
)
_READ_ONLY = (
    "store_read_only",
    "The file of saved games cannot be written to. "
    "Make it and its folder writable, or set BULLSCOWS_HOME to another folder.",
)
_BUSY = (
    "store_busy",
    "Another program has locked the saved games, so nothing was changed. Try again in a moment.",
)
_FULL = (
    "store_full",
    "The disk is full or failing, so nothing was changed. Free some space, then try again.",
)
_NEWER = (
    "store_newer",
    "The saved games come from a newer Bullscows, so they have been left as they are. "
    "Upgrade Bullscows to open them.",
)
_TROUBLES = {
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def default_path() -> Path:
    home = os.environ.get("BULLSCOWS_HOME") or platformdirs.user_data_dir("bullscows", False)
    return Path(home).expanduser() / "bullscows.sqlite3"


def damaged() -> Unavailable:
    return Unavailable(*_DAMAGED)


class Database:
    """One connection, which threads take in turn. Every trouble is raised as Unavailable."""

    def __init__(self, path: Path) -> None:
        self._turn = threading.Lock()
        try:
            with _plain_errors():
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._connection = sqlite3.connect(
                    path, SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False
                )
                self._connection.row_factory = sqlite3.Row
                self._connection.executescript(SETTINGS)
            self._migrate()
        except Unavailable as error:
            # Only whoever starts the program is told where the file is.
            raise Unavailable(error.code, f"{error.message}\nThe file is {path}") from error

    def read(self) -> AbstractContextManager[Transaction]:
        return self._transaction("BEGIN")

    def write(self) -> AbstractContextManager[Transaction]:
        """Shuts out other writers from its first read, and is on disk once the block is left."""
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Transaction]:
        if not self._turn.acquire(timeout=SECONDS_TO_WAIT):
            raise Unavailable(*_BUSY)
        try:
            with _plain_errors(), self._connection:
                self._connection.execute(begin)
                yield self._connection
        finally:
            self._turn.release()

    def _migrate(self) -> None:
        with self.read() as db:
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise damaged()
            if _version(db) == len(MIGRATIONS):
                return
        with self.write() as db:
            # Asked again, because another process may have migrated in the meantime.
            for migration in MIGRATIONS[_version(db) :]:
                # executescript would commit first, and let go of the lock.
                for statement in migration.read_text(encoding="utf-8").split(";\n"):
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def size_in_bytes(db: Transaction) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(query).fetchone()[0])


def _version(db: Transaction) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Unavailable(*_NEWER)
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise damaged()
    return version


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unavailable(*_READ_ONLY) from error
    except sqlite3.Error as error:
        # The low byte of an extended code is its kind.
        trouble = _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if trouble is None:
            raise
        raise Unavailable(*trouble) from error
