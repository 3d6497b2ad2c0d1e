"""Copying the file while it is in use."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from bullscows.files.drafts import draft_of
from bullscows.game.errors import BadInput, NotFound, Unavailable
from bullscows.store import failures, running, schema
from bullscows.store.database import PAGES_A_STEP, SECONDS_TO_WAIT, SETTINGS, sync_now_and_then
from bullscows.store.games import PLAYED
from bullscows.text.quoting import printable

ERRAND = "copy"
SECONDS_TO_KEEP_TRYING = 30
SECONDS_FOR_THE_SERVER = 600


class _ChangedError(Exception):
    """The file was written to while it was being copied."""


def back_up(source: Path, target: Path) -> int:
    """Returns the number of games in the copy.

    The copy is made beside the target and checked, and only then takes its place.
    """
    name = printable(str(target))
    if not source.is_file() or not source.stat().st_size:
        raise _nothing(source)
    try:
        _require_replaceable(source, target)
        with draft_of(target) as copy:
            copy.touch(mode=0o600)  # It holds pupils' work.
            games = _copy(source, copy)
            if not games and target.exists() and _games_in(target):
                message = f"{name} holds games, and {printable(str(source))} holds none."
                raise NotFound("no_games", f"{message} So the backup was left as it is.")
    except OSError as error:
        message = f"{name} cannot be written: {error.strerror}. Choose another place."
        raise BadInput("cannot_write", message) from error
    return games


def _copy(source: Path, copy: Path) -> int:
    with failures.explained():
        pages = PAGES_A_STEP
        while not _copy_if_still(source, copy, pages):
            if running.is_served(source):
                with running.ask(source, ERRAND, SECONDS_FOR_THE_SERVER) as still:
                    _copy_if_still(still, copy, pages)
                break
            pages *= 4  # Long enough steps outrun any writer.
    with failures.explained(), closing(_open(copy)) as db:
        if not schema.checked_version(db):
            raise _nothing(source)
        schema.bring_up_to_date(db)  # An older file has codes in it.
        return _count(db)


def _copy_if_still(source: Path, copy: Path, pages: int) -> bool:
    """The file is locked for a few pages at a time. False if it is written to in between."""
    copied, deadline = 0, time.monotonic() + SECONDS_TO_KEEP_TRYING

    def after_a_step(status: int, remaining: int, total: int) -> None:
        nonlocal copied, deadline
        if status == sqlite3.SQLITE_BUSY:
            if time.monotonic() > deadline:
                raise failures.BUSY.error()
        elif status == sqlite3.SQLITE_OK:
            if total - remaining <= copied:
                raise _ChangedError
            copied, deadline = total - remaining, time.monotonic() + SECONDS_TO_KEEP_TRYING
            sync_now_and_then(copy, remaining)

    with closing(_open(source)) as original, closing(_open(copy)) as db, suppress(_ChangedError):
        db.executescript(SETTINGS)
        # A busy server lets go only for an instant, which SQLite's own waiting would miss.
        original.execute("PRAGMA busy_timeout = 1")
        original.backup(db, pages=pages, progress=after_a_step, sleep=0)
        return True
    return False


def _require_replaceable(source: Path, target: Path) -> None:
    if not target.exists():
        return
    name = printable(str(target))
    if target.samefile(source):
        raise BadInput("same_file", f"{name} is the file of saved games. Choose another name.")
    if not target.is_file() or (target.stat().st_size and _games_in(target) is None):
        message = f"{name} is already there, and is not a sound backup. Choose another name."
        raise BadInput("file_exists", message)


def _games_in(path: Path) -> int | None:
    """None unless it is a file of saved games."""
    with suppress(sqlite3.Error, Unavailable), closing(_open(path)) as db:
        return _count(db) if schema.checked_version(db) else None
    return None


def _count(db: sqlite3.Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {PLAYED}").fetchone()[0])


def _open(path: Path) -> sqlite3.Connection:
    """By its path, as SQLite takes no URI of a Windows share. It may undo what a crash left."""
    return sqlite3.connect(path.absolute(), timeout=SECONDS_TO_WAIT, isolation_level=None)


def _nothing(source: Path) -> NotFound:
    message = f"There are no saved games in {printable(str(source.parent))}, so nothing was copied."
    return NotFound("no_games", f"{message} If they are in another folder, set BULLSCOWS_HOME.")
