"""Writes that queue up share a commit. Each must still succeed or fail on its own terms."""

import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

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
            db.execute("CREATE TABLE tallies (mark NOT NULL)")
        yield store


class Queue:
    """Stands in for a lock, and lets waiters in strictly in turn, once so many have come."""

    def __init__(self, gathering):
        self.gathering = gathering
        self.come = self.gone = 0
        self.change = threading.Condition()

    def __enter__(self):
        with self.change:
            mine, self.come = self.come, self.come + 1
            self.change.notify_all()
            assert self.change.wait_for(
                lambda: self.gone == mine and self.come >= self.gathering, 60
            )

    def __exit__(self, *_):
        with self.change:
            self.gone += 1
            self.change.notify_all()


def write_at_once(store, tallies):
    """Returns each write's error or None, and how many commits they took."""

    def write(mark):
        with store.write() as db:
            db.execute("INSERT INTO tallies VALUES (?)", [mark])
            if mark == "refused":
                raise BadInput("refused", "No.")

    statements = []
    with store.read() as db:
        db.set_trace_callback(statements.append)
    statements.clear()
    store._next_turn = Queue(len(tallies))
    with ThreadPoolExecutor(len(tallies)) as pool:
        jobs = [pool.submit(write, mark) for mark in tallies]
    return [job.exception() for job in jobs], statements.count("COMMIT")


def on_disk():
    with closing(sqlite3.connect(default_path())) as db:
        return sorted(mark for (mark,) in db.execute("SELECT mark FROM tallies"))


def test_a_refused_write_is_undone_and_its_neighbours_are_kept(store):
    errors, commits = write_at_once(store, ["a", "refused", "b", "refused", "c"])
    assert [error is None for error in errors] == [True, False, True, False, True]
    assert (on_disk(), commits) == (["a", "b", "c"], 1)


def test_a_commit_that_fails_is_reported_to_every_write_in_it(store):
    with closing(sqlite3.connect(default_path())) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tallies").fetchall()
        errors, _ = write_at_once(store, ["a", "b", "c"])
    assert [type(error) for error in errors] == [Unavailable] * 3
    assert on_disk() == []


def test_when_the_disk_fills_exactly_the_answered_writes_are_kept(store):
    with store.read() as db:
        db.execute("PRAGMA max_page_count = 1")
    tallies = ["a", "b", "x" * 100_000, "c"]
    errors, _ = write_at_once(store, tallies)
    assert errors[2].code == "store_full"
    assert on_disk() == [mark for mark, error in zip(tallies, errors, strict=True) if not error]


def test_a_write_that_breaks_a_constraint_fails_alone(store):
    errors, commits = write_at_once(store, ["a", None, "b", None, "c"])
    assert [type(error) for error in errors if error] == [sqlite3.IntegrityError] * 2
    assert (on_disk(), commits) == (["a", "b", "c"], 1)


def test_a_good_write_does_not_wait_for_a_stream_of_refused_ones_to_end(store):
    written = threading.Event()

    def refuse_until_written():
        for _ in range(100_000):
            if written.is_set():
                return True
            with suppress(BadInput), store.write():
                raise BadInput("refused", "No.")
        return False

    with ThreadPoolExecutor(4) as pool:
        streams = [pool.submit(refuse_until_written) for _ in range(4)]
        with store.write() as db:
            db.execute("INSERT INTO tallies VALUES ('a')")
        written.set()
    assert [stream.result() for stream in streams] == [True] * 4


def test_an_interrupt_while_waiting_for_a_turn_harms_no_later_write(store):
    holding, interrupted = threading.Event(), threading.Event()

    def hold_the_turn():
        with store.read():
            holding.set()
            while not store._next_turn.locked():
                interrupted.wait(0.01)
            while not interrupted.wait(0.5):
                signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)

    def interrupt(*_):
        if not interrupted.is_set():
            interrupted.set()
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGUSR1, interrupt)
    with ThreadPoolExecutor() as pool:
        pool.submit(hold_the_turn)
        holding.wait()
        with pytest.raises(KeyboardInterrupt), store.write():
            pass
    signal.signal(signal.SIGUSR1, before)
    with store.write() as db:
        db.execute("INSERT INTO tallies VALUES ('a')")
    assert on_disk() == ["a"]


def test_one_transaction_inside_another_never_hangs(store):
    with store.write() as db:
        db.execute("INSERT INTO tallies VALUES ('a')")
        with store.read() as inner:
            assert inner.execute("SELECT count(*) FROM tallies").fetchone()[0] == 1
        with pytest.raises(RuntimeError), store.write():
            pass
    assert on_disk() == ["a"]


def test_a_commit_is_synced_through_the_drives_cache(store):
    with store.read() as db:
        settings = [
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")
        ]
    assert settings == [1, 3]
