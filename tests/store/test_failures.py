"""A file that cannot be used gets a clear message, and is never changed."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bullscows import Rules
from bullscows.game.errors import Unavailable
from bullscows.play import players, starting
from bullscows.play.backend import open_backend
from bullscows.store import database, schema
from bullscows.store.database import default_path


def run_sql(script):
    with closing(sqlite3.connect(default_path())) as connection:
        connection.executescript(script)


def overwrite(offset, content):
    with default_path().open("r+b") as file:
        file.seek(offset)
        file.write(content)


def another_programs_database():
    default_path().unlink()
    run_sql("CREATE TABLE recipes (name)")


HARMS = {
    "not a database": (lambda: default_path().write_text("my shopping list\n" * 99), "damaged"),
    "a ruined page": (lambda: overwrite(5 * 4096, b"\xff" * 4096), "damaged"),
    "cut short": (
        lambda: default_path().write_bytes(default_path().read_bytes()[:9000]),
        "damaged",
    ),
    "another program's": (another_programs_database, "damaged"),
    "a ruined game": (lambda: run_sql("UPDATE games SET guesses = 'oops'"), "damaged"),
    "newer": (lambda: run_sql("PRAGMA user_version = 99"), "newer Bullscows"),
    # This header byte makes SQLite open a file read-only, even for root, who ignores permissions.
    "read-only": (lambda: overwrite(18, b"\x03"), "cannot be written"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_an_unusable_file_is_explained_and_left_alone(command, harm):
    do_harm, explanation = HARMS[harm]
    command("play", typed="1234\n")
    do_harm()
    before = default_path().read_bytes()
    result = command("play", typed="5678\n")
    assert result.returncode == 1
    assert explanation in result.stderr
    assert "Traceback" not in result.stderr
    assert default_path().read_bytes() == before


def test_a_data_folder_that_cannot_be_made(command, home):
    home.write_text("a file is in the way")
    result = command("serve", "--no-browser", "--port", 0)
    assert result.returncode == 1
    assert "BULLSCOWS_HOME" in result.stderr


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "SECONDS_TO_WAIT", 0.1)


def test_a_locked_file_is_a_503_and_play_goes_on(impatient, visitor):
    player = visitor()
    guesses = f"/api/games/{player.play(secret='4561')['id']}/guesses"
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused = player.post(guesses, json={"guess": "1234"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (503, "store_busy")
    assert len(player.ok("POST", guesses, guess="1234")["rows"]) == 1


def test_a_lock_is_waited_for_once_and_not_by_everyone_in_the_queue(impatient, backend):
    statements = []
    with backend.store.read() as db:
        db.set_trace_callback(statements.append)
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(20):
            with pytest.raises(Unavailable, match="locked"):
                starting.resume(backend, "me", Rules())
    starting.resume(backend, "me", Rules())
    starting.resume(backend, "me", Rules())
    waits = [int(each.split()[-1]) for each in statements if "busy_timeout" in each]
    assert waits == [100, *[0] * 20, 100]


def replace_by_a_copy():
    Path(shutil.copy(default_path(), default_path().with_name("copy"))).replace(default_path())


@pytest.mark.parametrize(
    "harm",
    [lambda: default_path().write_bytes(b""), lambda: default_path().unlink(), replace_by_a_copy],
    ids=["emptied", "deleted", "replaced"],
)
def test_a_file_that_goes_while_serving_is_a_503_with_the_cause(visitor, harm):
    player = visitor()
    player.play("1234")
    harm()
    for answer in (player.get("/api/games"), player.post("/api/games")):
        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "store_gone")


def test_a_reader_that_blocks_the_commit_loses_nothing(impatient, visitor):
    player = visitor()
    guesses = f"/api/games/{player.play(secret='4561')['id']}/guesses"
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM games").fetchall()
        assert player.post(guesses, json={"guess": "1234"}).status_code == 503
    assert len(player.ok("POST", guesses, guess="1234")["rows"]) == 1


def test_a_full_disk_is_a_503_and_play_goes_on(backend, visitor):
    player = visitor()
    with backend.store.read() as db:
        # SQLite reports this limit with the same error as a full disk.
        db.execute("PRAGMA max_page_count = 1")
    answers = [player.post("/api/games") for _ in range(30)]
    assert (answers[-1].status_code, answers[-1].json()["error"]["code"]) == (503, "store_full")
    with backend.store.read() as db:
        db.execute("PRAGMA max_page_count = 100000")
    assert len(player.play("1234")["rows"]) == 1
    kept = player.ok("GET", "/api/games")["games"]
    assert len(kept) == 1 + sum(answer.is_success for answer in answers)


def test_a_file_with_only_the_first_tables_is_migrated(command, home):
    home.mkdir()
    run_sql(
        f"""{schema.MIGRATIONS[0].read_text()}; INSERT INTO local_player VALUES (1, 'token');
        PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 1"""
    )
    assert "Player 1 wins" in command("duel", typed="1234\n5678\n5678\n").stdout
    backend = open_backend()
    assert players.local_player(backend) == players.player_of("token")
    backend.store.close()


def test_a_migration_may_hold_a_trigger_and_any_semicolon(monkeypatch, tmp_path):
    script = tmp_path / "trigger.sql"
    script.write_text(
        """-- A remark;
        CREATE TABLE tallies (mark); CREATE TRIGGER echo AFTER INSERT ON tallies BEGIN
            UPDATE tallies SET mark = mark || ';
        ';
            UPDATE tallies SET mark = mark || 'b';
        END;
        INSERT INTO tallies VALUES ('a')"""
    )
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, script])
    with closing(database.Database(default_path())) as store, store.read() as db:
        assert db.execute("SELECT mark FROM tallies").fetchone()[0].split() == ["a;", "b"]


def test_a_script_whose_guess_cannot_be_saved_stops_and_says_so():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen([sys.executable, "-m", "bullscows", "play"], **pipes)
    shown = b""
    while b"Guess 1" not in shown:
        shown += game.stdout.read1()
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        _, errors = game.communicate(b"1234\n5678\n")
    assert (game.returncode, errors.count(b"locked")) == (1, 1)
