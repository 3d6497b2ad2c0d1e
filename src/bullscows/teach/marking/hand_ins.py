"""Deciding what is checked. All the rest is kept with its reason, so that no pupil is missed."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple
from unicodedata import normalize

from bullscows.game.errors import BadInput
from bullscows.teach.judge.report import Report, report_of
from bullscows.teach.marking.limits import LARGEST_PROGRAM, MOST_FILES, MOST_PROGRAMS
from bullscows.teach.marking.owners import Work, owners
from bullscows.teach.marking.platforms import (
    Parts,
    added_folders,
    is_version,
    the_assignment,
    wrapping,
)
from bullscows.text.messages import Message, sentences, t, tn
from bullscows.text.quoting import printable

# Notepad adds .txt to the name unless it is told not to.
_PROGRAM_ENDINGS = (".py", ".pyw", ".py.txt")
_ENDING = re.compile(r"(?<=.)(\.py)?\.\w+$", re.IGNORECASE)
# These may be a pupil's try at handing in. Any other loose file could be the task itself.
_NEAR_MISSES = (".txt", ".ipynb", ".zip")
_LATER_VERSION = Message("A later version came in.")
_CLUTTER = ("__pycache__", "__macosx", "desktop.ini", "thumbs.db")

# An unreadable program counts as one that did not pass. The kinds after it are skipped.
HandInSort = Literal["program", "unreadable", "nothing", "other"]


class Entry(NamedTuple):
    """A file, or a folder if it has no `read`. That raises OSError or BadInput if it fails."""

    parts: Parts
    read: Callable[[], bytes] | None = None


class HandIn(NamedTuple):
    """One row of the class's table."""

    # Where it is, within the class's folder or zip.
    file: str
    pupil: str
    kind: HandInSort
    program: bytes = b""
    # Why it is not checked.
    why: str = ""
    # `file` without a platform's ids and folders.
    short: str = ""
    # `file` with the way to it.
    path: str = ""
    # If nothing says whose it is, `pupil` is only the file's name.
    is_named: bool = True
    team: str = ""

    @property
    def is_skipped(self) -> bool:
        return self.kind in ("nothing", "other")

    @property
    def known_report(self) -> Report | None:
        """The report that needs no check."""
        return report_of({}, self.why) if self.kind == "unreadable" else None


def is_program(name: str) -> bool:
    return name.lower().endswith(_PROGRAM_ENDINGS)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def without_ending(name: str) -> str:
    return _ENDING.sub("", name)


def read_program(file: str, read: Callable[[], bytes]) -> HandIn:
    hand_in = HandIn(file, without_ending(file), "program", short=file, path=file)
    why: str
    try:
        if len(program := read()) <= LARGEST_PROGRAM:
            return hand_in._replace(program=program)
        why = tn(
            "The file is too large for this lesson. The limit is {count} byte.",
            "The file is too large for this lesson. The limit is {count} bytes.",
            LARGEST_PROGRAM,
        )
    except BadInput as error:
        why = error.message
    except OSError as error:  # Only from the command, which reads the disk.
        why = f"The file could not be checked: {error.strerror or error}."
    return hand_in._replace(kind="unreadable", why=why)


def read_named(file: str, read: Callable[[], bytes]) -> HandIn:
    """A file that was named to the command, which may be a program with no ending or .txt."""
    is_text = file.lower().endswith(".txt") or file == without_ending(file)
    row = read_program(file, read) if is_text else _from_file(file, read)
    return row._replace(short=file, path=file)


def sort_out(entries: Iterable[Entry], assignment: str | None = None) -> list[HandIn]:
    """A row for each file at the top or in a pupil's folder, and for each folder that has none.

    The folders that a platform adds do not count as depth. Raises WhichAssignment if those are of
    several assignments, and none is named.
    """
    files, folders = _without_clutter(entries)
    depth = wrapping([file.parts for file in files], folders)
    around = files[0].parts[:depth] if depth else ()
    files = [Entry(parts[depth:], read) for parts, read in files]
    folders = {parts[depth:] for parts in folders} | {file.parts[:-1] for file in files}
    added = added_folders([file.parts for file in files], folders)
    programs = [parts for parts, _ in files if is_program(parts[-1]) and parts[:2] in added]
    if chosen := the_assignment({parts[1] for parts in programs}, assignment):
        others = {parts for parts in added if parts[1] != chosen}
        files = [file for file in files if file.parts[:2] not in others]
        folders = {parts[:1] if parts[:2] in others else parts for parts in folders}

    def too_deep(folder: Parts) -> Parts | None:
        ways = (folder[:end] for end in range(2, len(folder) + 1))
        return next((way for way in ways if way not in added), None)

    near = [file for file in files if not too_deep(file.parts[:-1])]
    _limit_programs(sum(is_program(file.parts[-1]) for file in near))
    rows = [(parts, _from_file(parts[-1], read)) for parts, read in near if read]
    rows += [(way, _from_deep_folder(way[-1])) for way in set(map(too_deep, folders)) if way]
    for name in {parts[0] for parts in folders if parts} - {parts[0] for parts, _ in rows}:
        rows.append(((name,), HandIn(name, name, "nothing", why=t("The folder is empty."))))
    return _named(rows, around)


