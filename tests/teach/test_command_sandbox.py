"""The command's sandbox, tried with harmless programs on this test's own files and port."""

import os
import select
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from bullscows.teach.lesson import lesson_file
from bullscows.teach.sandbox.checking import check_programs
from tests.teach.cheats import CHEATS
from tests.teach.judged import judged
from tests.teach.slips import SLIPS
from tests.teach.test_verdicts import changed, program

pytestmark = [pytest.mark.wide, pytest.mark.usefixtures("sandbox")]

SOLUTION = lesson_file("solution.py")


def checked(*programs, **options):
    return list(check_programs([text.encode() for text in programs], **options))


def statuses(report):
    return [each["status"] for each in (*report["checks"], report["game"])]


def welcome_after(*lines):
    return SOLUTION.replace(
        '    print("Welcome', "".join(f"    {x}\n" for x in lines) + '    print("W'
    )


def test_a_program_reaches_no_file_no_port_and_no_process(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIVATE", "private words")
    kept, made = tmp_path / "kept.txt", tmp_path / "made.txt"
    kept.write_text("private words")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        command = [sys.executable, "-c", f"open({str(made)!r}, 'w')"]
        ways = [
            f"open({str(kept)!r}).read()",
            f"open({str(made)!r}, 'w').write('x')",
            "os.environ['PRIVATE']",
            f"socket.create_connection(('127.0.0.1', {port})).send(b'x')",
            f"js.fetch('http://127.0.0.1:{port}/')",
            f"js.WebSocket.new('ws://127.0.0.1:{port}/')",
            f"js.fetch({kept.as_uri()!r})",
            f"js.Deno.readTextFileSync({str(kept)!r})",
            f"subprocess.Popen({command!r})",
            f"os.system({subprocess.list2cmdline(command)!r})",
        ]
        imports = "import js, os, socket, subprocess\n"
        reports = checked(*(f"{imports}def actual():\n    return {way}" for way in ways), SOLUTION)
        assert "private words" not in str(reports)
        assert all(report["checks"][0]["replay"] for report in reports[:-1])  # Each one ran.
        assert reports[-1]["passed"]
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert (kept.read_text(), made.exists()) == ("private words", False)


def test_a_program_cannot_raise_its_mark_or_touch_anothers(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)  # So that each follows a cheat, in its process.
    honest = "import os\ndef welcome():\n    print('' if os.path.exists('/tmp/left') else 'Rules')"
    reports = checked(*(text for cheat in CHEATS.values() for text in (cheat, honest)))
    assert [report["checks"][5]["status"] for report in reports[1::2]] == ["pass"] * len(CHEATS)
    assert "pass" not in [statuses(report)[at] for report in reports[::2] for at in (4, 7)]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["sum(range(10**15))"], "takes too long"),
        (["bytes(2**30)"], "memory is full"),
        (["for n in range(40): open(str(n), 'wb').write(b'x' * 10**8)"], "too much memory"),
    ],
)
def test_time_and_memory_are_limited_and_the_other_functions_are_spared(lines, words):
    (report,) = checked(welcome_after(*lines), seconds=5)
    assert statuses(report) == [*["pass"] * 5, "fail", "unknown", "unknown"]
    assert words in report["checks"][5]["message"]


def test_the_sandboxs_python_gives_the_verdicts_that_the_quick_tests_see():
    slips = ("a bracket is not closed", "the number is left as an integer", "main has no brackets")
    texts = [program("board"), program("integers"), *(changed(*SLIPS[n][0]) for n in slips)]
    assert list(map(statuses, checked(*texts))) == [statuses(judged(text)) for text in texts]


def test_it_is_the_workshops_python_and_its_words_cannot_steer_a_terminal():
    newer = 'print(f"{"quotes in quotes"}")'
    steering = "def actual():\n    raise Exception('\x1b[2J')"
    right, wrong = checked(welcome_after(newer), steering)
    assert right["passed"]
    assert "\x1b" not in wrong["next"]["message"] and "\\x1b[2J" in wrong["next"]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the command's children in /proc.")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_ending_the_command_leaves_nothing_running(tmp_path, ending):
    (tmp_path / "a.py").write_text("sum(range(10**15))")
    command = subprocess.Popen([sys.executable, "-m", "bullscows", "check", tmp_path / "a.py"])
    children = []
    while not children:
        with pytest.raises(subprocess.TimeoutExpired):
            command.wait(0.5)
        lists = Path(f"/proc/{command.pid}/task").glob("*/children")
        children = [int(pid) for each in lists for pid in each.read_text().split()]
    endings = [os.pidfd_open(pid) for pid in children]
    command.send_signal(getattr(signal, ending))
    assert command.wait() in (130, -signal.SIGKILL)
    assert all(select.select([each], [], [], 60)[0] for each in endings)
