"""Reading a list of names, as it comes from a spreadsheet, a document or an email."""

import re
from unicodedata import normalize

from bullscows.game.errors import BadInput
from bullscows.play.classroom.nickname import (
    EAST_ASIAN,
    LONGEST_NICKNAME,
    nickname_key,
    read_nickname,
)
from bullscows.text.messages import t, tn
from bullscows.text.quoting import quoted

# As `nickname_key` leaves them: a column's heading, or a title such as "Class list".
_HEADING = re.compile(
    r"(?:first )?names?|forename|pupil|student|class list"
    r"|(?:학생)?(?:이름|성명)|학생|.*(?:명단|명렬표?)|\d학년 ?\d+반"
    r"|(?:[学學]生)?(?:姓名|名字)|[学學]生|氏名|お?名前|なまえ|生徒名?|児童名?"
    r"|.*名[单單簿册冊]|.年[级級]?.{1,4}[班組]"
    r"|nombres?|alumn[oa]s?|estudiantes?|lista de .*"
    r"|имя|имена|фамилия,? (?:и )?имя|ф\.? ?и\.? ?(?:о\.?)?|ученики?"
    r"|список(?: .*)?|\d+.{0,5} класс"
)
_LONGEST_HEADING = 100
_NUMBER_OR_BULLET = re.compile(r"^(?:\d{1,3}(?:[.)\t．）、]|번\s|番\s)|[-*•–]\s|[・①-⑳])\s*")
# These only ever part a list. A comma may also follow a surname.
_LIST_MARKS = "、､"
_SEPARATORS = f",;，；،{_LIST_MARKS}"
# Three words, or two whole Korean names.
_SEVERAL_NAMES = re.compile(
    rf"(?:{EAST_ASIAN}{{2,}} ){{2}}{EAST_ASIAN}{{2}}|[가-힣]{{3}} [가-힣]{{3}}$"
)
# As macOS may write it. Normalising the whole text could take quadratic time.
_HANGUL_IN_PARTS = re.compile("[\u1100-\u11ff]+")
# Marks of direction and of byte order, which are copied along unseen.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]")


def read_names(text: str) -> list[str]:
    """One on each line, or all on one line with commas between. Raises BadInput if unsure."""
    text = _HANGUL_IN_PARTS.sub(lambda parts: normalize("NFC", parts[0]), text)
    lines = [line for line in map(_trimmed, _UNSEEN.sub("", text).splitlines()) if line]
    lines = _without_heading(lines)
    if len(lines) == 1:
        label, *rest = re.split("[:：]", lines[0], maxsplit=1)
        line = rest[0] if rest and _is_heading(label) else lines[0]
        lines = _without_heading(_parted(line, _SEPARATORS))
    else:
        lines = [name for line in lines for name in _parted(line, _LIST_MARKS)]
    if not lines:
        raise BadInput("no_names", t("Type or paste the names, one on each line."))
    names: dict[str, str] = {}
    for name in map(_name, lines):
        if nickname_key(name) in names:
            message = t(
                "{name} is in the list twice. Add an initial to tell them apart.", name=quoted(name)
            )
            raise BadInput("name_twice", message)
        names[nickname_key(name)] = name
    return list(names.values())


def _without_heading(lines: list[str]) -> list[str]:
    """A title may stand above the heading."""
    for _ in range(2):
        if lines[1:] and (lines[0].endswith((":", "：")) or _is_heading(lines[0])):
            lines = lines[1:]
    return lines


def _is_heading(line: str) -> bool:
    cell = " ".join(line[:_LONGEST_HEADING].split("\t")[-1].split())
    return bool(_HEADING.fullmatch(nickname_key(cell)))


def _parted(line: str, marks: str) -> list[str]:
    parts = re.split(f"[{marks}]", _NUMBER_OR_BULLET.sub("", line))
    return [name for name in map(_trimmed, parts) if name]


def _trimmed(line: str) -> str:
    return line.strip().strip(f'{_SEPARATORS}。"“”«»「」').strip()


def _name(line: str) -> str:
    name = " ".join(_NUMBER_OR_BULLET.sub("", line).split())
    if any(mark in name for mark in _SEPARATORS) or _SEVERAL_NAMES.match(name):
        message = t(
            "{name} may be one name or more. Put one on each line, with no commas.",
            name=quoted(name),
        )
        raise BadInput("bad_name", message)
    try:
        return read_nickname(name)
    except BadInput:
        message = tn(
            "{name} cannot be used. A name has 1 to {count} letter.",
            "{name} cannot be used. A name has 1 to {count} letters.",
            LONGEST_NICKNAME,
            name=quoted(name),
        )
        raise BadInput("bad_name", message) from None
