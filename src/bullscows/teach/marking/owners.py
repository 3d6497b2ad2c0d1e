"""Whose a file is: what its folder, a platform, its `# Name:` line or its own name says, in turn.

Where none of them says, it has no owner, and is never given one by a guess.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from bullscows.teach.marking.platforms import Label, label_in

# A starter has "Name" or, say, "Name / 이름". A pupil may write their own.
NAME_LABEL = (
    r"(?:(?:my )?name(?:[ \t]*/[^:：\r\n]{0,30})?|이름|성명|姓名|名字|名前|氏名|なまえ|nombre|имя)"
)
_NAME_LINE = re.compile(rf"(?im)(?:^|\r)\W*?#[ \t#]*{NAME_LABEL}[ \t]*[:=：][ \t_.]*([^\r\n]*)")
_HEAD_BYTES, _LONGEST_NAME = 2_000, 60
# What a computer adds to a second file of the same name.
_COPY = re.compile(
    r"(?i)(?: ?\(\d+\)|[- ]\d| [-—]? ?(?:copy|복사본|副本|複製|コピー|copia|копия)|のコピー)+$"
)
# The lesson's files, the names that editors offer, and ids from a platform that is not known.
_NO_NAME = re.compile(
    r"(?i)(?:my.?)?(?:bulls.{0,5}cows|starter|solution|game|main|code|program|script|untitled)\d*"
    r"|(?:숫자.?야구|게임|제목.?없음|猜[数數]字|1a2b|游戏|遊戲|未命名|[无無]标?[题題]|ヒット.{0,5}ブロー|ゲーム"
    r"|picas.{0,3}fijas|juego|sin.t[ií]tulo|быки.{0,3}коровы|игра|без.названия|безымянный)\d*"
    r"|.*[^\W_][-_ ]\d[-\d]{3,}[-_ ][^\W_].*"
)


class Work(NamedTuple):
    """Something handed in. `name` is that of its folder, or else its own without the ending."""

    name: str
    is_in_folder: bool
    program: bytes


class Owner(NamedTuple):
    pupil: str | None
    team: str = ""  # Those of one team hand in the same work.
    is_superseded: bool = False
    is_receipt: bool = False


def owners(works: Sequence[Work]) -> list[Owner]:
    labels = {work.name: label for work in works if (label := label_in(work.name))}
    known = _from_labels(labels)
    loose = [work for work in works if not work.is_in_folder and work.name not in known]
    signed = _from_name_lines(loose)
    return [
        known.get(work.name)
        or Owner(work.name if work.is_in_folder else signed.get(work) or _own_name(work.name))
        for work in works
    ]


def _from_labels(labels: dict[str, Label]) -> dict[str, Owner]:
    """Only pupils who share a name keep their ids."""
    sharing = Counter(name for name, _ in {(label.name, label.id) for label in labels.values()})
    last = {each.name: each.attempt for each in sorted(labels.values(), key=lambda it: it.attempt)}
    teams = _teams({each.name for each in labels.values() if each.platform == "Moodle"})
    # Blackboard begins each name with the assignment's, which may have underscores of its own.
    pieces = [
        each.name.split("_")[:-1] for each in labels.values() if each.platform == "Blackboard"
    ]
    shared = len([*takewhile(lambda each: len(set(each)) == 1, zip(*pieces, strict=False))])

    def owner(label: Label) -> Owner:
        name = f"{label.name} ({label.id})" if sharing[label.name] > 1 else label.name
        if label.platform == "Blackboard":
            name = name.split("_", shared)[-1]
        is_superseded = label.attempt < last[label.name]
        return Owner(name, teams.get(label.name, ""), is_superseded, label.is_receipt)

    return {name: owner(label) for name, label in labels.items()}


def _teams(names: set[str]) -> dict[str, str]:
    """For group work, Moodle begins every pupil's name with their group's and a hyphen."""
    starts = {name: [name[: cut.start()] for cut in re.finditer("-", name)] for name in names}
    if not all(starts.values()):
        return {}
    members = Counter(start for each in starts.values() for start in each)
    return {name: start for name in names for start in starts[name] if members[start] > 1}


def _from_name_lines(works: Sequence[Work]) -> dict[Work, str]:
    """A name in several files may have been copied, so those keep their files' names beside it."""
    names = {work: name for work in works if (name := _name_line(work.program))}
    uses = Counter(name.casefold() for name in names.values())
    return {
        work: name
        if uses[name.casefold()] == 1 or _letters(name) in _letters(work.name)
        else f"{name} ({work.name})"
        for work, name in names.items()
    }


def _name_line(program: bytes) -> str | None:
    found = _NAME_LINE.search(program[:_HEAD_BYTES].decode(errors="replace"))
    name = (
        " ".join(normalize("NFC", found[1]).strip("_.#").split())[:_LONGEST_NAME] if found else ""
    )
    return name if _letters(name) and "\ufffd" not in name else None


def _own_name(name: str) -> str | None:
    return None if _NO_NAME.fullmatch(_COPY.sub("", normalize("NFKC", name))) else name


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFC", text).casefold()))
