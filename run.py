"""Run Bullscows from a checkout, installing what it needs into .venv first.

python run.py [ARGS]              run `bullscows ARGS`
python run.py test [ARGS]         run the tests, passing ARGS to pytest
python run.py benchmark [NAMES]   run the benchmarks
"""

import hashlib
import os
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PIP_INSTALL = ["-m", "pip", "install", "-qq", "--disable-pip-version-check"]
CHECKS = {
    "test": ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"],
    "benchmark": ["benchmarks"],
}


def set_up(*command: str) -> None:
    """Run one step of the set-up, leaving standard input and output to the game."""
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Set-up stopped: the lines above say why. Mend that, then run this again.")


@contextmanager
def only_one_set_up() -> "Iterator[None]":  # Quoted, so that Python 3.8 gets as far as `main`.
    """Wait for any other. SQLite's lock works on every system, and ends with its process."""
    with closing(sqlite3.connect(ROOT / ".venv.lock", timeout=0.2)) as lock:
        for tries in count():
            try:
                lock.execute("BEGIN IMMEDIATE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if not tries:
                    print(
                        "Another window is setting up Bullscows. Waiting for it.", file=sys.stderr
                    )
        yield


def install(extras: str = "") -> None:
    """Install the package, unless that was done for this pyproject.toml in this folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{wanted[:16]}"

    def is_installed() -> bool:
        return stamp.exists() and stamp.read_text().startswith(extras) and Path(PYTHON).exists()

    if is_installed():
        return
    with only_one_set_up():
        if is_installed():
            return
        print("Setting up Bullscows. This happens once, and takes about a minute.", file=sys.stderr)
        if not any(VENV.glob("installed-*")) or not Path(PYTHON).exists():
            set_up(sys.executable, "-m", "venv", "--clear", str(VENV))
        set_up(PYTHON, *PIP_INSTALL, "-e", f".{extras}")
        stamp.write_text(extras)


def become(*command: str) -> None:
    """Hand over to `command`, so that Ctrl-C and the exit status are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Bullscows needs Python 3.11 or newer. Get it from python.org.")
    if sys.platform == "win32" and sys.maxsize < 2**32:
        sys.exit("Bullscows needs 64-bit Python, and this is 32-bit. Get it from python.org.")
    if arguments and arguments[0] in CHECKS:
        install("[test]")
        set_up(PYTHON, "-m", "tests.chromium")
        # Compiled here once, and not by every test process at the same time.
        set_up(PYTHON, "-c", "from bullscows.solver.loading import kernel; kernel()")
        os.chdir(ROOT)
        become(PYTHON, "-m", *CHECKS[arguments[0]], *arguments[1:])
    else:
        install()
        os.environ["BULLSCOWS_STARTED_AS"] = "python run.py"
        become(PYTHON, "-P", "-m", "bullscows", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nSet-up stopped. Run this again to carry on.")
    except sqlite3.Error as error:
        sys.exit(f"Set-up stopped: {error}. Copy {ROOT} to somewhere that you can write to.")
