"""The files, folders and zips that are named to the command."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bullscows.game.errors import BadInput
from bullscows.teach.marking.archive import limit_zip, read_zip
from bullscows.teach.marking.hand_ins import (
    Entry,
    HandIn,
    is_clutter,
    is_zip,
    joined,
    limit_files,
    read_named,
    require_programs,
    sort_out,
)
from bullscows.teach.marking.limits import LARGEST_PROGRAM
from bullscows.text.quoting import printable

# As deep as 8b/Submitted files/Ada/Bulls/Version 2/game.py.
_DEEPEST = 6


def holds_many(path: Path) -> bool:
    return path.is_dir() or is_zip(path.name)


def read_paths(paths: Sequence[Path], assignment: str | None = None) -> list[HandIn]:
    """A file that is met twice counts once."""
    sources = [
        (str(path) if holds_many(path) else "", _rows(path, assignment))
        for path in dict.fromkeys(paths)
    ]
    first_met: dict[str, str] = {}
    for source, rows in sources:
        first_met |= {row.path: source for row in rows if row.path not in first_met}
    hand_ins = joined(
        [(name, [row for row in rows if first_met[row.path] == name]) for name, rows in sources]
    )
    require_programs(hand_ins, str(paths[0]))
    return hand_ins


def _rows(path: Path, assignment: str | None) -> list[HandIn]:
    if not holds_many(path):
        return [read_named(str(path), partial(_read, path))]
    try:
        if path.is_dir():
            rows = _folder_rows(path, assignment)
        else:
            limit_zip(path.stat().st_size, str(path))
            with path.open("rb") as file:
                rows = read_zip(file, str(path), assignment)
    except OSError as error:
        message = f"{printable(str(path))} cannot be read: {error.strerror}."
        raise BadInput("no_programs", message) from error
    return [row._replace(path=str(path / row.path)) for row in rows]


def _folder_rows(folder: Path, assignment: str | None) -> list[HandIn]:
    paths, entries, shut = list(folder.iterdir()), [], {}
    for path in paths:
        parts = path.relative_to(folder).parts
        entries.append(Entry(parts, None if path.is_dir() else partial(_read, path)))
        if path.is_dir() and len(parts) < _DEEPEST and not is_clutter(path.name):
            try:
                paths += path.iterdir()
            except OSError as error:
                shut["/".join(parts)] = f"The folder could not be opened: {error.strerror}."
        limit_files(len(paths), str(folder))
    return [
        row._replace(kind="other", why=shut[row.path])
        if row.path in shut
        else row._replace(file=str(Path(row.file)))
        for row in sort_out(entries, assignment)
    ]


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_PROGRAM + 1)
