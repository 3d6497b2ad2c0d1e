"""Writes that queue up share a commit. Each must still succeed or fail on its own terms."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bullscows import BadInput
from bullscows.game.errors import Unavailable
from bullscows.store import database
from bullscows.store.database import Database, default_path


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr(database, "SECONDS_TO_WAIT", 0.5)
    with closing(Database(default_path())) as store:
        with store.write() as db:
            db.execute("CREATE TABLE marks (mark)")
        yield store


def write_at_once(store, marks):
    """Returns each write's error or None, and how many commits they took."""

    def write(mark):
        with store.write() as db:
            db.execute("INSERT INTO marks VALUES (?)", [mark])
            if mark == "refused":
                raise BadInput("refused", "No.")

    statements = []
    with ThreadPoolExecutor(len(marks)) as pool, store.read() as db:
        jobs = [pool.submit(write, mark) for mark in marks]
        while len(store._queue) < len(marks):
            time.sleep(0.001)
        db.commit()
        db.set_trace_callback(statements.append)
    return [job.exception() for job in jobs], statements.count("COMMIT")


def on_disk():
    with closing(sqlite3.connect(default_path())) as db:
        return sorted(mark for (mark,) in db.execute("SELECT mark FROM marks"))


def test_a_refused_write_is_undone_and_its_neighbours_are_kept(store):
    errors, commits = write_at_once(store, ["a", "refused", "b", "refused", "c"])
    assert [error is None for error in errors] == [True, False, True, False, True]
    assert (on_disk(), commits) == (["a", "b", "c"], 1)


def test_a_commit_that_fails_is_reported_to_every_write_in_it(store):
    with closing(sqlite3.connect(default_path())) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM marks").fetchall()
        errors, _ = write_at_once(store, ["a", "b", "c"])
    assert [type(error) for error in errors] == [Unavailable] * 3
    assert on_disk() == []


def test_when_the_disk_fills_exactly_the_answered_writes_are_kept(store):
    with store.read() as db:
        db.execute("PRAGMA max_page_count = 1")
    marks = ["a", "b", "x" * 100_000, "c"]
    errors, _ = write_at_once(store, marks)
    assert errors[2].code == "store_full"
    assert on_disk() == [mark for mark, error in zip(marks, errors, strict=True) if not error]
