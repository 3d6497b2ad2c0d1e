"""`bullscows backup`."""

import os
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from bullscows import BullscowsError, Rules
from bullscows.play import games, local, starting
from bullscows.play.solo import puzzles
from bullscows.store import backup, database, running, schema
from bullscows.store.database import Database, default_path


def play_one(backend):
    games.guess(backend, "me", starting.new_game(backend, "me", Rules()).id, "1234")


def test_a_backup_restores_the_games(command, tmp_path):
    command("play", typed="0123\ngive up\n")
    assert "1 played game" in command("backup", "my games?.sqlite3").stdout
    (tmp_path / "my games?.sqlite3").replace(default_path())
    assert "Played 1" in command("stats").stdout


def test_a_backup_made_during_play_is_whole_and_replaces_the_last(backend, tmp_path):
    file, done = tmp_path / "backup", threading.Event()

    def keep_playing():
        for _ in range(2000):
            if not done.is_set():
                play_one(backend)

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        counts = [local.back_up(file) for _ in range(5)]
        done.set()
    playing.result()
    play_one(backend)
    assert local.back_up(file) > max(counts)
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_backup_gets_in_between_slow_commits(backend, tmp_path):
    play_one(backend)
    with closing(sqlite3.connect(default_path())) as server, ThreadPoolExecutor() as pool:
        server.execute("BEGIN EXCLUSIVE")
        copying = pool.submit(local.back_up, tmp_path / "backup")
        while not copying.done():
            time.sleep(0.4)
            server.rollback()
            time.sleep(0.002)
            server.execute("BEGIN EXCLUSIVE")
    assert copying.result() == 1


def test_a_backup_gives_up_on_a_lock_that_stays(backend, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "SECONDS_TO_KEEP_TRYING", 0.05)
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(BullscowsError, match="locked"):
            local.back_up(tmp_path / "backup")


@pytest.mark.parametrize("is_served", [False, True])
def test_guesses_are_saved_between_a_backups_steps(backend, tmp_path, monkeypatch, is_served):
    """A server makes the copy itself, as only it can do so without starting again."""
    for module in (backup, database):
        monkeypatch.setattr(module, "PAGES_A_STEP", 1)
    played, asked, open_file = [], [], backup._open

    class Interrupted(sqlite3.Connection):
        def backup(self, target, progress, **options):
            def play_between(*step):
                played.append(play_one(backend))
                progress(*step)

            super().backup(target, progress=play_between, **options)

    def copy_to(file):
        asked.append(file)
        with ThreadPoolExecutor() as pool:
            copying = pool.submit(backend.store.copy_to, file)
            while not copying.done():
                played.append(play_one(backend))
        copying.result()

    def open_to_interrupt(path):
        is_live = path == default_path()
        return sqlite3.connect(path, factory=Interrupted) if is_live else open_file(path)

    monkeypatch.setattr(backup, "_open", open_to_interrupt)
    with ExitStack() as stack:
        if is_served:
            stack.enter_context(local.be_the_server())
            stack.enter_context(running.errands_run(default_path(), {backup.ERRAND: copy_to}))
        assert 2 <= local.back_up(tmp_path / "backup") <= len(played)
    assert [file.exists() for file in asked] == [False] * is_served
    with closing(sqlite3.connect(tmp_path / "backup")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_the_file_is_not_read_through_beside_its_server(backend, monkeypatch):
    checks = []
    monkeypatch.setattr(schema, "checked_version", checks.append)
    with local.be_the_server():
        Database(default_path()).close()
    assert not checks
    Database(default_path()).close()
    assert checks


def test_a_server_that_does_not_answer_is_reported(backend, monkeypatch):
    monkeypatch.setattr(local, "SECONDS_FOR_A_LINK", 0)
    with local.be_the_server(), pytest.raises(BullscowsError, match="did not answer"):
        local.ask_the_server()


def test_a_copy_that_nobody_collected_is_cleared(backend, home):
    forgotten = home / "bullscows.sqlite3-server" / "copy.0.answer"
    with local.be_the_server(), local.answering(backend, lambda: "here"):
        forgotten.touch()
        os.utime(forgotten, (0, 0))
        assert [local.ask_the_server(), local.ask_the_server()] == ["here", "here"]
    assert [file.name for file in forgotten.parent.iterdir()] == ["lock"]


def start_afresh():
    default_path().unlink()
    Database(default_path()).close()


def only_look_at_a_puzzle():
    start_afresh()
    backend, player = local.open_local()
    puzzles.attempt(backend, player, puzzles.puzzle_named("numbers-easy-1"))
    backend.store.close()


@pytest.mark.parametrize(
    "harm",
    [
        lambda: default_path().unlink(),
        lambda: default_path().write_bytes(b""),
        lambda: default_path().write_bytes(default_path().read_bytes()[:9000]),
        start_afresh,
        only_look_at_a_puzzle,
    ],
    ids=["missing", "empty", "damaged", "with no games", "with a puzzle unanswered"],
)
def test_a_bad_file_never_replaces_a_good_backup(backend, tmp_path, harm):
    play_one(backend)
    file = tmp_path / "backup"
    local.back_up(file)
    good = file.read_bytes()
    harm()
    with pytest.raises(BullscowsError):
        local.back_up(file)
    assert file.read_bytes() == good
    assert sorted(each.name for each in tmp_path.iterdir()) == ["backup", "home"]


@pytest.mark.parametrize("name", ["essay.txt", "home/bullscows.sqlite3", "no folder/backup"])
def test_a_wrong_place_is_refused(backend, tmp_path, name):
    play_one(backend)
    (tmp_path / "essay.txt").write_text("Cows, by me")
    with pytest.raises(BullscowsError, match="Choose another"):
        local.back_up(tmp_path / name)
    assert (tmp_path / "essay.txt").read_text() == "Cows, by me"
