"""What school platforms add to pupils' work: folders around and inside each pupil's, and ids."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple
from unicodedata import normalize

from bullscows.game.errors import BadInput
from bullscows.text.messages import listed, t
from bullscows.text.quoting import quoted

# A file's or folder's path, as its folders and then its own name.
Parts = tuple[str, ...]

_MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_.*")
_CANVAS = re.compile(r"([^\W_]+)(?:_LATE|_late)?_(\d{3,})_(?:\d{3,}_.+|text|link)")
_CANVAS_ANONYMOUS = re.compile(r"(?:LATE_)?anon_([^\W_]{5})(?:_LATE)?_(?:\d{3,}_.+|text|link)")
_BLACKBOARD = re.compile(r"(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(_.+)?")
_TEAMS_VERSION = re.compile(r"(?:Versi[oó]n|버전|版本|バージョン|Версия) ?(\d{1,6})")


class Label(NamedTuple):
    """What a platform has put in the name of a pupil's file or folder."""

    platform: Literal["Moodle", "Canvas", "Blackboard"]
    name: str
    id: str = ""
    attempt: str = ""  # A later one sorts later.
    is_receipt: bool = False


class WhichAssignment(BadInput):
    def __init__(self, assignments: Collection[str]) -> None:
        self.assignments = sorted(assignments)
        names = listed((quoted(name, 80) for name in self.assignments), "or")
        super().__init__("which_assignment", f"Choose which assignment to mark: {names}.")


def label_in(name: str) -> Label | None:
    if found := _MOODLE.fullmatch(name):
        return Label("Moodle", found[1], found[2])
    if found := _CANVAS_ANONYMOUS.fullmatch(name):
        return Label("Canvas", t("Anonymous {id}", id=found[1]))
    if found := _CANVAS.fullmatch(name):
        return Label("Canvas", found[1], found[2])
    if found := _BLACKBOARD.fullmatch(name):
        return Label("Blackboard", found[1], attempt=found[2], is_receipt=not found[3])
    return None


def wrapping(files: Collection[Parts], folders: Collection[Parts]) -> int:
    """How many folders hold the whole class. A lone file keeps one, which may be its pupil's."""
    depth = 0
    while (
        files
        and all(len(parts) > depth + 1 + (len(files) == 1) for parts in files)
        and len({parts[depth] for parts in (*files, *folders) if len(parts) > depth}) == 1
        # Teams has a pupil's own folder two above each version.
        and not any(map(is_version, (name for parts in files for name in parts[depth + 2 :][:1])))
    ):
        depth += 1
    return depth


def added_folders(files: Collection[Parts], folders: Collection[Parts]) -> set[Parts]:
    """The folders between a pupil's own and their work.

    Teams gives every pupil one that is named after the assignment, and in it one for each time
    that they handed in. Of those, only the last is the work.
    """
    versions = sorted(
        (int(found[1]), parts[:3])
        for parts in folders
        if parts[2:] and (found := _TEAMS_VERSION.fullmatch(parts[2]))
    )
    last = {parts[:2]: parts for _, parts in versions}
    pupils = {parts[0] for parts in folders if parts}
    pupils_with_files = {parts[0] for parts in files if len(parts) == 2}
    inner = {parts[:2] for parts in folders if parts[1:] and parts[0] not in pupils_with_files}
    holders = Counter(name for _, name in inner)
    added = {parts for parts in inner if versions or holders[parts[1]] > max(len(pupils) / 2, 1)}
    return added | {*last, *last.values()}


def the_assignment(assignments: Collection[str], wanted: str | None) -> str | None:
    """Of those that hold programs. Raises WhichAssignment if the teacher has yet to choose."""
    if wanted in assignments or not assignments:
        return wanted if assignments else None
    alike = [name for name in assignments if wanted is None or _plain(name) == _plain(wanted)]
    if len(alike) != 1:
        raise WhichAssignment(assignments)
    return alike[0]


def is_version(folder: str) -> bool:
    return bool(_TEAMS_VERSION.fullmatch(folder))


def _plain(name: str) -> list[str]:
    return normalize("NFC", name).casefold().split()
