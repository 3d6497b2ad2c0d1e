"""Saving the pocket edition in a folder, which may hold an earlier version and other things."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from bullscows.game.errors import BadInput
from bullscows.teach.files import save
from bullscows.text.quoting import printable
from bullscows.web.pocket.bundling import Files
from bullscows.web.pocket.listing import WORKER, paths_listed_in

_VERSION = re.compile(r"static-[0-9a-f]{12}")


def save_site(folder: Path, files: Files) -> None:
    """Raises BadInput, before writing anything, if something that is not ours is in the way."""
    worker = folder / WORKER
    earlier = paths_listed_in(worker.read_bytes()) if worker.is_file() else set()
    for path in files.keys() - earlier:
        _require_free(folder, Path(path), files[path])
    for path, content in files.items():
        save(folder / path, content)
    for path in earlier - files.keys():
        if not _VERSION.match(path) and (folder / path).resolve().is_relative_to(folder.resolve()):
            _remove(folder, Path(path))
    # A page that is open may yet ask for a script of the version before.
    kept = set(_VERSION.findall(" ".join([*earlier, *files])))
    for old in folder.iterdir() if len(kept) > 1 else ():
        if _VERSION.fullmatch(old.name) and old.name not in kept:
            shutil.rmtree(old)


def _require_free(folder: Path, path: Path, content: bytes) -> None:
    target = folder / path
    in_the_way = [folder / parent for parent in path.parents if (folder / parent).is_file()]
    is_ours = _VERSION.match(str(path)) or (target.is_file() and target.read_bytes() == content)
    if target.exists() and not is_ours:
        in_the_way.append(target)
    if in_the_way:
        message = f"{printable(str(in_the_way[0]))} is in the way, and Bullscows did not write it."
        raise BadInput("folder_in_use", f"{message} Move it, or choose a new or empty folder.")


def _remove(folder: Path, path: Path) -> None:
    """With any folders that this leaves empty."""
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in path.parents[:-1]:
            (folder / parent).rmdir()