def joined(sources: Sequence[tuple[str, list[HandIn]]]) -> list[HandIn]:
    """The rows of every named file, folder or zip. A source with no name is a file by itself."""
    hand_ins = []
    for source, rows in sources:
        for row in rows:
            if source and len(sources) > 1:
                row = row._replace(
                    file=f"{source}/{row.file}",
                    short=f"{source}/{row.short}",
                    pupil=f"{without_ending(source) if is_zip(source) else source}/{row.pupil}",
                )
            hand_ins.append(row)
    _limit_programs(sum(not row.is_skipped for row in hand_ins))
    return hand_ins


def require_programs(hand_ins: Sequence[HandIn], source: str) -> None:
    if all(row.is_skipped for row in hand_ins):
        none = t(
            "There is no Python file in {source}. Their names end in .py.", source=printable(source)
        )
        is_alone = [row.file for row in hand_ins] == [source]
        example = [
            sentences(t("{file} is not checked.", file=printable(row.file)), row.why)
            for row in hand_ins[:1]
        ]
        raise BadInput("no_programs", sentences(None if is_alone else none, *example))


def limit_files(count: int, source: str) -> None:
    if count > MOST_FILES:
        message = tn(
            "There is over {count} file in {source}, which is the limit. "
            "Choose only the class's work.",
            "There are over {count} files in {source}, which is the limit. "
            "Choose only the class's work.",
            MOST_FILES,
            source=printable(source),
        )
        raise BadInput("too_many_files", message)


def _limit_programs(count: int) -> None:
    if count > MOST_PROGRAMS:
        message = tn(
            "That is {count} program, and the limit is {most}. Check one class at a time.",
            "That is {count} programs, and the limit is {most}. Check one class at a time.",
            count,
            most=MOST_PROGRAMS,
        )
        raise BadInput("too_many_programs", message)


def _without_clutter(entries: Iterable[Entry]) -> tuple[list[Entry], set[Parts]]:
    """The files and the folders. Clutter still shows that the folder that holds it is there."""
    files, folders = [], set()
    for parts, read in entries:
        clutter = next((at for at, name in enumerate(parts) if is_clutter(name)), None)
        if read and parts and clutter is None:
            files.append(Entry(parts, read))
        else:
            folders.add(parts[:clutter])
    return files, folders


def _from_file(name: str, read: Callable[[], bytes]) -> HandIn:
    if is_program(name):
        return read_program(name, read)
    if is_zip(name):
        why = t("It is a zip among other work. Unpack it, or check it by itself.")
    elif name.lower().endswith(".ipynb"):
        why = t("It is a notebook. Download it as a .py file, and hand that in.")
    elif name.lower().endswith(".txt") or name == without_ending(name):
        why = t("Its name does not end in .py. If it is a program, rename it.")
    else:
        why = t("It is not a Python file.")
    return HandIn(name, without_ending(name), "other", why=why)


def _from_deep_folder(name: str) -> HandIn:
    why = t("It is two folders down. Move the program up, or check that folder by itself.")
    return HandIn(name, name, "other", why=_LATER_VERSION() if is_version(name) else why)


def _named(rows: list[tuple[Parts, HandIn]], around: Parts) -> list[HandIn]:
    rows = sorted(rows, key=lambda row: [(name.casefold(), name) for name in row[0]])
    works = [
        Work(parts[0], True, b"")
        if parts[1:] or row.kind == "nothing"
        else Work(row.pupil, False, row.program)
        for parts, row in rows
    ]
    found = owners(works)
    with_files = {each.pupil for each in found if not (each.is_receipt or each.is_superseded)}
    named = []
    for (parts, row), work, owner in zip(rows, works, found, strict=True):
        if owner.is_receipt:
            if owner.is_superseded or owner.pupil in with_files:
                continue
            row = row._replace(kind="nothing", why=t("No file was handed in."))
        elif owner.is_superseded:
            row = row._replace(kind="other", program=b"", why=_LATER_VERSION())
        is_stray = not work.is_in_folder and owner.pupil == work.name and _is_unlike_work(parts[0])
        pupil = None if is_stray else owner.pupil
        # macOS stores ë as an e and two dots.
        named.append(
            row._replace(
                file=normalize("NFC", "/".join(parts)),
                pupil=normalize("NFC", pupil or parts[0]),
                short=normalize("NFC", _short(parts, pupil, work, row.kind)),
                path="/".join(around + parts),
                is_named=pupil is not None,
                team=owner.team,
            )
        )
    return named


def _is_unlike_work(name: str) -> bool:
    return name != without_ending(name) and not name.lower().endswith(
        _PROGRAM_ENDINGS + _NEAR_MISSES
    )


def _short(parts: Parts, pupil: str | None, work: Work, kind: HandInSort) -> str:
    if parts[1:]:
        return f"{pupil}/{parts[-1]}"
    return parts[0] if pupil in (None, work.name) or kind == "other" else str(pupil)
