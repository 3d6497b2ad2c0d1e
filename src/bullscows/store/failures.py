"""What can go wrong with the file, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bullscows.game.errors import Unavailable
from bullscows.text.messages import Message


class Failure(NamedTuple):
    code: str
    message: Message | str  # Plain text where only the terminal shows it.

    def error(self) -> Unavailable:
        return Unavailable(self.code, str(self.message))


DAMAGED = Failure(
    "store_damaged",
    Message(
        "The file of saved games is damaged, so it has been left as it is. "
        "Restore it from a backup, or move it away to start afresh."
    ),
)
READ_ONLY = Failure(
    "store_read_only",
    Message(
        "The file of saved games, bullscows.sqlite3, cannot be written to. "
        "Make it and its folder writable, or set BULLSCOWS_HOME to another folder."
    ),
)
BUSY = Failure(
    "store_busy",
    Message(
        "Another program has locked the saved games, so nothing was changed. Try again in a moment."
    ),
)
FULL = Failure(
    "store_full",
    Message(
        "The disk is full or failing, so nothing was changed. Free some space, then try again."
    ),
)
NEWER = Failure(
    "store_newer",
    "The saved games come from a newer Bullscows, so they have been left as they are. "
    "Upgrade Bullscows to open them.",
)
GONE = Failure(
    "store_gone",
    Message(
        "The file of saved games was deleted, emptied or replaced while Bullscows was running. "
        "Stop Bullscows, put the file or a backup in place if you have one, and start it again."
    ),
)
NO_ANSWER = Failure(
    "server_silent",
    "Bullscows is already running with these saved games, but it did not answer. "
    "Try again, or stop it with Ctrl-C in its window.",
)
_FAILURES = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


@contextmanager
def explained() -> Iterator[None]:
    """Raise the failures of the file and its disk as Unavailable."""
    try:
        yield
    except OSError as error:
        raise READ_ONLY.error() from error
    except sqlite3.Error as error:
        # The low byte of an extended code is its kind.
        failure = _FAILURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if failure is None:
            raise
        raise failure.error() from error
