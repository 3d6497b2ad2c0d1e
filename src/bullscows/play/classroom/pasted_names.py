"""Reading a list of names, as it comes from a spreadsheet, a document or an email."""

import re

from bullscows.game.errors import BadInput
from bullscows.play.classroom.nickname import LONGEST_NICKNAME, nickname_key, read_nickname
from bullscows.text.quoting import quoted

_HEADINGS = {"name", "names", "first name", "first names", "forename", "pupil", "student"}
_NUMBER_OR_BULLET = re.compile(r"^(?:\d{1,3}(?:[.)]|\t)|[-*•–]\s)\s*")
_SEPARATORS = ",;，、；،"
# Marks of direction and of byte order, which are copied along unseen.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]")


def read_names(text: str) -> list[str]:
    """One on each line, or all on one line with commas between. Raises BadInput if unsure."""
    lines = [line for line in map(_trimmed, _UNSEEN.sub("", text).splitlines()) if line]
    if len(lines) == 1:
        lines = [name for name in map(_trimmed, re.split(f"[{_SEPARATORS}]", lines[0])) if name]
    if len(lines) > 1 and lines[0].casefold().rstrip(":") in _HEADINGS:
        del lines[0]
    if not lines:
        raise BadInput("no_names", "Type or paste the names, one on each line.")
    names: dict[str, str] = {}
    for name in map(_name, lines):
        if nickname_key(name) in names:
            message = f"{quoted(name)} is in the list twice. Add an initial to tell them apart."
            raise BadInput("name_twice", message)
        names[nickname_key(name)] = name
    return list(names.values())


def _trimmed(line: str) -> str:
    return line.strip().strip(f'{_SEPARATORS}"“”').strip()


def _name(line: str) -> str:
    name = " ".join(_NUMBER_OR_BULLET.sub("", line).split())
    if any(mark in name for mark in _SEPARATORS):
        message = f"{quoted(name)} may be one name or more. Put one on each line, with no commas."
        raise BadInput("bad_name", message)
    try:
        return read_nickname(name)
    except BadInput:
        message = f"{quoted(name)} cannot be used. A name has 1 to {LONGEST_NICKNAME} letters."
        raise BadInput("bad_name", message) from None
