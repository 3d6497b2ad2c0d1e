"""Who handed in nothing, and which programs are the same.

Programs are compared as lines, since parsing a hostile one can take Python down.
"""

import re
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Sequence

from bullscows.teach.marking.hand_ins import HandIn

_DOCSTRING = re.compile(rb'^[ \t]*""".*?"""', re.DOTALL | re.MULTILINE)
# A beginner may type it inside a docstring.
_CODE = re.compile(rb"^[ \t]*(?:return\b|print\(|\w+ ?= ?\S)", re.MULTILINE)
_STARTERS_LINE = re.compile(rb"import random|def \w+\([\w, ]*\):|\s+pass|main\(\)")


def is_blank(row: HandIn) -> bool:
    """Whether there is no file, or no code but a starter's, of this version or an earlier one."""
    if row.kind != "program":
        return row.kind == "nothing"
    text = b"\n".join(_lines(row.program))
    code = _DOCSTRING.sub(b"", text)
    return not _CODE.search(text) and all(_STARTERS_LINE.fullmatch(line) for line in _lines(code))


def empty_handed(hand_ins: Sequence[HandIn]) -> list[str]:
    """The pupils who have nothing that is not blank."""
    busy = {row.pupil for row in hand_ins if not is_blank(row)}
    return list(
        dict.fromkeys(row.pupil for row in hand_ins if row.is_named and row.pupil not in busy)
    )


def unnamed(hand_ins: Sequence[HandIn]) -> list[str]:
    """The programs that do not say whose they are."""
    return [row.short for row in hand_ins if not (row.is_named or row.is_skipped)]


def identical(hand_ins: Sequence[HandIn]) -> list[list[int]]:
    """Each group of rows in which different pupils, or different teams, have the same program."""
    groups = defaultdict(list)
    for at, row in enumerate(hand_ins):
        if row.kind == "program" and not is_blank(row):
            groups[_lines(row.program)].append(at)
    return [
        rows
        for rows in groups.values()
        if len({hand_ins[at].team or hand_ins[at].pupil for at in rows}) > 1
    ]


def pupils_of(hand_ins: Sequence[HandIn], rows: list[int]) -> list[str]:
    return list(dict.fromkeys(hand_ins[at].pupil for at in rows))


def _lines(program: bytes) -> tuple[bytes, ...]:
    """Without what a copy changes first: the comment with its name, and how it was saved."""
    lines = (line.rstrip() for line in program.removeprefix(BOM_UTF8).splitlines())
    return tuple(line for line in lines if line and not line.lstrip().startswith(b"#"))
