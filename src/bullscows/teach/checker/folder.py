"""Finding the programs in a class's folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bullscows.game.errors import BadInput
from bullscows.game.words import printable

MOST_PROGRAMS = 500


def is_program(path: Path) -> bool:
    # Notepad adds .txt to the name unless it is told not to.
    return path.name.lower().endswith((".py", ".pyw", ".py.txt"))


def find_programs(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The programs to check, and what else the folders hold, so that no pupil goes unnoticed."""
    programs: dict[Path, None] = {}
    others = []
    for path in paths:
        if not path.is_dir():
            programs[path] = None
            continue
        for found in _contents(path, depth=1):
            if is_program(found) and not found.is_dir():
                programs[found] = None
            else:
                others.append(found)
    if not programs:
        message = f"There is no Python file in {printable(str(paths[0]))}. Their names end in .py."
        raise BadInput("no_programs", message)
    if len(programs) > MOST_PROGRAMS:
        raise BadInput(
            "too_many_programs",
            f"That is {len(programs):,} programs, and the limit is {MOST_PROGRAMS}. "
            "Check one class at a time.",
        )
    return list(programs), others


def _contents(folder: Path, depth: int) -> Iterator[Path]:
    """Work is often handed in as a folder for each pupil. Anything deeper is not run unasked."""
    try:
        entries = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    except OSError:
        yield folder
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name in ("__pycache__", "__MACOSX"):
            continue
        if depth and entry.is_dir():
            yield from _contents(entry, depth - 1)
        else:
            yield entry
