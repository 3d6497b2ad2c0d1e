import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime
from random import Random

import pytest
from hypothesis import settings

from bullscows.play.backend import Backend
from bullscows.store.database import Database, default_path
from bullscows.teach.sandbox.checking import is_prepared, prepare
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.fetching import fetch
from bullscows.terminal.main import _run
from tests import made_up
from tests.serving import Visitor, serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Containers often set this, and each of hundreds of commands would compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder, and never touches the real one."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BULLSCOWS_HOME", str(folder))
    monkeypatch.delenv("BULLSCOWS_DAILY_SALT", raising=False)
    return folder


@pytest.fixture(scope="session")
def fetched(pytestconfig):
    """A folder with the real runtime in it, fetched as a teacher's computer would, and kept."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BULLSCOWS_HOME", str(pytestconfig.cache.mkdir("fetched")))
        fetch()
        return runtime.folder()


@pytest.fixture
def sandbox(fetched, home):
    """The data folder as it is after a first `check`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BULLSCOWS_HOME", str(fetched.parent))
        if not is_prepared():
            prepare()
    drafts = shutil.ignore_patterns("*.part")
    shutil.copytree(fetched, home / "workshop", ignore=drafts, dirs_exist_ok=True)


@pytest.fixture
def command(tmp_path):
    """Run `bullscows` in a real subprocess, with `typed` as its standard input."""

    def run(*arguments, typed="", env=None):
        return subprocess.run(
            [sys.executable, "-m", "bullscows", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
            timeout=240,
        )

    return run


@pytest.fixture
def command_here(monkeypatch, capsys, tmp_path):
    """As `command`, for a test of what a command says and not of its process."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["bullscows", *map(str, arguments)])
        try:
            status = _run() or 0
        except SystemExit as ending:
            status = ending.code
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return run


@pytest.fixture
def made_up_language(tmp_path):
    with made_up.added(tmp_path / "languages") as language:
        yield language


class Clock:
    """A clock that stands at noon UTC on 2026-12-25 until a test moves it."""

    now = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def backend(clock):
    """A real SQLite file in the test's data folder, with a chosen clock and chance."""
    backend = Backend(Database(default_path()), clock, Random(1))
    yield backend
    backend.store.close()


@pytest.fixture
def secret(backend):
    """Peek at the secret of the newest game, or of the one with this id."""

    def peek(game_id="%"):
        with backend.store.read() as db:
            query = "SELECT secret FROM games WHERE id LIKE ? ORDER BY number DESC"
            return db.execute(query, [game_id]).fetchone()[0]

    return peek


@pytest.fixture
def served(backend):
    with serving(backend) as served:
        yield served


@pytest.fixture
def visitor(served):
    """Make a new player with no cookie yet."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Visitor(served.url))
