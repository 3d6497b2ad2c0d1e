"""Deno, with the workshop's Python in it. It may read its own few files, and then gives that up."""

import json
import os
import secrets
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import IO, cast

from deno import find_deno_bin

import bullscows
from bullscows.game.errors import Unavailable
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle
from bullscows.teach.workshop.fetching import keep

SECONDS_TO_START = 180
LONGEST_REPLY = 5_000_000
_DENO = find_deno_bin()  # Now, as two threads cannot safely be the first to ask.
_HOST = Path(__file__).with_name("host.js")
_WORKER = Path(bullscows.__file__).parent / "web/static/js/workshop/worker.js"
_OPTIONS = (
    *("--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--deny-import"),
    "--v8-flags=--disallow-code-generation-from-strings",
)


def snapshot_path() -> Path:
    """Python's memory once it has started, which is a tenth as slow to load as to make."""
    made_from = sha256(bundle() + _WORKER.read_bytes() + repr(runtime.FILES).encode())
    return runtime.folder() / f"started-{made_from.hexdigest()[:16]}.bin"


def make_snapshot(folder: Path) -> None:
    """Raises Unavailable if Python cannot start, or the snapshot cannot be kept."""
    with Deno(folder, None) as deno, deno.within(SECONDS_TO_START):
        deno.send("start")
        snapshot = deno.output.read()
        if deno.process.wait() or not snapshot:
            raise cannot_start()
    for old in set(runtime.folder().glob("started-*.bin")) - {snapshot_path()}:
        with suppress(OSError):
            old.unlink()
    keep(snapshot_path(), snapshot)


def cannot_start() -> Unavailable:
    return Unavailable(
        "no_sandbox",
        "The sandbox for pupils' programs could not start. Close other programs and try again, "
        "or mark the work in a browser, at /mark.",
    )


class Deno:
    """One process, which keeps what it must in a temporary `folder`."""

    def __init__(self, folder: Path, snapshot: Path | None) -> None:
        (folder / "bullscows.zip").write_bytes(bundle())
        files = {file.name: runtime.folder() / file.place for file in runtime.PYTHON_FILES}
        files["bullscows.zip"] = folder / "bullscows.zip"
        given = {"files": files, "worker": _WORKER, "snapshot": snapshot}
        # It reads them all before any program is sent, and can read nothing afterwards.
        command = [_DENO, "run", *_OPTIONS, "--allow-read", str(_HOST)]
        settings = {
            "DENO_DIR": str(folder),
            "DENO_NO_UPDATE_CHECK": "1",
            "DENO_NO_PACKAGE_JSON": "1",
            # Deno's cache for web pages needs no permission, so it is given nowhere to go.
            **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(files["bullscows.zip"])),
            **{name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ},
        }
        try:
            self.process = subprocess.Popen(
                [*command, json.dumps(given, default=lambda path: str(path.absolute()))],
                cwd=folder,
                env=settings,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            raise cannot_start() from error
        self._password = ""
        self._input = cast(IO[bytes], self.process.stdin)
        self.output = cast(IO[bytes], self.process.stdout)

    def __enter__(self) -> "Deno":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self._input.close()
        self.output.close()

    def new_python(self) -> bool:
        """End the last, and start one that has run nothing. False if that failed."""
        with self.within(SECONDS_TO_START):
            self._password = secrets.token_hex()
            self.send(self._password)
            return self.output.readline(LONGEST_REPLY) == f"{self._password}\n".encode()

    def ask(self, request: str, seconds: float) -> str:
        """The runner's reply, or "" if there was none in time."""
        with self.within(seconds):
            self.send(json.dumps({"runner": request}))
            _, _, line = self.output.readline(LONGEST_REPLY).partition(self._password.encode())
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"result": str(reply)}:
                    return reply
        return ""

    def send(self, line: str) -> None:
        with suppress(OSError):  # It has ended, as reading will show.
            self._input.write(f"{line}\n".encode())
            self._input.flush()

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(seconds, self.process.kill)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
