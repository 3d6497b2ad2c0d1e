"""Checking that a file is ours and whole, and bringing it up to date."""

import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path

from bullscows.store import digests
from bullscows.store.failures import DAMAGED, NEWER

APPLICATION_ID = int.from_bytes(b"BuCo")
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


def bring_up_to_date(db: sqlite3.Connection) -> None:
    """Raises Unavailable for a file that is foreign or newer."""
    if is_current(db):
        return
    digests.lend_to_migrations(db)
    db.create_function("compressed", 1, lambda text: zlib.compress(text.encode()))
    # With foreign keys, a table that is made afresh would take others' rows with it.
    db.executescript("PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF")
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read again, as another program may have migrated it before we had the lock.
        for migration in MIGRATIONS[_version(db) :]:
            # executescript would commit first, and let go of the lock.
            for statement in _statements(migration.read_text(encoding="utf-8")):
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def checked_version(db: sqlite3.Connection) -> int:
    """0 for an empty file. Raises Unavailable for one that is damaged, foreign or newer."""
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DAMAGED.error()
    return _version(db)


def is_current(db: sqlite3.Connection) -> bool:
    return _version(db) == len(MIGRATIONS)


def _version(db: sqlite3.Connection) -> int:
    version, application, tables = db.execute(
        """SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise DAMAGED.error()
    if version > len(MIGRATIONS):
        raise NEWER.error()
    return int(version)


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
