"""Commands run in the test's own process, where the search is loaded already."""

import sys
from subprocess import CompletedProcess

import pytest

from bullscows.terminal.main import _run


@pytest.fixture
def command_here(monkeypatch, capsys, tmp_path):
    """As `command`, for a test of what a command says and not of its process."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["bullscows", *map(str, arguments)])
        return CompletedProcess(arguments, _run() or 0, *capsys.readouterr())

    return run
