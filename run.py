"""Run Bullscows from a checkout, installing what it needs into .venv first.

python run.py [ARGS]              run `bullscows ARGS`
python run.py test [ARGS]         run the tests, passing ARGS to pytest
python run.py benchmark [NAMES]   run the benchmarks
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
CHECKS = {
    "test": ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"],
    "benchmark": ["benchmarks"],
}


def set_up(*command: str) -> None:
    """Run one step of the set-up, leaving standard input and output to the game."""
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Set-up stopped: the lines above say why. Mend that, then run this again.")


def install(extras: str = "") -> None:
    """Install the package, unless that was done for this pyproject.toml in this folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{wanted[:16]}"
    if stamp.exists() and stamp.read_text().startswith(extras) and Path(PYTHON).exists():
        return
    print("Setting up Bullscows. This happens once, and takes about a minute.", file=sys.stderr)
    if not any(VENV.glob("installed-*")) or not Path(PYTHON).exists():
        set_up(sys.executable, "-m", "venv", "--clear", str(VENV))
    set_up(PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "-e", f".{extras}")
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
    if arguments and arguments[0] in CHECKS:
        install("[test]")
        set_up(PYTHON, "-m", "tests.chromium")
        # Compiled here once, and not by every test process at the same time.
        set_up(PYTHON, "-m", "bullscows.solver.kernel")
        os.chdir(ROOT)
        become(PYTHON, "-m", *CHECKS[arguments[0]], *arguments[1:])
    else:
        install()
        become(PYTHON, "-P", "-m", "bullscows", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nSet-up stopped. Run this again to carry on.")
