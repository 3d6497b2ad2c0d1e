"""Getting the pinned files: from a folder, from a package mirror, or from their makers."""

import json
import os
import re
import ssl
import subprocess
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

import truststore
from deno import find_deno_bin

from bullscows import __version__
from bullscows.game.errors import BadInput, Unavailable
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.runtime import Package, Pinned
from bullscows.text.command import COMMAND
from bullscows.text.messages import sentences, t
from bullscows.text.quoting import printable

_SILENT_SECONDS = 30
_NPM_SECONDS = 180


def fetch(progress: Callable[[int], object] = lambda _: None, source: Path | None = None) -> None:
    """Get whatever is missing. `progress` is told how many of all the files' bytes are here.

    Raises BadInput if `source` lacks a file, and Unavailable if one cannot be fetched or kept.
    """
    if source:
        _copy_from(source)
    else:
        for package in dict.fromkeys(file.package for file in runtime.missing()):
            progress(_bytes_here())
            _install_from_npm(package)
    for file in runtime.missing():
        if source:
            raise BadInput(
                "not_in_folder",
                f"{printable(str(source))} has no {file.name} from {file.package.name} "
                f'{file.package.version}. Give a copy of the folder that "{COMMAND} workshop" '
                "names on a computer that is online, with this version of Bullscows.",
            )
        _download(file, progress)
    progress(_bytes_here())


def total_bytes() -> int:
    return sum(file.size for file in runtime.FILES)


def _bytes_here() -> int:
    return total_bytes() - sum(file.size for file in runtime.missing())


def _copy_from(source: Path) -> None:
    for file in runtime.missing():
        copies = (path for path in source.rglob(file.name) if runtime.is_copy(path, file))
        if copy := next(copies, None):
            keep(runtime.folder() / file.place, copy.read_bytes())


def _install_from_npm(package: Package) -> None:
    """Some schools reach only a package mirror, which Deno finds as npm would, with no Node.

    It runs none of a package's scripts. What it cannot give is downloaded after all.
    """
    with (
        TemporaryDirectory(prefix="bullscows-", ignore_cleanup_errors=True) as temporary,
        suppress(OSError, subprocess.SubprocessError),
    ):
        settings = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1"}
        Path(temporary, "package.json").write_text(
            json.dumps({"dependencies": {package.name: package.version}})
        )
        subprocess.run(
            [find_deno_bin(), "install"],
            cwd=temporary,
            env={**settings, **os.environ, "DENO_DIR": str(Path(temporary, "cache"))},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_NPM_SECONDS,
            check=True,
        )
        _copy_from(Path(temporary, "cache"))


def _download(file: Pinned, progress: Callable[[int], object]) -> None:
    url, here, contents = file.package.url + file.path, _bytes_here(), bytearray()
    request = Request(url, headers={"User-Agent": f"bullscows/{__version__}"})
    # A school's filter signs with a certificate of its own, which only the system knows.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(request, timeout=_SILENT_SECONDS, context=trusted) as answer:
            while len(contents) <= file.size and (piece := answer.read(2**16)):
                contents += piece
                progress(here + min(len(contents), file.size))
            if answer.length and len(contents) < file.size:
                raise IncompleteRead(b"", answer.length)
    except (OSError, HTTPException) as error:
        raise Unavailable("cannot_fetch", sentences(_why_not(url, error), _other_way())) from error
    if sha256(contents).hexdigest() != file.sha256:
        wrong = t(
            "{address} gave the wrong file, so it was not kept. A web filter or a sign-in page "
            "may be in the way: try again on another network.",
            address=url,
        )
        raise Unavailable("wrong_download", sentences(wrong, _other_way()))
    keep(runtime.folder() / file.place, bytes(contents))


def _other_way() -> str:
    return t(
        'Or run "{command} workshop" on another computer, bring the folder that it names, '
        'and run "{command} workshop --from FOLDER" here.',
        command=COMMAND,
    )


def _why_not(url: str, error: Exception) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return t(
            "The workshop could not download {address}, because this computer does not trust the "
            "site's certificate. Check the computer's date, and ask whoever looks after the "
            "network whether a web filter needs its certificate installed.",
            address=url,
        )
    if refusal := _refusal_in(error):
        return t(
            "The workshop could not download {address}, because the answer was error {status}. "
            "Ask whoever looks after the network whether a web filter is blocking that address.",
            address=url,
            status=refusal,
        )
    return t(
        "The workshop could not download {address}. "
        "Check that the computer that runs Bullscows is online, then try again.",
        address=url,
    )


def _refusal_in(error: Exception) -> str | None:
    """The status that the site answered with, or a proxy, which Python gives only in words."""
    if isinstance(error, HTTPError):
        return str(error.code)
    found = re.search(r"Tunnel connection failed: (\d+)", str(error))
    return found[1] if found else None


def keep(place: Path, contents: bytes) -> None:
    """The file is there whole or not at all, even for another command that runs meanwhile."""
    draft = place.with_name(f"{os.getpid()}.part")
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(contents)
        draft.replace(place)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Unavailable(
            "cannot_write",
            t(
                "{file} cannot be written: {reason}. "
                "Make room there, or set BULLSCOWS_HOME to a folder that you can write to.",
                file=printable(str(place)),
                reason=error.strerror,
            ),
        ) from error
