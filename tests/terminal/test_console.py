"""The game on a real terminal, by way of a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
import time

import pytest

from bullscows import Rules
from bullscows.play import games, players, starting
from bullscows.play.moving.handing_over import hand_over
from bullscows.play.together import duels

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")


class Console:
    def __init__(self, *arguments, **env):
        self.pid, self.line = pty.fork()
        if not self.pid:
            settings = {**os.environ, "TERM": "xterm", "PYTHONUTF8": "1", "NO_COLOR": "", **env}
            os.execve(sys.executable, [sys.executable, "-m", "bullscows", *arguments], settings)
        self.screen = b""

    def answer(self, prompt, typed):
        """Wait for the prompt and type. Returns what was shown up to it."""
        while prompt.encode() not in self.screen:
            assert select.select([self.line], [], [], 30)[0], self.screen
            self.screen += os.read(self.line, 4096)
        shown, _, self.screen = self.screen.partition(prompt.encode())
        self.type(typed)
        return shown.decode()

    def type(self, typed):
        os.write(self.line, typed.encode())

    def status(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


def test_colour_the_whole_board_another_game_and_ctrl_c():
    console = Console("play", "--secret", "4561")
    console.answer("Guess 1 of 10: ", "4610\n")
    console.answer("Guess 2 of 10: ", "4561\n")
    ending = console.answer("[yes] ", "\n")
    assert re.search(r"4610.*●.*○○.*4561.*●●●●.*Statistics", ending, re.DOTALL)
    assert "\x1b[38;5;" in ending
    console.answer("Guess 1 of 10: ", "")
    # Python misses a Ctrl-C that lands between its writing a prompt and its starting to read.
    time.sleep(1)
    console.type("\x03")
    assert "Traceback" not in console.answer("Saved", "")
    assert console.status() == 0


def test_no_color_is_respected():
    console = Console("play", "--mode", "colours", "--secret", "RRYG", NO_COLOR="1")
    shown = console.answer("Guess 1 of 10: ", "RRGY\n") + console.answer("Guess 2", "quit\n")
    assert "RRGY  ●●○○" in shown
    assert "\x1b" not in shown
    assert console.status() == 0


def test_a_duel_hides_secrets_as_they_are_typed():
    console = Console("duel", NO_COLOR="1")
    shown = console.answer("random one: ", "1357\n") + console.answer("random one: ", "2468\n")
    shown += console.answer("Player 1, guess 1 of 10: ", "1234\n")
    shown += console.answer("Player 2, guess 1 of 10: ", "quit\n")
    assert re.search(r"Player 1 +Player 2", shown)
    assert not re.search("1357|2468", shown)
    assert console.status() == 0


def test_the_arrow_keys_edit_a_guess():
    console = Console("play", "--secret", "4561", NO_COLOR="1")
    console.answer("Guess 1 of 10: ", "461\x1b[D\x1b[D5\n")
    assert "you won" in console.answer("[yes] ", "no\n")
    assert console.status() == 0


@pytest.mark.parametrize(
    ("line", "status"), [("play <&-", 0), ("stats >&-", 0), ("score 12 2 2>&-", 2)]
)
def test_closed_streams(line, status):
    result = subprocess.run(
        f"'{sys.executable}' -m bullscows {line}", shell=True, capture_output=True
    )
    assert (result.returncode, result.stderr) == (status, b"")


def test_enter_does_not_play_a_hint_from_before_the_game_moved_on(command, backend):
    saved = starting.resume(backend, players.local_player(backend), Rules())
    miss = saved.game.secret[::-1]
    console = Console("play", NO_COLOR="1")
    console.answer("Guess 1 of 10: ", "hint\n")
    console.answer("Guess 1 of 10: ", "")
    command("play", typed=f"{miss}\n")
    console.type("\n")
    assert "moved on" in console.answer("Guess 2 of 10: ", "\n")
    assert "That was empty" in console.answer(" of 10: ", "quit\n")
    assert console.status() == 0


def test_an_untouched_day_gives_way_to_the_try_that_a_browser_brings(backend):
    standing = starting.daily(backend, "browser", Rules()).saved
    miss = standing.game.secret[::-1]
    games.guess(backend, "browser", standing.id, miss)
    console = Console("play", "--day", standing.daily, NO_COLOR="1")
    console.answer("Guess 1 of 10: ", "")
    hand_over(backend, "browser", players.local_player(backend))
    console.type(f"{miss}\n")
    shown = console.answer("Guess 2 of 10: ", "quit\n")
    assert "You began this code in a browser" in shown
    assert standing.game.secret not in shown
    assert console.status() == 0


def test_a_duel_catches_up_with_a_move_made_in_a_browser(backend):
    console = Console("duel", NO_COLOR="1")
    console.answer("random one: ", "1357\n")
    console.answer("random one: ", "2468\n")
    console.answer("Player 1, guess 1 of 10: ", "")
    player = players.local_player(backend)
    table = duels.in_play(backend, player, Rules(), "here")
    duels.guess(backend, player, table.saved.id, 0, "1234", 1)
    console.type("5678\n")
    assert "moved on" in console.answer("Player 2, guess 1 of 10: ", "quit\n")
    assert console.status() == 0


def test_an_error_is_wrapped_between_words():
    console = Console("score", "1234", "12345", NO_COLOR="1", COLUMNS="30")
    lines = console.answer("length.", "").splitlines()
    assert len(lines) > 1 and max(map(len, lines)) < 30
    assert console.status() == 2
