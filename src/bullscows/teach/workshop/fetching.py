"""Getting the pinned files: from a folder, through npm, or from their makers."""

import re
import shutil
import ssl
import subprocess
import tarfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

import truststore

from bullscows import __version__
from bullscows.game.errors import BadInput, Unavailable
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.runtime import Package, Pinned
from bullscows.text.command import COMMAND
from bullscows.text.quoting import printable

_SILENT_SECONDS = 30
_NPM_SECONDS = 180
_OTHER_WAY = (
    f'Or run "{COMMAND} workshop" on another computer, bring the folder that it names, '
    f'and run "{COMMAND} workshop --from FOLDER" here.'
)


def fetch(progress: Callable[[int], object] = lambda _: None, source: Path | None = None) -> None:
    """Get whatever is missing. `progress` is told how many of all the files' bytes are here.

    Raises BadInput if `source` lacks a file, and Unavailable if one cannot be fetched or kept.
    """
    if source:
        _copy_from(source)
    elif npm := shutil.which("npm"):
        for package in dict.fromkeys(file.package for file in runtime.missing()):
            progress(_bytes_here())
            _unpack_from_npm(npm, package)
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
            _keep(file, copy.read_bytes())


def _unpack_from_npm(npm: str, package: Package) -> None:
    """Some schools reach only a package mirror. What npm cannot give is downloaded after all."""
    with (
        TemporaryDirectory(prefix="bullscows-", ignore_cleanup_errors=True) as temporary,
        suppress(OSError, subprocess.SubprocessError, tarfile.TarError, KeyError),
    ):
        subprocess.run(
            [npm, "pack", f"{package.name}@{package.version}", "--fetch-retries=0"],
            cwd=temporary,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_NPM_SECONDS,
            check=True,
        )
        with tarfile.open(Path(temporary, f"{package.name}-{package.version}.tgz")) as packed:
            for file in runtime.missing():
                if file.package == package and (
                    inside := packed.extractfile(f"package/{file.path}")
                ):
                    contents = inside.read()
                    if sha256(contents).hexdigest() == file.sha256:
                        _keep(file, contents)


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
        raise Unavailable("cannot_fetch", f"{_why_not(url, error)} {_OTHER_WAY}") from error
    if sha256(contents).hexdigest() != file.sha256:
        raise Unavailable(
            "wrong_download",
            f"{url} gave the wrong file, so it was not kept. A web filter or a sign-in page "
            f"may be in the way: try again on another network. {_OTHER_WAY}",
        )
    _keep(file, bytes(contents))


def _why_not(url: str, error: Exception) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"The workshop could not download {url}, because this computer does not trust the "
            "site's certificate. Check the computer's date, and ask whoever looks after the "
            "network whether a web filter needs its certificate installed."
        )
    if refusal := _refusal_in(error):
        return (
            f"The workshop could not download {url}, because the answer was error {refusal}. "
            "Ask whoever looks after the network whether a web filter is blocking that address."
        )
    return (
        f"The workshop could not download {url}. "
        "Check that the computer that runs Bullscows is online, then try again."
    )


def _refusal_in(error: Exception) -> str | None:
    """The status that the site answered with, or a proxy, which Python gives only in words."""
    if isinstance(error, HTTPError):
        return str(error.code)
    found = re.search(r"Tunnel connection failed: (\d+)", str(error))
    return found[1] if found else None


def _keep(file: Pinned, contents: bytes) -> None:
    """A file that is cut short here fails its hash, and so counts as missing."""
    place = runtime.folder() / file.place
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(contents)
    except OSError as error:
        raise Unavailable(
            "cannot_write",
            f"{printable(str(place))} cannot be written: {error.strerror}. "
            "Make room there, or set BULLSCOWS_HOME to a folder that you can write to.",
        ) from error
