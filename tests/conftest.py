import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty data folder, and never touches the real one."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BULLSCOWS_HOME", str(folder))
    monkeypatch.delenv("BULLSCOWS_DAILY_SALT", raising=False)
    return folder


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
